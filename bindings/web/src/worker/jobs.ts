// The slow jobs. They run in the worker, and may report their progress.

import { exportTable, type Lines, type Order, Searcher, solve } from "../../built/gomoku.js";

let kept: Searcher | undefined;

/** One searcher serves every job, so that an analysis builds on the last. */
function searcher(): Searcher {
  kept ??= new Searcher();
  return kept;
}

export const jobs = {
  export: (order: Order) => exportTable(order),
  move: (job: { sgf: string; level: number }) => searcher().choose(job.sgf, job.level),
  analyse: (job: { sgf: string; count: number; seconds: number }, report: (lines: Lines) => void) =>
    searcher().analyse(job.sgf, job.count, job.seconds, report),
  solve: (job: { sgf: string; threes: boolean; seconds: number }) =>
    solve(job.sgf, job.threes, job.seconds),
  review: (job: { sgf: string; nodes: number }, report: (progress: undefined) => void) =>
    searcher().review(job.sgf, job.nodes, () => report(undefined)),
};

export type Name = keyof typeof jobs;
export type Job<N extends Name> = Parameters<(typeof jobs)[N]>[0];
export type Report<N extends Name> = Parameters<(typeof jobs)[N]>[1];
export type Result<N extends Name> = ReturnType<(typeof jobs)[N]>;

export type Request = { module: WebAssembly.Module; name: Name; job: unknown };
export type Reply = { kind: "progress" | "done" | "failed"; value: unknown };
