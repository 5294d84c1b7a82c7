// Keeps this tab's work in the browser's store, and says what is not there.

import { signal } from "@preact/signals";
import { get, keys, setMany } from "idb-keyval";
import { isReload, rememberShelf, shelfOfTab } from "../route.ts";
import {
  type DeskOf,
  FILE,
  holdShelf,
  listShelves,
  SHELF,
  type Shelf,
  type StoredWork,
  tidy,
  worksOf,
} from "./shelves.ts";
import { uniqueName, type Work } from "./work.ts";

export type Desk = DeskOf<Work>;

/** What a reload would lose, and why. */
export const unstored = signal<string>();

export const ownShelf = SHELF + uniqueName();
const fileKeys = new WeakMap<Blob, string>();
/** The files that did not fit. They are tried again only once there is more room. */
let tooLarge = new WeakSet<Blob>();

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

/** Work whose file is not in the store is made of the games that were stored beside it. */
function withoutFile(work: Work): Work | undefined {
  const games = Object.keys(work.edited).map(Number);
  if (games.length === 0) return undefined;
  const isKept = games.includes(work.game);
  return {
    ...work,
    origin: games.length === 1 && work.game === 0 ? work.origin : uniqueName(),
    file: new Blob(Object.values(work.edited)),
    edited: {},
    game: Math.max(0, games.indexOf(work.game)),
    ...(isKept ? {} : { branches: [], depth: undefined, visit: undefined }),
  };
}

/** The desk, and the name of its present file if the store does not have that. */
export async function unpack(stored: DeskOf<StoredWork>): Promise<{ desk?: Desk; lost?: string }> {
  const files = new Map<unknown, { file?: Blob; origin: string }>();
  for (const { file: key } of worksOf(stored)) {
    if (files.has(key)) continue;
    const bytes = typeof key === "string" ? await get<ArrayBuffer>(key) : undefined;
    const file = typeof key === "string" ? bytes && new Blob([bytes]) : key;
    if (file && typeof key === "string") fileKeys.set(file, key);
    files.set(key, { file, origin: uniqueName() });
  }
  const isLost = (work: StoredWork) => work.file && !files.get(work.file)?.file;
  const { work, past, future, tools } = mapped(stored, (work) => {
    const { file, origin = "" } = files.get(work.file) ?? {};
    const found = { ...work, file, origin: work.origin ?? origin };
    return isLost(work) ? withoutFile(found) : found;
  });
  const whole = (changes: typeof past) =>
    changes.flatMap(({ work, action }) => (work ? [{ work, action }] : []));
  const earlier = whole(past);
  const present = work ?? earlier.pop()?.work;
  return {
    desk: present && { work: present, past: earlier, future: whole(future), tools },
    lost: isLost(stored.work) ? stored.work.name : undefined,
  };
}

/** This tab's work from before it was loaded, or else the latest of any tab. */
export async function fetchDesk(): Promise<{ desk?: Desk; lost?: string }> {
  holdShelf(ownShelf);
  const shelves = await listShelves();
  const own = shelves.find(({ key }) => key === shelfOfTab());
  const found = own ?? shelves[0];
  if (!found) return {};
  const fetched = await unpack(found.desk);
  // A reloaded tab leaves its shelf, but a copied one shares it with the tab that it came from.
  // The old shelf goes only once the new one is written.
  const isMoved =
    fetched.desk &&
    (await write(fetched.desk).then(
      () => true,
      () => false,
    ));
  await tidy(isMoved && isReload() ? own?.key : undefined).catch(() => {});
  return fetched;
}

function keyOf(file: Blob): string {
  const key = fileKeys.get(file) ?? FILE + uniqueName();
  fileKeys.set(file, key);
  return key;
}

/** The desk's files that the store lacks. Another tab or the browser may have removed one at any time. */
async function missingFiles(desk: Desk): Promise<Blob[]> {
  const present = new Set(await keys());
  const files = new Set(worksOf(desk).flatMap(({ file }) => file ?? []));
  return [...files].filter((file) => !present.has(keyOf(file)) && !tooLarge.has(file));
}

async function write(desk: Desk): Promise<void> {
  const files = (await missingFiles(desk)).map(
    async (file): Promise<[string, unknown]> => [keyOf(file), await file.arrayBuffer()],
  );
  const packed = mapped(desk, ({ file, ...work }) => ({ ...work, file: file && keyOf(file) }));
  const shelf: Shelf = { version: 2, time: Date.now(), desk: packed };
  await setMany([...(await Promise.all(files)), [ownShelf, shelf]]);
  if (shelfOfTab() !== ownShelf) rememberShelf(ownShelf);
}

/** Stores as much of the desk as fits, and says what does not. `sgf` is the present game. */
async function writeWhatFits(desk: Desk, sgf: string): Promise<string | undefined> {
  let hasHistory = true;
  for (let isTidy = false; ; isTidy = true) {
    const { name, file, game, edited } = desk.work;
    const lacksFile = file && tooLarge.has(file);
    const work = lacksFile ? { ...desk.work, edited: { ...edited, [game]: sgf } } : desk.work;
    try {
      await write(hasHistory ? { ...desk, work } : { ...desk, work, past: [], future: [] });
      if (lacksFile)
        return `${name} does not fit in this browser's store, which has only the present game and those that you changed.`;
      const isWhole = hasHistory && worksOf(desk).every(({ file }) => !file || !tooLarge.has(file));
      return isWhole ? undefined : "This game is stored, but not all that Undo could bring back.";
    } catch (error) {
      const [largest] = (await missingFiles(desk)).sort((a, b) => b.size - a.size);
      if (!isTidy) await tidy();
      else if (largest) tooLarge.add(largest);
      else if (hasHistory) hasHistory = false;
      else throw error;
    }
  }
}

export function cannotStore(error: unknown): void {
  const cause = (error as Error | null)?.message || "it is full, or the window is private";
  unstored.value = `This browser does not keep your work, so save it as SGF: ${cause}`;
}

export async function storeDesk(desk: Desk, sgf: string): Promise<void> {
  await writeWhatFits(desk, sgf).then((lacking) => {
    unstored.value = lacking;
  }, cannotStore);
}

/** Lets the next write try every file again. */
export function roomWasMade(): void {
  tooLarge = new WeakSet();
}
