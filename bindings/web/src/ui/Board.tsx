// A board that answers the mouse, a finger and the keyboard. What stands on it is its children.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { allCells, type Cell, centre, LETTERS, letter, nameOf, on, UNIT } from "./cells.ts";
import { range } from "./controls.tsx";

const STEPS: Record<string, Cell> = {
  ArrowLeft: { column: -1, row: 0 },
  ArrowRight: { column: 1, row: 0 },
  ArrowUp: { column: 0, row: 1 },
  ArrowDown: { column: 0, row: -1 },
};
/** The room for the coordinates, and on the other two sides. */
const MARGIN = 0.6 * UNIT;
const RIM = 0.2 * UNIT;

interface Props {
  kind: "chess" | "gomoku" | "windows";
  width: number;
  height: number;
  /** What a screen reader says of a square. */
  describe: (cell: Cell) => string;
  onPick: (cell: Cell) => void;
  children: ComponentChildren;
}

export function Square({ cell, kind }: { cell: Cell | string; kind: string }) {
  const corner = -UNIT / 2;
  return (
    <rect class={kind} transform={on(cell)} x={corner} y={corner} width={UNIT} height={UNIT} />
  );
}

/** The coordinates, and a target on each square. */
function Frame({ kind, width, height }: Pick<Props, "kind" | "width" | "height">) {
  const isNamed = width <= LETTERS;
  const outside = UNIT / 2 + MARGIN / 2.4;
  return (
    <>
      <g class="coordinates">
        {range(0, width - 1).map((column) => (
          <text key={`x${column}`} x={column * UNIT} y={outside}>
            {isNamed ? letter(column) : column + 1}
          </text>
        ))}
        {range(0, height - 1).map((row) => (
          <text key={`y${row}`} x={-outside} y={-row * UNIT}>
            {row + 1}
          </text>
        ))}
      </g>
      <g class="targets">
        {allCells(width, height).map((cell) => (
          <rect
            key={nameOf(cell)}
            data-cell={kind === "windows" ? cell.row * width + cell.column : nameOf(cell)}
            data-column={cell.column}
            data-row={cell.row}
            x={centre(cell).x - UNIT / 2}
            y={centre(cell).y - UNIT / 2}
            width={UNIT}
            height={UNIT}
          />
        ))}
      </g>
    </>
  );
}

export function Board({ kind, width, height, describe, onPick, children }: Props) {
  const wanted = useSignal<Cell>({ column: width >> 1, row: height >> 1 });
  const cursor = {
    column: Math.min(wanted.value.column, width - 1),
    row: Math.min(wanted.value.row, height - 1),
  };
  const frame = useMemo(
    () => <Frame kind={kind} width={width} height={height} />,
    [kind, width, height],
  );

  const onKeyDown = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      wanted.value = {
        column: Math.max(0, Math.min(cursor.column + step.column, width - 1)),
        row: Math.max(0, Math.min(cursor.row + step.row, height - 1)),
      };
    } else if (event.key === "Enter" || event.key === " ") {
      onPick(cursor);
    } else {
      return;
    }
    event.preventDefault();
  };
  const onClick = (event: Event) => {
    const { column, row } = (event.target as SVGElement).dataset;
    if (column && row) onPick({ column: Number(column), row: Number(row) });
  };
  // A click takes the focus from any control and not for the board, so the arrows go on stepping.
  const onMouseDown = (event: Event) => {
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
  };

  const across = width * UNIT + MARGIN + RIM;
  const down = height * UNIT + MARGIN + RIM;
  return (
    <div
      class={`board ${kind}`}
      style={{ "--shape": across / down }}
      role="application"
      aria-label="Board. The arrow keys move the cursor, and Enter picks its square."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it has keys of its own
      tabIndex={0}
      onKeyDown={onKeyDown}
      onMouseDown={onMouseDown}
      onClick={onClick}
    >
      <svg
        viewBox={`${-UNIT / 2 - MARGIN} ${UNIT / 2 - height * UNIT - RIM} ${across} ${down}`}
        aria-hidden="true"
      >
        {children}
        <Square cell={cursor} kind="cursor" />
        {frame}
      </svg>
      <span class="unseen" aria-live="polite">
        {describe(cursor)}
      </span>
    </div>
  );
}
