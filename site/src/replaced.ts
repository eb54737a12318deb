// The reader's own work that links have replaced. None of it is lost until the reader lets it go.

import { change, EXAMPLES, type Field, FIRST_WORK, type Work, work } from "./work.ts";

/** What says where the reader is, and not what the reader has made. */
const PLACE = ["tab", "problem"];

function fieldOf(name: string, of: Partial<Work> = work): Field {
  return { name, json: JSON.stringify(of[name as keyof Work]) };
}

function isContent(name: string): boolean {
  return name === "program" || name === "pasted" || name.startsWith("grid-");
}

/** Those of the fields with these `names` that are neither an example nor just as a link gave them. */
function own(names: string[]): Field[] {
  const isExample = ({ name, json }: Field): boolean =>
    name === "program"
      ? EXAMPLES[work.program.language] === work.program.text
      : json === fieldOf(name, FIRST_WORK).json;
  const isLinked = ({ name, json }: Field): boolean => work.linked.some((it) => it.name === name && it.json === json);
  return names
    .filter(isContent)
    .map((it) => fieldOf(it))
    .filter((it) => !isExample(it) && !isLinked(it));
}

export function takeFromLink(fields: Partial<Work>): void {
  const names = Object.keys(fields).filter((it) => isContent(it) && fieldOf(it).json !== fieldOf(it, fields).json);
  const lost = own(names);
  const place = lost.length > 0 && work.replaced.length === 0 ? PLACE.map((it) => fieldOf(it)) : [];
  const linked = [...work.linked.filter((it) => !names.includes(it.name)), ...names.map((it) => fieldOf(it, fields))];
  change({ ...fields, linked, replaced: [...work.replaced, ...place, ...lost] });
}

/** Brings back the oldest of each field. What the reader has made of it since then takes its turn to wait. */
export function restore(): void {
  const oldest = work.replaced.filter(({ name }, index, all) => all.findIndex((it) => it.name === name) === index);
  const names = oldest.map((it) => it.name);
  const fields = Object.fromEntries(oldest.map(({ name, json }) => [name, JSON.parse(json) as unknown]));
  const replaced = [...work.replaced.filter((it) => !oldest.includes(it)), ...own(names)];
  change({ ...fields, replaced, hasLinkedCode: work.hasLinkedCode && !names.includes("program") });
}

export function letGo(): void {
  change({ replaced: [], hasLinkedCode: false });
}
