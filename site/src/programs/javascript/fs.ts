// As much of Node's `fs` as programs for a judge use.

import { Buffer } from "buffer";

import type { Input } from "./input.ts";
import type { Run } from "./run.ts";

type File = string | number;
type Encoding = BufferEncoding | { encoding?: BufferEncoding } | undefined;

/** Programs run in the root folder, as at BOJ. */
export function resolve(...parts: string[]): string {
  return new URL(parts.join("/").replace(/\/+/g, "/"), "file:///").pathname;
}

function descriptorOf(file: File): number {
  return typeof file === "number" ? file : ["/dev/stdin", "/dev/stdout", "/dev/stderr"].indexOf(resolve(file));
}

function missing(file: File): never {
  throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
}

export function makeFs(run: Run, stdin: Input): object {
  const readFileSync = (file: File, options?: Encoding): Buffer | string => {
    const encoding = typeof options === "object" ? options.encoding : options;
    const text = descriptorOf(file) === 0 ? null : (run.files.get(resolve(String(file))) ?? missing(file));
    if (text !== null && encoding) return text;
    // Unlike the descriptor, the name opens the input anew.
    const bytes = file === 0 ? stdin.take() : Buffer.from(new TextEncoder().encode(text ?? run.job.input).buffer);
    return encoding ? bytes.toString(encoding) : bytes;
  };
  const write = (file: File, data: unknown, isAppended: boolean): number => {
    const [descriptor, text] = [
      descriptorOf(file),
      typeof data === "string" ? data : Buffer.from(data as []).toString(),
    ];
    const path = resolve(String(file));
    if (descriptor === 1 || descriptor === 2) run.write(descriptor, text);
    else run.files.set(path, (isAppended ? (run.files.get(path) ?? "") : "") + text);
    return Buffer.byteLength(text);
  };
  const readFile = (file: File, options?: Encoding): Promise<Buffer | string> =>
    new Promise((done) => done(readFileSync(file, options)));
  const size = (): object => ({ size: Buffer.byteLength(run.job.input) });
  return run.partial("fs", {
    readFileSync,
    readFile(file: File, ...rest: unknown[]) {
      const done = rest.pop() as (error: unknown, data?: unknown) => void;
      readFile(file, rest[0] as Encoding).then((data) => done(null, data), done);
    },
    promises: run.partial("fs.promises", { readFile }),
    readSync(_: number, into: Uint8Array, offset = 0, length = into.length - offset) {
      const bytes = stdin.take(length);
      into.set(bytes, offset);
      return bytes.length;
    },
    createReadStream: (file: File | null) => (file === null || descriptorOf(file) === 0 ? stdin : missing(file)),
    existsSync: (file: File) => descriptorOf(file) >= 0 || run.files.has(resolve(String(file))),
    openSync: (file: File) => (descriptorOf(file) >= 0 ? descriptorOf(file) : missing(file)),
    closeSync: () => undefined,
    fstatSync: size,
    statSync: (file: File) => (descriptorOf(file) === 0 ? size() : missing(file)),
    writeSync: (file: File, data: unknown, offset = 0, length = Infinity) =>
      write(file, data instanceof Uint8Array ? data.subarray(offset, offset + length) : data, true),
    writeFileSync: (file: File, data: unknown) => void write(file, data, false),
    appendFileSync: (file: File, data: unknown) => void write(file, data, true),
  });
}
