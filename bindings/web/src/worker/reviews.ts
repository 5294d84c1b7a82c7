// A review and the moves that it stands on.

import type { Review, Study } from "../../built/gomoku.js";

/** A review, with the line that it is of. */
export interface Finished {
  review: Review;
  /** The name of each step of the line, from the root. */
  names: string[];
  /** The step of each position that it covers: before its first turn, and after each. */
  depths: number[];
}

/** Each under its `reviewKey`. */
export type Reviews = Record<string, Finished>;

export function reviewKey(origin: string, game: number, rule: string): string {
  return `${origin} ${game} ${rule}`;
}

/** The branches that lead along the reviewed line, and how many of its turns the game still has. */
export function standing(study: Study, { names, depths }: Finished) {
  const path = Array.from(study.pathOf(names.slice(1)));
  return { path, turns: depths.findLastIndex((depth) => depth <= path.length) };
}

/** The game as SGF, with its review on the moves that it still has. */
export function reviewedSgf(study: Study, origin: string, game: number, reviews: Reviews): string {
  const finished = reviews[reviewKey(origin, game, study.rule())];
  // A review that was stored without annotations has nothing to write.
  if (!finished?.review.annotations) return study.sgf();
  const { path, turns } = standing(study, finished);
  const copy = study.copy();
  copy.go(0);
  for (const branch of path) copy.enter(branch);
  if (turns > 0) copy.annotate(finished.review, turns);
  const sgf = copy.sgf();
  copy.free();
  return sgf;
}
