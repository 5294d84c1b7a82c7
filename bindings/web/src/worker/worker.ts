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
      jobs[name](job as never, (progress) => reply("progress", progress)),
    );
  } catch (error) {
    reply("failed", error);
  }
});
