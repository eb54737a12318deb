// Times `explain` at 1500×1500, and its page in Chromium. Prints the table of docs/explain.md.
// Run: cargo build --release && GRIDTIDE=target/release/gridtide node bench/pages.js

import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { folder, gridtide, launch, open } from "../tests/browser/harness.js";

const SHAPES = ["thaw corners", "thaw slush", "thaw channel", "escape rocks", "escape corridor", "flip presses"];
const [input, html, proof] = ["txt", "html", "json"].map((kind) => join(folder, `bench.${kind}`));

async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [((performance.now() - start) / 1000).toFixed(2), result];
}

/** Moves the slider at every frame, and returns the frames drawn in a second. */
async function scrub(slider) {
  const [frames, start] = [60, performance.now()];
  for (let frame = 0; frame < frames; frame++) {
    slider.value = Math.round((slider.max * frame) / frames);
    slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
  }
  return Math.round((1000 * frames) / (performance.now() - start));
}

const browser = await launch();
console.log("| Shape | Answer | Page and proof, s | `verify`, s | Page, MB | Opens in, s | Frames a second |\n|" + "---|".repeat(7));
for (const name of SHAPES) {
  const [problem, shape] = name.split(" ");
  writeFileSync(input, gridtide("gen", problem, "--shape", shape, "--size=1500", "--seed=2"));
  const [writing, report] = await timed(() => gridtide("explain", problem, input, "--out", html, "--out", proof));
  const [verifying] = await timed(() => gridtide("verify", problem, input, proof));
  const [opening, { page }] = await timed(() => open(browser, html));
  const rate = await page.locator("#slider").evaluate(scrub);
  const row = [name, report.split("\n")[0], writing, verifying, (statSync(html).size / 1e6).toFixed(2), opening, rate];
  console.log(`| ${row.join(" | ")} |`);
  await page.close();
}
await browser.close();
