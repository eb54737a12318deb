// The licences of all that the site serves, since most ask to be passed on with the code.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { cargoPackages, TARGET } from "./compile.ts";

interface Part {
  name: string;
  licence: string;
  folder: string;
}

function crates(): Part[] {
  const words = [
    "tree",
    "--package=gridtide-wasm",
    `--target=${TARGET}`,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  ];
  const used = execFileSync("cargo", words, { encoding: "utf8" }).split("\n");
  return cargoPackages()
    .filter(
      ({ name, version }) => !name.startsWith("gridtide") && used.some((it) => it.startsWith(`${name} v${version}`)),
    )
    .map((it) => ({ name: `${it.name} ${it.version}`, licence: it.license, folder: dirname(it.manifest_path) }));
}

function packages(): Part[] {
  type Entry = { version: string; license: string; dev?: boolean };
  const lock = JSON.parse(readFileSync("package-lock.json", "utf8")) as { packages: Record<string, Entry> };
  return Object.entries(lock.packages)
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder, it]) => ({
      name: `${folder.split("node_modules/").at(-1)} ${it.version}`,
      licence: it.license,
      folder,
    }));
}

export function licences(): string {
  const parts = [{ name: "gridtide", licence: "MIT OR Apache-2.0", folder: "." }, ...crates(), ...packages()];
  const holders = new Map<string, string[]>();
  for (const { name, folder } of parts) {
    for (const file of readdirSync(folder, { withFileTypes: true }).filter(
      (it) => it.isFile() && /^(licen[cs]e|copying)/i.test(it.name),
    )) {
      const text = readFileSync(join(folder, file.name), "utf8").trim();
      holders.set(text, [...(holders.get(text) ?? []), name]);
    }
  }
  const list = parts.map(({ name, licence }) => `${name}: ${licence}`).join("\n");
  const pyodide =
    "Pyodide is served unchanged. It includes Python (PSF-2.0), and its source is at github.com/pyodide/pyodide.";
  const texts = [...holders].map(([text, names]) => `==== ${names.join(", ")} ====\n\n${text}`);
  // The byte order mark tells a browser that this is UTF-8, whatever the server says.
  return `\uFEFF${[list, pyodide, ...texts].join("\n\n")}\n`;
}
