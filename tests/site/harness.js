// Serves the built site under some path, and opens it in Chromium.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after } from "node:test";

import { launch } from "../browser/harness.js";
import { serveSite } from "./server.js";

const PATH = "/any/path/";
/** No test waits so long unless it is going to fail. */
const PATIENCE = 300_000;

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
/** The contents of each file that was asked for, by its path in the site. */
export const served = new Map();
/** The paths that the server is to refuse. */
export const withheld = new Set();

/** Starts a server on this machine, and gives its address. */
export async function listen(respond) {
  const server = createServer(respond);
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

export const site = `${await listen(async ({ url }, response) => {
  const path = url.slice(PATH.length);
  if (!url.startsWith(PATH) || withheld.has(path)) return response.writeHead(404).end();
  const bytes = await serveSite(path, response);
  if (bytes) served.set(path, bytes);
})}${PATH}`;

const browser = await launch();
after(() => browser.close());

/** Runs `check` on a first visit to `path`. It fails at any error of the page, and at any request to another host. */
export async function visit(path, check, { tolerated = /^$/, ...options } = {}) {
  const context = await browser.newContext({
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const surprises = [];
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (error) => surprises.push(error.error().message));
  context.on("dialog", (dialog) => surprises.push(dialog.message()));
  context.on("console", (message) => message.type() === "error" && surprises.push(message.text()));
  context.on(
    "request",
    (request) => request.url().startsWith(site) || /^(blob|data):/.test(request.url()) || surprises.push(request.url()),
  );
  try {
    const page = await context.newPage();
    await page.goto(site + path);
    await check(page);
    assert.deepEqual(
      surprises.filter((it) => !tolerated.test(it)),
      [],
    );
  } finally {
    await context.close();
  }
}

export const link = (fields) => `#${new URLSearchParams(fields)}`;
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Pastes `text` over all that an editor holds. */
export async function paste(page, text, editor = "#editor") {
  await page.evaluate((it) => navigator.clipboard.writeText(it), text);
  await page.click(`${editor} .cm-content`);
  await page.keyboard.press("Control+A");
  await page.keyboard.press("Control+V");
}

/** Tests the program in the editor, or else this `source`, and gives the verdict and all that is said. */
export async function run(page, source, language, { needsLine = true } = {}) {
  if (source !== undefined) await paste(page, source);
  if (language) await page.selectOption("#language", language);
  await page.click("#run");
  await page.waitForSelector(`#progress[hidden]${needsLine ? "" : ", #report:not([hidden])"}`, { state: "attached" });
  await page.locator("#stop-here").evaluate((it) => it.hidden || it.click());
  return { verdict: await page.getAttribute("#report", "data-verdict"), text: await page.innerText("#result") };
}

export async function assertFits(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} pixels wide`);
}
