// The worker that holds one of gridtide's two modules. It gives each program to a worker of its own.

import drawerUrl from "../../../target/wasm/drawer.wasm?url";
import testerUrl from "../../../target/wasm/tester.wasm?url";
import { Programs } from "../programs/programs.ts";
import type { Question } from "../programs/protocol.ts";
import { instantiate, type Serve } from "./module.ts";
import type { Told } from "./protocol.ts";

const tell = (news: Told): void => postMessage(news);
const programs = new Programs(() => tell({ isLoadingPython: true }));
let ready: Promise<Serve> | undefined;

async function load(url: string): Promise<Serve> {
  const bytes = await (await fetch(url)).arrayBuffer();
  return instantiate(bytes, { ask: (question) => programs.answer(question as Question), tell });
}

addEventListener("message", ({ data }: MessageEvent<object>) => {
  programs.forgetBuilds();
  ready ??= load("draw" in data ? drawerUrl : testerUrl);
  ready.then((serve) => serve(data)).catch((error: unknown) => tell({ crash: String(error) }));
});
