// What is said of the cell that the reader points at.

import { NEVER, fillIn, shows } from "./data.js";

/**
 * The cell's place, what is there at `step`, and its times. A layer that is switched off is still there.
 * @param {import("./data.js").Scene} scene
 * @param {number} step
 * @param {number[]} cell
 * @returns {string}
 */
export function describeCell(scene, step, [row, column]) {
  const index = row * scene.columns + column;
  const shown = scene.layers.filter((layer) => shows(layer, step)(index));
  const terrain = shown.findLast((layer) => layer.mark === "fill") ?? scene.ground;
  const what = shown.findLast((layer) => ["badge", "ring", "solid"].includes(layer.mark)) ?? terrain;
  const timed = scene.layers.filter((layer) => layer.hover && layer.steps[index] !== NEVER);
  const times = timed.map((layer) => fillIn(layer.hover, { step: layer.steps[index] }));
  return [fillIn(scene.text.tip, { row: row + 1, column: column + 1, name: what.name }), ...times].join("\n");
}

/**
 * Puts `tip` beside a point of the canvas, on the side that has room.
 * @param {HTMLElement} tip
 * @param {number[]} point
 * @param {import("./camera.js").Camera} camera
 * @returns {void}
 */
export function placeTip(tip, [x, y], { width, height }) {
  const beside = (at, length, room) => Math.max(0, at + 14 + length < room ? at + 14 : at - 14 - length) + "px";
  tip.style.left = beside(x, tip.offsetWidth, width);
  tip.style.top = beside(y, tip.offsetHeight, height);
}
