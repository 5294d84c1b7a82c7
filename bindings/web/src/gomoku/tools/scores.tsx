// The five-square scores as a heat map.

import { computed, signal } from "@preact/signals";
import { on } from "../../ui/cells.ts";
import { Choice } from "../../ui/controls.tsx";
import { Terms } from "../../ui/Terms.tsx";
import { play, view } from "../desk.ts";
import type { Point, Stone, View } from "../module.ts";
import { other, PLAYER, STONES } from "../words.ts";
import { Reasons } from "./Reasons.tsx";
import type { Tool } from "./tool.ts";

type Score = View["scores"][number];

const whose = signal<Stone | "both">("both");
const measure = signal<"flags" | "values">("flags");
const clickDoes = signal<"plays" | "explains">("plays");
const selected = signal<Point>();

/** A point's number, and the player whose it is. */
interface Heat {
  stone: Stone;
  number: number;
  value: number;
}

/** The higher first. Of equals, the mover's counts. */
function byHeat(a: Heat, b: Heat): number {
  return b.number - a.number || b.value - a.value;
}

function heatOf(score: Score): Heat {
  const { toMove } = view.value;
  const of = (stone: Stone): Heat => {
    const player = STONES.indexOf(stone) as 0 | 1;
    return { stone, number: score[measure.value][player], value: score.values[player] };
  };
  if (whose.value !== "both") return of(whose.value);
  const [own, opponents] = [of(toMove), of(other(toMove))];
  return opponents.number > own.number ? opponents : own;
}

const heats = computed(
  () => new Map(view.value.scores.map((score) => [score.point, heatOf(score)])),
);
/** The selected point while it is vacant, and otherwise the one that scores most. */
const explained = computed(() => {
  const all = [...heats.value];
  const chosen = all.find(([point]) => point === selected.value);
  const [point, heat] = chosen ?? all.sort(([, a], [, b]) => byHeat(a, b))[0] ?? [];
  return point && heat ? { point, stone: heat.stone } : undefined;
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
  const scored = [...heats.value].filter(([point, { number }]) => number > 0 && !fouls.has(point));
  return (
    <>
      {scored.map(([point, { number, stone }]) => (
        <g
          key={point}
          class={`heat ${stone}`}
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
          transform={on(explained.value.point)}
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
      {STONES.map((stone) => (
        <li key={stone} class={stone}>
          <b style={{ "--heat": 0.8 }}>&nbsp;</b> {PLAYER[stone]}'s
        </li>
      ))}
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
          options={["both", ...STONES]}
          value={whose.value}
          text={(option) => (option === "both" ? "Both" : PLAYER[option])}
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
      {explained.value && <Reasons {...explained.value} />}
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
  describe: (point) => {
    const heat = heats.value.get(point);
    return heat && `${PLAYER[heat.stone]}'s ${measure.value} ${heat.number}`;
  },
};
