// A worker's own side: one job at a time.

import type { Jobs, Reply, Request } from "./runner.ts";

type Init = (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>;

function reply(kind: Reply["kind"], value: unknown): void {
  postMessage({ kind, value });
}

export function serve(init: Init, jobs: Jobs): void {
  addEventListener("message", async ({ data: { module, name, job } }: MessageEvent<Request>) => {
    try {
      await init({ module_or_path: module });
      const report = (progress: unknown) => reply("progress", progress);
      reply("done", await jobs[name]?.(job as never, report as never));
    } catch (error) {
      const kind = error instanceof WebAssembly.RuntimeError ? "crashed" : "failed";
      reply(kind, error instanceof Error ? error.message : error);
    }
  });
}
