// What a test has told so far.

import catalogue from "virtual:catalogue";

import { element, showHtml, showText } from "../dom.ts";
import type { News, Refusal, TestRequest } from "../engine/protocol.ts";
import { nameOf } from "../problem.ts";
import { label, local } from "../words.ts";

export interface Result extends News {
  request: TestRequest;
  stage: "running" | "done" | "stopped";
  refusal?: Refusal | null;
  /** Why the engine broke down. */
  crash?: string;
  showsFix?: boolean;
}

/** The lines to mark, the likeliest first. */
export function linesOf({ report, location }: Result): number[] {
  return (location?.lines.length ? location : report)?.lines ?? [];
}

function problemOf({ request: { problem } }: Result): string {
  const named = "named" in problem && catalogue.problems.find((it) => it.name === problem.named.name);
  return named ? nameOf(named) : label("pasted-problem");
}

function statusOf({ stage, crash, progress, isLoadingPython }: Result): string | null {
  if (crash !== undefined) return label("broke", crash);
  if (stage !== "running") return stage === "stopped" ? label("stopped") : null;
  return progress ? local(progress.text) : label(isLoadingPython ? "loading-python" : "starting");
}

export function showResult(result: Result | null, isOutdated: boolean): void {
  const { report, location, refusal, assumptions, showsFix } = result ?? {};
  element("no-result").hidden = result !== null;
  showText(element("outdated"), result && report && isOutdated ? label("outdated", problemOf(result)) : null);
  showText(element("status"), result && statusOf(result));
  const [bar, share] = [element("progress", HTMLProgressElement), result?.progress?.share ?? null];
  bar.hidden = result?.stage !== "running";
  if (share === null) bar.removeAttribute("value");
  else bar.value = share;

  element("report").dataset.verdict = report?.verdict ?? "";
  // The line comes later than the pictures, but it belongs above them.
  const [findings, story] = report ? local(report.html) : [];
  showHtml(element("report"), findings);
  showHtml(element("story"), story);
  showText(element("verdict"), element("report").querySelector(".verdict")?.textContent);
  showHtml(element("location"), location && local((showsFix && location.withFix) || location.html));
  element("show-fix").hidden = !location?.withFix || showsFix === true;
  element("copy-input").hidden = !report?.input;
  element("open-in-draw").hidden = !report?.input || !result || !("named" in result.request.problem);
  element("assumed").hidden = !assumptions;
  showHtml(element("assumptions"), assumptions && local(assumptions));
  showHtml(element("refusal"), refusal && local(refusal.html));
  showText(element("refusal-errors"), refusal?.errors);
}
