// A game against the engine. It has a side, and moves whenever that side is to move at the end of the line.

import { batch, computed, signal, useSignalEffect } from "@preact/signals";
import { Button, Choice, range } from "../../ui/controls.tsx";
import { future, play, setEngineSide, shown, takeBack, view } from "../desk.ts";
import { kept } from "../kept.ts";
import type { Point, Stone } from "../module.ts";
import { PLAYER, rival, STONES } from "../words.ts";
import { engine, engineFailed, position, type Tool } from "./tool.ts";

const LEVELS = range(1, 6);

const level = kept("level", 3);
/** A position in which the engine was asked to move, though it would have waited. */
const urged = signal<string>();

const side = computed(() => shown.value.work.engine);
const isItsTurn = computed(() => !view.value.end && view.value.toMove === side.value);
/** The position to move in. It waits while the user looks back, or could redo a change. */
const due = computed(() => {
  const isLatest = view.value.choices.length === 0 && future.value.length === 0;
  return isItsTurn.value && (isLatest || urged.value === position.value)
    ? position.value
    : undefined;
});

async function think(sgf: string): Promise<void> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const point = await engine.run("move", { sgf, level: level.peek(), seed }).catch(engineFailed);
  if (!point || due.peek() !== sgf) return;
  batch(() => {
    urged.value = undefined;
    play(point);
  });
}

function letItPlay(stone: Stone): void {
  batch(() => {
    setEngineSide(stone);
    urged.value = position.value;
  });
}

/** The user's first stone decides the sides, if nothing else has. */
function pick(point?: Point): void {
  if (due.value) return;
  batch(() => {
    setEngineSide(rival(view.value.toMove));
    play(point);
  });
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
  if (!side.value) return "Place a stone, and the engine takes the other side.";
  const name = PLAYER[side.value];
  if (isItsTurn.value)
    return `The engine has ${name}, and waits. Step on, or let it play ${name} here.`;
  return `The engine has ${name}, and you have ${PLAYER[rival(side.value)]}.`;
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
      <p role="status">{status()}</p>
      <p class="hint">A beginner can beat level 1, and level 6 thinks for two seconds.</p>
    </>
  );
}

export const opponent: Tool = { Panel, pick, pass: () => pick(), takeBack: takeOwnMoveBack };
