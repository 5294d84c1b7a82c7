// A game against the engine.

import { signal } from "@preact/signals";
import { Button, Choice, range } from "../../ui/controls.tsx";
import { play, view } from "../desk.ts";
import type { Point } from "../module.ts";
import { PLAYER } from "../words.ts";
import { engine, engineFailed, position, type Tool } from "./tool.ts";

const LEVELS = range(1, 6);

const level = signal(3);

async function think(): Promise<void> {
  if (view.value.end) return;
  const point = await engine
    .run("move", { sgf: position.value, level: level.value })
    .catch(engineFailed);
  if (point) play(point);
}

function pick(point: Point): void {
  if (engine.running.value !== "move" && play(point)) think();
}

function Panel() {
  const isThinking = engine.running.value === "move";
  const { end, toMove } = view.value;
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
        <Button primary idle={end !== undefined} onClick={isThinking ? () => engine.stop() : think}>
          {isThinking ? "Stop" : `Let it play ${PLAYER[toMove]}`}
        </Button>
      </div>
      <p class="hint" role="status">
        {isThinking
          ? "Thinking…"
          : "The engine answers each stone that you place. A beginner can beat level 1, and level 6 thinks for two seconds."}
      </p>
    </>
  );
}

export const opponent: Tool = { Panel, pick };
