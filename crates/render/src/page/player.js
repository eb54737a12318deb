// The player. Each control changes its state or its camera, and asks for a redraw.

import { Camera } from "./camera.js";
import { captionAt, fillIn, loadScene } from "./data.js";
import { followGestures } from "./gestures.js";
import { followKeys } from "./keys.js";
import { buildLegend, paintLegend } from "./legend.js";
import { paintGrid } from "./painter.js";
import { gutterOf, paintRulers } from "./rulers.js";
import { followTheme } from "./theme.js";
import { describeCell, placeTip } from "./tip.js";

const ZOOM_STEP = 1.6;
const NUDGE = 60;

/** Plays scenes in the markup of `player.html`. */
export class Player {
  #root;
  #keyboard;
  /** The markup that this player began with. Whatever replaces it in the root belongs to another. */
  #markup;
  #scene = null;
  #camera = new Camera({ rows: 1, columns: 1 }, { left: 0, top: 0 });
  #step = 0;
  /** 0 for light and 1 for dark. */
  #theme = 0;
  /** The step and the time at which playing began, or null when paused. */
  #playback = null;
  /** Where the reader points, and whether that was by a tap. */
  #pointer = null;
  /** The names of the layers that are switched off. */
  #switchedOff = new Set();
  #latestLoad = null;
  #frame = null;
  /** Ends all listening beyond the player's own elements. It is null while the player is removed or hidden. */
  #listening = null;

  /**
   * @param {Document | ShadowRoot} root Already holds the markup.
   * @param {EventTarget} keyboard The player obeys the keys that are pressed in this.
   */
  constructor(root, keyboard) {
    this.#root = root;
    this.#keyboard = keyboard;
    this.#markup = root.getElementById("player");
    for (const [id, action] of Object.entries(this.#buttons)) this.#element(id).addEventListener("click", action);
    this.#element("slider").addEventListener("input", (event) => this.#goTo(Number(event.target.value)));
    followGestures(this.#element("grid"), {
      move: (right, down) => this.#look(() => this.#camera.move(right, down)),
      zoom: (factor, x, y) => {
        const before = this.#camera.scale;
        this.#look(() => this.#camera.zoom(factor, x, y));
        return this.#camera.scale !== before;
      },
      point: (point, isTap = false) => {
        this.#pointer = point && { point, isTap };
        this.#drawTip();
      },
    });
    new ResizeObserver(([entry]) => this.#onResize(entry.contentRect)).observe(this.#element("grid"));
  }

  /**
   * Replaces the scene, unless a later call overtakes this one. The old scene stays until the new one is ready.
   * A grid of the same size keeps the zoom, and the layers that are switched off.
   * @param {object} data What `page::data` gives.
   * @returns {Promise<void>}
   */
  async show(data) {
    const load = (this.#latestLoad = loadScene(data));
    const scene = await load;
    if (load !== this.#latestLoad) return;

    if (scene.rows !== this.#scene?.rows || scene.columns !== this.#scene?.columns) {
      const { width, height } = this.#camera;
      this.#camera = new Camera(scene, gutterOf(scene));
      this.#camera.resize(width, height);
      this.#switchedOff.clear();
      this.#pointer = null;
    }
    for (const layer of scene.layers) layer.isOn = !this.#switchedOff.has(layer.name);
    this.#scene = scene;
    this.#step = scene.step;
    this.#playback = null;
    this.#fillNotes();
    this.#element("slider").max = scene.lastStep;
    this.#element("stage").style.setProperty("--aspect", scene.columns / scene.rows);
    this.#draw();
  }

  #element(id) {
    return this.#markup.querySelector(`#${id}`);
  }

  #buttons = {
    "back": () => this.#goTo(this.#step - 1),
    "play": () => this.#playOrPause(),
    "forward": () => this.#goTo(this.#step + 1),
    "zoom-out": () => this.#look(() => this.#camera.zoom(1 / ZOOM_STEP)),
    "fit": () => this.#look(() => this.#camera.fit()),
    "zoom-in": () => this.#look(() => this.#camera.zoom(ZOOM_STEP)),
  };

  #keys = {
    " ": this.#buttons.play,
    "ArrowLeft": this.#buttons.back,
    "ArrowRight": this.#buttons.forward,
    "Home": () => this.#goTo(0),
    "End": () => this.#goTo(Infinity),
    "-": this.#buttons["zoom-out"],
    "0": this.#buttons.fit,
    "+": this.#buttons["zoom-in"],
    "=": this.#buttons["zoom-in"],
    "Shift+ArrowUp": () => this.#look(() => this.#camera.move(0, NUDGE)),
    "Shift+ArrowLeft": () => this.#look(() => this.#camera.move(NUDGE, 0)),
    "Shift+ArrowRight": () => this.#look(() => this.#camera.move(-NUDGE, 0)),
    "Shift+ArrowDown": () => this.#look(() => this.#camera.move(0, -NUDGE)),
  };

  #fillNotes() {
    const [scene, legend] = [this.#scene, this.#element("legend")];
    const paragraph = (textContent) => Object.assign(document.createElement("p"), { textContent });
    this.#element("output").textContent = scene.output;
    this.#element("reasons").replaceChildren(...scene.reasons.map(paragraph));
    buildLegend(legend, scene, ({ name, isOn }) => {
      if (isOn) this.#switchedOff.delete(name);
      else this.#switchedOff.add(name);
      this.#redraw();
    });
    paintLegend(legend, scene, this.#theme);
  }

  /** A canvas that is removed or hidden has no size, so this is also where a player learns of that. */
  #onResize({ width, height }) {
    const canvas = this.#element("grid");
    if (!width || !height) return this.#stopListening();
    if (!this.#listening) this.#listen();
    Object.assign(canvas, { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) });
    canvas.getContext("2d").scale(canvas.width / width, canvas.height / height);
    this.#camera.resize(width, height);
    this.#pointer = null;
    // Resizing has cleared the canvas, and waiting for the next frame would show that.
    this.#draw();
  }

  #listen() {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    followKeys(this.#root, this.#keyboard, this.#keys, signal);
    const stopFollowing = followTheme((theme) => {
      this.#theme = Number(theme === "dark");
      if (this.#scene) paintLegend(this.#element("legend"), this.#scene, this.#theme);
      this.#redraw();
    });
    signal.addEventListener("abort", stopFollowing);
    // A tapped cell keeps its tip while the reader steps through the replay, and no longer.
    const dismissTip = (event) => event.target.closest("#grid, #controls") || this.#look(() => {});
    this.#root.addEventListener("pointerdown", dismissTip, { signal });
  }

  #stopListening() {
    this.#listening?.abort();
    cancelAnimationFrame(this.#frame);
    this.#listening = this.#frame = this.#playback = null;
  }

  /** Makes a `change` to the view, after which a tapped point is no longer the cell that was meant. */
  #look(change) {
    change();
    if (this.#pointer?.isTap) this.#pointer = null;
    this.#redraw();
  }

  #goTo(step) {
    this.#step = Math.max(0, Math.min(this.#scene?.lastStep ?? 0, step));
    this.#playback = null;
    this.#redraw();
  }

