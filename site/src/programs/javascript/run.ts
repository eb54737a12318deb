// One run of a JavaScript program: its streams, its timers and its limits.

import { type Ending, HOME, type Job, type Limit } from "../protocol.ts";

/** Thrown to leave the program's code, once the run has its ending. */
export const LEAVE = new Error("the run is over");

/** A judge's array takes at least so many bytes for a number, and for an object. */
const [NUMBER_BYTES, OBJECT_BYTES] = [8, 32];
const MOST_ERRORS = 1 << 20;

interface Timer {
  due: number;
  action: () => void;
}

export class Run {
  readonly job: Job;
  /** Once this is set, nothing that the program does counts. */
  ending: Ending | null = null;
  /** What it asked for that a browser does not have. */
  lacks: string | null = null;
  output = "";
  errors = "";
  /** The texts of the files that it may read, and of those that it has written, by their paths. */
  readonly files: Map<string, string>;
  readonly #began = performance.now();
  readonly #timers = new Set<Timer>();
  /** Timers fire in order without any wait, so this is the time that they believe in. */
  #clock = 0;

  constructor(job: Job, files: Record<string, string>) {
    this.job = job;
    this.files = new Map(Object.entries(files).map(([name, text]) => [`/${name}`, text]));
    this.files.set(`${HOME}/probes`, job.probes ?? "");
  }

  get seconds(): number {
    return (performance.now() - this.#began) / 1000;
  }

  end(ending: Ending): never {
    this.ending ??= ending;
    throw LEAVE;
  }

  lack(name: string): never {
    if (!this.ending && !this.job.isEdited) this.lacks = name;
    this.end({ Exit: 1 });
  }

  /** Leaves the program if it is over or out of time. One that catches that is thrown out again at its next check. */
  check(): void {
    if (this.ending || this.seconds > this.job.seconds) this.end("OutOfTime" satisfies Limit);
  }

  /** A tab that runs out of memory crashes, and the usual cause is a queue that grows for ever. */
  checkLength(length: number, element: unknown): void {
    if (length * (typeof element === "object" ? OBJECT_BYTES : NUMBER_BYTES) > this.job.memory) this.end("OutOfMemory");
  }

  write(descriptor: 1 | 2, text: string): void {
    if (this.ending) return;
    if (descriptor === 1) this.output += text;
    else this.errors = (this.errors.length > MOST_ERRORS ? this.errors.slice(-MOST_ERRORS / 2) : this.errors) + text;
    if (this.output.length > this.job.output) this.end("OutOfOutput");
  }

  later(action: () => void, delay = 0, timer: Timer = { due: 0, action }): Timer {
    this.#timers.add(Object.assign(timer, { due: this.#clock + (delay || 0), action }));
    return timer;
  }

  cancel(timer: Timer): void {
    this.#timers.delete(timer);
  }

  /** What is to happen next, if anything is. */
  takeTimer(): (() => void) | undefined {
    let next: Timer | undefined;
    for (const timer of this.#timers) if (!next || timer.due < next.due) next = timer;
    if (!next || this.ending) return undefined;
    this.#timers.delete(next);
    this.#clock = next.due;
    return next.action;
  }

  /** Makes a stand-in for one of Node's objects end the run without a verdict, if it is asked for more than it has. */
  partial<T extends object>(name: string, standIn: T): T {
    const isProbing = (key: string): boolean => /^(_|\d|then$|toJSON$|default$)/.test(key);
    return new Proxy(standIn, {
      get: (target, key) =>
        typeof key === "symbol" || key in target || isProbing(key)
          ? Reflect.get(target, key)
          : this.lack(`${name}.${key}`),
    });
  }
}
