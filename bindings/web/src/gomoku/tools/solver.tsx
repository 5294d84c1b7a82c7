// The search for a forced win.

import { computed, signal, useSignalEffect } from "@preact/signals";
import { Button, Choice } from "../../ui/controls.tsx";
import { Terms } from "../../ui/Terms.tsx";
import { play, view } from "../desk.ts";
import type { Solution } from "../module.ts";
import { Plan } from "../stones.tsx";
import { PLAYER, plies } from "../words.ts";
import { engine, engineFailed, position, type Tool } from "./tool.ts";

const KINDS = ["fours", "fours and threes"] as const;

const kind = signal<(typeof KINDS)[number]>("fours and threes");
const seconds = signal(5);
const found = signal<{ sgf: string; by: string; solution: Solution }>();

const present = computed(() => (found.value?.sgf === position.value ? found.value : undefined));

async function solve(): Promise<void> {
  const sgf = position.value;
  const by = kind.value;
  const job = { sgf, threes: by !== "fours", seconds: seconds.value };
  const solution = await engine.run("solve", job).catch(engineFailed);
  if (solution) found.value = { sgf, by, solution };
}

function answer(): string {
  const player = PLAYER[view.value.toMove];
  if (engine.running.value === "solve") return "Searching…";
  if (!present.value) return `Has ${player} a forced win?`;
  const { by, solution } = present.value;
  if (solution.plies === undefined) {
    return solution.complete ? `${player} has no win by ${by}.` : "No win was found in that time.";
  }
  const shortest = solution.complete ? "No such win is shorter." : "There may be a shorter win.";
  return `${player} wins by ${by} in ${plies(solution.plies)}. ${shortest}`;
}

function Panel() {
  useSignalEffect(() => (position.value ? () => engine.stop() : undefined));
  const isRunning = engine.running.value === "solve";
  const moves = present.value?.solution.moves ?? [];
  return (
    <>
      <div class="controls">
        <Choice
          label="Win by"
          options={KINDS}
          value={kind.value}
          onChange={(option) => {
            kind.value = option;
          }}
        />
        <Choice
          label="Seconds"
          options={[5, 30, 300]}
          value={seconds.value}
          onChange={(option) => {
            seconds.value = option;
          }}
        />
        <Button
          primary
          idle={view.value.end !== undefined}
          onClick={isRunning ? () => engine.stop() : solve}
        >
          {isRunning ? "Stop" : "Find a win"}
        </Button>
      </div>
      <p role="status">{answer()}</p>
      {moves.length > 0 && (
        <div class="buttons">
          <code>{moves.join(" ")}</code>
          <Button onClick={() => play(...moves)}>Play it out</Button>
        </div>
      )}
      <Terms names={["ply", "win by fours", "win by threes"]} />
    </>
  );
}

export const solver: Tool = {
  Panel,
  Over: () => <Plan moves={present.value?.solution.moves ?? []} />,
};
