// What `bindings/wasm/src/program.rs` asks about a program, and what a language's worker answers.

export interface Build {
  id: number;
  language: "Python" | "JavaScript";
  /** Texts by their names. `source` names the learner's own, and `main` the one to start. */
  files: Record<string, string>;
  source: string;
  main: string;
}

export interface Job {
  id: number;
  input: string;
  /** The settings of the probes or the switches in it. */
  probes: string | null;
  /** An edit may ask for anything at all, so what the browser lacks is then only a failed run. */
  isEdited: boolean;
  seconds: number;
  /** In bytes, as is `output`. */
  memory: number;
  output: number;
  isCold: boolean;
}

export type Question = { build: Build } | { run: Job };

export type Limit = "OutOfTime" | "OutOfMemory" | "OutOfOutput";
export type Ending = { Exit: number } | Limit | "ShallowStack";

export interface Outcome {
  ending: Ending;
  seconds: number;
  output: string;
  errors: string;
  /** The names of the files that it wrote. */
  files: string[];
  trace: string;
  isWarm: boolean;
}

/** A build is done with its errors, or with null if it has none. */
export type Answer<T> = { done: T } | { lacks: string } | { noRuntime: string };

/** A worker `isSpent` if it can run nothing more. */
export interface Reply<T> {
  answer: Answer<T>;
  isSpent?: boolean;
}

export interface Runtime {
  build(build: Build): Reply<string | null>;
  run(job: Job): Reply<Outcome> | Promise<Reply<Outcome>>;
  forgetBuilds(): void;
}

/** The folder of a run, in which probes find their settings. */
export const HOME = "/run";
/** Of more errors than so many characters, the two ends are kept. */
const MOST_ERRORS = 32_000;

export function outcome(ending: Ending, seconds: number, rest: Partial<Outcome> = {}): Outcome {
  const { errors: all = "" } = rest;
  const errors =
    all.length > MOST_ERRORS ? `${all.slice(0, MOST_ERRORS / 2)}\n[…]\n${all.slice(-MOST_ERRORS / 2)}` : all;
  return { ending, seconds, output: "", files: [], trace: "", isWarm: false, ...rest, errors };
}

/** Makes this worker answer with the `runtime`. */
export function serve(runtime: Promise<Runtime>): void {
  const post = postMessage.bind(globalThis);
  const reply = async (question: Question | null): Promise<void> => {
    const ready = await runtime;
    if (question) post("build" in question ? ready.build(question.build) : await ready.run(question.run));
    else ready.forgetBuilds();
  };
  addEventListener("message", ({ data }: MessageEvent<Question | null>) => {
    reply(data).catch((error: unknown) => post({ answer: { noRuntime: String(error) }, isSpent: true }));
  });
}
