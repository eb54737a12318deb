// What the page has to say beside the work: that something was copied, or came by link, or cannot be kept.

import { element, setValue, showText } from "./dom.ts";
import { linkToWork } from "./link.ts";
import { letGo, restore } from "./replaced.ts";
import { label } from "./words.ts";
import { follow, unkept, work } from "./work.ts";

const SECONDS_SHOWN = 4;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something for a moment. */
export function announce(text: string): void {
  showText(element("toast"), text);
  clearTimeout(timer);
  timer = setTimeout(() => showText(element("toast"), null), 1000 * SECONDS_SHOWN);
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    announce(label("copied"));
  } catch {
    // A page that is not served over HTTPS has no clipboard.
    const field = element("copy-text", HTMLTextAreaElement);
    setValue(field, text);
    element("copy-dialog", HTMLDialogElement).showModal();
    field.select();
  }
}

export function copyLink(hasCode: boolean): void {
  const link = linkToWork(hasCode);
  if (link) void copy(link);
  else announce(label("link-too-long"));
}

export function startNotices(): void {
  element("restore").onclick = restore;
  element("dismiss").onclick = letGo;
  follow(() => {
    element("restore").hidden = work.replaced.length === 0;
    element("from-link").hidden = work.replaced.length === 0 && !work.hasLinkedCode;
    showText(element("from-link-text"), label(work.hasLinkedCode ? "code-from-link" : "from-link"));
    element("not-kept").hidden = unkept.size === 0;
  });
}
