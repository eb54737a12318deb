// What the browser keeps for the page. It may refuse, or be full.

type Area = "localStorage" | "sessionStorage";

/** Another format would have another number, and a migration from this one. */
const PREFIX = "gridtide-1-";

export function recall(area: Area, name: string): unknown {
  try {
    return JSON.parse(globalThis[area].getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether it was kept. If not, no older value is left in its place. */
export function keep(area: Area, name: string, value: unknown): boolean {
  try {
    globalThis[area].removeItem(PREFIX + name);
    globalThis[area].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Calls `save` whenever the page may be about to go. */
export function beforeLeaving(save: () => void): void {
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
}
