// Choosing the problem, and what is said of it.

import catalogue from "virtual:catalogue";

import { element, make, setValue, showText } from "./dom.ts";
import type { Problem } from "./engine/protocol.ts";
import { lessonPath } from "./lesson-path.ts";
import { label, local, locale } from "./words.ts";
import { change, chosenProblem, follow, PASTED, work } from "./work.ts";

export function nameOf({ name, title, origin }: Problem): string {
  return `${local(title) ?? name} · ${origin.split(",")[0] ?? ""}`;
}

/** The problem that a `query` names exactly, or else the first whose names or origin hold it. */
function find(query: string): Problem | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s-]/g, "");
  const number = /\d+/.exec(query)?.[0];
  const names = (it: Problem): string[] =>
    [it.name, ...it.aliases, ...Object.values(it.title).map((title) => title ?? "")].map(plain);
  const exact = catalogue.problems.find((it) => names(it).some((name) => name === plain(query) || name === number));
  // The next number is another problem altogether.
  if (exact || number) return exact;
  return catalogue.problems.find((it) => [...names(it), plain(it.origin)].some((name) => name.includes(plain(query))));
}

export function startProblem(): void {
  const [select, search] = [element("problem", HTMLSelectElement), element("find", HTMLInputElement)];
  const choose = (problem: string): void => {
    search.value = "";
    change({ problem });
  };
  select.onchange = () => choose(select.value);
  element("paste-samples").onclick = () => (choose(PASTED), change({ tab: "test" }));
  // What a part of the query has matched must not stay chosen.
  let before = work.problem;
  search.onfocus = () => (before = work.problem);
  search.oninput = () => change({ problem: (search.value.trim() && find(search.value)?.name) || before });
  select.append(...[...catalogue.problems.map((it) => it.name), PASTED].map((value) => make("option", { value })));

  follow(() => {
    const [problem, query] = [chosenProblem(), search.value.trim()];
    [...catalogue.problems.map(nameOf), label("another")].forEach((name, at) =>
      showText(select.options[at] as HTMLElement, name),
    );
    setValue(select, work.problem);
    element("not-listed").hidden = !query || find(query) !== undefined;
    showText(element("not-listed-text"), label("not-listed", query));
    element("about").hidden = !problem;
    if (!problem) return;
    showText(element("question"), local(problem.question));
    showText(element("rules"), local(problem.rules));
    showText(element("layout"), local(problem.layout));
    element("read-lesson", HTMLAnchorElement).href = lessonPath(problem.family, locale());
  });
}
