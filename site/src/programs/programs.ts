// Builds and runs programs, in one worker for each language.

import { startWorker } from "../workers.ts";
import javascriptUrl from "./javascript/worker.ts?worker&url";
import { type Answer, type Build, type Job, outcome, type Question, type Reply } from "./protocol.ts";
import pythonUrl from "./python/worker.ts?worker&url";

/** A program stops by itself at its limit. One that is still busy after this is ended with its worker. */
const patience = (seconds: number): number => 1.5 * seconds + 0.7;

interface Running {
  worker: Worker;
  built: Set<number>;
  hasRun: boolean;
}

export class Programs {
  readonly #builds = new Map<number, Build>();
  readonly #running = new Map<Build["language"], Running>();
  readonly #onLoadingPython: () => void;

  constructor(onLoadingPython: () => void) {
    this.#onLoadingPython = onLoadingPython;
  }

  answer(question: Question): Promise<Answer<unknown>> {
    return "build" in question ? this.#build(question.build) : this.#run(question.run);
  }

  /** Frees what the last test built, but keeps Python loaded. */
  forgetBuilds(): void {
    this.#builds.clear();
    for (const { worker, built } of this.#running.values()) {
      built.clear();
      worker.postMessage(null);
    }
  }

  #build(build: Build): Promise<Answer<unknown>> {
    this.#builds.set(build.id, build);
    this.#start(build.language).built.add(build.id);
    return this.#ask(build.language, { build });
  }

  async #run(job: Job): Promise<Answer<unknown>> {
    const build = this.#builds.get(job.id);
    if (!build) throw new Error(`there is no build ${job.id}`);
    const { language } = build;
    // Python takes seconds to start, so it tidies up after each run instead.
    if (job.isCold && language === "JavaScript" && this.#running.get(language)?.hasRun) this.#end(language);
    if (!this.#start(language).built.has(job.id)) {
      const built = await this.#build(build);
      if (!("done" in built)) return built;
    }
    this.#start(language).hasRun = true;
    return this.#ask(language, { run: job });
  }

  #start(language: Build["language"]): Running {
    let running = this.#running.get(language);
    if (!running) {
      if (language === "Python") this.#onLoadingPython();
      const worker = startWorker(language === "Python" ? pythonUrl : javascriptUrl);
      this.#running.set(language, (running = { worker, built: new Set(), hasRun: false }));
    }
    return running;
  }

  #end(language: Build["language"]): void {
    this.#running.get(language)?.worker.terminate();
    this.#running.delete(language);
  }

  async #ask(language: Build["language"], question: Question): Promise<Answer<unknown>> {
    const { worker } = this.#start(language);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const { answer, isSpent } = await new Promise<Reply<unknown>>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Reply<unknown>>) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        resolve({ answer: { noRuntime: event.message || event.type }, isSpent: true });
      };
      if ("run" in question) {
        const overdue = { answer: { done: outcome("OutOfTime", question.run.seconds) }, isSpent: true };
        timer = setTimeout(() => resolve(overdue), 1000 * patience(question.run.seconds));
      }
      worker.postMessage(question);
    });
    clearTimeout(timer);
    if (isSpent) this.#end(language);
    return answer;
  }
}
