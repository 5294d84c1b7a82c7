// The address bar, which holds the view and its position, as in `#attacks?piece=rook&square=d4`.

import { signal } from "@preact/signals";
import { complain } from "./ui/notice.tsx";

export const VIEWS = ["attacks", "pieces", "windows", "export", "gomoku"] as const;
export type ViewName = (typeof VIEWS)[number];

/** An address that the user has come to. */
export interface Arrival {
  view: ViewName;
  query: URLSearchParams;
  /** What the view left in this entry of the history. A link that is new has none. */
  place?: unknown;
}

/** What a tab keeps through a reload, in each entry of its history. */
interface Memory {
  links: Partial<Record<ViewName, string>>;
  /** The key of its work in the browser's store. */
  shelf?: string;
  place?: unknown;
}

/** Safari refuses over a hundred changes of the address in thirty seconds, so they are rationed. */
const MOST_AT_ONCE = 50;
const MILLISECONDS_EACH = 700;

let memory: Memory = history.state ?? { links: {} };
/** The address that the present entry should have. */
let wanted = location.hash;
/** The address that was last read or written. */
let known = location.hash;
let spare = MOST_AT_ONCE;
let isBehind = false;

export const links = signal(memory.links);

function read(): Arrival | undefined {
  const [name, ...query] = location.hash.slice(1).split("?");
  const view = VIEWS.find((view) => view === (name || VIEWS[0]));
  if (view)
    return { view, query: new URLSearchParams(query.join("?")), place: history.state?.place };
  refuse(`there is no view "${name}"; the views are ${VIEWS.join(", ")}`);
  return undefined;
}

export const arrival = signal<Arrival>(read() ?? { view: VIEWS[0], query: new URLSearchParams() });

addEventListener("hashchange", () => {
  known = location.hash;
  const next = read();
  if (!next) return write();
  wanted = location.hash;
  memory = { ...memory, place: next.place };
  arrival.value = next;
});

function write(): void {
  // An address whose `hashchange` is still to come must not be overwritten.
  isBehind = spare === 0 || location.hash !== known;
  if (isBehind) return;
  spare -= 1;
  try {
    history.replaceState(memory, "", wanted || undefined);
    known = location.hash;
  } catch {
    isBehind = true;
  }
}

setInterval(() => {
  spare = Math.min(spare + 1, MOST_AT_ONCE);
  if (isBehind) write();
}, MILLISECONDS_EACH);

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
  memory = { ...memory, shelf };
  write();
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
  memory = { ...memory, links: links.peek() };
  if (arrival.peek().view !== view) return;
  memory.place = place;
  wanted = hash;
  write();
}

/** Goes to a link to any copy of this page, and says whether the text is one. */
export function followLink(text: string): boolean {
  const hash = text.trim().match(/^(?:\w+:\/\/\S*?|)(#\w+(?:\?\S*)?)$/)?.[1];
  const isOurs = hash !== undefined && VIEWS.some((view) => hash.split("?")[0] === `#${view}`);
  if (isOurs) location.hash = hash;
  return isOurs;
}
