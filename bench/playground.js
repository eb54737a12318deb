// Times the built playground in any browser: node bench/playground.js chromium|firefox-esr [PROBLEM:SOURCE]...
//
// A debugger slows workers down, so none is attached. A page of this script's drives the site in a frame instead.

import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";

import { serveSite } from "../tests/site/server.js";

const USUAL = [
  "escape:site/src/examples/escape.js",
  "escape:site/src/examples/escape.py",
  "escape:solutions/escape.py",
];
const [browser, ...given] = process.argv.slice(2);
const trials = (given.length > 0 ? given : USUAL).map((word) => {
  const [problem, path] = word.split(":");
  const fields = {
    problem,
    language: path.endsWith(".py") ? "python" : "javascript",
    code: readFileSync(path, "utf8"),
  };
  return { path, fragment: new URLSearchParams(fields).toString() };
});

/** This runs in the browser. */
async function drive(trials) {
  const frame = document.body.appendChild(
    Object.assign(document.createElement("iframe"), { src: "site/", width: 1200, height: 800 }),
  );
  const element = (id) => frame.contentDocument.getElementById(id);
  const until = async (holds) => {
    while (!holds()) await new Promise((done) => setTimeout(done, 50));
    return performance.now();
  };
  await until(() => element("run")?.textContent);
  for (const { path, fragment } of trials) {
    frame.contentWindow.location.hash = fragment;
    const began = await until(() => frame.contentWindow.history.state && !element("from-link").hidden);
    element("run").click();
    const seconds = async (holds) => Math.round(((await until(holds)) - began) / 100) / 10;
    const toVerdict = await seconds(() => element("progress").hidden || element("report").dataset.verdict);
    const toEnd = await seconds(() => element("progress").hidden);
    const [verdict, said] = [element("report").dataset.verdict, element("result").innerText];
    element("dismiss").click();
    await fetch("told", { method: "POST", body: JSON.stringify({ path, verdict, toVerdict, toEnd, said }) });
  }
}

let left = trials.length;
const server = createServer(async (request, response) => {
  if (request.url.startsWith("/site/")) return serveSite(request.url.slice("/site/".length), response);
  if (request.url === "/told") {
    console.log(await text(request));
    if (--left === 0) child.kill();
  }
  const script = `(${drive})(${JSON.stringify(trials)})`;
  response.writeHead(200, { "Content-Type": "text/html" }).end(`<!doctype html><body><script>${script}</script>`);
});
await new Promise((done) => server.listen(0, "127.0.0.1", done));

const profile = mkdtempSync(join(tmpdir(), "gridtide-"));
const chromiumFlags = [
  "--disable-gpu",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
];
const flags = browser.includes("firefox")
  ? ["--profile", profile]
  : [`--user-data-dir=${profile}`, ...chromiumFlags, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
const child = spawn(browser, ["--headless", ...flags, `http://127.0.0.1:${server.address().port}/`], {
  stdio: "ignore",
});
child.on("exit", () => {
  // The browser's other processes still write to the profile for a moment.
  setTimeout(() => {
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    process.exit(left === 0 ? 0 : 1);
  }, 1000);
});
