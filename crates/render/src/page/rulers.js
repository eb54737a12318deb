// The numbers of rows and columns, which count from 1 and stay in view.

const RULER_FONT = "11px system-ui, sans-serif";
const DIGIT_WIDTH = 7;
const RULER_HEIGHT = 20;

/**
 * @param {import("./camera.js").Size} size
 * @returns {import("./camera.js").Gutter}
 */
export function gutterOf({ rows }) {
  return { left: String(rows).length * DIGIT_WIDTH + 12, top: RULER_HEIGHT };
}

/** Every first, second, fifth, tenth… number up to `cells` that is in view, each with its middle and `room` pixels. */
function ticks(cells, offset, scale, room, [from, to]) {
  let every = 1;
  for (let i = 0; every * scale < room; i++) every *= [2, 2.5, 2][i % 3];
  const middle = (number) => offset + (number - 0.5) * scale;
  const found = every > 1 && (every - 1) * scale >= room ? [1] : [];
  const first = Math.max(1, Math.floor((from - offset) / scale / every)) * every;
  for (let number = first; number <= cells && middle(number) <= to; number += every) found.push(number);
  if (found.length === 0 && every > cells) found.push(1);
  return found.map((number) => [number, middle(number)]).filter(([, at]) => at >= from);
}

/**
 * Draws the rulers beside the grid, or over it where its edge is out of view.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./camera.js").Camera} camera
 * @param {string} ink
 * @returns {void}
 */
export function paintRulers(pen, camera, ink) {
  const { x, y, scale, width, height, rows, columns, gutter } = camera;
  const [left, top] = [Math.max(x, gutter.left), Math.max(y, gutter.top)];
  if (x < gutter.left) pen.clearRect(0, 0, gutter.left, height);
  if (y < gutter.top) pen.clearRect(0, 0, width, gutter.top);

  Object.assign(pen, { fillStyle: ink, font: RULER_FONT, textAlign: "center" });
  const numberWidth = String(columns).length * DIGIT_WIDTH;
  for (const [number, at] of ticks(columns, x, scale, numberWidth + 6, [left, width - numberWidth / 2])) {
    pen.fillText(String(number), at, top - 6);
  }
  pen.textAlign = "right";
  for (const [number, at] of ticks(rows, y, scale, 14, [top, height - 5])) pen.fillText(String(number), left - 6, at + 4);
}
