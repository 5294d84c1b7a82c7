// The user's work, as plain data.

import type { Changes } from "../worker/collection.ts";
import { type Link, type Point, type Stone, sgfOfLink } from "./module.ts";

const UNNAMED = "game.sgf";

/** A game of a file, and a place in it. */
export interface Place {
  /** The same for all that is made of one file, link or new game. */
  origin: string;
  game: number;
  branches: number[];
  /** The end of the line, if it is absent. */
  depth?: number;
  /** Moves from there that are only looked at, and are no part of the game. */
  visit?: Point[];
}

/** A file with what has been done to it. It is replaced, and never changed. */
export interface Work extends Place, Changes {
  name: string;
  /** A game that began on the page has no file, and is always among the edited ones. */
  file?: Blob;
  /** The board's side, for a file that gives none. */
  side: number;
  /** Whether the user chose this empty board's size, which then applies to the next file too. */
  isSideChosen?: boolean;
  /** The stones that the engine plays. */
  engine?: Stone;
}

/** The work on the other side of an undo or a redo. */
export interface Change {
  work: Work;
  action: string;
}

export function uniqueName(): string {
  return `${Date.now()} ${Math.random()}`;
}

export function workOfFile(name: string, file: Blob | undefined, side: number): Work {
  return { origin: uniqueName(), name, file, side, game: 0, edited: {}, branches: [] };
}

export function workOfLink(link: Link): Work {
  return { ...workOfFile(UNNAMED, undefined, link.size), edited: { 0: sgfOfLink(link) } };
}

export function placeOf({ origin, game, branches, depth, visit }: Work): Place {
  return { origin, game, branches, depth, visit };
}
