// The page's side of a worker.

import { signal } from "@preact/signals";
import { ready } from "../gomoku/module.ts";
import type { Job, Name, Reply, Report, Request, Result } from "./jobs.ts";

export class Helper {
  readonly running = signal<Name>();
  #worker?: Worker;
  #abandon?: () => void;

  /** Stops any other job first. The result is `undefined` if this one is stopped. */
  run<N extends Name>(name: N, job: Job<N>, report?: Report<N>): Promise<Result<N> | undefined> {
    this.stop();
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const worker = this.#worker;
    this.running.value = name;
    return new Promise((resolve, reject) => {
      this.#abandon = () => resolve(undefined);
      const fail = (error: unknown) => {
        reject(error);
        this.close();
      };
      worker.onerror = () => fail(new Error("the worker could not be started"));
      worker.onmessage = ({ data: { kind, value } }: MessageEvent<Reply>) => {
        if (kind === "progress") return report?.(value as never);
        this.running.value = undefined;
        if (kind === "done") return resolve(value as Result<N>);
        reject(new Error(`${value}`));
        if (kind === "crashed") this.close();
      };
      ready().then((module) => worker.postMessage({ module, name, job } satisfies Request), fail);
    });
  }

  /** A busy worker reads no messages, and a plain host allows no shared memory, so it is ended. */
  stop(): void {
    if (this.running.peek()) this.close();
  }

  /** Ends the worker, with all that it holds. */
  close(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.running.value = undefined;
    this.#abandon?.();
  }
}
