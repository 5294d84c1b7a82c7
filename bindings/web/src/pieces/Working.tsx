// A piece's lookup, worked out for one square and its blockers.

import type { Worked } from "../gomoku/module.ts";
import { Described } from "../tables/languages.tsx";
import { allCells, nameOf } from "../ui/cells.ts";
import { Card, plural } from "../ui/controls.tsx";

interface Sides {
  width: number;
  height: number;
}

function Miniature({ squares, width, height }: Sides & { squares: string[] }) {
  return (
    <svg
      class="miniature"
      viewBox={`0 0 ${10 * width} ${10 * height}`}
      role="img"
      aria-label={squares.join(" ") || "no squares"}
    >
      {allCells(width, height).map((cell) => (
        <rect
          key={nameOf(cell)}
          class={squares.includes(nameOf(cell)) ? "one" : "zero"}
          x={10 * cell.column + 1}
          y={10 * (height - cell.row) - 9}
          width={8}
          height={8}
          rx={1.5}
        />
      ))}
    </svg>
  );
}

export function Working({ worked, width, height }: Sides & { worked: Worked }) {
  const { about, steps, terms, tables, bytes } = worked;
  const [, layouts = ""] = about.split("\n\n");
  return (
    <Card title="The lookup">
      <p>
        The piece has {plural(tables, "table")} of {plural(bytes, "byte")} in all, which are made at
        build time.
      </p>
      {layouts
        .split("\n")
        .filter(Boolean)
        .map((line) => (
          <Described key={line} text={line} />
        ))}
      <dl class="facts">
        {steps.map(({ name, code, value }) => (
          <div key={name}>
            <dt>
              {name} = <b>{value}</b>
            </dt>
            <dd class="code">
              <code>{code}</code>
            </dd>
          </div>
        ))}
      </dl>
      <p>
        {terms.length === 1
          ? "The attacks are one entry:"
          : "The attacks are these entries together:"}
      </p>
      <ul class="entries">
        {terms.map(({ code, squares }) => (
          <li key={code}>
            <Miniature squares={squares} width={width} height={height} />
            <code>{code}</code>
          </li>
        ))}
      </ul>
    </Card>
  );
}
