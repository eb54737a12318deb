// As much of Node as programs for a judge use. One that asks for more gets no verdict.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";

import { HOME } from "../protocol.ts";
import { makeFs, resolve } from "./fs.ts";
import { Input, Lines, type Writable } from "./input.ts";
import type { Run } from "./run.ts";

type Action = (...values: unknown[]) => void;
/** A file's code, as Node wraps it. */
export type Module = (exports: object, require: unknown, module: object, file: string, folder: string) => void;

export interface Node {
  globals: Record<string, unknown>;
  /** Runs the file with this name as the main module. */
  start(name: string): void;
  /** Ends the run as Node does when nothing is left to do. */
  exit: () => never;
}

export function makeNode(run: Run, compiled: (name: string) => Module | undefined): Node {
  const stdin = new Input(run);
  const [stdout, stderr] = [makeOutput(run, 1), makeOutput(run, 2)];
  const onExit = new EventEmitter();
  const exit = (status?: number): never => {
    const listeners = onExit.listeners("exit") as Action[];
    onExit.removeAllListeners();
    listeners.forEach((listener) => listener(status ?? process.exitCode ?? 0));
    return run.end({ Exit: (status ?? process.exitCode ?? 0) & 255 });
  };
  const nanoseconds = (): number => Math.round(performance.now() * 1e6);
  const process = run.partial("process", {
    stdin: run.partial("process.stdin", stdin),
    stdout,
    stderr,
    exit,
    exitCode: undefined as number | undefined,
    platform: "linux",
    argv: ["node", "/main.js"],
    env: { GRIDTIDE_RUN: HOME },
    cwd: () => "/",
    openStdin: () => stdin.resume(),
    on: (event: string, listener: Action) => (onExit.on(event, listener), process),
    nextTick: (action: Action, ...values: unknown[]) => void Promise.resolve().then(() => action(...values)),
    hrtime: Object.assign(() => [Math.floor(nanoseconds() / 1e9), nanoseconds() % 1e9], {
      bigint: () => BigInt(nanoseconds()),
    }),
    resourceUsage: () => ({ maxRSS: 0 }),
  });
  const console = makeConsole(run, stdout, stderr);
  const createInterface = (
    input: EventEmitter & { input?: EventEmitter; output?: Writable },
    output?: Writable,
  ): Lines => run.partial("readline", "on" in input ? new Lines(input, output) : linesOf(input));
  const linesOf = (options: { input?: EventEmitter; output?: Writable }): Lines =>
    new Lines(options.input ?? run.lack("readline.createInterface()"), options.output);
  const fs = makeFs(run, stdin);
  const builtIn: Record<string, () => unknown> = {
    fs: () => fs,
    "fs/promises": () => Reflect.get(fs, "promises") as unknown,
    readline: () => run.partial("readline", { createInterface }),
    "readline/promises": () => run.partial("readline/promises", { createInterface }),
    process: () => process,
    console: () => console,
    events: () => EventEmitter,
    buffer: () => run.partial("buffer", { Buffer }),
    os: () => run.partial("os", { EOL: "\n", platform: () => "linux" }),
    path: () =>
      run.partial("path", {
        join: resolve,
        resolve,
        dirname: () => "/",
        basename: (it: string) => it.split("/").at(-1),
      }),
    perf_hooks: () => run.partial("perf_hooks", { performance }),
    util: () => run.partial("util", { format, inspect }),
  };

  const main = { exports: {} };
  const load = (name: string, module: { exports: object }): object => {
    (compiled(name) ?? run.lack(name)).call(module.exports, module.exports, require, module, `/${name}`, "/");
    return module.exports;
  };
  const required = (name: string): unknown => {
    const bare = name.replace(/^node:/, "");
    if (Object.hasOwn(builtIn, bare)) return builtIn[bare]?.();
    return load(name.replace(/^\.\//, ""), { exports: {} });
  };
  const require = Object.assign(required, { main });
  const globals = { process, console, Buffer, global: globalThis, ...makeTimers(run) };
  return { globals, start: (name) => void load(name, main), exit: () => exit() };
}

function makeOutput(run: Run, fd: 1 | 2): Writable {
  const write = (data: unknown, ...rest: unknown[]): boolean => {
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw new TypeError(`The "chunk" argument must be a string or a Buffer. Received ${inspect(data)}`);
    }
    run.write(fd, typeof data === "string" ? data : Buffer.from(data).toString());
    for (const done of rest) if (typeof done === "function") run.later(done as Action);
    return true;
  };
  const end = (data: unknown = ""): boolean => write(data);
  const stream = Object.assign(new EventEmitter(), { fd, isTTY: undefined, write, end });
  return run.partial(fd === 1 ? "process.stdout" : "process.stderr", stream);
}

function makeConsole(run: Run, stdout: Writable, stderr: Writable): object {
  const printer = (stream: Writable): Action => {
    return (...values) => void stream.write(`${format(...values)}\n`);
  };
  const [log, error] = [printer(stdout), printer(stderr)];
  const timeEnd = (name: unknown = "default"): void => log("%s: %dms", name, Math.round(run.seconds * 1000));
  const assert = (holds: unknown, ...values: unknown[]): void => void (holds || error("Assertion failed", ...values));
  const printers = { log, info: log, debug: log, dir: log, table: log, error, warn: error, trace: error };
  return run.partial("console", { ...printers, assert, time: () => undefined, timeEnd, clear: () => undefined });
}

function makeTimers(run: Run): Record<string, unknown> {
  const setTimeout = (action: Action, delay = 1, ...values: unknown[]): object =>
    run.later(() => action(...values), Math.max(1, delay));
  const setInterval = (action: Action, delay = 1, ...values: unknown[]): object => {
    const repeat = (): void => {
      run.later(repeat, Math.max(1, delay), timer);
      action(...values);
    };
    const timer = run.later(repeat, Math.max(1, delay));
    return timer;
  };
  const setImmediate = (action: Action, ...values: unknown[]): object => run.later(() => action(...values));
  const cancel = run.cancel.bind(run);
  return { setTimeout, setInterval, setImmediate, clearTimeout: cancel, clearInterval: cancel, clearImmediate: cancel };
}
