// Opening a replay, and reading what it has drawn.

import assert from "node:assert/strict";
import { after } from "node:test";

import { launch, open } from "./harness.js";

export const browser = await launch();
after(() => browser.close());

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** Runs `check` on the page, which must make no request and no complaint. */
export async function visit(path, options, check) {
  const { page, surprises } = await open(browser, path, options);
  await check(page);
  assert.deepEqual(surprises, []);
  await page.close();
}

export const nextFrame = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done())));
export const reaches = (page, text) => page.locator("#step", { hasText: text }).waitFor();

/** The colour so many pixels right of and below the middle of the canvas. */
export async function colourAt(page, right = 0, down = 0) {
  await nextFrame(page);
  const read = (canvas, [x, y]) => [...canvas.getContext("2d").getImageData(canvas.width / 2 + x, canvas.height / 2 + y, 1, 1).data];
  const pixel = await page.locator("#grid").evaluate(read, [right, down]);
  return "#" + pixel.slice(0, 3).map((part) => part.toString(16).padStart(2, "0")).join("");
}

/** The numbers that are drawn for the `rows` and the `columns`, each with its place on the canvas. */
export async function rulers(page) {
  await nextFrame(page);
  const texts = await page.locator("#grid").evaluate(async (canvas) => {
    const [pen, texts] = [canvas.getContext("2d"), []];
    pen.fillText = (text, x, y) => texts.push({ number: Number(text), x, y, isRow: pen.textAlign === "right" });
    const redraw = () => {
      canvas.getRootNode().getElementById("slider").dispatchEvent(new Event("input"));
      return new Promise((done) => requestAnimationFrame(done));
    };
    await redraw();
    delete pen.fillText;
    await redraw();
    return texts;
  });
  const numbers = texts.filter(({ number }) => number > 0);
  return { rows: numbers.filter(({ isRow }) => isRow), columns: numbers.filter(({ isRow }) => !isRow) };
}

/** The side of a cell, and the row and the column at a point of the canvas, with their fractions. */
export async function viewAt(page, x, y) {
  const { rows, columns } = await rulers(page);
  const scale = (columns[1].x - columns[0].x) / (columns[1].number - columns[0].number);
  // A row's number stands on a line 4 pixels below the row's middle.
  const view = { scale, row: rows[0].number + (y + 4 - rows[0].y) / scale, column: columns[0].number + (x - columns[0].x) / scale };
  return Object.fromEntries(Object.entries(view).map(([name, value]) => [name, value.toFixed(2)]));
}
