// Reloads and links.

import assert from "node:assert/strict";
import { test } from "node:test";

import { clipboard, link, paste, run, served, site, visit } from "./harness.js";

const MINE = "const mine = '내 코드';\nconsole.log(mine);";
const code = (page) => page.innerText("#editor .cm-content");

test("a reload loses nothing", () =>
  visit("", async (page) => {
    await page.selectOption("#problem", "other");
    await page.getByLabel("Sample input 1").fill("1 2");
    await page.selectOption("#problem", "tomato");
    await run(page, MINE);
    await page.click("#theme");
    await page.click("#locale");
    await page.click("#draw-tab");
    const example = await page.inputValue("#grid-text");
    await page.fill("#grid-text", "2 2\n1 0\n0 0\n");
    await page.reload();

    assert.equal(await page.innerText("#printed:visible"), "2");
    assert.deepEqual(
      await page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]),
      ["ko", "dark"],
    );
    await page.click("#undo");
    assert.equal(await page.inputValue("#grid-text"), example);
    await page.click("#test-tab");
    assert.equal(await code(page), MINE);
    assert.match(await page.innerText("#report"), /wrong-answer/);
    await page.selectOption("#problem", "other");
    assert.equal(await page.getByLabel("예제 입력 1").inputValue(), "1 2");
  }));

test("each tab keeps its own work, and a new one starts with the latest", () =>
  visit("", async (page) => {
    await paste(page, MINE);
    await page.reload();
    const other = await page.context().newPage();
    await other.goto(site);
    assert.equal(await code(other), MINE);
    await paste(other, "print(1)");
    await other.reload();
    await page.reload();
    assert.deepEqual([await code(page), await code(other)], [MINE, "print(1)"]);
  }));

test("a tab does not write over what another has changed", () =>
  visit("", async (page) => {
    const other = await page.context().newPage();
    await other.goto(site);
    await paste(other, MINE);
    await other.reload();
    await page.selectOption("#problem", "flip");
    await page.reload();
    const third = await page.context().newPage();
    await third.goto(site);
    assert.deepEqual([await code(third), await third.inputValue("#problem")], [MINE, "flip"]);
    await third.press("#editor .cm-content", "Control+Z");
    assert.equal(await code(third), MINE);
  }));

test("neither a second link nor going back loses an edit", () =>
  visit("", async (page) => {
    const open = async (text) => {
      await page.goto(site + link({ problem: "escape", code: text }));
      await page.locator("#editor", { hasText: text }).waitFor();
    };
    await paste(page, MINE);
    await open("first");
    await paste(page, "first, edited");
    await open("second");
    await paste(page, "second, edited");
    for (const text of [MINE, "first, edited", "second, edited"]) {
      await page.click("#restore");
      assert.equal(await code(page), text);
    }
  }));

test("a link and the address carry the problem and the grid, but not the code", () =>
  visit(link({ problem: "3197", grid: "LXXXL" }), async (page) => {
    await page.click("#board1-1-3");
    await page.waitForURL(/LX\.XL/);
    await page.click("#copy-grid-link");
    for (const url of [await clipboard(page), page.url()]) {
      assert.doesNotMatch(url, /code/);
      await visit(url.slice(site.length), async (other) => {
        assert.equal(await other.innerText("#printed:visible"), "1");
        assert.equal(await other.inputValue("#grid-text"), "1 5\nLX.XL\n");
      });
    }
  }));

test("code from a link waits to be asked, and the reader's own can be had back", () =>
  visit("", async (page) => {
    await paste(page, "console.log('linked');\nlet x;");
    await page.click("#copy-code-link");
    const url = await clipboard(page);
    await paste(page, MINE);
    served.clear();
    // A change of the fragment reaches the page only after `goto` has returned.
    await page.goto(url);
    await page.waitForSelector("#from-link");
    await page.goto(site + link({ problem: "flip", grid: "1 1\n0\n1\n", tab: "test" }));
    await page.waitForFunction(() => document.getElementById("problem").value === "flip");
    await page.reload();
    assert.match(await code(page), /linked/);
    assert.match(await page.innerText("#from-link"), /will not run until you ask/);
    await page.waitForLoadState("networkidle");
    assert.ok(![...served.keys()].some((path) => path.includes("worker")));

    assert.match((await run(page)).text, /linked/);
    await page.click("#restore");
    assert.deepEqual([await code(page), await page.inputValue("#problem")], [MINE, "escape"]);
  }));

test("a damaged link or store, and a full one, leave the page working", () =>
  visit(link({ problem: "other", pasted: "{" }), async (page) => {
    assert.match(await page.innerText("#toast"), /This link is damaged/);
    const stored = { problem: '"gone"', program: '{"text": "kept"}', pasted: "5", replaced: "[" };
    page = await page.context().newPage();
    await page.addInitScript(
      (all) => all.forEach(([name, it]) => localStorage.setItem(`gridtide-1-${name}`, it)),
      Object.entries(stored),
    );
    await page.goto(site);
    assert.deepEqual([await code(page), await page.inputValue("#problem")], ["kept", "escape"]);

    await page.evaluate(
      () =>
        void (Storage.prototype.setItem = () => {
          throw new Error("full");
        }),
    );
    await paste(page, MINE);
    await page.waitForSelector("#not-kept");
  }));
