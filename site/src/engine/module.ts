// gridtide as WebAssembly. The other side is `bindings/wasm/src/exports.rs`.

import type { Told } from "./protocol.ts";

export interface Host {
  ask(question: unknown): Promise<unknown>;
  tell(news: Told): void;
}

interface Exports {
  memory: WebAssembly.Memory;
  serve(length: number): void;
  stack_room(): number;
  asyncify_start_unwind(room: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(room: number): void;
  asyncify_stop_rewind(): void;
}

/** Serves one request at a time, and tells its reply to the host. */
export type Serve = (request: object) => Promise<void>;

export async function instantiate(bytes: BufferSource, host: Host): Promise<Serve> {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  /** What the module is to take next. */
  let waiting = new Uint8Array();
  /** The answer for which the module is suspended. */
  let pending: Promise<unknown> | null = null;

  // JSON may hold half of a surrogate pair, and a Rust string may not.
  const wellFormed = (_: string, value: unknown): unknown => (typeof value === "string" ? value.toWellFormed() : value);
  const offer = (value: unknown): number => (waiting = encoder.encode(JSON.stringify(value, wellFormed))).length;
  const view = (start: number, length: number): Uint8Array => new Uint8Array(wasm.memory.buffer, start >>> 0, length);
  const read = (start: number, length: number): Told => JSON.parse(decoder.decode(view(start, length))) as Told;

  const imports = {
    // Each question comes twice: to suspend the module, and again as it resumes.
    ask(start: number, length: number): number {
      if (pending) {
        pending = null;
        wasm.asyncify_stop_rewind();
      } else {
        pending = host.ask(read(start, length));
        wasm.asyncify_start_unwind(room);
      }
      return waiting.length;
    },
    tell: (start: number, length: number) => host.tell(read(start, length)),
    take: (start: number) => view(start, waiting.length).set(waiting),
    milliseconds: () => performance.now(),
  };
  const wasm = (await WebAssembly.instantiate(bytes, { host: imports })).instance.exports as unknown as Exports;
  const room = wasm.stack_room();

  return async (request) => {
    wasm.serve(offer(request));
    while (pending) {
      wasm.asyncify_stop_unwind();
      offer(await pending);
      wasm.asyncify_start_rewind(room);
      wasm.serve(waiting.length);
    }
  };
}
