// The fields that describe a problem from outside the catalogue.

import { element, make, setValue, showText } from "../dom.ts";
import type { Pasted } from "../engine/protocol.ts";
import { label } from "../words.ts";
import { change, follow, PASTED, work } from "../work.ts";
import { Editor } from "./editor.ts";

const FIELDS = ["statement", "promises", "unordered", "function"] as const;
const SIDES = ["input", "output"] as const;

function set(fields: Partial<Pasted>): void {
  change({ pasted: { ...work.pasted, ...fields } });
}

function sampleRow(index: number): HTMLElement {
  const box = (side: (typeof SIDES)[number]): HTMLElement => {
    const field = make("textarea", { rows: 5, spellcheck: false, wrap: "off" });
    field.oninput = () =>
      set({ samples: work.pasted.samples.map((it, at) => (at === index ? { ...it, [side]: field.value } : it)) });
    return make("label", {}, make("span"), field);
  };
  return make("div", { className: "sample" }, ...SIDES.map(box));
}

function showSamples(samples: Pasted["samples"]): void {
  const list = element("samples");
  while (list.children.length > samples.length) list.lastElementChild?.remove();
  for (const [index, sample] of samples.entries()) {
    const row = list.children[index] ?? list.appendChild(sampleRow(index));
    SIDES.forEach((side, at) => {
      showText(row.querySelectorAll("span")[at] as HTMLElement, label(`sample-${side}`, index + 1));
      setValue(row.querySelectorAll("textarea")[at] as HTMLTextAreaElement, sample[side]);
    });
  }
}

export function startPasted(onRun: () => void): void {
  const reference = new Editor({
    parent: element("reference"),
    select: element("reference-language", HTMLSelectElement),
    heading: "reference-heading",
    onChange: (reference) => set({ reference }),
    onRun,
  });
  const field = (name: string): HTMLInputElement => element(name) as HTMLInputElement;
  for (const name of FIELDS) field(name).oninput = () => set({ [name]: field(name).value });
  element("add-sample").onclick = () => {
    set({ samples: [...work.pasted.samples, { input: "", output: "" }] });
    element("samples").lastElementChild?.querySelector("textarea")?.focus();
  };
  follow(() => {
    const { problem, pasted } = work;
    element("pasted").hidden = problem !== PASTED;
    for (const name of FIELDS) setValue(field(name), pasted[name]);
    showSamples(pasted.samples);
    reference.show(pasted.reference);
  });
}
