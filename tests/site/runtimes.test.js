// Programs run in a browser as they would on a judge, or else are not blamed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { link, listen, paste, run, visit, withheld } from "./harness.js";

// On this one grid the answer is 2.
const ONE_GRID = link({ problem: "escape", tab: "test", grid: "1 3\nS.D\n" });
const onOneGrid = (check, options) =>
  visit(
    ONE_GRID,
    async (page) => {
      await page.check("#only-drawn");
      await check(page);
    },
    options,
  );

async function assertVerdicts(page, language, verdict, sources) {
  for (const source of sources) {
    const result = await run(page, source, language, { needsLine: false });
    assert.equal(result.verdict, verdict, `${source}\n${result.text}`);
  }
}

test("JavaScript reads and prints in each of Node's usual ways", () =>
  onOneGrid((page) => {
    const [lines, print] = [
      'require("readline").createInterface({ input: process.stdin })',
      '(t) => console.log(t.split("\\n")[1].indexOf("D"))',
    ];
    return assertVerdicts(page, "javascript", "accepted", [
      `(${print})(require("fs").readFileSync(0).toString())`,
      `(${print})(require("node:fs").readFileSync(process.platform === "linux" ? "./dev/stdin" : "input.txt", { encoding: "utf8" }))`,
      `const all = []; ${lines}.on("line", (l) => all.push(l)).on("close", () => { (${print})(all.join("\\n")); process.exit(); console.log(9); })`,
      `const rl = ${lines}; let n = 0; rl.on("line", (l) => { if (n++) { console.log("%d", l.indexOf("D")); rl.close(); } })`,
      `(async () => { let last; for await (const l of ${lines}) last = l; process.stdout.write(String(last.indexOf("D"))); })()`,
      `const next = ${lines}[Symbol.asyncIterator](); (async () => { await next.next(); console.log((await next.next()).value.length - 1); })()`,
      `let t = ""; process.stdin.setEncoding("utf8"); process.stdin.on("data", (d) => (t += d)); process.stdin.on("end", () => (${print})(t))`,
      `const fs = require("fs"), b = Buffer.alloc(99); const n = fs.readSync(0, b, 0, 99); fs.writeSync(1, String(n / 4))`,
      `require("fs").readFile("/dev/stdin", "utf8", (_, t) => setTimeout(${print}, 5, t))`,
      `location = 1; name = 1; console.log(location + name)`,
    ]);
  }));

test("Python reads and prints in each of its usual ways, and no run sees what an earlier one left", () =>
  onOneGrid((page) =>
    assertVerdicts(page, "python", "accepted", [
      "input()\nprint(input().index('D'))",
      "import sys, builtins\nbuiltins.len = sys.stdin = None\nsys.setrecursionlimit(50)\nprint(2)",
      "print(len(open(0).readline().split()))",
      "print(len(open('/dev/stdin').readlines()))",
      "import sys\nsys.stdout.buffer.write(b'%d' % len(sys.stdin.buffer.readlines()))\nsys.exit(0)",
      "import io, os\nos.write(1, b'%d' % io.BytesIO(os.read(0, os.fstat(0).st_size)).read().count(10))\nos._exit(0)",
      "import sys\nprint(min(sys.maxsize, 2 * 10**12) // 10**12)",
      "import fileinput\nprint(len(list(fileinput.input())))",
      "import atexit\natexit.register(print, 2)\nexit()",
      "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(2)).start()",
      "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\nprint(2)",
      "def down(n):\n    return down(n - 1) if n else 2\nprint(down(990))",
      "import sys\nsys.setrecursionlimit(10**6)\ndef down(n):\n    return down(n - 1) if n else 2\nprint(down(300000))",
    ]),
  ));

test("errors name their line, and the editor marks it", () =>
  onOneGrid(async (page) => {
    for (const [language, source, verdict, words] of [
      ["python", "a = 1\nif a\n    pass", "compile-error", /SyntaxError/],
      ["javascript", "let a = 1;\nlet a = 2;\nconsole.log(a);", "compile-error", /SyntaxError/],
      ["python", "a = []\nprint(a[0])\n", "runtime-error", /IndexError/],
      ["javascript", "let a = [];\nconsole.log(a[0][0]);\n", "runtime-error", /TypeError/],
      ["javascript", "(async () => {\nawait null, null.x;\n})();", "runtime-error", /TypeError/],
      [
        "python",
        "def down(n):\n    return down(n - 1) if n else 2\nprint(down(1010))",
        "runtime-error",
        /recursion-limit/,
      ],
    ]) {
      const result = await run(page, source, language);
      assert.equal(result.verdict, verdict, result.text);
      assert.match(result.text, words);
      assert.equal(await page.innerText(".faulty-line"), source.split("\n")[1]);
    }
    assert.match((await run(page, "import sys\nsys.stdin = open('input.txt')", "python")).text, /reads-a-file/);
    assert.match(
      (await run(page, 'require("fs").writeFileSync("output.txt", "2")', "javascript")).text,
      /writes-a-file/,
    );
  }));

test("what a browser lacks is no verdict", () =>
  onOneGrid(async (page) => {
    await assertVerdicts(page, "python", "", ["import numpy\nprint(2)"]);
    assert.match(await page.innerText("#refusal"), /it has no numpy/);
    await assertVerdicts(page, "javascript", "", [
      'require("crypto")',
      'import fs from "fs";',
      "try { process.uptime() } catch {}",
    ]);
    assert.match(await page.innerText("#refusal"), /it has no process.uptime/);
  }));

