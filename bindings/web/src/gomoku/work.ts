// The user's work as plain data, and where the browser keeps it.

import { del, entries, set } from "idb-keyval";
import { recall, remember } from "../route.ts";

/** A file with what has been done to it. It is replaced, and never changed. */
export interface Work {
  name: string;
  file: Blob;
  /** The board's side, for a file that gives none. */
  side: number;
  game: number;
  /** The SGF of each game that has been changed. */
  edited: Record<number, string>;
  branches: number[];
  /** The end of the line, if it is absent. */
  depth?: number;
}

/** The work on the other side of an undo or a redo. */
export interface Change {
  work: Work;
  action: string;
}

export interface Desk {
  work: Work;
  past: Change[];
  future: Change[];
}

interface Stored {
  version: 1;
  time: number;
  desk: Desk;
}

/** Each tab has a shelf of its own, and only this many of the latest are kept. */
const MOST_SHELVES = 50;

const shelf = `rookfive ${Date.now()} ${Math.random()}`;
const isOurs = ([key]: [IDBValidKey, Stored]) => `${key}`.startsWith("rookfive ");

/** A reloaded tab leaves its shelf, but a copied one shares it with the tab that it came from. */
function leftShelf(): string | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload" ? recall().shelf : undefined;
}

/** This tab's work from before it was loaded, or else the latest of any tab. */
export async function fetchDesk(): Promise<Desk | undefined> {
  const shelves = (await entries<IDBValidKey, Stored>()).filter(isOurs);
  shelves.sort(([, a], [, b]) => b.time - a.time);
  const desk = (shelves.find(([key]) => key === recall().shelf) ?? shelves[0])?.[1].desk;
  const spare = [leftShelf(), ...shelves.slice(MOST_SHELVES).map(([key]) => key)];
  if (desk) await storeDesk(desk);
  await Promise.all(spare.map((key) => key && del(key)));
  return desk;
}

export async function storeDesk(desk: Desk): Promise<void> {
  await set(shelf, { version: 1, time: Date.now(), desk } satisfies Stored);
  if (recall().shelf !== shelf) remember({ shelf });
}
