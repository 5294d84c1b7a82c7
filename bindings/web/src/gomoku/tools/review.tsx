// The engine's view of a whole line. Each game keeps its own, as far as it still has the reviewed moves.

import { computed, signal } from "@preact/signals";
import { on } from "../../ui/cells.ts";
import { Button, Choice } from "../../ui/controls.tsx";
import { Terms } from "../../ui/Terms.tsx";
import { Helper } from "../../worker/helper.ts";
import { reviewKey, standing } from "../../worker/reviews.ts";
import { play, retrace, shown, view } from "../desk.ts";
import { kept } from "../kept.ts";
import type { Point, Review, Reviewed } from "../module.ts";
import { reviews } from "../reviews.ts";
import { PLAYER, percent } from "../words.ts";
import { Graph } from "./Graph.tsx";
import { engineFailed, type Tool } from "./tool.ts";

/** A careful review is the one that the command line gives. */
const NODES = { quick: 20_000, careful: 100_000, deep: 500_000 };
type Effort = keyof typeof NODES;

/** Its own worker lets a review go on while other tools and views are used. */
const reviewer = new Helper();
const effort = kept<Effort>("effort", "quick");
const progress = signal({ searched: 0, positions: 0 });

const game = computed(() =>
  reviewKey(shown.value.work.origin, shown.value.work.game, view.value.link.rule),
);
/** The game's review, with the part of its line that the game still has. */
const present = computed(() => {
  const finished = reviews.value[game.value];
  const stands = finished && standing(shown.value.study, finished);
  return stands && stands.turns >= 0 ? { ...finished, ...stands } : undefined;
});
/** The turns of the reviewed line that the board has, and whether it has others after them. */
const place = computed(() => {
  const { steps, depth } = view.value;
  const parting = steps
    .slice(0, depth + 1)
    .findIndex((step, at) => step.name !== present.value?.names[at]);
  const shared = parting < 0 ? depth : parting - 1;
  const turns = Math.max(0, present.value?.depths.findLastIndex((at) => at <= shared) ?? 0);
  return { turns, hasLeft: parting >= 0 };
});
const last = computed(() =>
  place.value.hasLeft
    ? undefined
    : present.value?.review.moves.find(({ number }) => number === place.value.turns),
);

/** Says whether the game has that turn. */
function goToTurn(turns: number): boolean {
  const line = present.value;
  return line !== undefined && turns <= line.turns && retrace(line.path, line.depths[turns] ?? 0);
}

async function start(): Promise<void> {
  const { steps, ending, endingTurns } = view.value;
  const covered = steps.flatMap(({ stone }, depth) => (stone ? [depth] : [])).slice(-endingTurns);
  const key = game.value;
  const line = {
    names: steps.map(({ name }) => name),
    depths: [(covered[0] ?? 1) - 1, ...covered],
  };
  progress.value = { searched: 0, positions: line.depths.length };
  const count = () => {
    progress.value = { ...progress.value, searched: progress.value.searched + 1 };
  };
  const review = await reviewer
    .run("review", { sgf: ending, nodes: NODES[effort.value] }, count)
    .catch(engineFailed);
  if (review) reviews.value = { ...reviews.value, [key]: { ...line, review } };
}

function fault(
  review: Review,
  { number, mark, missedWin, allowedWin }: Reviewed,
): string | undefined {
  const named = mark && `${mark === "inaccuracy" ? "an" : "a"} ${mark}`;
  const effect =
    number === review.losingNumber
      ? "loses the game"
      : allowedWin
        ? "allows a win"
        : missedWin && "misses a win";
  if (!effect) return named && `makes ${named}`;
  return named ? `${effect}, ${named}` : effect;
}

function playFrom(turns: number, line: Point[]): void {
  if (goToTurn(turns)) play(...line);
}

function Fault({ review, move }: { review: Review; move: Reviewed }) {
  const { number, point, player, defence, bestTry, missedWin, allowedWin } = move;
  const win = allowedWin ?? missedWin;
  return (
    <li>
      <button
        type="button"
        class="line"
        aria-pressed={move === last.value}
        onClick={() => goToTurn(number)}
      >
        <b>
          {number}. {point}
        </b>
        <span>
          {PLAYER[player]} {fault(review, move)}
          {defence && `. ${bestTry ?? `The best try was ${defence}`}`}
        </span>
      </button>
      <div class="buttons">
        {win && (
          <Button onClick={() => playFrom(allowedWin ? number : number - 1, win)}>
            Play the win
          </Button>
        )}
        {defence && (
          <Button onClick={() => playFrom(number - 1, [defence])}>Play the best try</Button>
        )}
      </div>
    </li>
  );
}

/** What the review found in its first `turns` turns. */
function Findings({ review, turns }: { review: Review; turns: number }) {
  const faults = review.moves.filter((move) => move.number <= turns && fault(review, move));
  const rates = review.winRates.slice(0, turns + 1);
  const at = Math.min(place.value.turns, rates.length - 1);
  const move = last.value;
  return (
    <>
      <Graph rates={rates} ply={at} marked={faults.map(({ number }) => number)} onPick={goToTurn} />
      <p role="status">
        {place.value.hasLeft
          ? "The board has left the reviewed line. Click the graph to return."
          : `Black's win rate is ${percent(review.winRates[at] ?? 0)}${move ? ` after ${move.number}. ${move.point}` : ""}.`}
        {move && move.best !== move.point && ` The engine's choice was ${move.best}.`}
      </p>
      {rates.length < review.winRates.length && (
        <p class="hint">
          The reviewed moves from number {turns + 1} on were taken back. Undo brings them back with
          their review.
        </p>
      )}
      <ul class="lines" aria-label="Mistakes">
        {faults.map((move) => (
          <Fault key={move.number} review={review} move={move} />
        ))}
      </ul>
    </>
  );
}

function Panel() {
  const isRunning = reviewer.running.value !== undefined;
  const { searched, positions } = progress.value;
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
          idle={!isRunning && view.value.endingTurns === 0}
          onClick={isRunning ? () => reviewer.stop() : start}
        >
          {isRunning ? "Stop" : "Review the game"}
        </Button>
      </div>
      {isRunning && <progress aria-label="Positions searched" max={positions} value={searched} />}
      {isRunning && searched >= positions && <p class="hint">Checking the best try…</p>}
      {present.value ? (
        <Findings review={present.value.review} turns={present.value.turns} />
      ) : (
        <p class="hint">
          The engine searches every position of this line. It marks the mistakes, and finds the move
          that lost and the best try in its place.
        </p>
      )}
      <Terms names={["win rate", "marks", "best try"]} />
    </>
  );
}

/** Rings the last move if it was a mistake, and shows the engine's choice. */
function Over() {
  const review = present.value?.review;
  const move = last.value;
  if (!review || !move || move.best === move.point) return null;
  return (
    <>
      {fault(review, move) && <circle class="mistake" transform={on(move.point)} r={20} />}
      <g class="candidate best" transform={on(move.best)}>
        <circle r={17} />
        <text class="rank">{move.defence ? "try" : "best"}</text>
      </g>
    </>
  );
}

export const review: Tool = { Panel, Over };
