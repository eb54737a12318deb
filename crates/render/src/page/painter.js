// Draws one step. The work follows the pixels on the screen, not the cells of the grid.

import { activeSteps, shows } from "./data.js";

/** The side of the smallest cell that has room for grid lines and for the forms of marks. */
const DETAILED_CELL = 8;
const buffer = document.createElement("canvas");
let image = new ImageData(1, 1);

/** A colour as the four bytes of a pixel. */
function pixelOf(colour) {
  const bytes = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
}

/** The cells in view, and how many of them go to each sample along a side. */
function visiblePart(scene, camera) {
  const stride = Math.max(1, Math.round(1 / camera.scale));
  const range = (offset, length, cells) => {
    const first = Math.max(0, Math.floor(-offset / camera.scale / stride) * stride);
    return [first, Math.min(cells, Math.ceil((length - offset) / camera.scale))];
  };
  const [top, bottom] = range(camera.y, camera.height, scene.rows);
  const [left, right] = range(camera.x, camera.width, scene.columns);
  const [height, width] = [bottom - top, right - left].map((cells) => Math.max(1, Math.ceil(cells / stride)));
  return { top, bottom, left, right, stride, width, height };
}

function sampleTerrain(pixels, scene, layer, step, part, pixel) {
  const { top, left, stride, width, height } = part;
  const [first, last] = activeSteps(layer, step);
  const [steps, isPlain, isShown] = [layer.steps, layer.isPlain, shows(layer, step)];
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0, index = (top + y * stride) * scene.columns + left; x < width; x++, out++, index += stride) {
      if (isPlain ? steps[index] >= first && steps[index] <= last : isShown(index)) pixels[out] = pixel;
    }
  }
}

/** Calls `visit(row, column)` for each cell of a listed layer that shows in `part`. */
function forEachMark(scene, layer, step, part, visit) {
  const [first, last] = activeSteps(layer, step);
  const isShown = layer.over === "anything" ? null : shows(layer, step);
  for (const corner of layer.cells) {
    if (layer.steps[corner] < first || layer.steps[corner] > last) continue;
    for (const offset of layer.stamp) {
      const row = Math.floor(corner / scene.columns) + offset[0];
      const column = (corner % scene.columns) + offset[1];
      const isInView = row >= part.top && row < part.bottom && column >= part.left && column < part.right;
      if (isInView && (!isShown || isShown(row * scene.columns + column))) visit(row, column);
    }
  }
}

/**
 * Draws one cell's mark.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./data.js").Layer} layer
 * @param {number[]} square The cell's left, top and side.
 * @param {boolean[]} joins Whether the cells above, left, right and below are in the same layer.
 * @param {string} colour
 * @param {string} paper
 * @returns {void}
 */
export function paintMark(pen, layer, [x, y, side], joins, colour, paper) {
  const [centreX, centreY] = [x + side / 2, y + side / 2];
  const disc = (radius) => {
    pen.beginPath();
    pen.arc(centreX, centreY, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  pen.fillStyle = colour;
  if (layer.mark === "badge") {
    const radius = Math.max(10, side * 0.36);
    disc(radius);
    Object.assign(pen, { fillStyle: paper, font: `600 ${radius * 1.2}px system-ui, sans-serif`, textAlign: "center" });
    pen.fillText(layer.glyph ?? "", centreX, centreY + radius * 0.43, radius * 1.7);
  } else if (layer.mark === "line") {
    const half = Math.max(1.25, side / 11);
    disc(half);
    if (joins[2]) pen.fillRect(centreX, centreY - half, side, 2 * half);
    if (joins[3]) pen.fillRect(centreX - half, centreY, 2 * half, side);
  } else if (layer.mark === "dot") {
    disc(side * 0.2);
  } else if (layer.mark === "ring") {
    disc(side * 0.375);
    pen.fillStyle = paper;
    disc(side * 0.175);
  } else if (layer.mark === "outline") {
    const thin = Math.max(2, side / 11);
    const edges = [[x, y, side, thin], [x, y, thin, side], [x + side - thin, y, thin, side], [x, y + side - thin, side, thin]];
    edges.forEach((edge, i) => joins[i] || pen.fillRect(...edge));
  } else {
    pen.fillRect(x, y, side, side);
  }
}

/**
 * Draws the part of `step` that is in view.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./data.js").Scene} scene
 * @param {number} step
 * @param {import("./camera.js").Camera} camera
 * @param {number} theme 0 for light and 1 for dark.
 * @returns {void}
 */
export function paintGrid(pen, scene, step, camera, theme) {
  const [part, side, paper] = [visiblePart(scene, camera), camera.scale, scene.paper[theme]];
  const layers = scene.layers.filter((layer) => layer.isOn);
  const hasForm = ({ mark, cells }) =>
    mark === "badge" || (mark === "line" && cells.length < 20000) || (side >= DETAILED_CELL && mark !== "fill" && mark !== "solid");

  if (image.width !== part.width || image.height !== part.height) {
    image = new ImageData(part.width, part.height);
    Object.assign(buffer, { width: part.width, height: part.height });
  }
  const pixels = new Uint32Array(image.data.buffer).fill(pixelOf(scene.ground.paint[theme]));
  const terrain = layers.filter((layer) => !hasForm(layer));
  for (const layer of terrain) {
    const pixel = pixelOf(layer.paint[theme]);
    const sample = (cells) => Math.floor(cells / part.stride);
    if (layer.mark === "fill") sampleTerrain(pixels, scene, layer, step, part, pixel);
    forEachMark(scene, layer, step, part, (row, column) => {
      pixels[sample(row - part.top) * part.width + sample(column - part.left)] = pixel;
    });
  }
  buffer.getContext("2d").putImageData(image, 0, 0);

  const [left, top] = camera.place(part.top, part.left);
  const [right, bottom] = camera.place(part.bottom, part.right);
  pen.clearRect(0, 0, camera.width, camera.height);
  pen.imageSmoothingEnabled = side < 2;
  pen.drawImage(buffer, left, top, right - left, bottom - top);
  if (side >= DETAILED_CELL) {
    pen.fillStyle = paper;
    for (let x = left + side; x < right - 1; x += side) pen.fillRect(Math.round(x - 0.5), top, 1, bottom - top);
    for (let y = top + side; y < bottom - 1; y += side) pen.fillRect(left, Math.round(y - 0.5), right - left, 1);
  }

  for (const layer of layers.filter(hasForm)) {
    const isShown = shows(layer, step);
    const has = (row, column) =>
      row >= 0 && row < scene.rows && column >= 0 && column < scene.columns && isShown(row * scene.columns + column);
    forEachMark(scene, layer, step, part, (row, column) => {
      const joins = [has(row - 1, column), has(row, column - 1), has(row, column + 1), has(row + 1, column)];
      paintMark(pen, layer, [...camera.place(row, column), side], joins, layer.paint[theme], paper);
    });
  }
}
