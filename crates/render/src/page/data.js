// The scene, as `page/mod.rs` packs it.
/* exported NEVER, loadScene, activeSteps, shows, captionAt */

const NEVER = 0xffffffff;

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
      steps[count++] = code === 0 ? NEVER : (previous += ((code - 1) >>> 1) ^ -((code - 1) & 1));
      code = shift = 0;
    }
  }
  return steps.subarray(0, count);
}

async function loadLayer({ look, steps, atFirst }, columns) {
  const layer = { ...look, steps: await unpack(steps), atFirst: await unpack(atFirst), isOn: true };
  layer.columns = columns;
  layer.isPlain = look.stamp.length === 1 && look.stamp[0].every((offset) => offset === 0);
  // Marks are few, and must not be lost between the samples of a large grid, so they are listed.
  layer.cells = [];
  if (look.mark !== "fill") {
    for (let i = 0; i < layer.steps.length; i++) if (layer.steps[i] !== NEVER) layer.cells.push(i);
  }
  return layer;
}

async function loadScene() {
  const scene = JSON.parse(document.getElementById("scene").textContent);
  scene.layers = await Promise.all(scene.layers.map((layer) => loadLayer(layer, scene.columns)));
  scene.series = await Promise.all(scene.series.map(unpack));
  return scene;
}

/** The cells whose own step is from `first` to `last` count at `step`. */
function activeSteps(layer, step) {
  return { since: [0, step], until: [step, NEVER - 1], at: [step, step], toggled: [0, step - 1] }[layer.when];
}

/** A function that says whether a cell, given by its index, shows in `layer` at `step`. */
function shows(layer, step) {
  const [first, last] = activeSteps(layer, step);
  const { steps, atFirst, stamp, columns } = layer;
  return (index) => {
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

function captionAt(scene, step) {
  const fill = (_, series, noun) => {
    const number = scene.series[series][step];
    return number + noun + (noun && number !== 1 ? "s" : "");
  };
  return scene.captions.special[step] ?? scene.captions.template.replace(/\{(\d)([^}]*)\}/g, fill);
}
