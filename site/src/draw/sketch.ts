// The drawing of the chosen problem: its edits, its history, and what the engine makes of it.

import { Engine } from "../engine/client.ts";
import type { Drawing, Edit } from "../engine/protocol.ts";
import { beforeLeaving, keep, recall } from "../storage.ts";
import { change, chosenGrid, chosenProblem, render, work } from "../work.ts";

/** So many steps can be undone, in so many characters. */
const [MOST_STEPS, MOST_CHARACTERS] = [200, 10_000_000];
/** Of those, the steps with no more characters than this outlast a reload. */
const LONGEST_KEPT = 3000;
/** An answer that takes more milliseconds than this is slow, as for a large board of Lights Out. */
const SLOW = 400;

interface History {
  /** The text that was last seen, and those that came before it and that were undone. */
  text: string;
  past: string[];
  future: string[];
}

export class Sketch {
  /** What the engine last said, and of which problem. */
  shown: (Drawing & { problem: string; asked: string }) | null = null;
  crash: string | null = null;
  /** The index of the case that is drawn. */
  case = 0;
  readonly #engine = new Engine();
  readonly #histories = (recall("sessionStorage", "undo") ?? {}) as Record<string, History>;
  /** What is still to be done, in order. The engine gets all the edits of a stroke that have piled up at once. */
  readonly #queue: ({ edits: Edit[]; isNew: boolean } | (() => void))[] = [];
  /** Whether the next change continues the last one, and so is undone with it. */
  #continues = false;
  #isBusy = false;
  /** The question that the engine was last asked. */
  #asked = "";
  /** Present while an answer is slow to come. It stops waiting for that. */
  #giveUp: (() => void) | null = null;

  constructor() {
    const small = (_: string, value: unknown): unknown =>
      Array.isArray(value) ? value.filter((text: string) => text.length <= LONGEST_KEPT) : value;
    beforeLeaving(() => keep("sessionStorage", "undo", JSON.parse(JSON.stringify(this.#histories, small))));
  }

  get text(): string {
    return chosenGrid() ?? "";
  }

  get isSlow(): boolean {
    return this.#giveUp !== null;
  }

  /** Edits that wait were meant for the problem that was chosen before. */
  changeProblem(): void {
    this.#queue.length = this.case = 0;
  }

  get history(): History {
    return (this.#histories[work.problem] ??= { text: this.text, past: [], future: [] });
  }

  /** `isNew` says that it is a step of its own. */
  apply(edit: Edit, isNew = true): void {
    const last = this.#queue.at(-1);
    if (!isNew && typeof last === "object") last.edits.push(edit);
    else this.#queue.push({ edits: [edit], isNew });
    void this.#work();
  }

  replace(text: string, isNew = true): void {
    this.#queue.length = 0;
    this.#continues &&= !isNew;
    this.#set(text);
  }

  /** Goes one step into the `past` or the `future`. */
  travel(to: "past" | "future"): void {
    this.#queue.push(() => {
      const { history } = this;
      const text = history[to].pop();
      if (text === undefined) return;
      history[to === "past" ? "future" : "past"].push(history.text);
      [history.text, this.#continues] = [text, false];
      change({ [`grid-${work.problem}`]: text });
    });
    this.#giveUp?.();
    void this.#work();
  }

  /** Catches up with the work. A text that has come from elsewhere, such as a link, can be undone too. */
  refresh(): void {
    if (!chosenProblem()) return;
    if (this.history.text !== this.text) this.#record(this.text, false);
    if (this.#asked !== this.#question) this.#giveUp?.();
    if (work.tab === "draw") void this.#work();
  }

  #set(text: string): void {
    if (text === this.text) return;
    this.#record(text, this.#continues);
    this.#continues = true;
    change({ [`grid-${work.problem}`]: text });
  }

  #record(text: string, continues: boolean): void {
    const { history } = this;
    if (!continues) history.past.push(history.text);
    Object.assign(history, { text, future: [] });
    const characters = (): number => history.past.reduce((sum, it) => sum + it.length, 0);
    while (history.past.length > MOST_STEPS || (history.past.length > 1 && characters() > MOST_CHARACTERS))
      history.past.shift();
  }

  get #question(): string {
    return `${work.problem} ${this.case} ${this.text}`;
  }

  async #work(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (chosenProblem() && (this.#queue.length > 0 || this.shown?.asked !== this.#question)) {
      const next = this.#queue.shift() ?? { edits: [], isNew: false };
      if (typeof next === "function") next();
      else await this.#ask(next.edits, next.isNew);
    }
    this.#isBusy = false;
  }

  async #ask(edits: Edit[], isNew: boolean): Promise<void> {
    const [{ problem }, { text }, asked] = [work, this, (this.#asked = this.#question)];
    let timer: ReturnType<typeof setTimeout> | undefined;
    this.crash = null;
    const drawing = await new Promise<Drawing | null>((resolve) => {
      this.#engine.request("draw", { problem, text, case: this.case, edits }).then(resolve, (error: Error) => {
        this.crash = error.message;
        resolve({ text });
      });
      timer = setTimeout(() => {
        this.#giveUp = () => (this.#engine.stop(), resolve(null));
        render();
      }, SLOW);
    });
    clearTimeout(timer);
    this.#giveUp = null;
    if (!drawing || asked !== this.#question) return;
    this.#continues &&= !isNew;
    if (edits.length > 0) this.#set(drawing.text);
    this.shown = { ...drawing, problem, asked: this.#question };
    render();
  }
}
