// The layout of the browser's store. Each tab has a shelf, and each file is stored once.

import { delMany, getMany, keys } from "idb-keyval";
import type { Work } from "./work.ts";

export interface DeskOf<W> {
  work: W;
  past: { work: W; action: string }[];
  future: { work: W; action: string }[];
  /** The settings and results of the tools. */
  tools?: Record<string, unknown>;
}

/**
 * Version 2 names a file by the key of its bytes, since a private window stores no `Blob`.
 * Version 1 holds the `Blob` itself, and has no `origin`.
 */
export type StoredWork = Omit<Work, "file" | "origin"> & { file?: string | Blob; origin?: string };

export interface Shelf {
  version: 1 | 2;
  time: number;
  desk: DeskOf<StoredWork>;
}

export type KeyedShelf = Shelf & { key: string };

export const SHELF = "rookfive ";
export const FILE = "rookfive-file ";
/** The latest shelves stay even if they hold nothing of their own, since a closed tab may be opened again. */
const RECENT_SHELVES = 50;

export function worksOf<W>({ work, past, future }: DeskOf<W>): W[] {
  return [work, ...[...past, ...future].map((change) => change.work)];
}

/** The latest first. */
export async function listShelves(): Promise<KeyedShelf[]> {
  const names = (await keys()).map(String).filter((key) => key.startsWith(SHELF));
  return (await getMany<Shelf | undefined>(names))
    .flatMap((shelf, index) => (shelf ? [{ ...shelf, key: names[index] ?? "" }] : []))
    .sort((a, b) => b.time - a.time);
}

/** Shows the other tabs that this shelf is in use, for as long as the page is open. */
export function holdShelf(key: string): void {
  navigator.locks?.request(key, () => new Promise(() => {})).catch(() => {});
}

/** A text for each state of a game, and for each review, that a shelf holds. */
function contents({ key, desk }: KeyedShelf): string[] {
  const works = worksOf(desk).map(({ origin, edited, rule }) => [origin ?? key, edited, rule]);
  const reviews = Object.values(desk.tools?.reviews ?? {});
  return [...works, ...reviews, desk.tools?.review ?? []].map((part) => JSON.stringify(part));
}

/** The shelves with something that no later one has. */
export function withOwnWork(shelves: KeyedShelf[]): KeyedShelf[] {
  const seen = new Set<string>();
  return shelves.filter((shelf) => {
    const before = seen.size;
    for (const part of contents(shelf)) seen.add(part);
    return seen.size > before;
  });
}

/** Removes this shelf, the old ones of closed tabs whose work is on a later one, and the files that none needs. */
export async function tidy(unwanted?: string): Promise<void> {
  // A file that is stored after this is no part of what may go.
  const files = (await keys()).map(String).filter((key) => key.startsWith(FILE));
  const shelves = (await listShelves()).filter(({ key }) => key !== unwanted);
  const open = (await navigator.locks?.query())?.held?.map(({ name }) => name);
  const own = withOwnWork(shelves);
  const isSpare = (shelf: KeyedShelf, age: number) =>
    age >= RECENT_SHELVES && !own.includes(shelf) && open?.includes(shelf.key) === false;
  const kept = shelves.filter((shelf, age) => !isSpare(shelf, age));
  const needed = new Set(kept.flatMap(({ desk }) => worksOf(desk).map(({ file }) => file)));
  await delMany([
    ...(unwanted ? [unwanted] : []),
    ...shelves.filter(isSpare).map(({ key }) => key),
    ...files.filter((key) => !needed.has(key)),
  ]);
}
