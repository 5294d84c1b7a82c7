// A game against the engine. It has a side, and moves whenever that side is to move at the end of the line.

import { batch, computed, signal, useSignalEffect } from "@preact/signals";
import { Button, Choice, range } from "../../ui/controls.tsx";
import { messageOf, tell } from "../../ui/notice.tsx";
import { future, play, reply, setEngineSide, shown, takeBack, view, visited } from "../desk.ts";
import { kept } from "../kept.ts";
import type { Point, Stone } from "../module.ts";
import { other, PLAYER, STONES } from "../words.ts";
import { engine, position, type Tool } from "./tool.ts";

const LEVELS = range(1, 6);

const level = kept("level", 3);
/** A position in which the engine was asked to move, though it would have waited. */
const urged = signal<string>();

/** The position in which the engine failed, and why. */
const failure = signal<{ sgf: string; cause: string }>();

const hasFailed = computed(() => failure.value?.sgf === position.value);
const side = computed(() => shown.value.work.engine);
const isItsTurn = computed(() => !view.value.end && view.value.toMove === side.value);
/** The position to move in. It waits while the user looks back, or could redo a change. */
const due = computed(() => {
  const isLatest = [view.value.choices, future.value, visited.value].every(
    ({ length }) => length === 0,
  );
  return isItsTurn.value && !hasFailed.value && (isLatest || urged.value === position.value)
    ? position.value
    : undefined;
});

async function think(sgf: string): Promise<void> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const point = await engine.run("move", { sgf, level: level.peek(), seed }).catch((error) => {
    failure.value = { sgf, cause: messageOf(error) };
  });
  if (!point || due.peek() !== sgf) return;
  batch(() => {
    urged.value = undefined;
    reply(point);
  });
}

function letItPlay(stone: Stone): void {
  batch(() => {
    setEngineSide(stone);
    failure.value = undefined;
    urged.value = position.value;
  });
}

/** The user's first stone decides the sides, if nothing else has. */
function pick(point?: Point): void {
  const { toMove } = view.value;
  if (!isItsTurn.value) {
    batch(() => play(point) && !side.value && setEngineSide(other(toMove)));
  } else if (!due.value) {
    tell(`It is ${PLAYER[toMove]}'s turn, and the engine has ${PLAYER[toMove]}.`);
  }
}

/** Goes back to the user's last turn. */
function takeOwnMoveBack(): void {
  const { steps, depth } = view.value;
  const own = steps.slice(0, depth + 1).findLastIndex(({ stone }) => stone && stone !== side.value);
  if (own > 0) takeBack(depth + 1 - own);
  else if (!side.value) takeBack();
}

function status(): string {
  if (due.value) return "Thinking…";
  if (hasFailed.value) return `The engine could not move: ${failure.value?.cause}.`;
  if (!side.value) return "Place a stone, and the engine takes the other side.";
  const name = PLAYER[side.value];
  if (isItsTurn.value)
    return `The engine has ${name}, and waits. Step on, or let it play ${name} here.`;
  return `The engine has ${name}, and you have ${PLAYER[other(side.value)]}.`;
}

function Panel() {
  useSignalEffect(() => {
    if (!due.value) return;
    think(due.value);
    return () => engine.stop();
  });
  return (
    <>
      <div class="controls">
        <Choice
          label="Level"
          options={LEVELS}
          value={level.value}
          onChange={(option) => {
            level.value = option;
          }}
        />
        <div class="buttons">
          {STONES.map((stone) => (
            <Button key={stone} pressed={stone === side.value} onClick={() => letItPlay(stone)}>
              Let it play {PLAYER[stone]}
            </Button>
          ))}
        </div>
      </div>
      <p role="status" class={hasFailed.value ? "alarm" : undefined}>
        {status()}
      </p>
      {hasFailed.value && <Button onClick={() => letItPlay(view.value.toMove)}>Try again</Button>}
      <p class="hint">A beginner can beat level 1, and level 6 thinks for two seconds.</p>
    </>
  );
}

export const opponent: Tool = { Panel, pick, pass: () => pick(), takeBack: takeOwnMoveBack };