test("the browser's shallow stack is not blamed on a program", () =>
  visit(link({ problem: "escape" }), async (page) => {
    const deep = (condition) => `${readFileSync("bench/programs/escape/right_01.js", "utf8")}
      const down = (n) => (n === 0 ? 0 : 1 + down(n - 1));
      if (${condition}) down(200000);`;
    const some = await run(page, deep('require("fs").readFileSync("/dev/stdin").length > 2000'));
    assert.equal(some.verdict, "accepted");
    assert.match(some.text, /cases dropped, each because the recursion went deeper than a browser's stack/);
    assert.match((await run(page, deep("true"))).text, /Nothing could be tested/);
    const endless = await run(
      page,
      deep('require("fs").readFileSync("/dev/stdin", "utf8").startsWith("1 ")').replace("200000", "-1"),
    );
    assert.match(endless.text, /runtime-error[^]*probably never ends/);
  }));

test("a Python recursion that is too deep for the browser's stack is not blamed either", () =>
  onOneGrid(
    async (page) => {
      const source =
        "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef down(n):\n    return down(n - 1) if n else 2\nprint(down(50000))";
      assert.match((await run(page, source, "python")).text, /Nothing could be tested.*deeper than a browser's stack/);
      await assertVerdicts(page, "python", "accepted", ["print(2)"]);
    },
    { tolerated: /fatal error|Maximum call stack/ },
  ));

// At CSES, where `monsters` is from, every language has one second.
test("a loop without end gets time-limit, even if it catches everything", () =>
  visit(link({ problem: "monsters" }), async (page) => {
    await assertVerdicts(page, "python", "time-limit", [
      "while True:\n    try:\n        while True: pass\n    except: pass",
    ]);
    await assertVerdicts(page, "javascript", "time-limit", ["for (;;) try { for (;;); } catch {}"]);
  }));

test("Python that is right and takes over twice the limit is not blamed, even on a short input", () => {
  const walledIn = `8 8\n${"########\n".repeat(3)}###A####\n${"########\n".repeat(4)}`;
  return visit(link({ problem: "monsters", tab: "test", grid: walledIn }), async (page) => {
    await page.check("#only-drawn");
    const source = "import time\nend = time.time() + 2.5\nwhile time.time() < end: pass\nprint('NO')";
    const result = await run(page, source, "python");
    assert.equal(result.verdict, "accepted", result.text);
    assert.match(result.text, /Slow in this browser/);
  });
});

test("a program that cannot be stopped from within, or that fills the memory or the output, gets its verdict", () =>
  visit(link({ problem: "lights-out" }), async (page) => {
    await page.check("#only-drawn");
    await assertVerdicts(page, "python", "memory-limit", ["q = []\nwhile True: q.append([0] * 100000)"]);
    await assertVerdicts(page, "javascript", "memory-limit", ["const q = [], cell = []; for (;;) q.push(cell);"]);
    await assertVerdicts(page, "python", "output-limit", ["while True: print('x' * 999)"]);
    await page.selectOption("#problem", "monsters");
    await assertVerdicts(page, "javascript", "time-limit", ['/(a+)+$/.test("a".repeat(50) + "b")']);
  }));

test("a download of Python that fails is said to, and can be tried again", () =>
  onOneGrid(
    async (page) => {
      withheld.add("pyodide/pyodide.asm.wasm");
      assert.match((await run(page, "print(2)", "python")).text, /Python did not start in this browser/);
      withheld.clear();
      await assertVerdicts(page, "python", "accepted", ["print(2)"]);
    },
    { tolerated: /404/ },
  ));

test("Stop ends any program, and the next test works", () =>
  onOneGrid(async (page) => {
    for (const [language, endless, right] of [
      ["python", "sum(range(10**15))", "print(2)"],
      ["javascript", "for (;;);", "console.log(2)"],
    ]) {
      await assertVerdicts(page, language, "accepted", [right]);
      await paste(page, endless);
      await page.click("#run");
      await page.locator("#status", { hasText: "Trying" }).waitFor();
      await page.click("#run");
      assert.equal(await page.innerText("#status"), "Stopped.");
      while (page.workers().length > 0) await page.workers()[0].waitForEvent("close");
      await assertVerdicts(page, language, "accepted", [right]);
    }
  }));

test("what a program prints stays text, and it reaches no other host", async () => {
  const asked = [];
  const other = await listen(({ url }, response) => (asked.push(url), response.end()));
  await onOneGrid(
    async (page) => {
      const markup = "</pre><img src=x onerror=alert(1)>";
      const source = `try { const r = new XMLHttpRequest(); r.open("GET", "${other}", false); r.send(); } catch {}\nconsole.log("${markup}")`;
      assert.equal((await run(page, source, "javascript")).verdict, "wrong-answer");
      assert.equal(await page.locator("#report pre", { hasText: markup }).count(), 1);
    },
    { tolerated: new RegExp(`Content Security Policy|^${other}`) },
  );
  // The browser tells of a request that it has blocked too, so only the server knows.
  assert.deepEqual(asked, []);
});
