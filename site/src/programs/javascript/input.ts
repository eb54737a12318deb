// Standard input, in each of the ways that Node offers it.

import { Buffer } from "buffer";
import { EventEmitter } from "events";

import type { Run } from "./run.ts";

/** As from a file, the input comes in pieces of so many bytes. */
const PIECE = 1 << 16;

/** A stream that `for await` can read, as the `event`s that come before its `last`. */
class Iterable extends EventEmitter {
  protected iterate(event: string, last: string): AsyncIterableIterator<unknown> {
    const values: unknown[] = [];
    let [isOver, wake] = [false, (): void => undefined];
    this.on(event, (value) => (values.push(value), wake()));
    this.on(last, () => ((isOver = true), wake()));
    return (async function* () {
      for (let index = 0; index < values.length || !isOver;) {
        if (index < values.length) yield values[index++];
        else await new Promise<void>((resolve) => (wake = resolve));
      }
    })();
  }
}

/** `process.stdin`. */
export class Input extends Iterable {
  readonly fd = 0;
  readonly isTTY = undefined;
  readonly #run: Run;
  #bytes: Buffer | null = null;
  #encoding: BufferEncoding | undefined;
  #isFlowing = false;

  constructor(run: Run) {
    super();
    this.#run = run;
    this.on("newListener", (event) => ["data", "readable"].includes(String(event)) && this.resume());
  }

  /** Takes up to so many of the bytes that are left. */
  take = (length = Infinity): Buffer => {
    const left = (this.#bytes ??= Buffer.from(new TextEncoder().encode(this.#run.job.input).buffer));
    this.#bytes = left.subarray(Math.min(length, left.length));
    return left.subarray(0, Math.min(length, left.length));
  };

  read = (length?: number): Buffer | string | null => {
    const piece = this.take(length);
    return piece.length === 0 ? null : this.#encoding ? piece.toString(this.#encoding) : piece;
  };

  setEncoding = (encoding: BufferEncoding): this => ((this.#encoding = encoding), this);
  pause = (): this => this;
  destroy = (): this => this.removeAllListeners();

  resume = (): this => {
    const flow = (): void => {
      this.emit("readable");
      const piece = this.read(PIECE);
      if (piece === null) return ["end", "close"].forEach((event) => this.emit(event));
      this.emit("data", piece);
      this.#run.later(flow, 1);
    };
    if (!this.#isFlowing) this.#run.later(flow, 1);
    this.#isFlowing = true;
    return this;
  };

  [Symbol.asyncIterator] = (): AsyncIterableIterator<unknown> => this.iterate("data", "end");
}

export interface Writable {
  write(text: string): unknown;
}

/** What `readline.createInterface` gives. */
export class Lines extends Iterable {
  closed = false;
  #prompt = "> ";
  #onAnswer: ((line: string) => void) | null = null;
  readonly #output: Writable | undefined;

  constructor(input: EventEmitter, output?: Writable) {
    super();
    this.#output = output;
    let rest = "";
    // As in Node, closing it does not hold back the other lines of a piece.
    input.on("data", (piece) => {
      const lines = this.closed ? [] : (rest + String(piece)).split(/\r?\n/);
      rest = lines.pop() ?? "";
      lines.forEach((line) => this.#give(line));
    });
    input.on("end", () => {
      if (rest) this.#give(rest);
      this.close();
    });
  }

  #give(line: string): void {
    const onAnswer = this.#onAnswer;
    this.#onAnswer = null;
    if (onAnswer) onAnswer(line);
    else this.emit("line", line);
  }

  question = (prompt: string, onAnswer?: (line: string) => void): Promise<string> => {
    this.#output?.write(prompt);
    return new Promise((resolve) => (this.#onAnswer = onAnswer ?? resolve));
  };

  close = (): void => {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  };

  setPrompt = (prompt: string): void => void (this.#prompt = prompt);
  prompt = (): void => void this.#output?.write(this.#prompt);
  pause = (): this => this;
  resume = (): this => this;

  [Symbol.asyncIterator] = (): AsyncIterableIterator<unknown> => this.iterate("line", "close");
}
