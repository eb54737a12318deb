import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { folder, gridtide, writePage } from "./harness.js";
import { PHONE, browser, colourAt, nextFrame, reaches, visit } from "./replay.js";

const [ICE, WATER, GROUND, BARRIER] = ["#e9eef2", "#4da3e0", "#f3f0e8", "#34215a"];

// Its cells are 88 pixels wide, so the middle of the canvas is the middle of the fourth.
const strip = writePage("thaw", "strip.txt", "LXXXXXL");

test("the buttons, the keys and the slider move through the steps", () =>
  visit(strip, {}, async (page) => {
    await reaches(page, "Day 3 of 3");
    await page.keyboard.press("Home");
    assert.equal(await colourAt(page, -88), ICE);
    await page.keyboard.press("ArrowRight");
    await reaches(page, "Day 1 of 3");
    assert.equal(await page.textContent("#caption"), "The thaw takes 2 cells of ice, and the swans gain 2 cells of water.");
    await page.locator("#slider").fill("2");
    assert.equal(await colourAt(page, -88), WATER);
    await page.click("#back");
    await reaches(page, "Day 1 of 3");
  }));

test("it plays to the end, and pauses", () =>
  visit(strip, {}, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60000);
    await page.keyboard.press("Space");
    await page.clock.runFor(800);
    await page.keyboard.press("Space");
    await page.clock.runFor(5000);
    assert.equal(await page.textContent("#step"), "Day 1 of 3.");
    await page.keyboard.press("Space");
    await page.clock.runFor(5000);
    assert.deepEqual([await page.textContent("#step"), await page.textContent("#play")], ["Day 3 of 3.", "Play"]);
  }));

test("pointing at a cell gives its times, also after zooming and dragging", () =>
  visit(strip, { viewport: { width: 1100, height: 700 } }, async (page) => {
    await page.hover("#grid");
    assert.equal(await page.textContent("#tip"), "Row 1, column 4: swans' water\nWater from day 3\nA swan can be here from day 3");
    await page.mouse.wheel(0, -2000);
    await nextFrame(page);
    const { x, y, width, height } = await page.locator("#grid").boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + width / 2 - 176, y + height / 2);
    await page.mouse.up();
    await page.hover("#grid");
    assert.match(await page.textContent("#tip"), /column 5: swans' water\nWater from day 2/);
    await page.click("#fit");
    await page.hover("#grid");
    assert.match(await page.textContent("#tip"), /column 4/);
  }));

test("a layer can be switched off", () =>
  visit(strip, {}, async (page) => {
    assert.equal(await colourAt(page, -88), "#8f2900");
    await page.getByLabel("route").uncheck();
    assert.equal(await colourAt(page, -88), WATER);
  }));

test("a tip names what is in the cell, even if its layer is off", () =>
  visit(strip, {}, async (page) => {
    for (const layer of ["swans' water", "other water"]) await page.getByLabel(layer).uncheck();
    assert.equal(await colourAt(page, -88, 25), ICE);
    await page.hover("#grid");
    assert.match(await page.textContent("#tip"), /^Row 1, column 4: swans' water/);
  }));

test("a tip names a marker that is one of too many for badges", () =>
  visit(writePage("civilization", "crowd.txt", "7 49\n" + Array.from({ length: 49 }, (_, i) => `${(i % 7) + 1} ${Math.floor(i / 7) + 1}\n`).join("")), {}, async (page) => {
    await page.hover("#grid");
    const marker = await page.locator("#legend label").first().innerText();
    assert.equal((await page.textContent("#tip")).split("\n")[0], `Row 4, column 4: ${marker}`);
  }));

test("space plays after a click on a control, and presses a control that was tabbed to", () =>
  visit(strip, {}, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60000);
    const afterSpace = async () => {
      await page.keyboard.press("Space");
      await page.clock.runFor(50);
      return page.textContent("#play");
    };
    const route = page.getByLabel("route");
    for (const control of [page.locator("#back"), page.locator("#theme"), page.locator("#legend label", { hasText: "route" }), route]) {
      const { x, y, width, height } = await control.boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
      assert.deepEqual([await afterSpace(), await afterSpace()], ["Pause", "Play"]);
    }
    assert.ok(await route.isChecked());
    assert.equal(await page.getAttribute("html", "data-theme"), "dark");

    await page.keyboard.press("End");
    await page.keyboard.press("Tab");
    assert.deepEqual([await afterSpace(), await page.textContent("#step")], ["Play", "Day 2 of 3."]);
    while (!(await route.evaluate((box) => box.matches(":focus")))) await page.keyboard.press("Tab");
    assert.deepEqual([await afterSpace(), await route.isChecked()], ["Play", false]);
  }));

