// An editor for a program, with the choice of its language and marks on its lines.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { make, setValue } from "../dom.ts";
import type { Program } from "../engine/protocol.ts";
import { languageOf, LANGUAGES } from "../languages.ts";

const GRAMMARS: Record<string, Extension> = { python: pythonLanguage, javascript: javascriptLanguage };
const [FAULTY, SUSPECT] = ["faulty-line", "suspect-line"].map((name) => Decoration.line({ class: name })) as [
  Decoration,
  Decoration,
];

const setMarks = StateEffect.define<DecorationSet>();
/** A mark follows its line while the reader edits, and goes when the whole text is replaced. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) =>
    change.effects.find((it) => it.is(setMarks))?.value ??
    (replacesAll(change) ? Decoration.none : old.map(change.changes)),
  provide: (field) => EditorView.decorations.from(field),
});

function replacesAll({ changes, startState }: Transaction): boolean {
  let isAll = false;
  changes.iterChangedRanges((from, to) => (isAll ||= to - from === startState.doc.length));
  return isAll;
}

interface Parts {
  parent: HTMLElement;
  select: HTMLSelectElement;
  /** The id of the element that names it. */
  heading: string;
  onChange: (program: Program) => void;
  onRun: () => void;
}

export class Editor {
  readonly #view: EditorView;
  readonly #select: HTMLSelectElement;
  readonly #grammar = new Compartment();
  #shown: Program = { language: "", text: "" };

  constructor({ parent, select, heading, onChange, onRun }: Parts) {
    this.#select = select;
    const languages = Object.entries(LANGUAGES).sort(([, one], [, other]) => +other.runsHere - +one.runsHere);
    select.append(...languages.map(([value, { name }]) => make("option", { value }, name)));
    select.onchange = () => onChange({ language: select.value, text: this.#shown.text });

    const onUpdate = ({ state, docChanged, transactions }: ViewUpdate): void => {
      const text = docChanged ? state.doc.toString() : this.#shown.text;
      if (text === this.#shown.text) return;
      this.#shown.text = text;
      const language = (transactions.some(replacesAll) ? languageOf(text) : null) ?? select.value;
      // The editor takes no change while it is telling of one.
      queueMicrotask(() => onChange({ language, text }));
    };
    const keys = [{ key: "Mod-Enter", run: () => (onRun(), true) }, ...defaultKeymap, ...historyKeymap, indentWithTab];
    const extensions = [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    "), keymap.of(keys), marks],
      [syntaxHighlighting(classHighlighter), this.#grammar.of([]), EditorView.updateListener.of(onUpdate)],
      // A paste that scrolled sideways would hide the indents, and a marked line must be seen whole.
      EditorView.lineWrapping,
      // Blogs indent code with spaces that do not break, and no compiler takes those.
      EditorView.clipboardInputFilter.of((text) => text.replace(/^\uFEFF/, "").replaceAll("\u00A0", " ")),
      EditorView.contentAttributes.of({ "aria-labelledby": heading }),
    ];
    this.#view = new EditorView({ parent, extensions });
  }

  show({ language, text }: Program): void {
    const [old, view] = [this.#shown, this.#view];
    this.#shown = { language, text: text.replace(/\r\n?/g, "\n") };
    setValue(this.#select, language);
    if (language !== old.language) view.dispatch({ effects: this.#grammar.reconfigure(GRAMMARS[language] ?? []) });
    if (this.#shown.text === old.text) return;
    // To undo the first text would leave nothing.
    const annotations = Transaction.addToHistory.of(old.language !== "");
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations });
  }

  /** Marks the `lines`, the likeliest first, and brings that one into view without moving the page. */
  mark(lines: number[]): void {
    const [view, { doc }] = [this.#view, this.#view.state];
    const starts = lines.filter((line) => line >= 1 && line <= doc.lines).map((line) => doc.line(line).from);
    const ranges = starts.map((start, rank) => (rank === 0 ? FAULTY : SUSPECT).range(start));
    view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
    if (starts[0] !== undefined)
      view.scrollDOM.scrollTop = view.lineBlockAt(starts[0]).top - view.scrollDOM.clientHeight / 2;
  }
}
