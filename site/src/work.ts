// All that the reader has entered. A reload loses none of it.

import catalogue from "virtual:catalogue";

import type { Pasted, Problem, Program } from "./engine/protocol.ts";
import javascriptExample from "./examples/escape.js?raw";
import pythonExample from "./examples/escape.py?raw";
import { beforeLeaving, keep, recall } from "./storage.ts";

/** What stands for the problem whose samples are pasted. */
export const PASTED = "other";
/** The program that a first visit shows, in each language that the page runs. */
export const EXAMPLES: Record<string, string> = { python: pythonExample, javascript: javascriptExample };

/** Each field is kept by itself, and so is replaced and never changed in place. */
export interface Work {
  tab: "test" | "draw";
  problem: string;
  onlyDrawn: boolean;
  program: Program;
  pasted: Pasted;
  /** The text of the drawing for each problem. */
  [grid: `grid-${string}`]: string;
  /** Whether there is code from a link that the reader has not asked to run. */
  hasLinkedCode: boolean;
  /** As JSON, the fields that links have set, and those of the reader's own that they replaced, the oldest first. */
  linked: Field[];
  replaced: Field[];
}

export interface Field {
  name: string;
  json: string;
}

export const FIRST_WORK: Readonly<Work> = {
  tab: "test",
  problem: "escape",
  onlyDrawn: false,
  program: { language: "python", text: pythonExample },
  pasted: {
    samples: [{ input: "", output: "" }],
    statement: "",
    reference: { language: "python", text: "" },
    promises: "",
    unordered: "",
    function: "",
  },
  ...Object.fromEntries(catalogue.problems.map((it) => [`grid-${it.name}`, it.example])),
  hasLinkedCode: false,
  linked: [],
  replaced: [],
};

/** As much of `found` as has the shape of `model`, and the model's own values for the rest. */
export function shaped<T>(model: T, found: unknown): T {
  if (Array.isArray(model)) {
    // The only lists that start empty are those of fields.
    const element: unknown = model[0] ?? ({ name: "", json: "" } satisfies Field);
    return Array.isArray(found) ? (found.map((it) => shaped(element, it)) as T) : model;
  }
  if (typeof model !== "object" || model === null) return typeof found === typeof model ? (found as T) : model;
  const field = (key: string): unknown => Reflect.get(Object(found) as object, key);
  return Object.fromEntries(Object.entries(model).map(([key, value]) => [key, shaped(value, field(key))])) as T;
}

// Each tab has its own work, and a new tab starts with the latest of each field.
const NAMES = Object.keys(FIRST_WORK) as (keyof Work)[];
const found = NAMES.map((name) => [name, recall("sessionStorage", name) ?? recall("localStorage", name)]);
const current = shaped<Work>(FIRST_WORK, Object.fromEntries(found));
export const work: Readonly<Work> = current;
if (work.problem !== PASTED && !chosenProblem()) current.problem = FIRST_WORK.problem;

/** The fields that the browser would not keep. */
export const unkept = new Set<string>();
const followers: (() => void)[] = [];
const inTab: Partial<Work> = {};
const inBrowser = { ...work };
let timer: ReturnType<typeof setTimeout> | undefined;

/** Calls `render` now, and after each change. */
export function follow(render: () => void): void {
  followers.push(render);
  render();
}

export function render(): void {
  followers.forEach((follower) => follower());
}

/** Replaces some `fields`, shows that, and soon keeps it. */
export function change(fields: Partial<Work>): void {
  Object.assign(current, fields);
  clearTimeout(timer);
  timer = setTimeout(save, 300);
  render();
}

/** Only what this tab has changed goes to the store that all tabs share. */
function save(): void {
  for (const name of NAMES.filter((it) => work[it] !== inTab[it])) {
    if (keep("sessionStorage", name, work[name])) unkept.delete(name);
    else unkept.add(name);
    if (work[name] !== inBrowser[name]) keep("localStorage", name, work[name]);
  }
  for (const kept of [inTab, inBrowser]) Object.assign(kept, work);
  render();
}

/** The chosen problem, unless it is a pasted one. */
export function chosenProblem(): Problem | undefined {
  return catalogue.problems.find((it) => it.name === work.problem);
}

/** The drawing for the chosen problem. */
export function chosenGrid(): string | undefined {
  return work[`grid-${work.problem}`];
}

beforeLeaving(save);
