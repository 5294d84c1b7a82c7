// The best lines and their win rates, which follow the position.

import { computed, signal, useSignalEffect } from "@preact/signals";
import { on } from "../../ui/cells.ts";
import { Button, Choice } from "../../ui/controls.tsx";
import { Terms } from "../../ui/Terms.tsx";
import { play, view } from "../desk.ts";
import type { Line, Lines } from "../module.ts";
import { Plan } from "../stones.tsx";
import { PLAYER, percent } from "../words.ts";
import { engine, engineFailed, position, type Tool } from "./tool.ts";

const SECONDS = 60;
/** No search starts while a key that steps is held down. */
const PAUSE_MILLISECONDS = 150;

const count = signal(3);
/** Each start is a new number, and 0 is stopped. */
const round = signal(1);
const found = signal<Lines & { sgf: string }>();
const previewed = signal<number>();

const lines = computed(() => (found.value?.sgf === position.value ? found.value.lines : []));
const isOver = computed(() => view.value.end !== undefined);

async function analyse(sgf: string): Promise<void> {
  const report = (latest: Lines) => {
    found.value = { ...latest, sgf };
  };
  const last = await engine
    .run("analyse", { sgf, count: count.value, seconds: SECONDS }, report)
    .catch(engineFailed);
  if (last) report(last);
}

function verdict({ winIn, winRate }: Line): string {
  if (winIn === undefined) return percent(winRate);
  return winIn > 0 ? `wins in ${winIn}` : `loses in ${-winIn}`;
}

function sign({ winIn, winRate }: Line): string {
  if (winIn === undefined) return percent(winRate);
  return winIn > 0 ? `W${winIn}` : `L${-winIn}`;
}

function Over() {
  const preview = lines.value[previewed.value ?? -1];
  if (preview) return <Plan moves={preview.moves} />;
  return (
    <>
      {lines.value.map((line, rank) => (
        <g
          key={line.best}
          class={rank === 0 ? "candidate best" : "candidate"}
          transform={on(line.best)}
        >
          <circle r={19} />
          <text class="rate" y={-3}>
            {sign(line)}
          </text>
          <text class="rank" y={10}>
            #{rank + 1}
          </text>
        </g>
      ))}
    </>
  );
}

function Progress() {
  const [best] = lines.value;
  if (isOver.value) return <>The game is over.</>;
  if (!best || !found.value) return <>{round.value ? "Searching…" : "Stopped."}</>;
  const speed = Math.round(best.nodes / Math.max(1, 1000 * found.value.seconds));
  return (
    <>
      Depth {best.depth}, {best.nodes.toLocaleString("en")} nodes, {speed.toLocaleString("en")}{" "}
      thousand a second.
    </>
  );
}

function Panel() {
  useSignalEffect(() => {
    const sgf = position.value;
    previewed.value = undefined;
    if (!round.value || !count.value || isOver.value) return;
    const timer = setTimeout(() => analyse(sgf), PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      engine.stop();
    };
  });
  const isRunning = engine.running.value === "analyse";
  const toggle = () => {
    round.value = isRunning ? 0 : round.value + 1;
  };
  const preview = (rank?: number) => () => {
    previewed.value = rank;
  };
  return (
    <>
      <div class="controls">
        <Choice
          label="Lines"
          options={[1, 2, 3, 5, 8]}
          value={count.value}
          onChange={(option) => {
            count.value = option;
          }}
        />
        <Button primary idle={isOver.value} onClick={toggle}>
          {isRunning ? "Stop" : "Analyse"}
        </Button>
      </div>
      <p class="hint" data-testid="progress">
        <Progress />
      </p>
      <ol class="lines" aria-label={`The best lines, with ${PLAYER[view.value.toMove]}'s win rate`}>
        {lines.value.map((line, rank) => (
          <li key={rank}>
            <button
              type="button"
              class="line"
              aria-pressed={previewed.value === rank}
              onClick={preview(previewed.value === rank ? undefined : rank)}
            >
              <b>{verdict(line)}</b>
              <span>{line.moves.join(" ")}</span>
            </button>
            <Button onClick={() => play(line.best)}>Play {line.best}</Button>
          </li>
        ))}
      </ol>
      {lines.value.length > 0 && (
        <p class="hint">
          The rates are {PLAYER[view.value.toMove]}'s. Wins and losses are counted in plies. Pick a
          line to see it on the board.
        </p>
      )}
      <Terms names={["win rate", "ply"]} />
    </>
  );
}

export const analysis: Tool = {
  Panel,
  Over,
  describe: (point) => lines.value.filter(({ best }) => best === point).map(verdict)[0],
};