  #playOrPause() {
    if (this.#playback || !this.#scene) return this.#goTo(this.#step);
    this.#playback = { from: this.#step < this.#scene.lastStep ? this.#step : 0, began: performance.now() };
    this.#redraw();
  }

  /** A short replay takes its time over each step, and a long one lasts twelve seconds. */
  #advance() {
    const [{ from, began }, { lastStep }] = [this.#playback, this.#scene];
    const stepsPerSecond = Math.max(1.5, lastStep / 12);
    this.#step = Math.min(lastStep, from + Math.floor(((performance.now() - began) / 1000) * stepsPerSecond));
    if (this.#step === lastStep) this.#playback = null;
    else this.#redraw();
  }

  #redraw() {
    if (!this.#listening) return;
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = null;
      if (this.#playback) this.#advance();
      this.#draw();
    });
  }

  #draw() {
    const [scene, step, pen] = [this.#scene, this.#step, this.#element("grid").getContext("2d")];
    if (!scene || !this.#listening) return;
    paintGrid(pen, scene, step, this.#camera, this.#theme);
    paintRulers(pen, this.#camera, scene.quiet[this.#theme]);
    // A screen reader speaks the caption whenever it is set, even to the same words.
    const say = (id, text) => this.#element(id).textContent === text || (this.#element(id).textContent = text);
    this.#element("narration").ariaLive = this.#playback ? "off" : "polite";
    this.#element("slider").value = step;
    say("step", `${fillIn(scene.stepHeading, { step })}.`);
    say("caption", captionAt(scene, step));
    say("play", this.#playback ? scene.text.pause : scene.text.play);
    this.#drawTip();
  }

  #drawTip() {
    const [tip, point] = [this.#element("tip"), this.#pointer?.point];
    const cell = this.#scene && point && this.#camera.cellAt(...point);
    tip.hidden = !cell;
    if (!cell) return;
    tip.textContent = describeCell(this.#scene, this.#step, cell);
    placeTip(tip, point, this.#camera);
  }
}
