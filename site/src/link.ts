// Links, which carry work in their fragment so that no server sees it. docs/playground.md has the format.

import catalogue from "virtual:catalogue";

import { LANGUAGES } from "./languages.ts";
import { takeFromLink } from "./replaced.ts";
import { chosenGrid, FIRST_WORK, PASTED, shaped, type Work, work } from "./work.ts";

/** Messengers and some browsers cut a longer link. */
const LONGEST_FRAGMENT = 60_000;

function fragment(hasGrid: boolean, hasCode: boolean): string {
  const [fields, grid] = [new URLSearchParams({ problem: work.problem, tab: work.tab }), chosenGrid()];
  if (hasGrid && grid !== undefined) fields.set("grid", grid);
  if (hasCode) {
    fields.set("language", work.program.language);
    fields.set("code", work.program.text);
    if (work.problem === PASTED) fields.set("pasted", JSON.stringify(work.pasted));
  }
  return `#${fields.toString()}`;
}

/** A link to the present work, unless that is too large for one. */
export function linkToWork(hasCode: boolean): string | null {
  const made = fragment(work.tab === "draw" || work.onlyDrawn, hasCode);
  return made.length > LONGEST_FRAGMENT ? null : new URL(made, location.href).href;
}

/** Whether the address has a fragment that the page has neither written nor taken in. */
function isLinkWaiting(): boolean {
  return location.hash !== "" && history.state === null;
}

let timer: ReturnType<typeof setTimeout> | undefined;

/** Keeps the problem and any drawing in the address. Browsers limit how often that may change. */
export function updateAddress(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const grid = chosenGrid() ?? "";
    const isDrawn = grid !== FIRST_WORK[`grid-${work.problem}`] && grid.length < LONGEST_FRAGMENT / 3;
    const isAsAtFirst = work.problem === FIRST_WORK.problem && work.tab === FIRST_WORK.tab && !isDrawn;
    if (!isLinkWaiting()) history.replaceState("own", "", isAsAtFirst ? location.pathname : fragment(isDrawn, false));
  }, 300);
}

/** What a link's `fields` stand for. It throws if they make no sense. */
function read(fields: URLSearchParams): Partial<Work> {
  const [name = "", tab, grid, code, pasted] = ["problem", "tab", "grid", "code", "pasted"].map(
    (it) => fields.get(it) ?? undefined,
  );
  const problem =
    name === PASTED ? name : catalogue.problems.find((it) => [it.name, ...it.aliases].includes(name))?.name;
  const isDrawn = tab ? tab === "draw" : grid !== undefined && code === undefined;
  const linked: Partial<Work> = { problem, tab: isDrawn ? "draw" : "test", onlyDrawn: false };
  if (grid !== undefined && problem !== PASTED) linked[`grid-${problem}`] = grid;
  if (code !== undefined) linked.program = { language: fields.get("language") ?? "python", text: code };
  if (pasted !== undefined) linked.pasted = shaped(FIRST_WORK.pasted, JSON.parse(pasted));
  const programs = [linked.program, linked.pasted?.reference].filter((it) => it !== undefined);
  if (!problem || programs.some((it) => !Object.hasOwn(LANGUAGES, it.language)))
    throw new RangeError("no such problem or language");
  return programs.length > 0 ? { ...linked, hasLinkedCode: true } : linked;
}

/** Takes in the link in the address, if there is one. Says whether it made sense. */
export function openLink(): boolean {
  if (!isLinkWaiting()) return true;
  history.replaceState("own", "");
  let linked: Partial<Work>;
  try {
    linked = read(new URLSearchParams(location.hash.slice(1)));
  } catch {
    return false;
  }
  takeFromLink(linked);
  return true;
}
