// A point's four lines, and what each pass did to them.

import { shown } from "../desk.ts";
import type { Line, Point, Stone } from "../module.ts";
import { PLAYER } from "../words.ts";

const DIRECTIONS = ["Across", "Up", "Rising", "Falling"];
const PASSES = [
  { name: "1. Erase the level", about: "a cramped three counts for nothing", changes: "flag" },
  { name: "2. Erase the value", about: "if cramped, with no bridge or threat", changes: "value" },
  { name: "3. Flag the twos", about: "two stones in a free window", changes: "flag" },
  { name: "4. Demote", about: "a cramped two", changes: "flag" },
] as const;
/** A point is cramped where `away` is over this. */
const ROOMY = 3;

function Strip({ line, label }: { line: Line; label: string }) {
  const stones = new Map(shown.value.view.stones);
  const contents = line.points.map((point, index) => {
    if (index === 4) return "here";
    return point ? (stones.get(point) ?? "vacant") : "border";
  });
  return (
    <div class="strip">
      <span>{label}</span>
      <svg viewBox="0 0 180 20" role="img" aria-label={contents.join(" ")}>
        {contents.map((content, index) => (
          <g key={index} class={content} transform={`translate(${index * 20 + 10} 10)`}>
            <rect x={-10} y={-10} width={20} height={20} />
            {content !== "border" && <circle r={content === "vacant" ? 1.5 : 7.5} />}
          </g>
        ))}
      </svg>
    </div>
  );
}

function Row({
  name,
  about,
  cells,
}: {
  name: string;
  about?: string;
  cells: (string | number | undefined)[];
}) {
  return (
    <tr>
      <th scope="row">
        {name} {about && <small>{about}</small>}
      </th>
      {cells.map((cell, index) => (
        <td key={DIRECTIONS[index]} class={cell === undefined ? "unchanged" : undefined}>
          {cell ?? "–"}
        </td>
      ))}
    </tr>
  );
}

export function Reasons({ point, stone }: { point: Point; stone: Stone }) {
  const { study, view } = shown.value;
  const { lines } = study.reasons(point, stone);
  const score = view.scores.find((score) => score.point === point);
  const player = stone === "X" ? 0 : 1;
  const change = ({ stages }: Line, pass: number, number: "flag" | "value") => {
    const [before, after] = stages.slice(pass).map((stage) => stage[number]);
    return before === after ? undefined : `${before} → ${after}`;
  };
  return (
    <section aria-label="Why it has its score">
      <h2>
        {point} for {PLAYER[stone]}: flag {score?.flags[player]}, value {score?.values[player]}
      </h2>
      <div class="strips">
        {lines.map((line, index) => (
          <Strip key={DIRECTIONS[index]} line={line} label={DIRECTIONS[index] ?? ""} />
        ))}
      </div>
      <table class="reasons">
        <thead>
          <tr>
            <td />
            {DIRECTIONS.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Row
            name="level"
            about="the threat that a move makes"
            cells={lines.map(({ stages }) => stages[0].flag)}
          />
          <Row
            name="value"
            about="from the live windows"
            cells={lines.map(({ stages }) => stages[0].value)}
          />
          <Row
            name="away"
            about={`cramped if over ${ROOMY}`}
            cells={lines.map(({ away }) => away)}
          />
          <Row
            name="bridge"
            about="between two own stones"
            cells={lines.map(({ bridge }) => (bridge ? "yes" : "no"))}
          />
        </tbody>
        <tbody class="passes">
          {PASSES.map(({ name, about, changes }, pass) => (
            <Row
              key={name}
              name={name}
              about={about}
              cells={lines.map((line) => change(line, pass, changes))}
            />
          ))}
        </tbody>
        <tfoot>
          <Row
            name="flag"
            about="the four are added"
            cells={lines.map(({ stages }) => stages[4].flag)}
          />
          <Row
            name="value"
            about="the largest counts"
            cells={lines.map(({ stages }) => stages[4].value)}
          />
        </tfoot>
      </table>
    </section>
  );
}
