// The Draw tab.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import { folder, gridtide, program } from "../browser/harness.js";
import { assertFits, clipboard, link, PHONE, visit } from "./harness.js";

const drawing = (problem, grid) => link({ problem, tab: "draw", grid });
const holds = (page, text) => page.waitForFunction((it) => document.getElementById("grid-text").value === it, text);
const answers = (page, output) => page.locator("#printed:visible").getByText(output, { exact: true }).waitFor();
const brush = (page, name) => page.getByRole("radio", { name }).check();

async function middle(page, row, column) {
  const { x, y, width, height } = await page.locator(`#board1-${row}-${column}`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("the answer follows a stroke of the mouse, which is undone as one", () =>
  visit(drawing("escape", "3 5\nS...D\n.....\n.....\n"), async (page) => {
    await answers(page, "4");
    await brush(page, "rock");
    await page.hover("#board1-1-3");
    await page.mouse.down();
    await answers(page, "6");
    await page.hover("#board1-3-3");
    await page.mouse.up();
    await holds(page, "3 5\nS.X.D\n..X..\n..X..\n");
    await answers(page, "KAKTUS");
    assert.match(await page.innerText("#replay #reasons"), /6 cells/);
    await page.screenshot({ path: join(folder, "site-draw.png"), fullPage: true });

    await page.click("#undo");
    await holds(page, "3 5\nS...D\n.....\n.....\n");
    await page.keyboard.press("Control+Y");
    await answers(page, "KAKTUS");
    await brush(page, "hedgehog");
    await page.click("#board1-3-5");
    await holds(page, "3 5\n..X.D\n..X..\n..X.S\n");
  }));

test("the keyboard paints", () =>
  visit(drawing("thaw", "2 4\nLXXX\nXXXL\n"), async (page) => {
    await answers(page, "2");
    await page.focus("#board1");
    for (const key of ["ArrowRight", "Space", "Shift+ArrowRight", "Shift+ArrowDown", "x"])
      await page.keyboard.press(key);
    await holds(page, "2 4\nL..X\nXXXL\n");
    await page.keyboard.press("Control+Z");
    await answers(page, "0");
  }));

test("one finger paints, and two do not", () =>
  visit(
    drawing("thaw", "2 5\nLXXXL\nXXXXX\n"),
    async (page) => {
      await answers(page, "2");
      const touch = await page.context().newCDPSession(page);
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await middle(page, 2, 1)] });
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [await middle(page, 2, 5)] });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await holds(page, "2 5\nLXXXL\n.....\n");
      await answers(page, "0");

      const fingers = [
        { ...(await middle(page, 1, 2)), id: 0 },
        { ...(await middle(page, 1, 3)), id: 1 },
      ];
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.tap("#board1-1-4");
      await holds(page, "2 5\nLXX.L\n.....\n");
      await assertFits(page);
      await page.screenshot({ path: join(folder, "site-phone-draw.png"), fullPage: true });
    },
    PHONE,
  ));

test("each problem can be painted, resized and copied, and has the command's answer", () =>
  visit(link({ problem: "thaw", tab: "draw" }), async (page) => {
    const names = gridtide("list", "--json")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).problem);
    assert.equal(names.length, 15);
    for (const name of names) {
      await page.selectOption("#problem", name);
      await page.waitForSelector("#boards:not([inert]) #board1-1-2");
      const example = await page.inputValue("#grid-text");
      const columns = page.locator("#columns:visible");
      if (await columns.count()) {
        await columns.fill(String(Number(await columns.inputValue()) + 1));
        await columns.press("Enter");
        await page.waitForFunction((it) => document.getElementById("grid-text").value !== it, example);
      }
      const [wider, cell] = [await page.inputValue("#grid-text"), page.locator("#board1 td").last()];
      await page
        .getByRole("radio")
        .nth(Number((await cell.innerText()) === (await page.locator(".brush .swatch").first().innerText())))
        .check();
      await cell.click();
      await page.waitForFunction((it) => document.getElementById("grid-text").value !== it, wider);
      await page.click("#copy-grid");
      const copied = { input: await clipboard(page), encoding: "utf8" };
      // This fails unless the text is in the judge's exact format.
      execFileSync(program, ["solve", name, "--strict"], copied);
      const solved = execFileSync(program, ["explain", name, "--case=1"], copied);
      await page.waitForFunction(
        (it) => it.startsWith(`${document.getElementById("printed").textContent}\n\n`),
        solved,
      );
      await page.screenshot({ path: join(folder, `site-draw-${name}.png`) });
    }
  }));

test("an unfinished grid gets a hint", () =>
  visit(link({ problem: "thaw", tab: "draw" }), async (page) => {
    const hints = (words) => page.locator("#hint", { hasText: words }).waitFor();
    await page.click("#clear");
    await hints("Place 2 more L (swan).");
    await brush(page, "swan");
    await page.click("#board1-1-1");
    await hints("Place 1 more");
    await page.click("#board1-1-4");
    await answers(page, "1");
    await page.fill("#grid-text", "LLL");
    await hints("Remove 1 L");
    await page.fill("#grid-text", "2 3\nL<b\n");
    await hints("L<b");
    await page.click("#clear");
    await hints("Place 2 more");
    await page.selectOption("#problem", "civilization");
    await page.click("#clear");
    await hints("Place 1 more");
  }));

test("an untidy grid can be pasted, or dropped as a file", () =>
  visit(link({ problem: "thaw", tab: "draw" }), async (page) => {
    await page.waitForSelector("#board1");
    await page.evaluate(() => navigator.clipboard.writeText("l x x x x x l \r\n\r\n"));
    await page.keyboard.press("Control+V");
    await answers(page, "3");
    await page.click("#copy-grid");
    assert.equal(await clipboard(page), "1 7\nLXXXXXL\n");

    const large = gridtide("gen", "thaw", "--shape=corners", "--size=300");
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(bytes)], "lake.txt"));
        return data;
      },
      [...Buffer.from(`\uFEFF${large}`, "utf16le")],
    );
    await page.dispatchEvent("#boards", "drop", { dataTransfer });
    await answers(page, "299");
    assert.ok(await page.isVisible("#too-large"));
  }));

test("an answer that is slow to come does not hold up the next", () =>
  visit(drawing("lights-out-n", gridtide("gen", "lights-out-n", "--size=61")), async (page) => {
    await page.waitForSelector("#working");
    await page.fill("#grid-text", "2\n1 1\n1 0\n");
    await answers(page, "1");
    assert.ok(await page.isHidden("#working"));
  }));

test("painting one of several cases keeps the others", () =>
  visit(drawing("pancakes", "2\n--+ 2\n+++ 3\n"), async (page) => {
    await answers(page, "Case #1: 1");
    await page.fill("#case", "2");
    await page.press("#case", "Enter");
    await answers(page, "Case #2: 0");
    await page.click("#board1-1-1");
    await holds(page, "2\n--+ 2\n-++ 3\n");
    await answers(page, "Case #2: IMPOSSIBLE");
  }));
