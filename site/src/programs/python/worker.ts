// The worker that runs Python, in Pyodide. `driver.py` is the part inside.

import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";

import { type Build, type Ending, HOME, type Job, type Limit, type Outcome, outcome } from "../protocol.ts";
import { type Reply, type Runtime, serve } from "../protocol.ts";
import driverSource from "./driver.py?raw";

const SIGINT = 2;
/** Python asks for signals every few microseconds, and one time in so many the clock is read. */
const POLLS_PER_CLOCK = 16;
const SECONDS_PER_CHECK = 0.005;
/** Emscripten grows its heap by up to this factor more than is needed. */
const OVERGROWTH = 1.25;
/** A heap never shrinks, so a worker with a larger one is replaced. */
const LARGEST_HEAP = 1 << 30;
/** How Python says that it is out of the browser's stack, and not at its own limit on recursion. */
const OUT_OF_STACK = /RecursionError: Stack overflow|Maximum call stack size exceeded|too much recursion/;
const NO_MODULE = /^ModuleNotFoundError: (?:No module named|The module) '([^']+)'/m;

interface Driver {
  build(id: number, source: string, main: string): string | undefined;
  run(id: number): number;
  forget_builds(): void;
}

class Python implements Runtime {
  readonly #pyodide: PyodideAPI;
  readonly #driver: Driver;
  readonly #emptyHeap: number;
  /** Present during a run. */
  #mustStop: (() => boolean) | null = null;

  constructor(pyodide: PyodideAPI) {
    this.#pyodide = pyodide;
    pyodide.FS.writeFile("gridtide_driver.py", driverSource);
    this.#driver = pyodide.pyimport("gridtide_driver") as Driver;
    this.#emptyHeap = this.#heap;
    // Pyodide reads the pending signal from a buffer that another thread would write. A getter needs no thread.
    let polls = 0;
    const get = (): number => (++polls % POLLS_PER_CLOCK === 0 && this.#mustStop?.() ? SIGINT : 0);
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get, set: () => undefined }) as Int32Array);
  }

  build({ id, files, source, main }: Build): Reply<string | null> {
    this.#pyodide.FS.mkdirTree(`/builds/${id}`);
    for (const [name, text] of Object.entries(files)) this.#pyodide.FS.writeFile(`/builds/${id}/${name}`, text);
    return { answer: { done: this.#driver.build(id, source, main)?.replaceAll(`/builds/${id}/`, "") ?? null } };
  }

  run(job: Job): Reply<Outcome> {
    const { FS } = this.#pyodide;
    for (const [name, text] of Object.entries({ stdin: job.input, probes: job.probes ?? "", trace: "" })) {
      FS.writeFile(`${HOME}/${name}`, text);
    }
    const [began, heap] = [performance.now(), this.#heap];
    const elapsed = (): number => (performance.now() - began) / 1000;
    const sizes = this.#sizeCheck(job, heap);
    let [nextCheck, passed] = [0, null as Limit | null];
    // A signal that came at every poll would interrupt its own handler, without end.
    this.#mustStop = () => {
      const seconds = elapsed();
      if (seconds < nextCheck) return false;
      nextCheck = seconds + SECONDS_PER_CHECK;
      return (passed ??= seconds > job.seconds ? "OutOfTime" : sizes()) !== null;
    };
    let ending: Ending;
    try {
      ending = { Exit: this.#driver.run(job.id) };
    } catch (error) {
      if (!OUT_OF_STACK.test(String(error))) throw error;
      return { answer: { done: outcome("ShallowStack", elapsed(), { errors: String(error) }) }, isSpent: true };
    } finally {
      this.#mustStop = null;
    }
    const [seconds, errors] = [elapsed(), this.#read("stderr").replaceAll(`/builds/${job.id}/`, "")];
    const lacks = ending.Exit === 0 || job.isEdited ? undefined : NO_MODULE.exec(errors)?.[1];
    if (ending.Exit !== 0 && OUT_OF_STACK.test(errors)) ending = "ShallowStack";
    ending = passed ?? sizes() ?? (seconds > job.seconds ? "OutOfTime" : ending);
    const rest = { output: this.#read("stdout").slice(0, job.output), errors, trace: this.#read("trace") };
    const done = outcome(ending, seconds, { ...rest, files: this.#takeFiles() });
    return { answer: lacks ? { lacks } : { done }, isSpent: this.#heap > LARGEST_HEAP };
  }

  forgetBuilds(): void {
    this.#driver.forget_builds();
  }

  /** Objects are smaller here than on a judge, so a heap that passes the limit would do so there too. */
  #sizeCheck({ memory, output }: Job, heapBefore: number): () => Limit | null {
    const mostHeap = Math.max(heapBefore, (this.#emptyHeap + memory) * OVERGROWTH);
    const size = (name: string): number => this.#pyodide.FS.stat(`${HOME}/${name}`).size;
    return () => (this.#heap > mostHeap ? "OutOfMemory" : size("stdout") > output ? "OutOfOutput" : null);
  }

  get #heap(): number {
    return (this.#pyodide as unknown as { _module: { HEAP8: Int8Array } })._module.HEAP8.length;
  }

  #read(name: string): string {
    return new TextDecoder().decode(this.#pyodide.FS.readFile(`${HOME}/${name}`));
  }

  /** Removes the files that the program has left in its folder, and gives their names. */
  #takeFiles(): string[] {
    const { FS } = this.#pyodide;
    const names = FS.readdir(`${HOME}/scratch`).filter((name) => FS.isFile(FS.lstat(`${HOME}/scratch/${name}`).mode));
    for (const name of names) FS.unlink(`${HOME}/scratch/${name}`);
    return names;
  }
}

/** Pyodide waits for ever if its module does not come, or if a server gives that the wrong type. */
function failedDownload(): Promise<never> {
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (response, imports) => {
      try {
        return await WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
      } catch (error) {
        reject(new Error(String(error)));
        throw error;
      }
    };
  });
}

async function load(): Promise<Python> {
  const indexURL = new URL(/* @vite-ignore */ "../pyodide/", import.meta.url).href;
  const [loader, runtime] = (await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(/* @vite-ignore */ indexURL + name)),
  )) as [{ loadPyodide: typeof loadPyodide }, { default: PyodideConfig["createPyodideModule"] }];
  const settings = { indexURL, createPyodideModule: runtime.default, env: { GRIDTIDE_RUN: HOME }, jsglobals: {} };
  return new Python(await Promise.race([failedDownload(), loader.loadPyodide(settings)]));
}

serve(load());
