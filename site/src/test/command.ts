// For a language that the page cannot run: the command line that does the same, and the files that it needs.

import { element, make, showText } from "../dom.ts";
import { LANGUAGES } from "../languages.ts";
import { copy } from "../notices.ts";
import { label } from "../words.ts";
import { chosenGrid, follow, PASTED, work, type Work } from "../work.ts";

export function runsHere({ problem, program, pasted }: Work): boolean {
  return [program, ...(problem === PASTED ? [pasted.reference] : [])].every((it) => LANGUAGES[it.language]?.runsHere);
}

function quoted(word: string): string {
  return /^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function commandFor({ problem, program, pasted, onlyDrawn }: Work): {
  line: string;
  files: Map<string, string>;
} {
  const [words, files] = [["gridtide", "test"], new Map<string, string>()];
  const file = (name: string, text: string): string => (files.set(name, text), name);
  if (problem === PASTED) {
    const statement = pasted.statement.trim() && file("statement.txt", pasted.statement);
    const samples = pasted.samples.filter((it) => it.input.trim());
    for (const [index, { input, output }] of samples.entries()) {
      words.push("--like", file(`sample${index + 1}.in`, input));
      if (output.trim()) file(`sample${index + 1}.out`, output);
    }
    if (statement) words.push(samples.length > 0 ? "--statement" : "--like", statement);
    words.push("--against", file(LANGUAGES[pasted.reference.language]?.files[1] ?? "", pasted.reference.text));
    for (const promise of pasted.promises.split("\n").map((it) => it.trim().replace(/^'(.*)'$/, "$1"))) {
      if (promise) words.push("--promise", promise);
    }
    if (pasted.unordered) words.push(`--unordered=${pasted.unordered}`);
    if (pasted.function.trim()) words.push(`--function=${pasted.function.trim()}`);
  } else {
    words.push(problem, ...(onlyDrawn ? ["--input", file("input.txt", chosenGrid() ?? "")] : []));
  }
  words.push(file(LANGUAGES[program.language]?.files[0] ?? "", program.text));
  return { line: words.map(quoted).join(" "), files };
}

export function startCommand(): void {
  const links = element("command-files");
  element("copy-command").onclick = () => void copy(commandFor(work).line);
  // The workflow that publishes the site says where its repository is.
  const repository = import.meta.env.VITE_REPOSITORY as string | undefined;
  showText(
    element("install-line"),
    `cargo install --locked ${repository ? `--git ${repository} gridtide` : "--path ."}`,
  );
  follow(() => {
    element("command").hidden = runsHere(work);
    if (runsHere(work)) return;
    const { line, files } = commandFor(work);
    showText(element("command-line"), line);
    for (const link of links.querySelectorAll("a")) URL.revokeObjectURL(link.href);
    const link = ([download, text]: [string, string]): HTMLElement =>
      make(
        "a",
        { download, href: URL.createObjectURL(new Blob([text], { type: "text/plain" })) },
        label("download", download),
      );
    links.replaceChildren(...[...files].map(link));
  });
}
