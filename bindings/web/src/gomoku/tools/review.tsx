// The engine's view of a whole line.

import { computed, signal } from "@preact/signals";
import { on } from "../../ui/cells.ts";
import { Button, Choice } from "../../ui/controls.tsx";
import { go, play, view } from "../desk.ts";
import type { Review, Reviewed } from "../module.ts";
import { PLAYER, percent } from "../words.ts";
import { Graph } from "./Graph.tsx";
import { engine, engineFailed, type Tool } from "./tool.ts";

const NODES = { quick: 20_000, careful: 200_000, deep: 2_000_000 };
type Effort = keyof typeof NODES;

const effort = signal<Effort>("quick");
const searched = signal(0);
const found = signal<{ sgf: string; review: Review }>();

const present = computed(() =>
  found.value?.sgf === view.value.ending ? found.value.review : undefined,
);
/** The step of each position that a review covers: before its first move, and after each. */
const depths = computed(() => {
  const { steps, endingMoves } = view.value;
  const moves = steps.flatMap(({ point }, depth) => (point ? [depth] : []));
  const covered = moves.slice(moves.length - endingMoves);
  return [(covered[0] ?? steps.length) - 1, ...covered];
});
const ply = computed(() =>
  Math.max(
    0,
    depths.value.findLastIndex((depth) => depth <= view.value.depth),
  ),
);

function goToPly(ply: number): void {
  go(depths.value[ply] ?? 0);
}

async function start(): Promise<void> {
  const sgf = view.value.ending;
  searched.value = 0;
  const count = () => {
    searched.value += 1;
  };
  const review = await engine
    .run("review", { sgf, nodes: NODES[effort.value] }, count)
    .catch(engineFailed);
  if (review) found.value = { sgf, review };
}

function fault(review: Review, { ply, missedWin, allowedWin }: Reviewed): string | undefined {
  if (ply === review.losingPly) return "loses the game";
  if (allowedWin) return "allows a win";
  return missedWin && "misses a win";
}

function playWin({ ply, missedWin, allowedWin }: Reviewed): void {
  goToPly(allowedWin ? ply : ply - 1);
  play(...(allowedWin ?? missedWin ?? []));
}

function Findings({ review }: { review: Review }) {
  const faults = review.moves.filter((move) => fault(review, move));
  const last = review.moves[ply.value - 1];
  const at = Math.min(ply.value, review.winRates.length - 1);
  return (
    <>
      <Graph
        rates={review.winRates}
        ply={at}
        marked={faults.map(({ ply }) => ply)}
        onPick={goToPly}
      />
      <p role="status">
        Black's win rate is {percent(review.winRates[at] ?? 0)}
        {last ? ` after ${last.ply}. ${last.point}.` : "."}
        {last && last.best !== last.point && ` The engine's choice was ${last.best}.`}
      </p>
      <ul class="lines" aria-label="Mistakes">
        {faults.map((move) => (
          <li key={move.ply}>
            <button
              type="button"
              class="line"
              aria-pressed={move === last}
              onClick={() => goToPly(move.ply)}
            >
              <b>
                {move.ply}. {move.point}
              </b>
              <span>
                {PLAYER[move.player]} {fault(review, move)}
              </span>
            </button>
            <Button onClick={() => playWin(move)}>Play the win</Button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Panel() {
  const isRunning = engine.running.value === "review";
  return (
    <>
      <div class="controls">
        <Choice
          label="Effort"
          options={Object.keys(NODES) as Effort[]}
          value={effort.value}
          onChange={(option) => {
            effort.value = option;
          }}
        />
        <Button
          primary
          idle={view.value.endingMoves === 0}
          onClick={isRunning ? () => engine.stop() : start}
        >
          {isRunning ? "Stop" : "Review the game"}
        </Button>
      </div>
      {isRunning && (
        <progress
          aria-label="Positions searched"
          max={depths.value.length}
          value={searched.value}
        />
      )}
      {present.value ? (
        <Findings review={present.value} />
      ) : (
        <p class="hint">
          The engine searches every position of this line, and finds the wins that were missed or
          allowed.
        </p>
      )}
    </>
  );
}

/** Rings the last move if it was a mistake, and shows the engine's choice. */
function Over() {
  const review = present.value;
  const last = review?.moves[ply.value - 1];
  if (!review || !last || last.best === last.point) return null;
  return (
    <>
      {fault(review, last) && <circle class="mistake" transform={on(last.point)} r={20} />}
      <g class="candidate best" transform={on(last.best)}>
        <circle r={17} />
        <text class="rank">best</text>
      </g>
    </>
  );
}

export const review: Tool = { Panel, Over };
