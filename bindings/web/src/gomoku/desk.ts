// The game on the board, and every change to it. Each can be undone, and one that fails changes nothing.

import { batch, computed, signal } from "@preact/signals";
import { complain, dismiss } from "../ui/notice.tsx";
import { Archive } from "./archive.ts";
import { EMPTY } from "./link.ts";
import type { Link, Point, Rule, Stone, Study } from "./module.ts";
import { type Shown, show, showSgf } from "./shown.ts";
import { stepName } from "./words.ts";
import { type Change, type Place, type Work, workOfFile, workOfLink } from "./work.ts";

/** So many changes can always be undone, and more while their games are short. */
const LEAST_UNDOS = 30;
const MOST_UNDOS = 500;
const MOST_UNDO_CHARACTERS = 1_000_000;

const blank = workOfLink(EMPTY);
export const shown = signal(showSgf(blank, blank.edited[0] ?? ""));
export const view = computed(() => shown.value.view);
export const past = signal<Change[]>([]);
export const future = signal<Change[]>([]);

/** Loading waits for files, so each load takes its turn. It says whether it worked. */
let loading = Promise.resolve(true);

export function inTurn(failure: string, load: () => Promise<void>): Promise<boolean> {
  loading = loading.then(load).then(
    () => true,
    (error) => {
      complain(failure, error);
      return false;
    },
  );
  return loading;
}

function remember(work: Work, action: string): void {
  const changes = [...past.value, { work, action }].slice(-MOST_UNDOS);
  let characters = 0;
  const tooOld = changes.findLastIndex(({ work }) => {
    for (const sgf of Object.values(work.edited)) characters += sgf.length;
    return characters > MOST_UNDO_CHARACTERS;
  });
  past.value = changes.slice(Math.max(0, Math.min(tooOld + 1, changes.length - LEAST_UNDOS)));
  future.value = [];
}

/** Puts other work on the board. With an `action`, that is a change to be undone. */
export function put(next: Shown, action?: string): void {
  const { work, archive } = shown.value;
  batch(() => {
    if (action) remember(work, action);
    shown.value = next;
    dismiss();
  });
  if (archive !== next.archive) archive?.close();
}

export async function replace(work: Work, action?: string): Promise<void> {
  put(await show(work, shown.value.archive), action);
}

export async function openFile(name: string, file: Blob): Promise<void> {
  const { work, view } = shown.value;
  const side = view.link.size;
  const archive = await Archive.read(name, file, side);
  const usualRule = work.rule ?? work.usualRule;
  try {
    put(
      await show({ ...workOfFile(name, file, side), game: archive.firstSound, usualRule }, archive),
      `opening ${name}`,
    );
  } catch (error) {
    archive.close();
    throw error;
  }
}

/** The page's first, empty board is no work to go back to. */
export function openLink(link: Link): Promise<void> {
  return replace(workOfLink(link), shown.value.work === blank ? undefined : "opening the link");
}

export function newGame(size: number): Promise<boolean> {
  return inTurn("Could not start a game", () => {
    const work = workOfLink({ ...EMPTY, size, rule: view.value.link.rule });
    return replace({ ...work, engine: shown.value.work.engine }, "the new game");
  });
}

export function pickGame(game: number): Promise<boolean> {
  return inTurn(`Could not open game ${game + 1}`, () =>
    replace({ ...shown.value.work, game, branches: [], depth: undefined, engine: undefined }),
  );
}

/** Goes back to a place in this work or in any that can be restored, and says whether there is one. */
export async function revisit(place: Place): Promise<boolean> {
  const { work: present } = shown.value;
  const others = [...past.value.toReversed(), ...future.value].map(({ work }) => work);
  const work = [present, ...others].find(({ origin }) => origin === place.origin);
  if (!work) return false;
  const action = work === present ? undefined : `returning to ${work.name}`;
  // The variation may have been taken back since.
  await replace({ ...work, ...place }, action).catch(() =>
    replace({ ...work, ...place, branches: [] }, action),
  );
  return true;
}

function travel(from: typeof past, to: typeof past): Promise<boolean> {
  return inTurn("Could not restore the game", async () => {
    const change = from.value.at(-1);
    if (!change) return;
    const next = await show(change.work, shown.value.archive);
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, { work: shown.value.work, action: change.action }];
      put(next);
    });
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/** Acts on the study. If that changes its game, it is a change of this `name`. */
function act(
  failure: string,
  action: (study: Study) => void,
  name?: string,
  also?: Partial<Work>,
): void {
  const { work, study } = shown.value;
  const before = name && study.sgf();
  try {
    action(study);
    dismiss();
  } catch (error) {
    complain(failure, error);
  }
  const after = name && study.sgf();
  const view = study.view();
  const edited = after && after !== before ? { ...work.edited, [work.game]: after } : work.edited;
  batch(() => {
    if (name && (edited !== work.edited || also)) remember(work, name);
    shown.value = {
      ...shown.value,
      view,
      work: { ...work, ...also, edited, branches: view.branches, depth: view.depth },
    };
  });
}

export function go(depth: number): void {
  act("Could not go there", (study) => study.go(Math.max(0, depth)));
}

/** Takes a branch from the step of this depth. */
export function enter(depth: number, branch: number): void {
  const start = view.value.depth;
  act("That variation is faulty", (study) => {
    study.go(depth);
    try {
      study.enter(branch);
    } catch (error) {
      study.go(start);
      throw error;
    }
  });
}

/** Takes this branch at each step from the root, and then goes back to a depth. */
export function retrace(path: number[], depth: number): void {
  act("That variation is faulty", (study) => {
    study.go(0);
    for (const branch of path) study.enter(branch);
    study.go(depth);
  });
}

/** Plays the points in turn, where `undefined` is a pass. */
export function play(...points: (Point | undefined)[]): void {
  const playAll = (study: Study) => {
    for (const point of points) study.play(point);
  };
  act(
    "Could not play there",
    playAll,
    points.length === 1 ? (points[0] ?? "the pass") : "playing the line",
  );
}

/** Deletes the last steps, with all that follows them. */
export function takeBack(count = 1): void {
  const { steps, depth } = view.value;
  const first = steps[depth + 1 - count];
  const takeAll = (study: Study) => {
    for (let taken = 0; taken < count; taken++) study.takeBack();
  };
  if (first) act("Could not take that back", takeAll, `taking back ${stepName(first)}`);
}

export function setRule(rule: Rule): void {
  act("Could not change the rule", (study) => study.setRule(rule), `the change to ${rule}`, {
    rule,
  });
}

export function setEngineSide(engine?: Stone): void {
  shown.value = { ...shown.value, work: { ...shown.value.work, engine } };
}
