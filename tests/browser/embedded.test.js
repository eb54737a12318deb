// Players in shadow roots, as another page mounts them from the modules.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { writePage } from "./harness.js";
import { browser, colourAt, nextFrame, reaches, viewAt } from "./replay.js";

function partsOf(name, lake) {
  const html = readFileSync(writePage("thaw", name, lake), "utf8");
  return { markup: html.match(/<main>([^]*)<\/main>/)[1], data: JSON.parse(html.match(/"application\/json">(.*?)<\/script>/)[1]) };
}

const { markup, data: slow } = partsOf("slow.txt", "LXXXXXL");
const [quick, longer] = [partsOf("quick.txt", "L.XXX.L").data, partsOf("longer.txt", "LXXXXXXXL").data];

/** Runs `check` on a page that forbids inline scripts, and has a player of each of the `widths`. */
async function withPlayers(widths, check) {
  const [page, surprises] = [await browser.newPage(), []];
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on("console", (message) => message.type() === "error" && surprises.push(message.text()));
  // Every request is answered here, so none leaves the browser.
  await page.route("**/*", (route) => {
    const file = new URL(route.request().url()).pathname;
    if (file !== "/") return route.fulfill({ path: `crates/render/src/page${file}` });
    const headers = { "Content-Type": "text/html", "Content-Security-Policy": "default-src 'self'" };
    return route.fulfill({ headers, body: '<!doctype html><link rel="stylesheet" href="theme.css">' });
  });
  await page.goto("http://players.test/");
  const mount = async ([widths, markup, data]) => {
    const { Player } = await import("/player.js");
    const style = await new CSSStyleSheet().replace(await (await fetch("player.css")).text());
    window.hosts = widths.map(() => document.body.appendChild(document.createElement("div")));
    window.players = window.hosts.map((host, index) => {
      host.style.width = `${widths[index]}px`;
      return new Player(Object.assign(host.attachShadow({ mode: "open" }), { innerHTML: markup, adoptedStyleSheets: [style] }), host);
    });
    await Promise.all(window.players.map((player) => player.show(data)));
  };
  await page.evaluate(mount, [widths, markup, slow]);
  await page.locator("#step:not(:empty)").last().waitFor();
  await check(page);
  assert.deepEqual(surprises, []);
  await page.close();
}

const show = (page, data) => page.evaluate((data) => window.players[0].show(data), data);

test("each player fits its container and obeys only its own keys", () =>
  withPlayers([300, 900], async (page) => {
    const layouts = await page.locator("#player").evaluateAll((players) =>
      players.map((player) => {
        const [stage, notes] = ["#stage", "#notes"].map((it) => player.querySelector(it).getBoundingClientRect());
        return { width: player.scrollWidth, isBeside: notes.left > stage.right, hasHeight: stage.height > 150 };
      }),
    );
    assert.deepEqual(layouts, [{ width: 300, isBeside: false, hasHeight: true }, { width: 900, isBeside: true, hasHeight: true }]);
    await page.locator("#grid").last().click();
    await page.keyboard.press("Home");
    await reaches(page, "Day 0");
    assert.deepEqual(await page.locator("#step").allTextContents(), ["Day 3 of 3.", "Day 0 of 3."]);
    await page.locator("#forward").first().click();
    await page.keyboard.press("Space");
    await page.locator("#play", { hasText: "Pause" }).waitFor();
    assert.deepEqual(await page.locator("#play").allTextContents(), ["Pause", "Play"]);
  }));

test("a new scene of the same size keeps the zoom and the layers that are off", () =>
  withPlayers([1200], async (page) => {
    await page.getByLabel("route").uncheck();
    await page.click("#zoom-in");
    const zoomed = await viewAt(page, 300, 100);
    await show(page, { ...quick, reasons: ["<b>text</b>"] });
    assert.deepEqual(await viewAt(page, 300, 100), zoomed);
    assert.deepEqual([await page.getByLabel("route").isChecked(), await colourAt(page)], [false, "#4da3e0"]);
    assert.deepEqual([await page.textContent("#output"), await page.textContent("#reasons")], ["2", "<b>text</b>"]);

    await show(page, longer);
    assert.ok(await page.getByLabel("route").isChecked());
    assert.ok((await viewAt(page, 300, 100)).scale <= 88);
  }));

test("a later scene wins, and the old one stays until then", () =>
  withPlayers([900], async (page) => {
    const race = async ([first, second]) => {
      const canvas = window.hosts[0].shadowRoot.getElementById("grid");
      const picture = canvas.toDataURL();
      // The first scene's unpacking is held back until the second is shown.
      const [read, held] = [Response.prototype.arrayBuffer, Promise.withResolvers()];
      Response.prototype.arrayBuffer = function () {
        return held.promise.then(() => read.call(this));
      };
      const earlier = window.players[0].show(first);
      Response.prototype.arrayBuffer = read;
      for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
      const hasStayed = canvas.toDataURL() === picture;
      await window.players[0].show(second);
      held.resolve();
      await earlier;
      return hasStayed;
    };
    assert.ok(await page.evaluate(race, [longer, quick]));
    assert.equal(await page.textContent("#step"), "Day 2 of 2.");
  }));

test("a player that is removed stops, and works again if it is put back", () =>
  withPlayers([900], async (page) => {
    await page.click("#play");
    await page.evaluate(() => window.hosts[0].remove());
    await nextFrame(page);
    await nextFrame(page);
    const activity = await page.evaluate(async () => {
      const [request, swatch] = [window.requestAnimationFrame, window.hosts[0].shadowRoot.querySelector("#legend canvas")];
      const [picture, key] = [swatch.toDataURL(), new KeyboardEvent("keydown", { key: " ", cancelable: true })];
      let frames = 0;
      window.requestAnimationFrame = (callback) => (frames++, request(callback));
      window.hosts[0].dispatchEvent(key);
      (await import("/theme.js")).toggleTheme();
      for (let i = 0; i < 3; i++) await new Promise((done) => request(done));
      return { frames, obeysKeys: key.defaultPrevented, followsTheme: swatch.toDataURL() !== picture };
    });
    assert.deepEqual(activity, { frames: 0, obeysKeys: false, followsTheme: false });

    await page.evaluate(() => document.body.append(window.hosts[0]));
    await page.click("#grid");
    await page.keyboard.press("End");
    assert.equal(await colourAt(page, 0, 20), "#2273b8");
  }));
