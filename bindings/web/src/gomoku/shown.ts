// A piece of work, loaded into the crate.

import { studyOf } from "../worker/collection.ts";
import { Archive } from "./archive.ts";
import type { Heading, Point, Study, View } from "./module.ts";
import type { Work } from "./work.ts";

export interface Shown {
  work: Work;
  archive?: Archive;
  study: Study;
  heading: Heading;
  view: View;
}

/** The study's position, after any moves that are only looked at. */
export function viewOf(study: Study, visit: Point[] = []): View {
  if (visit.length === 0) return study.view();
  const copy = study.copy();
  try {
    for (const point of visit) copy.play(point);
    return copy.view();
  } finally {
    copy.free();
  }
}

export function showSgf(work: Work, sgf: string): Shown {
  const study = studyOf(sgf, work);
  study.choose(Uint32Array.from(work.branches));
  if (work.depth !== undefined) study.go(work.depth);
  return { work, study, heading: study.heading(), view: viewOf(study, work.visit) };
}

/** The `known` archive saves reading the same file again. */
export async function show(work: Work, known?: Archive): Promise<Shown> {
  const { name, file, side, game, edited } = work;
  if (!file) return showSgf(work, edited[game] ?? "");
  const archive = known?.file === file ? known : await Archive.read(name, file, side);
  try {
    const original = await archive.ask("original", game);
    const shown = showSgf(work, edited[game] ?? original?.sgf ?? "");
    return { ...shown, archive, heading: original?.heading ?? shown.heading };
  } catch (error) {
    if (archive !== known) archive.close();
    throw error;
  }
}
