// The Draw tab.

import { element, make, setValue, showHtml, showText } from "../dom.ts";
import type { Board as Cells, Bounds, Drawing, Problem } from "../engine/protocol.ts";
import { announce, copy, copyLink } from "../notices.ts";
import { Replay } from "../replay.ts";
import { hasLabel, label, local, locale } from "../words.ts";
import { chosenProblem, follow, render, work } from "../work.ts";
import { Board, colour } from "./board.ts";
import { Sketch } from "./sketch.ts";

const LARGEST_FILE = 16 << 20;

const sketch = new Sketch();
/** The index of the chosen brush. The first is the blank cell. */
let brush = 1;
/** The problem and the language for which the tools were made, and the scene in the player. */
let toolsFor = "";
let shownReplay: object | undefined;

const boards = [0, 1].map((grid) => {
  const board = new Board(`board${grid + 1}`, {
    smears: () => !chosenProblem()?.brushes[brush]?.isPlaced,
    paint: ([row, column], isNew, own = brush) => sketch.apply({ paint: { grid, row, column, brush: own } }, isNew),
  });
  return { board, figure: make("figure", {}, make("figcaption"), make("div", { className: "scrolls" }, board.table)) };
});

function makeBrushes({ brushes }: Problem): HTMLElement[] {
  return brushes.map((it, index) => {
    const radio = make("input", {
      type: "radio",
      name: "brush",
      checked: index === brush,
      onchange: () => (brush = index),
    });
    const swatch = make("span", { className: "swatch", ariaHidden: "true" });
    colour(swatch, it);
    return make("label", { className: "brush" }, radio, swatch, local(it.meaning));
  });
}

function makeNumbers(problem: Problem): HTMLElement[] {
  const field = (id: string, name: string, [least, most]: Bounds, set: (value: number) => void): HTMLElement => {
    const input = make("input", { id, type: "number", min: String(least), max: String(most) });
    input.oninput = () => (input.dataset.isTyped = "");
    input.onblur = () => delete input.dataset.isTyped;
    input.onchange = () => {
      delete input.dataset.isTyped;
      input.value = String(Math.max(least, Math.min(Number(input.max), Math.round(input.valueAsNumber) || least)));
      set(input.valueAsNumber);
    };
    return make("label", { hidden: least === most }, name, input);
  };
  const own = problem.numbers.map(({ name, range }, index) =>
    field(`number${index}`, hasLabel(`number-${name}`) ? label(`number-${name}`) : name, range, (value) =>
      sketch.apply({ number: { index, value } }),
    ),
  );
  return [
    field("case", label("case"), [1, 1], (number) => ((sketch.case = number - 1), render())),
    field("rows", label("rows"), problem.rows, (rows) => sketch.apply({ rows })),
    field("columns", label("columns"), problem.columns, (columns) => sketch.apply({ columns })),
    ...own,
  ];
}

function showBoards(cells: Cells, problem: Problem): void {
  const values = { case: cells.case + 1, rows: cells.rows, columns: cells.columns };
  for (const [id, value] of [
    ...Object.entries(values),
    ...cells.numbers.map((it, at) => [`number${at}`, it] as const),
  ]) {
    // A number that is still being typed must stay.
    const input = element(id, HTMLInputElement);
    if (input.dataset.isTyped === undefined) setValue(input, value);
  }
  const picker = element("case", HTMLInputElement);
  picker.max = String(cells.cases);
  Object.assign(picker.parentElement ?? {}, { hidden: cells.cases === 1 });
  element("too-large").hidden = cells.grids.length > 0;
  boards.forEach(({ board, figure }, index) => {
    const [rows, isOnly] = [cells.grids[index], cells.grids.length === 1];
    const name = label(isOnly ? "grid" : index === 0 ? "first-grid" : "second-grid");
    figure.hidden = !rows;
    showText(figure.firstElementChild as HTMLElement, isOnly ? null : name);
    if (rows) board.show(rows, problem.brushes, name);
  });
}

