// The address bar, which holds the view and its position, as in `#attacks?piece=rook&square=d4`.

import { signal } from "@preact/signals";

export const VIEWS = ["attacks", "windows", "export", "gomoku"] as const;
export type ViewName = (typeof VIEWS)[number];

interface Route {
  view: ViewName;
  query: URLSearchParams;
}

/** What a tab keeps through a reload, in its history. */
interface Memory {
  links: Partial<Record<ViewName, string>>;
  /** The key of its work in the browser's store. */
  shelf?: string;
}

let memory: Memory = history.state ?? { links: {} };

function read(hash: string): Route {
  const [name, query] = hash.slice(1).split("?");
  return {
    view: VIEWS.find((view) => view === name) ?? "attacks",
    query: new URLSearchParams(query),
  };
}

export const route = signal(read(location.hash));

addEventListener("hashchange", () => {
  route.value = read(location.hash);
  remember({});
});

export function recall(): Memory {
  return memory;
}

export function remember(change: Partial<Memory>, hash: string = location.hash): void {
  memory = { ...memory, ...change };
  try {
    history.replaceState(memory, "", hash || undefined);
  } catch {
    // Safari refuses more than a hundred changes in ten seconds. The next one catches up.
  }
}

/** The address of a view as it was left. */
export function linkTo(view: ViewName): string {
  return memory.links[view] ?? `#${view}`;
}

/** Sets a view's position. Empty values are left out. */
export function setQuery(view: ViewName, values: Record<string, string | number>): void {
  const given = Object.entries(values).filter(([, value]) => value !== "");
  const hash = `#${view}?${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
  const isShown = route.peek().view === view;
  remember({ links: { ...memory.links, [view]: hash } }, isShown ? hash : location.hash);
  if (isShown) route.value = read(hash);
}

/** The query's value of this name, if it is one of the options. */
export function chosen<T extends string>(name: string, options: readonly T[], otherwise: T): T {
  return options.find((option) => option === route.value.query.get(name)) ?? otherwise;
}

/** The query's whole number of this name. */
export function numberIn(name: string, otherwise: number): number {
  const text = route.value.query.get(name) ?? "";
  return /^\d{1,6}$/.test(text) ? Number(text) : otherwise;
}

/** The query's list of this name, as in `h8-i9`. */
export function listIn(query: URLSearchParams, name: string): string[] {
  return (query.get(name) ?? "").split("-").filter(Boolean);
}
