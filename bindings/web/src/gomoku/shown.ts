// A piece of work, loaded into the crate.

import { Collection, type Heading, Study, type Summary, type View } from "./module.ts";
import type { Work } from "./work.ts";

export interface Games {
  file: Blob;
  collection: Collection;
  summaries: Summary[];
}

export interface Shown {
  work: Work;
  games: Games;
  study: Study;
  heading: Heading;
  view: View;
}

export async function readGames(file: Blob, side: number): Promise<Games> {
  const collection = new Collection(new Uint8Array(await file.arrayBuffer()), side);
  return { file, collection, summaries: collection.summaries() };
}

/** `known` saves reading the same file again. */
export async function show(work: Work, known?: Games): Promise<Shown> {
  const games = known?.file === work.file ? known : await readGames(work.file, work.side);
  const edited = work.edited[work.game];
  const study = edited === undefined ? games.collection.study(work.game) : new Study(edited);
  study.choose(Uint32Array.from(work.branches));
  if (work.depth !== undefined) study.go(work.depth);
  return { work, games, study, heading: study.heading(), view: study.view() };
}
