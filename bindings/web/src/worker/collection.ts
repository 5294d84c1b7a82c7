// The jobs on a file's games, which stay in the worker that has read them.

import { Collection, type Heading, type Rule, type Rules, Study } from "../../built/gomoku.js";
import { type Reviews, reviewedSgf } from "./reviews.ts";

/** What the user has made of a file's games. */
export interface Changes {
  /** The SGF of each game that has been changed. */
  edited: Record<number, string>;
  /** The rule that was chosen for them all. */
  rule?: Rule;
  /** The rule of a game that names none. */
  usualRule?: Rule;
}

export interface Listing {
  /** How many games match, and the place among them of the first row. */
  total: number;
  start: number;
  rows: { game: number; title: string }[];
}

export const ROWS_PER_PAGE = 100;

let held: Collection | undefined;

function collection(): Collection {
  if (!held) throw new Error("the file's games were lost for lack of memory; reload the page");
  return held;
}

/** A game under the rule that is in force for it. */
export function studyOf(sgf: string, { rule, usualRule }: Changes): Study {
  const study = new Study(sgf);
  const namesOne = ({ rule, unknownRule }: Heading) => rule ?? unknownRule;
  const unnamed = usualRule === "freestyle" || namesOne(study.heading()) ? undefined : usualRule;
  const inForce = rule ?? unnamed;
  if (inForce) study.setRule(inForce);
  return study;
}

async function read(job: { file: Blob; side: number }, report: (games: number) => void) {
  held = new Collection(new Uint8Array(await job.file.arrayBuffer()), job.side, report);
  const count = held.count();
  let firstSound = 0;
  while (firstSound < count && !held.isSound(firstSound)) firstSound += 1;
  return { count, firstSound: firstSound < count ? firstSound : 0, hasSeveral: held.hasSeveral() };
}

/** One page of the games that match: the one asked for, or else the one with the present game. */
function list(job: { words: string; reaching?: string; page?: number; present: number }): Listing {
  const matches = collection().find(job.words, job.reaching);
  const page = job.page ?? Math.floor(Math.max(0, matches.indexOf(job.present)) / ROWS_PER_PAGE);
  const start =
    ROWS_PER_PAGE * Math.max(0, Math.min(page, Math.ceil(matches.length / ROWS_PER_PAGE) - 1));
  const games = Array.from(matches.subarray(start, start + ROWS_PER_PAGE));
  return {
    total: matches.length,
    start,
    rows: games.map((game) => ({ game, title: collection().title(game) })),
  };
}

function saveAll(changes: Changes & { origin: string; reviews: Reviews }) {
  const texts: string[] = [];
  const losses = new Set<string>();
  for (let game = 0; game < collection().count(); game++) {
    if (!collection().isSound(game)) continue;
    const { sgf, heading } = collection().original(game);
    for (const loss of heading.losses) losses.add(loss);
    const study = studyOf(changes.edited[game] ?? sgf, changes);
    texts.push(reviewedSgf(study, changes.origin, game, changes.reviews));
    study.free();
  }
  return { text: texts.join(""), losses: [...losses], faulty: collection().count() - texts.length };
}

export const collectionJobs = {
  read,
  list,
  saveAll,
  original: (game: number) => collection().original(game),
  explore: ({ sgf, ...rules }: { sgf: string } & Rules) => collection().explore(sgf, rules),
};
