// The five-square scores as a heat map.

import { computed, signal } from "@preact/signals";
import { on } from "../../ui/cells.ts";
import { Choice } from "../../ui/controls.tsx";
import { Terms } from "../../ui/Terms.tsx";
import { play, view } from "../desk.ts";
import type { Point, Stone, View } from "../module.ts";
import { PLAYER, STONES } from "../words.ts";
import { Reasons } from "./Reasons.tsx";
import type { Tool } from "./tool.ts";

type Score = View["scores"][number];

const whose = signal<Stone | "mover">("mover");
const measure = signal<"flags" | "values">("flags");
const clickDoes = signal<"plays" | "explains">("plays");
const selected = signal<Point>();

const stone = computed(() => (whose.value === "mover" ? view.value.toMove : whose.value));
const numbers = computed(() => {
  const player = stone.value === "X" ? 0 : 1;
  return new Map(view.value.scores.map((score) => [score.point, score[measure.value][player]]));
});
/** The selected point while it is vacant, and otherwise the one that scores most. */
const explained = computed(() => {
  if (selected.value && numbers.value.has(selected.value)) return selected.value;
  const player = stone.value === "X" ? 0 : 1;
  const lead = (a: Score, b: Score) =>
    b[measure.value][player] - a[measure.value][player] || b.values[player] - a.values[player];
  return view.value.scores.toSorted(lead)[0]?.point;
});

/** From 0 to 1. Flags run over five powers of ten. An open point's value is 5, and a five's about 19. */
function heat(number: number): number {
  return Math.min(
    1,
    measure.value === "flags" ? Math.log10(number) / 4 : Math.max(0, number - 5) / 12,
  );
}

function short(number: number): string {
  return number < 1000 ? `${number}` : `${Number((number / 1000).toPrecision(2))}k`;
}

function Under() {
  const fouls = new Map(view.value.fouls);
  const scored = [...numbers.value].filter(([point, number]) => number > 0 && !fouls.has(point));
  return (
    <>
      {scored.map(([point, number]) => (
        <g
          key={point}
          class="heat"
          data-score={point}
          transform={on(point)}
          style={{ "--heat": heat(number) }}
        >
          <rect x={-17} y={-17} width={34} height={34} rx={7} />
          <text>{short(number)}</text>
        </g>
      ))}
      {explained.value && (
        <rect
          class="selected"
          transform={on(explained.value)}
          x={-19}
          y={-19}
          width={38}
          height={38}
          rx={8}
        />
      )}
    </>
  );
}

const KEYS: Record<"flags" | "values", [number: number, meaning: string][]> = {
  flags: [
    [1, "a cramped three"],
    [10, "three in a window"],
    [100, "an open three"],
    [1000, "a four"],
    [5000, "an open four"],
    [30000, "a five"],
  ],
  values: [
    [5, "an open point"],
    [11, "near own stones"],
    [17, "among many"],
  ],
};

function HeatLegend() {
  return (
    <ul class="legend heat-legend" aria-label="What the heat map shows">
      {KEYS[measure.value].map(([number, meaning]) => (
        <li key={number}>
          <b style={{ "--heat": heat(number) }}>{short(number)}</b> {meaning}
        </li>
      ))}
    </ul>
  );
}

function Panel() {
  return (
    <>
      <div class="controls">
        <Choice
          label="Player"
          options={["mover", ...STONES]}
          value={whose.value}
          text={(option) => (option === "mover" ? "To move" : PLAYER[option])}
          onChange={(option) => {
            whose.value = option;
          }}
        />
        <Choice
          label="Heat map"
          options={["flags", "values"]}
          value={measure.value}
          onChange={(option) => {
            measure.value = option;
          }}
        />
        <Choice
          label="A click"
          options={["plays", "explains"]}
          value={clickDoes.value}
          onChange={(option) => {
            clickDoes.value = option;
          }}
        />
      </div>
      <HeatLegend />
      <Terms names={["flags", "values", "window"]} />
      {explained.value && <Reasons point={explained.value} stone={stone.value} />}
    </>
  );
}

function select(point: Point): void {
  selected.value = point;
}

export const scores: Tool = {
  Panel,
  Under,
  pick: (point) => (clickDoes.value === "explains" ? select(point) : play(point)),
  describe: (point) =>
    numbers.value.has(point) ? `${measure.value} ${numbers.value.get(point)}` : undefined,
};
