// Choosing light or dark.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { folder, open, writePage } from "./harness.js";
import { browser, colourAt, nextFrame, visit } from "./replay.js";

const [LIGHT_WATER, DARK_WATER] = ["#4da3e0", "#2273b8"];
const path = writePage("thaw", "themes.txt", "LXXXXXL");

test("the theme follows the system until the reader chooses, and then is remembered", () =>
  visit(path, {}, async (page) => {
    const look = async () => {
      await nextFrame(page);
      return [await colourAt(page, -88, 25), await page.getAttribute("html", "data-theme")];
    };
    await page.emulateMedia({ colorScheme: "dark" });
    assert.deepEqual(await look(), [DARK_WATER, "dark"]);
    await page.click("#theme");
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      assert.deepEqual(await look(), [LIGHT_WATER, "light"]);
    }
    await page.reload();
    await page.waitForSelector("#step:not(:empty)");
    assert.deepEqual(await look(), [LIGHT_WATER, "light"]);
    assert.equal(await page.evaluate(() => localStorage.getItem("gridtide-theme")), "light");
  }));

test("the theme can be changed in a frame that has no storage", async () => {
  const [outer, inner] = [join(folder, "sandboxed.html"), readFileSync(path, "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;")];
  writeFileSync(outer, `<meta charset="utf-8"><iframe sandbox="allow-scripts" width="800" height="600" srcdoc="${inner}"></iframe>`);
  const { page, surprises } = await open(browser, outer, {}, "iframe");
  const frame = page.frameLocator("iframe");
  await frame.locator("#step:not(:empty)").waitFor();
  await frame.locator("#theme").click();
  assert.equal(await frame.locator("html").getAttribute("data-theme"), "dark");
  assert.deepEqual(surprises, []);
  await page.close();
});
