// The Test tab says what the command says.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { folder, program } from "../browser/harness.js";
import { assertFits, clipboard, link, paste, PHONE, run, served, visit } from "./harness.js";

const read = (path) => readFileSync(path, "utf8");

/** Runs the test on the page, and holds it to the command with these `words`. */
async function assertAsCommand(page, words, source) {
  const told = JSON.parse(spawnSync(program, ["test", "--json", ...words], { encoding: "utf8" }).stdout);
  const { verdict, text } = await run(page, source);
  assert.equal(verdict, told.verdict, text);
  await page.click("#copy-input");
  assert.equal((await clipboard(page)).trim(), told.input.trim());
  assert.equal(/Mistake: (\S+)/.exec(text)?.[1] ?? null, told.mistake);
  if (told.lines.length > 0) {
    assert.equal(await page.innerText(".faulty-line"), read(words.at(-1)).split("\n")[told.lines[0].line - 1]);
  }
  return told;
}

test("the page, with all that drawing needs, takes less than 1 MB", () =>
  visit("", async (page) => {
    await page.click("#draw-tab");
    await page.waitForSelector("#printed");
    const bytes = [...served.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
    assert.ok(bytes > 500_000 && bytes < 1_000_000, `${bytes} bytes`);
  }));

test("JavaScript is tested without loading Python", () =>
  visit("", async (page) => {
    await page.selectOption("#language", "javascript");
    await assertAsCommand(page, ["escape", "site/src/examples/escape.js"]);
    assert.ok(![...served.keys()].some((path) => path.startsWith("pyodide/")));
  }));

test("one click on a first visit shows a mistake, its line and a replay", () =>
  visit("", async (page) => {
    const told = await assertAsCommand(page, ["escape", "site/src/examples/escape.py"]);
    assert.equal(told.mistake, "water-moves-second");
    assert.equal((await page.innerText(".faulty-line")).trim(), "return minute <= water[r][c]");
    await page.click("#story #back");
    await page.locator("#story #step", { hasText: "Minute 0" }).waitFor();
    assert.doesNotMatch(await page.innerText("#result"), /minute < water|--\w/);
    await page.click("#show-fix");
    assert.match(await page.innerText("#location"), /\+ +return minute < water/);
    await page.screenshot({ path: join(folder, "site-test.png"), fullPage: true });

    await page.click("#locale");
    assert.match(await page.innerText("#result"), /실수: water-moves-second[^]*번째 줄을 보세요/);
    await page.click("#open-in-draw");
    assert.equal(await page.innerText("#printed:visible"), "KAKTUS");
  }));

for (const [problem, file] of [
  ["flip", "bench/programs/flip/wrong_03.py"],
  ["monsters", "bench/programs/relatives/monsters/wrong-backwards-route.py"],
]) {
  test(`${file} fails as in the command`, () =>
    visit(link({ problem }), (page) => assertAsCommand(page, [problem, file], read(file))));
}

test("right programs are accepted", () =>
  visit("", async (page) => {
    for (const file of ["solutions/escape.py", "bench/programs/escape/right_01.js"]) {
      assert.match((await run(page, read(file))).text, /accepted no failure was found in 3000 cases/);
    }
  }));

test("a problem is inferred from its samples, its statement and an accepted solution", () =>
  visit("", async (page) => {
    const at = (name) => `bench/programs/outside/islands/${name}`;
    await page.selectOption("#problem", "other");
    assert.match((await run(page, read(at("wrong-flat-index.py")))).text, /Paste an accepted solution/);
    await paste(page, read(at("right.py")), "#reference");
    assert.match((await run(page)).text, /Paste at least one sample/);
    await page.click("#add-sample");
    for (const number of [1, 2]) {
      await page.getByLabel(`Sample input ${number}`).fill(read(at(`sample${number}.in`)));
      await page.getByLabel(`Sample output ${number}`).fill(read(at(`sample${number}.out`)));
    }
    await page.fill("#statement", read(at("statement.txt")));
    const problem = ["--like", at("sample1.in"), "--like", at("sample2.in"), "--statement", at("statement.txt")];
    await assertAsCommand(page, [...problem, "--against", at("right.py"), at("wrong-flat-index.py")]);
    assert.match(await page.textContent("#assumptions"), /Read from the statement/);
    await page.screenshot({ path: join(folder, "site-pasted.png"), fullPage: true });

    await page.getByLabel("Sample output 1").fill("99");
    assert.match((await run(page)).text, /accepted solution is wrong on sample 1/);
  }));

test("a function is called, in another language than the accepted one", () =>
  visit(link({ problem: "other" }), async (page) => {
    await page.fill("#statement", read("examples/ponds/problem.txt"));
    await paste(page, read("examples/ponds/accepted.js"), "#reference");
    const file = "tests/site/programs/ponds.py";
    const words = ["--like", "examples/ponds/problem.txt", "--against", "examples/ponds/accepted.js", file];
    assert.equal((await assertAsCommand(page, words, read(file))).verdict, "wrong-answer");
    assert.equal((await run(page, read(file).replace("0 < c <", "0 <= c <"))).verdict, "accepted");
    assert.equal((await run(page, read("examples/ponds/accepted.js"))).verdict, "accepted");
  }));

test("a problem is found by its number or its name in either language", () =>
  visit("", async (page) => {
    for (const [query, name] of [
      ["7576", "tomato"],
      ["백조", "thaw"],
      ["BOJ 1080", "flip"],
      ["lights out", "lights-out"],
      ["불", "building-fire"],
    ]) {
      await page.fill("#find", query);
      assert.equal(await page.inputValue("#problem"), name);
    }
    await page.selectOption("#problem", "escape");
    await page.locator("#find").pressSequentially("75761");
    assert.equal(await page.inputValue("#problem"), "escape");
    await page.fill("#find", "7569");
    assert.match(await page.innerText("#not-listed"), /“7569” is not among/);
  }));

test("an edit that asks Node for nonsense does not end the search for the line", () =>
  visit("", async (page) => {
    const reading = 'const rl = require("readline").createInterface({ input: process.stdin }), lines = [];';
    const body = read("site/src/examples/escape.js").replace(/.*\n/, "");
    const source = `${reading}\nrl.on("line", (line) => lines.push(line)).on("close", () => {\n${body}});`;
    assert.match(
      (await run(page, source.replace("<= water[r][c]", "< water[r][c] + lines.length"))).text,
      /^(?![^]*had to stop)[^]*wrong-answer/,
    );
  }));

test("a function that nothing calls is pointed out", () =>
  visit("", async (page) => {
    const { text } = await run(page, "function solution(board) { return 1; }", "javascript", { needsLine: false });
    assert.match(text, /a function that nothing calls/);
  }));

test("Java gets a command line that works", () =>
  visit("", async (page) => {
    await paste(page, read("examples/Main.java"));
    assert.ok(await page.isHidden("#run"));
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#command-files a")]);
    await download.saveAs(join(folder, "command", download.suggestedFilename()));
    const [, ...words] = (await page.innerText("#command-line")).split(" ");
    const { stdout } = spawnSync(program, [...words, "--no-locate", "--json"], {
      cwd: join(folder, "command"),
      encoding: "utf8",
    });
    assert.equal(JSON.parse(stdout).mistake, "water-moves-second");
  }));

test("on a phone, in Korean and in the dark, the button and then the result are in view", () =>
  visit(
    "",
    async (page) => {
      const isInView = (id) =>
        page
          .locator(id)
          .evaluate((it) => it.getBoundingClientRect().top >= 0 && it.getBoundingClientRect().bottom <= innerHeight);
      await page.selectOption("#language", "javascript");
      assert.ok(await isInView("#run"));
      await page.screenshot({ path: join(folder, "site-phone-first.png") });
      assert.match((await run(page)).text, /출력이 정답과 다릅니다/);
      assert.ok(await isInView("#report .verdict"));
      assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(20, 23, 28)");
      await assertFits(page);
      await page.screenshot({ path: join(folder, "site-phone-test.png"), fullPage: true });
    },
    { ...PHONE, locale: "ko-KR", colorScheme: "dark" },
  ));
