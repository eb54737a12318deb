// Builds the site into target/site. Paths without `site` are from the repository's root, where npm runs this.

import { readFileSync } from "node:fs";

import { defineConfig, type Plugin } from "vite";

import { compile, readCatalogue } from "./build/compile.ts";
import { escape, lessonFiles } from "./build/lessons.ts";
import { licences } from "./build/licences.ts";
import type { Catalogue } from "./src/engine/protocol.ts";

const CATALOGUE = "virtual:catalogue";
const TEMPLATE = "lessons/template.html";
const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

function gridtide(catalogue: Catalogue): Plugin {
  const needsScript = Object.values(catalogue.labels).map((it) => escape(it["needs-script"] ?? ""));
  return {
    name: "gridtide",
    enforce: "post",
    resolveId: (id) => (id === CATALOGUE ? `\0${id}` : null),
    load: (id) => (id === `\0${CATALOGUE}` ? `export default ${JSON.stringify(catalogue)};` : null),
    transformIndexHtml: (html) => html.replace("{{needs-script}}", needsScript.join(" ")),
    generateBundle(_, bundle) {
      const template = bundle[TEMPLATE];
      if (template?.type !== "asset") throw new Error(`${TEMPLATE} was not built`);
      const files = lessonFiles(template.source as string, catalogue).set("licences.txt", licences());
      // Some servers do not know that `.mjs` is JavaScript.
      for (const name of PYODIDE)
        files.set(`pyodide/${name.replace(".mjs", ".js")}`, readFileSync(`node_modules/pyodide/${name}`));
      Reflect.deleteProperty(bundle, TEMPLATE);
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
  };
}

export default defineConfig(async () => {
  compile();
  return {
    root: "site",
    base: "./",
    logLevel: "warn" as const,
    plugins: [gridtide(await readCatalogue())],
    worker: { format: "es" as const },
    build: {
      outDir: "../target/site",
      emptyOutDir: true,
      modulePreload: false,
      reportCompressedSize: false,
      // A test holds the whole download to its budget.
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { input: ["site/index.html", `site/${TEMPLATE}`] },
    },
  };
});
