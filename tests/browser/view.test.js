// Moving about in a replay, by wheel and by fingers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { writePage } from "./harness.js";
import { PHONE, nextFrame, rulers, viewAt, visit } from "./replay.js";

const lake = (rows, columns) => ["L", "X".repeat(rows * columns - 2), "L"].join("").match(new RegExp(`.{${columns}}`, "g")).join("\n");
const [square, wide] = [writePage("thaw", "square.txt", lake(30, 30)), writePage("thaw", "wide.txt", lake(6, 200))];

test("the wheel keeps the point under the pointer, even where the grid does not fill the stage", async () => {
  for (const [path, right, down] of [[square, -150, 90], [wide, 200, 8]]) {
    await visit(path, {}, async (page) => {
      const box = await page.locator("#grid").boundingBox();
      const [x, y] = [Math.round(box.x + box.width / 2 + right), Math.round(box.y + box.height / 2 + down)];
      await page.mouse.move(x, y);
      const fitted = await viewAt(page, x - box.x, y - box.y);
      let before = fitted;
      for (const turn of [-100, -300, -400, 350]) {
        await page.mouse.wheel(0, turn);
        await nextFrame(page);
        const now = await viewAt(page, x - box.x, y - box.y);
        assert.deepEqual([now.row, now.column], [fitted.row, fitted.column]);
        assert.equal(Math.sign(now.scale - before.scale), -Math.sign(turn));
        before = now;
      }
      await page.mouse.wheel(0, 2000);
      await nextFrame(page);
      assert.deepEqual(await viewAt(page, x - box.x, y - box.y), fitted);
    });
  }
});

test("resizing keeps the zoom and the middle, and a whole grid stays whole", () =>
  visit(square, {}, async (page) => {
    const middle = async () => {
      await nextFrame(page);
      const { width, height } = await page.locator("#grid").boundingBox();
      return viewAt(page, width / 2, height / 2);
    };
    for (const key of ["+", "+", "Shift+ArrowDown", "Shift+ArrowRight"]) await page.keyboard.press(key);
    const zoomed = await middle();
    for (const [width, height] of [[900, 500], [400, 700]]) {
      await page.setViewportSize({ width, height });
      assert.deepEqual(await middle(), zoomed);
    }
    await page.keyboard.press("0");
    const small = await middle();
    await page.setViewportSize({ width: 1280, height: 900 });
    assert.ok((await middle()).scale > 1.5 * small.scale);
  }));

test("rows and columns are numbered from 1, more thinly on a large grid, and stay in view", () =>
  visit(wide, {}, async (page) => {
    const numbers = (ruler) => ruler.map(({ number }) => number);
    assert.deepEqual(numbers((await rulers(page)).columns).slice(0, 4), [1, 10, 20, 30]);
    for (let i = 0; i < 8; i++) await page.keyboard.press("+");
    const [{ rows, columns }, { width, height }] = [await rulers(page), await page.locator("#grid").boundingBox()];
    assert.ok(numbers(columns).includes(100) && numbers(columns).includes(101) && numbers(rows).includes(3));
    assert.ok([...rows, ...columns].every(({ x, y }) => x > 7 && x < width && y > 10 && y < height));
    await page.hover("#grid", { position: { x: columns[1].x, y: rows[1].y } });
    assert.match(await page.textContent("#tip"), new RegExp(`^Row ${rows[1].number}, column ${columns[1].number}:`));
  }));

test("a tap shows a tip, and a pinch, a drag or a tap elsewhere takes it away", () =>
  visit(square, PHONE, async (page) => {
    const [box, device] = [await page.locator("#grid").boundingBox(), await page.context().newCDPSession(page)];
    /** Each of the `moments` has how far right of the middle each finger is. */
    const touch = async (...moments) => {
      for (const [index, fingers] of [...moments, []].entries()) {
        const touchPoints = fingers.map((right, id) => ({ id, x: box.x + box.width / 2 + right, y: box.y + box.height / 2 }));
        const type = index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
        await device.send("Input.dispatchTouchEvent", { type, touchPoints });
        await nextFrame(page);
      }
      return page.isVisible("#tip");
    };
    const fitted = await viewAt(page, 100, 100);
    assert.deepEqual([await touch([0]), await touch([-20, 20], [-40, 40], [-70, 70])], [true, false]);
    const pinched = await viewAt(page, 100, 100);
    assert.ok(pinched.scale > 3 * fitted.scale);

    assert.deepEqual([await touch([0], [3]), await touch([0], [30], [60])], [true, false]);
    assert.ok(Number((await viewAt(page, 100, 100)).column) < pinched.column - 1);

    await touch([0]);
    await page.tap("#back");
    await nextFrame(page);
    assert.ok(await page.isVisible("#tip"));
    await page.tap("h1");
    await page.waitForSelector("#tip", { state: "hidden" });
  }));

test("a phone on its side has room for the grid, and the reasons beside it", async () => {
  for (const viewport of [{ width: 740, height: 360 }, { width: 844, height: 390 }]) {
    await visit(square, { ...PHONE, viewport }, async (page) => {
      const [grid, why, play] = await Promise.all(["#grid", "#why h2", "#play"].map((it) => page.locator(it).boundingBox()));
      assert.ok(grid.height > 0.7 * viewport.height && grid.width > 0.6 * viewport.width, JSON.stringify(grid));
      assert.ok(why.x > grid.x + grid.width && why.y < viewport.height / 2);
      assert.ok(play.y + play.height <= viewport.height);
    });
  }
});
