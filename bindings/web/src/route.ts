// The address bar, which holds the view and its position, as in `#attacks?piece=rook&square=d4`.

import { signal } from "@preact/signals";
import { complain } from "./ui/notice.tsx";

export const VIEWS = ["attacks", "pieces", "variants", "windows", "export", "gomoku"] as const;
export type ViewName = (typeof VIEWS)[number];

/** An address that the user has come to. */
export interface Arrival {
  view: ViewName;
  query: URLSearchParams;
  /** What the view left in this entry of the history. A link that is new has none. */
  place?: unknown;
}

/** What a tab keeps through a reload or a visit to the manual. */
interface Memory {
  links: Partial<Record<ViewName, string>>;
  /** The view that it showed last. */
  view?: ViewName;
  /** The key of its work in the browser's store. */
  shelf?: string;
  /** What a view keeps that its link does not hold. */
  extras?: Partial<Record<ViewName, unknown>>;
}

/** Browsers refuse a flood of changes to the address, so only this many in a row are written at once. */
const BURST = 20;
/** The rest of a flood is written once it pauses for this long. */
const PAUSE_MILLISECONDS = 100;
/** The wait after a change that the browser refused all the same. */
const RETRY_MILLISECONDS = 700;
const SESSION = "rookfive tab";

function recalled(): Memory {
  try {
    return JSON.parse(sessionStorage.getItem(SESSION) ?? "");
  } catch {
    return history.state ?? { links: {} };
  }
}

let memory = recalled();
/** The address and the place that the present entry should have. */
let wanted = { hash: location.hash, place: history.state?.place as unknown };
/** The address that was last read or written. */
let known = location.hash;
let isBehind = false;
let changesInARow = 0;
let pause: ReturnType<typeof setTimeout> | undefined;

export const links = signal(memory.links);

function remember(changes: Partial<Memory>): void {
  memory = { ...memory, ...changes };
  try {
    sessionStorage.setItem(SESSION, JSON.stringify(memory));
  } catch {
    // The history's entry has it too.
  }
}

/** An address with no view stands for the one that the tab showed last. */
function read(): Arrival | undefined {
  const [name, ...query] = location.hash.slice(1).split("?");
  const view = VIEWS.find((view) => view === (name || (memory.view ?? VIEWS[0])));
  if (view)
    return { view, query: new URLSearchParams(query.join("?")), place: history.state?.place };
  refuse(`there is no view "${name}"; the views are ${VIEWS.join(", ")}`);
  return undefined;
}

export const arrival = signal<Arrival>(read() ?? { view: VIEWS[0], query: new URLSearchParams() });

addEventListener("hashchange", () => {
  known = location.hash;
  const next = read();
  if (!next) return writeSoon();
  wanted = { hash: location.hash, place: next.place };
  arrival.value = next;
});

/** Brings the present entry up to date. */
function write(): void {
  // An address whose `hashchange` is still to come must not be overwritten.
  if (!isBehind || location.hash !== known) return;
  try {
    history.replaceState({ ...memory, place: wanted.place }, "", wanted.hash || undefined);
    known = location.hash;
    isBehind = wanted.hash !== "" && known !== wanted.hash;
  } catch {
    // It stays behind, and is tried again.
  }
}

function writeSoon(): void {
  isBehind = true;
  if (++changesInARow <= BURST) write();
  clearTimeout(pause);
  pause = setTimeout(() => {
    changesInARow = 0;
    write();
  }, PAUSE_MILLISECONDS);
}

setInterval(write, RETRY_MILLISECONDS);
// An entry cannot be changed once it has been left.
addEventListener("click", (event) => (event.target as Element).closest?.("a") && write(), true);

export function refuse(cause: unknown): void {
  complain("Could not read the link", cause);
}

export function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload";
}

export function shelfOfTab(): string | undefined {
  return memory.shelf;
}

export function rememberShelf(shelf: string): void {
  remember({ shelf });
  writeSoon();
}

export function extraOf(view: ViewName): unknown {
  return memory.extras?.[view];
}

export function rememberExtra(view: ViewName, extra: unknown): void {
  remember({ extras: { ...memory.extras, [view]: extra } });
}

/** The address of a view as it was left. */
export function linkTo(view: ViewName): string {
  return links.value[view] ?? `#${view}`;
}

/** Notes a view's position, in the address bar too if it is shown. Empty values are left out. */
export function publish(view: ViewName, values: object, place?: unknown): void {
  const texts = Object.entries(values).map(([name, value]) => [name, [value].flat().join("-")]);
  const hash = `#${view}?${new URLSearchParams(texts.filter(([, text]) => text !== ""))}`;
  links.value = { ...links.peek(), [view]: hash };
  remember({ links: links.peek(), view: arrival.peek().view });
  if (arrival.peek().view !== view) return;
  wanted = { hash, place };
  writeSoon();
}

/** The view and the query, if the text is a link to any copy of this page. */
export function parseLink(text: string): Arrival | undefined {
  const [, name, query] = text.trim().match(/^(?:\w+:\/\/\S*?|)#(\w+)(?:\?(\S*))?$/) ?? [];
  const view = VIEWS.find((view) => view === name);
  return view && { view, query: new URLSearchParams(query) };
}

export function follow({ view, query }: Arrival): void {
  write();
  location.hash = query.size > 0 ? `#${view}?${query}` : `#${view}`;
}
