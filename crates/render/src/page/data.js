// The scene, as `page/mod.rs` packs it.

/**
 * A `Layer` of `scene.rs`. A colour is a pair, for the light theme and the dark.
 * @typedef {Record<string, any> & {name: string, mark: string, paint: string[], steps: Uint32Array, isOn: boolean}} Layer
 */
/** @typedef {Record<string, any> & {rows: number, columns: number, lastStep: number, layers: Layer[]}} Scene */

export const NEVER = 0xffffffff;

async function unpack(text) {
  const packed = atob(text);
  const deflated = new Uint8Array(packed.length);
  for (let i = 0; i < packed.length; i++) deflated[i] = packed.charCodeAt(i);
  const inflating = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(inflating).arrayBuffer());

  const steps = new Uint32Array(bytes.length);
  let count = 0;
  for (let i = 0, code = 0, shift = 0, previous = 0; i < bytes.length; i++) {
    code |= (bytes[i] & 0x7f) << shift;
    shift += 7;
    if (bytes[i] < 0x80) {
      const zigzag = code - 1;
      if (code !== 0) previous += (zigzag >>> 1) ^ -(zigzag & 1);
      steps[count++] = code === 0 ? NEVER : previous;
      code = shift = 0;
    }
  }
  return steps.subarray(0, count);
}

async function loadLayer({ look, steps, atFirst }, columns) {
  const layer = { ...look, steps: await unpack(steps), atFirst: await unpack(atFirst), isOn: true };
  layer.columns = columns;
  layer.isPlain = look.over === "anything" && look.stamp.length === 1 && look.stamp[0].every((offset) => offset === 0);
  // Marks are few, and must not be lost between the samples of a large grid, so they are listed.
  layer.cells = [];
  if (look.mark !== "fill") {
    for (let i = 0; i < layer.steps.length; i++) if (layer.steps[i] !== NEVER) layer.cells.push(i);
  }
  return layer;
}

/**
 * Unpacks `data`, and leaves that as it is.
 * @param {Record<string, any>} data
 * @returns {Promise<Scene>}
 */
export async function loadScene(data) {
  const layers = await Promise.all(data.layers.map((layer) => loadLayer(layer, data.columns)));
  layers.forEach((layer, index) => (layer.fillsBelow = layers.slice(0, index).filter(({ mark }) => mark === "fill")));
  return { ...data, layers, series: await Promise.all(data.series.map(unpack)) };
}

/**
 * The first and the last own step of the cells of `layer` that count at `step`.
 * @param {Layer} layer
 * @param {number} step
 * @returns {number[]}
 */
export function activeSteps(layer, step) {
  return { since: [0, step], until: [step, NEVER - 1], at: [step, step], toggled: [0, step - 1] }[layer.when];
}

/**
 * A function that says whether a cell, given by its index, shows in `layer` at `step`.
 * @param {Layer} layer
 * @param {number} step
 * @returns {(index: number) => boolean}
 */
export function shows(layer, step) {
  const [first, last] = activeSteps(layer, step);
  const { steps, atFirst, stamp, columns } = layer;
  const fills = layer.over === "anything" ? null : layer.fillsBelow.map((fill) => shows(fill, step));
  return (index) => {
    if (fills && fills.some((isFilled) => isFilled(index)) !== (layer.over === "fill")) return false;
    let isShown = atFirst.length > 0 && atFirst[index] === 1;
    const column = index % columns;
    for (let i = 0; i < stamp.length; i++) {
      const down = stamp[i][0];
      const right = stamp[i][1];
      const from = index - down * columns - right;
      if (column < right || column - right >= columns || from < 0 || from >= steps.length) continue;
      const own = steps[from];
      if (own >= first && own <= last) isShown = !isShown;
    }
    return isShown;
  };
}

/**
 * `template` with each `{key}` replaced by its entry in `values`.
 * @param {string} template
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
export function fillIn(template, values) {
  return template.replace(/\{(\w+)\}/g, (field, key) => (Object.hasOwn(values, key) ? values[key] : field));
}

/**
 * The sentence for `step`, as `Captions::at` gives it.
 * @param {Scene} scene
 * @param {number} step
 * @returns {string}
 */
export function captionAt({ captions, series }, step) {
  const numbers = series.map((entries) => entries[step]);
  const singulars = numbers.reduce((bits, number, i) => (number === 1 ? bits | (1 << i) : bits), 0);
  return captions.special[step] ?? fillIn(captions.templates[singulars], { ...numbers });
}
