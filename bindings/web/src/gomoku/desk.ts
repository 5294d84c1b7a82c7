// The game on the board, and every change to it. Each can be undone, and one that fails changes nothing.

import { batch, computed, signal } from "@preact/signals";
import { complain, dismiss } from "../ui/notice.tsx";
import { Archive } from "./archive.ts";
import { EMPTY } from "./link.ts";
import type { Link, Point, Rule, Stone, Study } from "./module.ts";
import { type Shown, show, showSgf, viewOf } from "./shown.ts";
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
  const { work } = shown.value;
  const side = work.isSideChosen ? work.side : EMPTY.size;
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

/** With no size, the board is as large as the present one. */
export function newGame(size?: number): Promise<boolean> {
  return inTurn("Could not start a game", () => {
    const { engine, rule, usualRule } = shown.value.work;
    const { link } = view.value;
    const work = workOfLink({ ...EMPTY, size: size ?? link.size, rule: link.rule });
    const chosen = { engine, usualRule: rule ?? usualRule, isSideChosen: size !== undefined };
    return replace({ ...work, ...chosen }, "the new game");
  });
}

export function pickGame(game: number): Promise<boolean> {
  return inTurn(`Could not open game ${game + 1}`, () =>
    replace({
      ...shown.value.work,
      game,
      branches: [],
      depth: undefined,
      visit: undefined,
      engine: undefined,
    }),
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
  await replace({ ...work, visit: undefined, ...place }, action).catch(() =>
    replace({ ...work, ...place, branches: [], visit: undefined }, action),
  );
  return true;
}

function travel(from: typeof past, to: typeof past): Promise<boolean> {
  return inTurn("Could not restore the game", async () => {
    const change = from.value.at(-1);
    if (!change) return;
    const { work, archive } = shown.value;
    // Within one game, only its own control changes the engine's side.
    const isSameGame = work.origin === change.work.origin && work.game === change.work.game;
    const next = await show(
      isSameGame ? { ...change.work, engine: work.engine } : change.work,
      archive,
    );
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, { work: shown.value.work, action: change.action }];
      put(next);
    });
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

interface Act {
  /** The name of the change, if the action may change the game. */
  name?: string;
  /** Whether Undo takes it together with the change before. */
  joinsLast?: boolean;
  /** What else it changes in the work. */
  also?: Partial<Work>;
}

/** Acts on the study, which ends any visit, and says whether that worked. */
function act(failure: string, action: (study: Study) => void, options: Act = {}): boolean {
  const { name, joinsLast, also } = options;
  const { work, study } = shown.value;
  // A change works on a copy, so that one which fails half way leaves nothing behind.
  const changed = name ? study.copy() : study;
  try {
    action(changed);
  } catch (error) {
    if (name) changed.free();
    study.choose(Uint32Array.from(work.branches));
    study.go(view.value.depth - visited.value.length);
    complain(failure, error);
    return false;
  }
  const after = name && changed.sgf();
  const edited =
    after && after !== study.sgf() ? { ...work.edited, [work.game]: after } : work.edited;
  const next = changed.view();
  const place = { branches: next.branches, depth: next.depth, visit: undefined };
  batch(() => {
    dismiss();
    if (name && !joinsLast && (edited !== work.edited || also)) remember(work, name);
    shown.value = {
      ...shown.value,
      study: changed,
      view: next,
      work: { ...work, ...also, ...place, edited },
    };
  });
  if (name) study.free();
  return true;
}

/** Shows these moves after the game's position, and leaves the game as it is. */
function visit(points: Point[]): void {
  const { work, study } = shown.value;
  try {
    const view = viewOf(study, points);
    shown.value = { ...shown.value, view, work: { ...work, visit: points } };
  } catch (error) {
    complain("Could not go there", error);
  }
}

/** The moves on the board that are only looked at. */
export const visited = computed(() => shown.value.work.visit ?? []);

/** Looks at a move, by the game's own line if that has it. */
export function browse(point: Point): void {
  const { choices, depth } = view.value;
  const branch = choices.findIndex((choice) => choice.point === point);
  if (branch >= 0 && visited.value.length === 0) enter(depth, branch);
  else visit([...visited.value, point]);
}

export function go(depth: number): void {
  const beyondGame = depth - (view.value.depth - visited.value.length);
  if (visited.value.length > 0 && beyondGame >= 0) visit(visited.value.slice(0, beyondGame));
  else act("Could not go there", (study) => study.go(Math.max(0, depth)));
}

/** Takes a branch from the step of this depth. */
export function enter(depth: number, branch: number): void {
  act("That variation is faulty", (study) => {
    study.go(depth);
    study.enter(branch);
  });
}

/** Takes this branch at each step from the root, and then goes back to a depth. */
export function retrace(path: number[], depth: number): boolean {
  return act("That variation is faulty", (study) => {
    study.go(0);
    for (const branch of path) study.enter(branch);
    study.go(depth);
  });
}

function playAll(points: (Point | undefined)[], joinsLast = false): boolean {
  const name = points.length === 1 ? (points[0] ?? "the pass") : "playing the line";
  // Playing on from a visit makes its moves part of the game.
  const action = (study: Study) => {
    for (const point of [...visited.value, ...points]) study.play(point);
  };
  return act("Could not play there", action, { name, joinsLast });
}

/** Plays the points in turn, where `undefined` is a pass, and says whether they could be played. */
export function play(...points: (Point | undefined)[]): boolean {
  return playAll(points);
}

/** Plays the engine's move. If the last change was the move that it answers, the two are undone together. */
export function reply(point: Point): void {
  const { work, view } = shown.value;
  const last = past.value.at(-1);
  const answered = view.steps[view.depth]?.name;
  const isAnswer =
    last?.work.origin === work.origin && last.work.game === work.game && future.value.length === 0;
  playAll([point], isAnswer && [answered, `the ${answered}`].includes(last.action));
}

/** Deletes the last steps, with all that follows them. */
export function takeBack(count = 1): void {
  const { steps, depth } = view.value;
  const first = steps[depth + 1 - count];
  const takeAll = (study: Study) => {
    for (let taken = 0; taken < count; taken++) study.takeBack();
  };
  if (visited.value.length > 0) go(depth - 1);
  else if (first) act("Could not take that back", takeAll, { name: `taking back ${first.name}` });
}

export function setRule(rule: Rule): void {
  const options = { name: `the change to ${rule}`, also: { rule } };
  act("Could not change the rule", (study) => study.setRule(rule), options);
}

export function setEngineSide(engine?: Stone): void {
  shown.value = { ...shown.value, work: { ...shown.value.work, engine } };
}
