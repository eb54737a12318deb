/** The element with this `id`, which the page must have as one of this `kind`. */
export function element(id: string): HTMLElement;
export function element<T extends HTMLElement>(id: string, kind: new () => T): T;
export function element(id: string, kind: new () => HTMLElement = HTMLElement): HTMLElement {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

/** A new element. Strings among its `children` stay text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Sets a field, unless that would only move its caret. */
export function setValue(field: { value: string }, value: string | number): void {
  if (field.value !== String(value)) field.value = String(value);
}

/** Shows `target` with this `text`, or hides it if there is none. */
export function showText(target: HTMLElement, text: string | null | undefined): void {
  target.hidden = !text;
  if (target.textContent !== (text ?? "")) target.textContent = text ?? "";
}

const shownHtml = new WeakMap<HTMLElement, string>();

/** Shows `html`, which must come from the engine: only that escapes what a program has printed. */
export function showHtml(target: HTMLElement, html: string | null | undefined): void {
  target.hidden = !html;
  if (shownHtml.get(target) !== (html ?? "")) target.innerHTML = html ?? "";
  shownHtml.set(target, html ?? "");
}
