// One grid to paint, with a mouse, a finger or the keyboard.

import { make } from "../dom.ts";
import type { Brush } from "../engine/protocol.ts";
import { local } from "../words.ts";

export type Place = [row: number, column: number];

export interface Painter {
  /** Whether the chosen brush paints every cell that it passes. */
  smears(): boolean;
  /** Paints with the chosen brush, or with the one of this index. `isNew` starts a stroke. */
  paint(place: Place, isNew: boolean, brush?: number): void;
}

/** Of more columns than this, only every fifth has room for its number. */
const MOST_NUMBERED = 24;
const ARROWS: Record<string, Place> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Gives a `swatch` the colours and the letter of a `brush`. */
export function colour(swatch: HTMLElement, { text, paint }: Brush): void {
  const isDark = (hex: string): boolean =>
    [0.3, 0.59, 0.11].reduce((sum, weight, at) => sum + weight * parseInt(hex.slice(1 + 2 * at, 3 + 2 * at), 16), 0) <
    128;
  const [light, dark] = paint.map((it) => (isDark(it) ? "#fff" : "#000"));
  swatch.style.cssText = `--light: ${paint[0]}; --dark: ${paint[1]}; --on-light: ${light}; --on-dark: ${dark}`;
  swatch.textContent = text;
}

/** The cells after `from` on the straight way to `to`, since a quick pointer skips some. */
function between(from: Place, to: Place): Place[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const at = (step: number, axis: 0 | 1): number => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, index) => [at(index + 1, 0), at(index + 1, 1)]);
}

export class Board {
  readonly table = make("table", { className: "board", role: "grid", tabIndex: 0 });
  readonly #painter: Painter;
  #cells: HTMLTableCellElement[][] = [];
  #brushes: Brush[] = [];
  #cursor: Place = [0, 0];
  #stroke: "waiting" | "begun" | null = null;

  constructor(id: string, painter: Painter) {
    this.#painter = painter;
    Object.assign(this.table, { id, onkeydown: (event: KeyboardEvent) => this.#onKey(event) });
    this.table.onpointerdown = (event) => {
      const place = event.isPrimary && event.button === 0 && this.#placeAt(event);
      // A second finger means to scroll, so a finger paints only once it moves or lifts.
      this.#stroke = place ? "waiting" : null;
      if (!place) return;
      this.table.setPointerCapture(event.pointerId);
      this.#moveTo(place);
      if (event.pointerType !== "touch") this.#beginStroke();
    };
    this.table.onpointermove = (event) => {
      const place = this.#stroke && event.isPrimary && this.#placeAt(event);
      if (!place || !painter.smears()) return;
      for (const passed of between(this.#cursor, place)) {
        this.#beginStroke();
        painter.paint(passed, false);
      }
      this.#moveTo(place);
    };
    this.table.onpointerup = () => {
      this.#beginStroke();
      this.#stroke = null;
    };
    this.table.onpointercancel = () => (this.#stroke = null);
  }

  #beginStroke(): void {
    if (this.#stroke !== "waiting") return;
    this.#stroke = "begun";
    this.#painter.paint(this.#cursor, true);
  }

  show(rows: string[][], brushes: Brush[], name: string): void {
    const columns = rows[0]?.length ?? 0;
    if (rows.length !== this.#cells.length || columns !== this.#cells[0]?.length) this.#layOut(rows.length, columns);
    this.table.ariaLabel = name;
    for (const [row, texts] of rows.entries()) {
      for (const [column, text] of texts.entries()) {
        const [cell, brush] = [this.#cells[row]?.[column], brushes.find((it) => it.text === text)];
        if (
          !cell ||
          !brush ||
          (brushes === this.#brushes && cell.textContent === text && cell.ariaLabel === local(brush.meaning))
        )
          continue;
        colour(cell, brush);
        cell.ariaLabel = local(brush.meaning);
      }
    }
    this.#brushes = brushes;
  }

  #layOut(rows: number, columns: number): void {
    const count = (length: number): number[] => [...Array(length).keys()];
    const cell = (row: number, column: number): HTMLTableCellElement =>
      make("td", { id: `${this.table.id}-${row + 1}-${column + 1}`, className: "swatch" });
    const number = (index: number, scope: string): HTMLElement => make("th", { scope }, String(index + 1));
    this.#cells = count(rows).map((row) => count(columns).map((column) => cell(row, column)));
    const head = make("tr", {}, make("th"), ...count(columns).map((it) => number(it, "col")));
    this.table.replaceChildren(head, ...this.#cells.map((cells, row) => make("tr", {}, number(row, "row"), ...cells)));
    this.table.style.setProperty("--columns", String(columns + 1));
    this.table.classList.toggle("is-dense", columns > MOST_NUMBERED);
    this.#moveTo(this.#cursor);
  }

  #placeAt({ clientX, clientY }: PointerEvent): Place | null {
    const cell = document.elementFromPoint(clientX, clientY);
    if (!(cell instanceof HTMLTableCellElement) || cell.tagName !== "TD" || !this.table.contains(cell)) return null;
    return [(cell.parentElement as HTMLTableRowElement).rowIndex - 1, cell.cellIndex - 1];
  }

  #moveTo([row, column]: Place): HTMLElement | undefined {
    const within = (index: number, length = 0): number => Math.max(0, Math.min(length - 1, index));
    this.table.querySelector(".cursor")?.classList.remove("cursor");
    this.#cursor = [within(row, this.#cells.length), within(column, this.#cells[0]?.length)];
    const cell = this.#cells[this.#cursor[0]]?.[this.#cursor[1]];
    cell?.classList.add("cursor");
    this.table.setAttribute("aria-activedescendant", cell?.id ?? "");
    return cell;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // With a Korean keyboard switched on, only the key's place says which letter it has.
    const typed = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
    const erases = event.key === "Delete" || event.key === "Backspace";
    const brush = erases ? 0 : this.#brushes.findIndex((it) => it.text[0]?.toLowerCase() === typed.toLowerCase());
    const arrow = ARROWS[event.key];
    if (arrow) {
      const from = this.#cursor;
      this.#moveTo([from[0] + arrow[0], from[1] + arrow[1]])?.scrollIntoView({ block: "nearest", inline: "nearest" });
      if (event.shiftKey) [from, this.#cursor].forEach((place, at) => this.#painter.paint(place, at === 0));
    } else if (brush >= 0 || event.key === " " || event.key === "Enter") {
      this.#painter.paint(this.#cursor, true, brush >= 0 ? brush : undefined);
    } else {
      return;
    }
    event.preventDefault();
  }
}
