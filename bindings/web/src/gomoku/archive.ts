// An open file. A worker reads and holds its games, so that no size of file stops the page.

import { signal } from "@preact/signals";
import { Helper } from "../worker/helper.ts";
import type { Job, Name, Report, Result } from "../worker/jobs.ts";

/** The file that is being read, and its games so far. */
export const reading = signal<{ name: string; games: number }>();

export class Archive {
  count = 0;
  firstSound = 0;
  hasSeveral = false;
  #helper = new Helper();
  #queue: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  private constructor(readonly file: Blob) {}

  static async read(name: string, file: Blob, side: number): Promise<Archive> {
    const archive = new Archive(file);
    const report = (games: number) => {
      reading.value = { name, games };
    };
    try {
      return Object.assign(archive, await archive.ask("read", { file, side }, report));
    } catch (error) {
      archive.close();
      throw error;
    } finally {
      reading.value = undefined;
    }
  }

  /** Jobs take turns. The result is `undefined` once the file is closed, or if it `isWanted` no more. */
  ask<N extends Name>(
    name: N,
    job: Job<N>,
    report?: Report<N>,
    isWanted = () => true,
  ): Promise<Result<N> | undefined> {
    const run = () =>
      this.#isClosed || !isWanted() ? undefined : this.#helper.run(name, job, report);
    const result = this.#queue.then(run, run);
    this.#queue = result.catch(() => {});
    return result;
  }

  close(): void {
    this.#isClosed = true;
    this.#helper.close();
  }
}
