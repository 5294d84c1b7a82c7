// The page's side of a worker.

import { signal } from "@preact/signals";

/** What a worker can do. A job may report its progress. */
export type Jobs = Record<string, (job: never, report: never) => unknown>;

export type Request = { module: WebAssembly.Module; name: string; job: unknown };
export type Reply = { kind: "progress" | "done" | "failed" | "crashed"; value: unknown };

export class Runner<J extends Jobs> {
  /** It has no value, and only lets the compiler infer the jobs from a runner. */
  declare readonly jobs?: J;
  readonly running = signal<keyof J>();
  readonly #start: () => Worker;
  readonly #ready: () => Promise<WebAssembly.Module>;
  #worker?: Worker;
  #abandon?: () => void;

  constructor(start: () => Worker, ready: () => Promise<WebAssembly.Module>) {
    this.#start = start;
    this.#ready = ready;
  }

  /** Stops any other job first. The result is `undefined` if this one is stopped. */
  run<N extends keyof J & string>(
    name: N,
    job: Parameters<J[N]>[0],
    report?: Parameters<J[N]>[1],
  ): Promise<Awaited<ReturnType<J[N]>> | undefined> {
    this.stop();
    this.#worker ??= this.#start();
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
        if (kind === "progress") return (report as ((value: unknown) => void) | undefined)?.(value);
        this.running.value = undefined;
        if (kind === "done") return resolve(value as never);
        reject(new Error(`${value}`));
        if (kind === "crashed") this.close();
      };
      this.#ready().then(
        (module) => worker.postMessage({ module, name, job } satisfies Request),
        fail,
      );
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
