// The worker that runs JavaScript, one program after another.

import { type Build, HOME, type Job, type Outcome, outcome, type Reply, serve } from "../protocol.ts";
import { makeNode, type Module } from "./node.ts";
import { LEAVE, Run } from "./run.ts";

/** The clock is read once in so many rounds of a loop. */
const ROUNDS_PER_CHECK = 200;
/** A shorter array than this is within any limit. */
const LONG_ARRAY = 1 << 20;
const OUT_OF_STACK = /Maximum call stack size exceeded|too much recursion/;
const IMPORT = /^\s*import\s.*["']/m;
/** A worker has these, and Node does not, so a program may take them for its own variables. */
const WORKERS_OWN = ["close", "location", "name", "origin", "postMessage", "self", "onmessage", "onerror"];
/** A rejection of the worker's own, which is heard of after all earlier ones. */
const SETTLING = new Error("settling");

const builds = new Map<number, Build & { modules: Map<string, Module> }>();
let run: Run | null = null;
let roundsLeft = 0;
/** Hears of an error that nothing has caught. */
let onError: (error: unknown, line?: number) => void = () => undefined;
let onSettled = (): void => undefined;

function compile(name: string, text: string): Module {
  const body = text.replace(/^#!/, "//");
  // The text starts on the first line, so that errors have its own line numbers.
  const wrapped = `(function (exports, require, module, __filename, __dirname) {${body}\n})\n//# sourceURL=${name}`;
  return (0, eval)(wrapped) as Module;
}

function build(build: Build): Reply<string | null> {
  const modules = new Map<string, Module>();
  for (const [name, text] of Object.entries(build.files)) {
    try {
      modules.set(name, compile(name, text));
    } catch (error) {
      if (IMPORT.test(text)) return { answer: { lacks: "import" } };
      // Chromium tells the line of a syntax error only to those who listen for errors.
      const lines = text.split("\n");
      let number = 0;
      onError = (_, line = 0) => (number = Math.min(line, text.trimEnd().split("\n").length));
      reportError(error);
      return { answer: { done: `${name}:${number}\n${lines[number - 1]?.trim() ?? ""}\n\n${String(error)}` } };
    }
  }
  builds.set(build.id, { ...build, modules });
  return { answer: { done: null } };
}

/** Waits until every promise has done what it can, and each rejection so far has been heard of. */
function settle(): Promise<void> {
  return new Promise((resolve) => {
    onSettled = resolve;
    void Promise.reject(SETTLING);
  });
}

async function execute(job: Job): Promise<Reply<Outcome>> {
  const built = builds.get(job.id);
  if (!built) throw new Error(`there is no build ${job.id}`);
  const [isWarm, known] = [run !== null, new Set(Object.keys(globalThis))];
  const present = (run = new Run(job, built.files));
  const node = makeNode(present, (name) => built.modules.get(name));
  onError = (error) => {
    if (error === LEAVE) return;
    const frames = error instanceof Error ? (error.stack?.split("\n") ?? []) : [];
    present.write(
      2,
      [String(error), ...frames.filter((it) => it.includes(`${built.source}:`)).slice(0, 10), ""].join("\n"),
    );
    present.ending ??= { Exit: 1 };
  };
  const attempt = (action: () => void): void => {
    try {
      present.check();
      action();
    } catch (error) {
      onError(error);
    }
  };

  Object.assign(globalThis, node.globals);
  for (let next: (() => void) | undefined = () => node.start(built.main); next; next = present.takeTimer()) {
    attempt(next);
    await settle();
  }
  await settle();
  attempt(node.exit);
  for (const name of Object.keys(globalThis)) if (!known.has(name)) Reflect.deleteProperty(globalThis, name);
  return { answer: present.lacks ? { lacks: present.lacks } : { done: outcomeOf(present, built, isWarm) } };
}

function outcomeOf({ ending, seconds, output, errors, files }: Run, built: Build, isWarm: boolean): Outcome {
  const hasOverflowed = typeof ending === "object" && ending?.Exit !== 0 && OUT_OF_STACK.test(errors);
  const names = [...files.keys()].filter((path) => !path.startsWith(HOME)).map((path) => path.slice(1));
  const rest = { output, errors, isWarm, trace: files.get(`${HOME}/trace`) ?? "" };
  const written = names.filter((name) => !(name in built.files));
  return outcome(hasOverflowed ? "ShallowStack" : (ending ?? { Exit: 0 }), seconds, { ...rest, files: written });
}

function guardLoopsAndArrays(): void {
  // `bindings/wasm/src/program.rs` puts a call of this into each loop and each function.
  const check = (): void => {
    if (--roundsLeft > 0) return;
    run?.check();
    roundsLeft = ROUNDS_PER_CHECK;
  };
  Object.defineProperty(globalThis, "_gridtideCheck", { value: check });
  const { push } = Array.prototype;
  Array.prototype.push = function (this: unknown[], ...elements: unknown[]): number {
    if (this.length > LONG_ARRAY) run?.checkLength(this.length, elements[0]);
    return push.apply(this, elements);
  };
}

addEventListener("error", (event) => {
  event.preventDefault();
  onError(event.error, event.lineno);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason === SETTLING) onSettled();
  else onError(event.reason);
});
serve(Promise.resolve({ build, run: execute, forgetBuilds: () => builds.clear() }));
for (const name of WORKERS_OWN) Object.defineProperty(globalThis, name, { value: undefined, writable: true });
guardLoopsAndArrays();
