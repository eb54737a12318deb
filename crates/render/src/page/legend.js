// The legend, in which each layer can be switched off.

import { paintMark } from "./painter.js";

const SWATCH_SIDE = 22;

/**
 * Fills `legend` with the layers from the top down, and the ground.
 * @param {HTMLElement} legend
 * @param {import("./data.js").Scene} scene
 * @param {(layer: import("./data.js").Layer) => void} onSwitch Called once the layer's `isOn` has changed.
 * @returns {void}
 */
export function buildLegend(legend, scene, onSwitch) {
  const entry = (layer) => {
    const [label, box, swatch] = ["label", "input", "canvas"].map((tag) => document.createElement(tag));
    const isGround = layer === scene.ground;
    Object.assign(box, { type: "checkbox", checked: isGround || layer.isOn, disabled: isGround });
    box.addEventListener("change", () => {
      layer.isOn = box.checked;
      onSwitch(layer);
    });
    label.append(box, Object.assign(swatch, { width: 2 * SWATCH_SIDE, height: 2 * SWATCH_SIDE }), layer.name);
    return label;
  };
  legend.replaceChildren(...[scene.ground, ...scene.layers].reverse().map(entry));
}

/**
 * Draws the swatches of a `legend` that was built for `scene`.
 * @param {HTMLElement} legend
 * @param {import("./data.js").Scene} scene
 * @param {number} theme 0 for light and 1 for dark.
 * @returns {void}
 */
export function paintLegend(legend, scene, theme) {
  const swatches = legend.querySelectorAll("canvas");
  [scene.ground, ...scene.layers].reverse().forEach((layer, index) => {
    const [pen, isLine] = [swatches[index].getContext("2d"), layer.mark === "line"];
    pen.reset();
    pen.scale(2, 2);
    const square = [isLine ? -SWATCH_SIDE / 2 : 0, 0, SWATCH_SIDE];
    paintMark(pen, layer, square, [false, false, isLine, false], layer.paint[theme], scene.paper[theme]);
  });
}
