// Where the browser keeps the work. Each tab has a shelf, and each file is stored once.

import { delMany, get, getMany, keys, setMany } from "idb-keyval";
import { isReload, rememberShelf, shelfOfTab } from "../route.ts";
import { uniqueName, type Work } from "./work.ts";

interface DeskOf<W> {
  work: W;
  past: { work: W; action: string }[];
  future: { work: W; action: string }[];
  /** The settings and results of the tools. */
  tools?: Record<string, unknown>;
}

export type Desk = DeskOf<Work>;

/**
 * Version 2 names a file by the key of its bytes, since a private window stores no `Blob`.
 * Version 1 holds the `Blob` itself, and has no `origin`.
 */
type StoredWork = Omit<Work, "file" | "origin"> & { file?: string | Blob; origin?: string };

interface Shelf {
  version: 1 | 2;
  time: number;
  desk: DeskOf<StoredWork>;
}

/** Only this many of the latest shelves are kept. */
const MOST_SHELVES = 50;
const SHELF = "rookfive ";
const FILE = "rookfive-file ";

const ownShelf = SHELF + uniqueName();
/** The key of each file that is in the store. */
const fileKeys = new WeakMap<Blob, string>();

function worksOf<W>({ work, past, future }: DeskOf<W>): W[] {
  return [work, ...[...past, ...future].map((change) => change.work)];
}

function mapped<From, To>(desk: DeskOf<From>, map: (work: From) => To): DeskOf<To> {
  const each = (changes: DeskOf<From>["past"]) =>
    changes.map(({ work, action }) => ({ work: map(work), action }));
  return {
    tools: desk.tools,
    work: map(desk.work),
    past: each(desk.past),
    future: each(desk.future),
  };
}

async function unpacked(desk: DeskOf<StoredWork>): Promise<Desk> {
  const files = new Map<unknown, { file?: Blob; origin: string }>();
  for (const { file: stored } of worksOf(desk)) {
    if (files.has(stored)) continue;
    const file = typeof stored === "string" ? new Blob([(await get(stored)) ?? ""]) : stored;
    if (file && typeof stored === "string") fileKeys.set(file, stored);
    files.set(stored, { file, origin: uniqueName() });
  }
  return mapped(desk, (work) => {
    const { file, origin = "" } = files.get(work.file) ?? {};
    return { ...work, file, origin: work.origin ?? origin };
  });
}

/** This tab's work from before it was loaded, or else the latest of any tab. */
export async function fetchDesk(): Promise<Desk | undefined> {
  const all = (await keys()).map(String);
  const names = all.filter((key) => key.startsWith(SHELF));
  const shelves = (await getMany<Shelf | undefined>(names))
    .flatMap((shelf, index) => (shelf ? [{ ...shelf, key: names[index] ?? "" }] : []))
    .sort((a, b) => b.time - a.time);
  const found = shelves.find(({ key }) => key === shelfOfTab()) ?? shelves[0];
  if (!found) return undefined;
  // A reloaded tab leaves its shelf, but a copied one shares it with the tab that it came from.
  const left = isReload() ? shelfOfTab() : undefined;
  const kept = shelves.slice(0, MOST_SHELVES).filter(({ key }) => key !== left);
  const needed = new Set(
    [...kept, found].flatMap(({ desk }) => worksOf(desk).map(({ file }) => file)),
  );
  const desk = await unpacked(found.desk);
  await storeDesk(desk);
  const isSpare = (key: string) =>
    key.startsWith(FILE)
      ? !needed.has(key)
      : names.includes(key) && !kept.some((shelf) => shelf.key === key);
  await delMany(all.filter(isSpare));
  return desk;
}

export async function storeDesk(desk: Desk): Promise<void> {
  const added = new Map<Blob, string>();
  for (const { file } of worksOf(desk)) {
    if (file && !fileKeys.has(file)) added.set(file, FILE + uniqueName());
  }
  const files = [...added].map(
    async ([file, key]): Promise<[string, unknown]> => [key, await file.arrayBuffer()],
  );
  const packed = mapped(desk, ({ file, ...work }) => ({
    ...work,
    file: file && (fileKeys.get(file) ?? added.get(file)),
  }));
  const shelf: Shelf = { version: 2, time: Date.now(), desk: packed };
  await setMany([...(await Promise.all(files)), [ownShelf, shelf]]);
  for (const [file, key] of added) fileKeys.set(file, key);
  if (shelfOfTab() !== ownShelf) rememberShelf(ownShelf);
}
