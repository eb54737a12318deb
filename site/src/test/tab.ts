// The Test tab. A program runs only in `run`, and only the reader calls that.

import { element } from "../dom.ts";
import { Engine } from "../engine/client.ts";
import type { Program, TestRequest } from "../engine/protocol.ts";
import { copy, copyLink } from "../notices.ts";
import { beforeLeaving, keep, recall } from "../storage.ts";
import { label } from "../words.ts";
import { change, chosenGrid, EXAMPLES, FIRST_WORK, follow, PASTED, work } from "../work.ts";
import { runsHere, startCommand } from "./command.ts";
import { Editor } from "./editor.ts";
import { startPasted } from "./pasted.ts";
import { linesOf, type Result, showResult } from "./result.ts";

const engine = new Engine();
let result = recall("sessionStorage", "result") as Result | null;
let editor: Editor;

function requestFor(nameOf: (number: number) => string = String): TestRequest {
  const { problem, program, pasted, onlyDrawn } = work;
  if (problem !== PASTED)
    return { program, problem: { named: { name: problem, input: (onlyDrawn && chosenGrid()) || null } } };
  const samples = pasted.samples.map((sample, index) => ({ ...sample, name: nameOf(index + 1) }));
  return { program, problem: { pasted: { ...pasted, samples } } };
}

function isOutdated(): boolean {
  return result !== null && JSON.stringify(result.request) !== JSON.stringify(requestFor());
}

function update(news: Partial<Result>): void {
  if (!result) return;
  Object.assign(result, news);
  // The numbers are those of the text that was tested.
  if ((news.report || news.location) && result.request.program.text === work.program.text) editor.mark(linesOf(result));
  show();
}

function run(): void {
  if (!runsHere(work)) return;
  if (result?.stage === "running") engine.stop();
  result = { request: requestFor(), stage: "running" };
  editor.mark([]);
  engine
    .request(
      "test",
      requestFor((number) => label("sample", number)),
      update,
    )
    .then(
      (refusal) => update({ refusal, stage: "done" }),
      (error: Error) => update({ crash: error.message, stage: "done" }),
    );
  change({ hasLinkedCode: false });
  element("result-heading").scrollIntoView({ block: "nearest" });
}

function stop(): void {
  engine.stop();
  update({ stage: "stopped" });
}

function isExample({ language, text }: Program): boolean {
  return EXAMPLES[language] === text;
}

/** The example changes its language with the choice. The reader's own text never changes. */
function setProgram(program: Program): void {
  const old = work.program;
  const example = isExample(old) && program.text === old.text ? EXAMPLES[program.language] : undefined;
  change({ program: { ...program, text: example ?? program.text } });
}

function show(): void {
  const isRunning = result?.stage === "running";
  // One button for both keeps the keyboard's focus. After an edit, it starts the test anew.
  const [button, stops] = [element("run"), isRunning && !isOutdated()];
  Object.assign(button, { textContent: label(stops ? "stop" : "run"), onclick: stops ? stop : run });
  button.hidden = !runsHere(work);
  button.classList.toggle("primary", !stops);
  // On a phone that button is far above the result.
  element("stop-here").hidden = !isRunning;
  element("result").hidden = !isRunning && !runsHere(work);
  element("example-note").hidden = !isExample(work.program) || work.problem !== FIRST_WORK.problem;
  element("only-drawn-label").hidden = work.problem === PASTED;
  element("only-drawn", HTMLInputElement).checked = work.onlyDrawn;
  showResult(result, isOutdated());
}

function openInDraw(): void {
  const [problem, input] = [result?.request.problem, result?.report?.input];
  if (!problem || !("named" in problem) || !input) return;
  change({ tab: "draw", problem: problem.named.name, [`grid-${problem.named.name}`]: input });
  element("draw-tab").focus();
}

export function startTest(): void {
  const select = element("language", HTMLSelectElement);
  editor = new Editor({
    parent: element("editor"),
    select,
    heading: "program-heading",
    onChange: setProgram,
    onRun: run,
  });
  startPasted(run);
  startCommand();
  const onlyDrawn = element("only-drawn", HTMLInputElement);
  onlyDrawn.onchange = () => change({ onlyDrawn: onlyDrawn.checked });
  element("stop-here").onclick = () => (stop(), element("run").focus({ preventScroll: true }));
  element("show-fix").onclick = () => update({ showsFix: true });
  element("copy-input").onclick = () => void copy(result?.report?.input ?? "");
  element("open-in-draw").onclick = openInDraw;
  element("copy-code-link").onclick = () => copyLink(true);

  if (result?.stage === "running") result.stage = "stopped";
  follow(() => {
    editor.show(work.program);
    show();
  });
  if (result && !isOutdated()) editor.mark(linesOf(result));
  beforeLeaving(() => keep("sessionStorage", "result", result));
}