function show(): void {
  const problem = chosenProblem();
  [element("not-drawn").hidden, element("drawing").hidden] = [problem !== undefined, !problem];
  sketch.refresh();
  if (!problem || work.tab !== "draw") return;
  if (toolsFor !== `${problem.name} ${locale()}`) {
    if (!toolsFor.startsWith(`${problem.name} `)) {
      brush = 1;
      sketch.changeProblem();
    }
    toolsFor = `${problem.name} ${locale()}`;
    element("brushes").replaceChildren(...makeBrushes(problem));
    element("numbers").replaceChildren(...makeNumbers(problem));
    boards.forEach(({ figure }) => (figure.hidden = true));
  }
  setValue(element("grid-text", HTMLTextAreaElement), sketch.text);
  element("undo").ariaDisabled = String(sketch.history.past.length === 0);
  element("redo").ariaDisabled = String(sketch.history.future.length === 0);

  const drawing: Partial<Drawing> = sketch.shown?.problem === problem.name ? sketch.shown : {};
  // An answer that is long out of date would mislead.
  const { board, hint, answer }: Partial<Drawing> = sketch.isSlow ? { board: drawing.board } : drawing;
  element("working").hidden = !sketch.isSlow;
  // While the text cannot be read, the last grid stays in view but takes no paint.
  element("boards").inert = element("numbers").inert = !board;
  if (board) showBoards(board, problem);
  showHtml(element("hint"), hint && local(hint));
  showText(element("draw-crash"), sketch.crash && label("broke", sketch.crash));
  const { output, headline, replay } = answer ? local(answer) : {};
  element("answer").hidden = element("replay").hidden = !answer;
  showText(element("printed"), output);
  showText(element("headline"), headline);
  if (replay && replay !== shownReplay) element("replay", Replay).show(replay);
  shownReplay = replay;
}

function openFile(file: File): void {
  if (file.size > LARGEST_FILE) return announce(label("file-too-large"));
  // Unlike `file.text()`, this heeds the byte order mark of UTF-16.
  const reader = new FileReader();
  reader.onload = () => replace(reader.result as string);
  reader.readAsText(file);
}

function replace(text: string): void {
  sketch.replace(text.replace(/\r\n?/g, "\n"));
}

/** Pasting, dropping and undoing work anywhere on the tab, but a text field keeps its own ways. */
function followPage(): void {
  const isDrawing = (): boolean => work.tab === "draw" && chosenProblem() !== undefined;
  const isTyping = ({ target }: Event): boolean =>
    target instanceof Element && target.matches("textarea, [type=search]");
  const take = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text")];
    if (!isDrawing() || (!file && (isTyping(event) || !text))) return;
    if (event.target instanceof Element && event.target.matches("[type=number]") && !text?.includes("\n")) return;
    event.preventDefault();
    if (text && event.type === "paste") replace(text);
    else if (file) openFile(file);
    else replace(text ?? "");
  };
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => isDrawing() && event.preventDefault());
  document.addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && ["KeyZ", "KeyY"].includes(event.code);
    if (!isShortcut || !isDrawing() || isTyping(event)) return;
    event.preventDefault();
    sketch.travel(event.code === "KeyY" || event.shiftKey ? "future" : "past");
  });
}

export function startDraw(): void {
  element("boards").append(...boards.map(({ figure }) => figure));
  const field = element("grid-text", HTMLTextAreaElement);
  let isTyping = false;
  field.onblur = () => (isTyping = false);
  field.oninput = () => {
    sketch.replace(field.value, !isTyping);
    isTyping = true;
  };
  element("undo").onclick = () => sketch.travel("past");
  element("redo").onclick = () => sketch.travel("future");
  element("example").onclick = () => sketch.replace(chosenProblem()?.example ?? "");
  element("clear").onclick = () => {
    if (!sketch.shown?.board) sketch.replace(chosenProblem()?.example ?? "");
    sketch.apply({ clear: {} }, sketch.shown?.board !== undefined);
  };
  element("copy-grid").onclick = () => void copy(sketch.shown?.text ?? sketch.text);
  element("copy-grid-link").onclick = () => copyLink(false);
  followPage();
  follow(show);
}
