// The worker's side: one job at a time.

import init from "../../built/gomoku.js";
import { jobs, type Reply, type Request } from "./jobs.ts";

function reply(kind: Reply["kind"], value: unknown): void {
  postMessage({ kind, value });
}

addEventListener("message", async ({ data: { module, name, job } }: MessageEvent<Request>) => {
  try {
    await init({ module_or_path: module });
    reply(
      "done",
      await jobs[name](job as never, (progress: unknown) => reply("progress", progress)),
    );
  } catch (error) {
    const kind = error instanceof WebAssembly.RuntimeError ? "crashed" : "failed";
    reply(kind, error instanceof Error ? error.message : error);
  }
});
