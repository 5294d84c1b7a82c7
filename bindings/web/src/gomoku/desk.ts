// The game on the board, and every change to it. A change that fails leaves it as it was.

import { batch, computed, effect, signal } from "@preact/signals";
import { route, setQuery } from "../route.ts";
import { complain, dismiss } from "../ui/notice.tsx";
import { EMPTY, isSame, linkIn, queryOf } from "./link.ts";
import { Collection, type Link, type Point, type Rule, type Study, sgfOfLink } from "./module.ts";
import { readGames, type Shown, show } from "./shown.ts";
import { type Change, fetchDesk, storeDesk, type Work } from "./work.ts";

const MOST_UNDOS = 30;
const UNNAMED = "game.sgf";

function workOf(name: string, file: Blob, side: number): Work {
  return { name, file, side, game: 0, edited: {}, branches: [] };
}

function workOfLink(link: Link): Work {
  return workOf(UNNAMED, new Blob([sgfOfLink(link)]), link.size);
}

export const shown = signal(await show(workOfLink(EMPTY)));
export const view = computed(() => shown.value.view);
export const past = signal<Change[]>([]);
export const future = signal<Change[]>([]);

/** Loading waits for files, so each load takes its turn. */
let loading = Promise.resolve();

function inTurn(failure: string, load: () => Promise<void>): Promise<void> {
  loading = loading.then(load).catch((error) => complain(failure, error));
  return loading;
}

function remember(work: Work, action: string): void {
  past.value = [...past.value, { work, action }].slice(-MOST_UNDOS);
  future.value = [];
}

/** Puts other work on the board, so that it can be undone unless the board was blank. */
function replace(next: Shown, action: string): void {
  const { work, view } = shown.value;
  const isBlank = work.name === UNNAMED && view.steps.length === 1 && view.stones.length === 0;
  batch(() => {
    if (!isBlank) remember(work, action);
    shown.value = next;
    dismiss();
  });
}

export function open(name: string, source: Blob): Promise<void> {
  return inTurn(`Could not open ${name}`, async () => {
    const most = Collection.mostBytes();
    if (source.size > most) throw new Error(`it is larger than ${most >> 20} MB`);
    // A copy, since the file on the disk may change.
    const file = new Blob([await source.arrayBuffer()]);
    const side = view.value.link.size;
    const games = await readGames(file, side);
    const game = Math.max(
      0,
      games.summaries.findIndex(({ fault }) => !fault),
    );
    replace(await show({ ...workOf(name, file, side), game }, games), `opening ${name}`);
  });
}

export function newGame(size: number): Promise<void> {
  return inTurn("Could not start a game", async () => {
    replace(await show(workOfLink({ ...EMPTY, size, rule: view.value.link.rule })), "the new game");
  });
}

export function pickGame(game: number): Promise<void> {
  return inTurn(`Could not open game ${game + 1}`, async () => {
    const { work, games } = shown.value;
    shown.value = await show({ ...work, game, branches: [], depth: undefined }, games);
  });
}

function travel(from: typeof past, to: typeof past): Promise<void> {
  return inTurn("Could not restore the game", async () => {
    const change = from.value.at(-1);
    if (!change) return;
    const next = await show(change.work, shown.value.games);
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, { work: shown.value.work, action: change.action }];
      shown.value = next;
      dismiss();
    });
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/** Acts on the study, and says whether that worked. An edit is kept as SGF. */
function act(kind: "step" | "edit", failure: string, action: (study: Study) => void): boolean {
  const { work, study } = shown.value;
  let worked = true;
  try {
    action(study);
    dismiss();
  } catch (error) {
    complain(failure, error);
    worked = false;
  }
  const view = study.view();
  const edited =
    kind === "edit" && worked ? { ...work.edited, [work.game]: study.sgf() } : work.edited;
  const { branches, depth } = view;
  shown.value = { ...shown.value, view, work: { ...work, edited, branches, depth } };
  return worked;
}

export function go(depth: number): void {
  act("step", "Could not go there", (study) => study.go(Math.max(0, depth)));
}

/** Takes a branch from the step of this depth. */
export function enter(depth: number, branch: number): void {
  const start = view.value.depth;
  act("step", "That variation is faulty", (study) => {
    study.go(depth);
    try {
      study.enter(branch);
    } catch (error) {
      study.go(start);
      throw error;
    }
  });
}

/** Plays the points in turn, where `undefined` is a pass. */
export function play(...points: (Point | undefined)[]): boolean {
  const played = (point?: Point) =>
    act("edit", "Could not play there", (study) => study.play(point));
  return batch(() => points.every(played));
}

export function takeBack(): void {
  const { work, view } = shown.value;
  const losesMore = view.choices.length > 0 || view.comment !== undefined;
  const point = view.steps[view.depth]?.point ?? "a step";
  if (act("edit", "Could not take that back", (study) => study.takeBack()) && losesMore) {
    remember(work, `taking back ${point}`);
  }
}

export function setRule(rule: Rule): void {
  act("edit", "Could not change the rule", (study) => study.setRule(rule));
}

/** Opens the address bar's position, unless the board has it already. */
function follow(query: URLSearchParams): Promise<void> {
  return inTurn("Could not read the link", async () => {
    const link = linkIn(query);
    if (query.size > 0 && !isSame(link, view.value.link)) {
      replace(await show(workOfLink(link)), "opening the link");
    }
  });
}

async function restore(): Promise<void> {
  const desk = await fetchDesk();
  if (!desk) return;
  shown.value = await show(desk.work);
  past.value = desk.past;
  future.value = desk.future;
}

/** Picks the stored work up, and from then on keeps the store and the address bar in step. */
export async function start(): Promise<void> {
  const publish = () => setQuery("gomoku", queryOf(view.value.link));
  const arrive = async () => {
    if (route.value.view === "gomoku") await follow(route.value.query);
    publish();
  };
  await inTurn("This browser does not keep your work", restore);
  await arrive();
  addEventListener("hashchange", arrive);
  effect(publish);
  let hasComplained = false;
  effect(() => {
    storeDesk({ work: shown.value.work, past: past.value, future: future.value }).catch((error) => {
      if (!hasComplained) complain("This browser does not keep your work", error);
      hasComplained = true;
    });
  });
}
