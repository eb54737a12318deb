// The lessons on the site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { folder, program } from "../browser/harness.js";
import { assertFits, PHONE, site, visit } from "./harness.js";

for (const family of ["thaw", "escape", "flip"]) {
  for (const [language, source] of [
    ["en", `docs/${family}.md`],
    ["ko", `docs/ko/${family}.md`],
  ]) {
    test(`${source} is shown whole, and each example opens in the playground`, () =>
      visit(
        `lessons/${family}.${language}.html`,
        async (page) => {
          const markdown = readFileSync(source, "utf8");
          const count = (pattern) => markdown.match(pattern).length;
          assert.equal(await page.locator("main :is(h1, h2, h3)").count(), count(/^#{1,3} /gm));
          const widths = await page.locator("main img").evaluateAll((all) => all.map((it) => it.naturalWidth));
          assert.equal(widths.filter((it) => it > 0).length, count(/!\[/g));
          await assertFits(page);

          const links = await page.locator("a").evaluateAll((all) => all.map((it) => it.href));
          for (const url of links.filter((it) => !it.includes("index.html"))) {
            const [text, anchor] = [await (await fetch(url)).text(), decodeURIComponent(new URL(url).hash.slice(1))];
            assert.ok(url.startsWith(site) && text && (!anchor || text.includes(`id="${anchor}"`)), url);
          }
          const examples = await page.locator(".example a").evaluateAll((all) => all.map((it) => it.href));
          assert.equal(examples.length, count(/^```(text \S+|console)$/gm));
          await page.click(".example a");
          for (const url of examples) {
            await page.goto(url);
            const fields = new URLSearchParams(new URL(url).hash.slice(1));
            const output = execFileSync(program, ["solve", fields.get("problem")], {
              input: fields.get("grid"),
              encoding: "utf8",
            });
            await page.waitForFunction((it) => document.getElementById("grid-text").value === it, fields.get("grid"));
            await page.locator("#printed:visible").getByText(output.trim(), { exact: true }).waitFor();
          }
          assert.equal(await page.getAttribute("html", "lang"), language);
        },
        PHONE,
      ));
  }
}

test("the playground leads to a lesson, and that to its solution in the editor", () =>
  visit("", async (page) => {
    await page.click("#lessons");
    await page.screenshot({ path: join(folder, "site-lesson.png") });
    await page.locator('main a[href*="language=python"]').first().click();
    const [firstLine] = readFileSync("solutions/escape.py", "utf8").split("\n");
    assert.equal(await page.locator("#editor .cm-line").first().innerText(), firstLine);
  }));