test("a page says what to print, even without a script", async () => {
  const path = writePage("escape", "kaktus.txt", "1 3\nS*D\n");
  await visit(path, {}, async (page) => assert.match(await page.innerText("#answer"), /^what to print\s+KAKTUS$/i));
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(pathToFileURL(path).href);
  assert.match(await page.innerText("#notes"), /KAKTUS[^]*It can get to only 1 cell/);
  await page.close();
});

test("the odd set stays at every step, with a dot on each cell that is wrong by then", () =>
  // The set is the first two cells of the second row, as the one press flips both.
  visit(writePage("flip", "odd.txt", "3 3\n000\n000\n000\n111\n101\n111\n"), {}, async (page) => {
    const dots = async () => [await colourAt(page, -88), await colourAt(page)];
    assert.deepEqual(await dots(), [BARRIER, GROUND]);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await dots(), [GROUND, BARRIER]);
    assert.equal(await colourAt(page, -88, -41), BARRIER);
  }));

test("cells of flip turn back", () =>
  visit(writePage("flip", "turn.txt", "3 5\n" + "00000\n".repeat(3) + "11011\n".repeat(3)), {}, async (page) => {
    for (const colour of [GROUND, WATER, GROUND]) {
      assert.equal(await colourAt(page), colour);
      await page.keyboard.press("ArrowRight");
    }
  }));

test("a file's name stays text", async () => {
  const name = "<img src=x onerror=alert(1)>{{script}}<!--<script>&amp;호수.txt";
  await visit(writePage("thaw", name, "LXL"), {}, async (page) => {
    assert.equal(await page.textContent("#source"), `${name}, 1×3 · drawn by gridtide`);
  });
});

test("a Korean page has Korean controls, captions and tips", () =>
  visit(writePage("thaw", "korean.txt", "LXXXXXL", "ko"), {}, async (page) => {
    assert.equal(await page.getAttribute("html", "lang"), "ko");
    assert.deepEqual([await page.textContent("h1"), await page.textContent("#play")], ["백조들은 3일째에 만납니다.", "재생"]);
    await page.keyboard.press("Home");
    await page.getByLabel("다음 단계").click();
    await reaches(page, "1일째 (총 3일)");
    assert.equal(await page.textContent("#caption"), "얼음 2칸이 녹고, 백조가 갈 수 있는 물이 2칸 늘어납니다.");
    await page.hover("#grid");
    assert.equal(await page.textContent("#tip"), "1행 4열: 얼음\n3일째부터 물\n3일째부터 백조가 올 수 있음");
    assert.doesNotMatch(await page.innerText("body"), /\b(the|of|Day|Layers|Why)\b/);
    await page.screenshot({ path: join(folder, "korean.png") });
  }));

test("the longest thaw at the judge's size makes a small page", async () => {
  const path = writePage("thaw", "corners.txt", gridtide("gen", "thaw", "--shape=corners", "--size=1500"));
  assert.ok(statSync(path).size < 3e6);
  await visit(path, {}, async (page) => {
    await reaches(page, "Day 1499 of 1499");
    await page.locator("#slider").fill("1000");
    assert.equal(await colourAt(page), ICE);
    await page.screenshot({ path: join(folder, "corners.png") });
  });
});

for (const problem of ["thaw", "escape", "flip"]) {
  test(`${problem} follows the colour scheme and fits a phone`, async () => {
    const path = writePage(problem, `${problem}.txt`, readFileSync(`examples/${problem}.txt`));
    const screens = { light: {}, dark: { colorScheme: "dark" }, phone: PHONE };
    for (const [name, options] of Object.entries(screens)) {
      await visit(path, options, async (page) => {
        const facts = () => [getComputedStyle(document.body).backgroundColor, document.documentElement.scrollWidth];
        const paper = name === "dark" ? "rgb(20, 23, 28)" : "rgb(255, 255, 255)";
        assert.deepEqual(await page.evaluate(facts), [paper, page.viewportSize().width]);
        if (name === "phone") {
          await page.tap("#grid");
          assert.ok(await page.isVisible("#tip"));
        }
        await page.screenshot({ path: join(folder, `${problem}-${name}.png`), fullPage: true });
      });
    }
  });
}

test("a clipped press flips its neighbours, and nothing in the next row", () =>
  // The one press is at the right end of the top row. Cells are 88 pixels wide.
  visit(writePage("fliptile", "clipped.txt", "2 3\n0 1 1\n0 0 1\n"), {}, async (page) => {
    const [bottomLeft, topMiddle] = [() => colourAt(page, -88, 44), () => colourAt(page, 0, -44)];
    assert.deepEqual([await bottomLeft(), await topMiddle()], [GROUND, WATER]);
    await page.screenshot({ path: join(folder, "clipped.png") });
    await page.keyboard.press("End");
    assert.deepEqual([await bottomLeft(), await topMiddle()], [GROUND, GROUND]);
  }));
