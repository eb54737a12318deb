import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target", "bench/programs", "examples", "site/src/examples", "tests/cli/programs"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "bench/**", "crates/{runner,source}/**"], languageOptions: { globals: globals.node } },
  ...typescript.configs.recommendedTypeChecked.map((it) => ({ ...it, files: ["site/**/*.ts"] })),
  { files: ["site/**/*.ts"], languageOptions: { parserOptions: { projectService: true } } },
];
