// The reader's language. Every word comes from the catalogue in `crates/messages`.

import catalogue from "virtual:catalogue";

import type { Localised } from "./engine/protocol.ts";
import { keep, recall } from "./storage.ts";

const LOCALES = Object.keys(catalogue.labels);
const wishes = [recall("localStorage", "language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
let current = wishes.find((it): it is string => LOCALES.includes(it as string)) ?? "en";

export function locale(): string {
  return current;
}

/** The language that the button for it switches to. */
export function nextLocale(): string {
  return LOCALES[(LOCALES.indexOf(current) + 1) % LOCALES.length] ?? current;
}

export function setLocale(code: string): void {
  current = code;
  keep("localStorage", "language", code);
}

export function local<T>(texts: Localised<T>, code = current): T {
  return texts[code] as T;
}

/** The label `site-NAME`, with a `value` in its gap. */
export function label(name: string, value: string | number = "", code = current): string {
  const text = local(catalogue.labels, code)[name];
  if (text === undefined) throw new Error(`there is no label ${name}`);
  return text.replace("{0}", () => String(value));
}

export function hasLabel(name: string): boolean {
  return name in local(catalogue.labels);
}

/** Words each element that names a label: as its text, its accessible name or its placeholder. */
export function fillLabels(): void {
  document.documentElement.lang = current;
  for (const it of document.querySelectorAll<HTMLElement>("[data-text], [data-name], [data-placeholder]")) {
    const { text, name, placeholder } = it.dataset;
    if (text && it.textContent !== label(text)) it.textContent = label(text);
    if (name) it.ariaLabel = label(name);
    if (placeholder) it.setAttribute("placeholder", label(placeholder));
  }
}
