// The board, with the stones, the fouls and what the file marks.

import { Board } from "../ui/Board.tsx";
import { between, type Cell, cellOf, nameOf, on } from "../ui/cells.ts";
import { range } from "../ui/controls.tsx";
import { play, view } from "./desk.ts";
import { StoneAt } from "./stones.tsx";
import type { Tool } from "./tools/tool.ts";
import { FOUL_SIGN, PLAYER } from "./words.ts";

/** A longer label would cover its neighbours. */
const LABEL_LETTERS = 3;

function Lines({ side }: { side: number }) {
  const last = side - 1;
  const lines = range(0, last).flatMap((at) => [
    between({ column: at, row: 0 }, { column: at, row: last }),
    between({ column: 0, row: at }, { column: last, row: at }),
  ]);
  const corners = side < 11 ? [] : [3, last - 3];
  const stars: Cell[] = corners.flatMap((column) => corners.map((row) => ({ column, row })));
  if (side % 2) stars.push({ column: last / 2, row: last / 2 });
  return (
    <g class="grid">
      <path d={lines.join("")} />
      {stars.map((cell) => (
        <circle key={nameOf(cell)} transform={on(cell)} r={3.5} />
      ))}
    </g>
  );
}

export function GomokuBoard({ tool }: { tool: Tool }) {
  const { link, stones, fouls, five, labels, marks, choices } = view.value;
  const { Under, Over, pick = play } = tool;
  const placed = new Map(stones);
  const labelled = new Map(labels);
  const [firstOfFive, lastOfFive] = [five[0], five.at(-1)];
  const describe = (cell: Cell) => {
    const point = nameOf(cell);
    const stone = placed.get(point);
    const facts = [
      stone && PLAYER[stone],
      new Map(fouls).get(point),
      labelled.get(point),
      tool.describe?.(point),
    ];
    return [point, ...facts.filter(Boolean)].join(", ");
  };
  return (
    <Board
      kind="gomoku"
      width={link.size}
      height={link.size}
      describe={describe}
      onPick={(cell) => pick(nameOf(cell))}
    >
      <Lines side={link.size} />
      {Under && <Under />}
      {firstOfFive && lastOfFive && (
        <path class="five" d={between(cellOf(firstOfFive), cellOf(lastOfFive))} />
      )}
      {stones.map(([point, stone]) => (
        <StoneAt
          key={point}
          point={point}
          stone={stone}
          text={labelled.has(point) ? "" : link.moves.indexOf(point) + 1 || ""}
          kind={point === link.moves.at(-1) ? "last" : undefined}
        />
      ))}
      {fouls.map(([point, foul]) => (
        <g key={`foul ${point}`} class="foul" data-foul={point} transform={on(point)}>
          <rect x={-17} y={-13} width={34} height={26} rx={6} />
          <text>{FOUL_SIGN[foul]}</text>
        </g>
      ))}
      {choices.length > 1 &&
        choices.map(
          ({ point }, branch) =>
            point && (
              <circle key={`branch ${branch}`} class="branch" transform={on(point)} r={18} />
            ),
        )}
      {[...new Set(marks)].map((point) => (
        <path key={`mark ${point}`} class="mark" transform={on(point)} d="M0-16 14 9H-14z" />
      ))}
      {[...labelled].map(([point, label]) => (
        <text key={`label ${point}`} class="label" transform={on(point)}>
          {[...label].slice(0, LABEL_LETTERS).join("")}
        </text>
      ))}
      {Over && <Over />}
    </Board>
  );
}
