// gridtide, as the page asks things of it.

import { startWorker } from "../workers.ts";
import type { News, Requests, Told } from "./protocol.ts";
import workerUrl from "./worker.ts?worker&url";

/** It takes requests of one kind, one at a time. Its worker starts when it is first needed, and again after a stop or a crash. */
export class Engine {
  #worker: Worker | null = null;

  /** The reply. If the engine is stopped first, that never comes. */
  request<Kind extends keyof Requests>(
    kind: Kind,
    request: Requests[Kind][0],
    onNews?: (news: News) => void,
  ): Promise<Requests[Kind][1]> {
    const worker = (this.#worker ??= startWorker(workerUrl));
    return new Promise((resolve, reject) => {
      const fail = (cause: string): void => {
        this.stop();
        reject(new Error(cause));
      };
      worker.onerror = (event) => fail(event.message || event.type);
      worker.onmessage = ({ data }: MessageEvent<Told>) => {
        if (data.crash !== undefined) fail(data.crash);
        else if ("reply" in data) resolve(data.reply as Requests[Kind][1]);
        else onNews?.(data);
      };
      worker.postMessage({ [kind]: request });
    });
  }

  /** Ends its work at once, with any program that it runs. */
  stop(): void {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = null;
  }
}
