// Compiles `bindings/wasm` into the two modules that the site serves.

import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { instantiate } from "../src/engine/module.ts";
import type { Catalogue } from "../src/engine/protocol.ts";

export const TARGET = "wasm32-unknown-unknown";
const [DRAWER, TESTER] = ["target/wasm/drawer.wasm", "target/wasm/tester.wasm"];

/**
 * Nothing that these crates or functions call ever waits for a run. Asyncify cannot see that through a function pointer,
 * and would make them larger and slower. A mangled name has each part after its length.
 */
const CRATES = [
  "engine",
  "explain",
  "format",
  "kits",
  "messages",
  "problems",
  "read",
  "render",
  "report",
  "schema",
  "syntax",
];
const NEVER_SUSPENDED = [
  ...CRATES.map((name) => `gridtide_${name}`).map((name) => `_ZN${name.length}${name}*`),
  ...["*3fmt*", "*9panicking*", "*drop_in_place*", "*fearless_simd*", "*fluent_*", "*9hashbrown*", "*regex_lite*"],
  ...["_ZN10serde_json*", "_ZN11tree_sitter*", "tree_sitter_*", "ts_*"],
];

export interface Package {
  name: string;
  version: string;
  license: string;
  manifest_path: string;
}

export function cargoPackages(): Package[] {
  const words = ["metadata", "--format-version=1", "--locked", `--filter-platform=${TARGET}`];
  return (JSON.parse(execFileSync("cargo", words, { encoding: "utf8", maxBuffer: 1 << 26 })) as { packages: Package[] })
    .packages;
}

export function compile(): void {
  const compiler = process.env.CC_wasm32_unknown_unknown ?? "clang";
  if (spawnSync(compiler, ["--version"]).error) {
    throw new Error("The site needs clang, to compile tree-sitter. Install it, as with `apt install clang`.");
  }
  // Without rustup, Cargo says itself whether the target is missing.
  spawnSync("rustup", ["target", "add", TARGET], { stdio: "inherit" });
  // The grammars need a few of C's headers, which only tree-sitter itself knows where to find.
  const language = cargoPackages().find((it) => it.name === "tree-sitter-language");
  const headers = join(dirname(language?.manifest_path ?? ""), "wasm/include");
  const env = {
    ...process.env,
    CC_SHELL_ESCAPED_FLAGS: "1",
    CFLAGS_wasm32_unknown_unknown: `-DNDEBUG -I '${headers}'`,
  };
  const build = (...flags: string[]): Buffer => {
    const words = ["build", "--locked", "--package=gridtide-wasm", "--profile=site", `--target=${TARGET}`];
    execFileSync("cargo", [...words, "--target-dir=target/wasm", ...flags], { env, stdio: "inherit" });
    return readFileSync(`target/wasm/${TARGET}/site/gridtide_wasm.wasm`);
  };
  const asyncify = ["asyncify-imports@host.ask", `asyncify-removelist@${NEVER_SUSPENDED.join(",")}`];
  finish(build(), [], DRAWER);
  finish(
    build("--features=tester"),
    ["--asyncify", "--optimize-level=2", ...asyncify.map((it) => `--pass-arg=${it}`)],
    TESTER,
  );
}

/** Passes a `module` through Binaryen, which takes minutes, unless the file at `path` is already the result. */
function finish(module: Buffer, passes: string[], path: string): void {
  const [input, stamp] = [`${path}.in`, `${path}.hash`];
  const hash = createHash("sha256").update(module).update(passes.join()).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  writeFileSync(input, module);
  const words = ["node_modules/binaryen/bin/wasm-opt", input, ...passes, "--strip-debug", "-o", path];
  execFileSync(process.execPath, words, { stdio: "inherit" });
  writeFileSync(stamp, hash);
}

/** Asks the module for the catalogue, so that the page has it before the module arrives. */
export async function readCatalogue(): Promise<Catalogue> {
  let catalogue: unknown;
  const ask = (): never => {
    throw new Error("the catalogue runs no program");
  };
  const serve = await instantiate(readFileSync(TESTER), { ask, tell: ({ reply }) => (catalogue = reply) });
  await serve({ catalogue: {} });
  return catalogue as Catalogue;
}
