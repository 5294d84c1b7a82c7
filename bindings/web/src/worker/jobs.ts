// The slow jobs. They run in the worker, and may report their progress.

import {
  type Design,
  exportTable,
  type Language,
  type Lines,
  type Order,
  Searcher,
  solve,
  Workshop,
} from "../../built/gomoku.js";
import { collectionJobs } from "./collection.ts";

let kept: Searcher | undefined;

/** One searcher serves every job, so that an analysis builds on the last. */
function searcher(): Searcher {
  kept ??= new Searcher();
  return kept;
}

let built: { key: string; workshop: Workshop } | undefined;

/** The last piece's tables serve until it changes. */
function workshop(design: Design): Workshop {
  const key = JSON.stringify(design);
  if (built?.key !== key) {
    const workshop = new Workshop(design);
    built?.workshop.free();
    built = { key, workshop };
  }
  return built.workshop;
}

export const jobs = {
  ...collectionJobs,
  piece: (job: { design: Design; square: string; blockers: string[] }) =>
    workshop(job.design).work(job.square, job.blockers),
  /** With no language, the build script. */
  pieceSource: (job: { design: Design; language?: Language; prefix?: string }) =>
    job.language
      ? workshop(job.design).source(job.language, job.prefix ?? "")
      : workshop(job.design).buildScript(),
  export: (order: Order) => exportTable(order),
  move: (job: { sgf: string; level: number; seed: number }) =>
    searcher().choose(job.sgf, job.level, job.seed),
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
export type Result<N extends Name> = Awaited<ReturnType<(typeof jobs)[N]>>;
