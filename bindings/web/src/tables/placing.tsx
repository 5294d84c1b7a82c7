// A piece and its blockers on a chequered board, which the Attacks and Pieces views share.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Square } from "../ui/Board.tsx";
import { allCells, type Cell, nameOf, on } from "../ui/cells.ts";
import { Button, Choice } from "../ui/controls.tsx";

export interface Placement {
  square: string;
  blockers: string[];
}

const clickPlaces = signal<"blocker" | "piece">("blocker");

/** What a click makes of a placement. */
export function picked({ square, blockers }: Placement, cell: Cell): Placement {
  const name = nameOf(cell);
  const others = blockers.filter((blocker) => blocker !== name);
  if (clickPlaces.value === "piece") return { square: name, blockers: others };
  return {
    square,
    blockers: name === square || blockers.includes(name) ? others : [...others, name],
  };
}

export function ClickPlaces({ blockers, onClear }: { blockers: string[]; onClear: () => void }) {
  return (
    <>
      <Choice
        label="A click places"
        options={["blocker", "piece"]}
        value={clickPlaces.value}
        text={(what) => (what === "piece" ? "The piece" : "A blocker")}
        onChange={(what) => {
          clickPlaces.value = what;
        }}
      />
      <Button idle={blockers.length === 0} onClick={onClear}>
        Clear blockers
      </Button>
    </>
  );
}

interface SquaresProps {
  width: number;
  height: number;
  blockers: string[];
  attacked: string[];
  /** What is drawn between the squares and their marks. */
  children?: ComponentChildren;
}

export function Squares({ width, height, blockers, attacked, children }: SquaresProps) {
  return (
    <>
      {allCells(width, height).map((cell) => (
        <Square
          key={nameOf(cell)}
          cell={cell}
          kind={(cell.column + cell.row) % 2 ? "light" : "dark"}
        />
      ))}
      {children}
      {blockers.map((name) => (
        <circle key={`blocker ${name}`} class="blocker" transform={on(name)} r={12} />
      ))}
      {attacked.map((name) => (
        <circle key={`attack ${name}`} class="attack" transform={on(name)} r={5} />
      ))}
    </>
  );
}

export function Legend({ hasMask }: { hasMask?: boolean }) {
  return (
    <ul class="legend">
      <li>
        <i class="key-attack" /> attacked
      </li>
      {hasMask && (
        <li>
          <i class="key-mask" /> in the mask, where a blocker counts
        </li>
      )}
      <li>
        <i class="key-blocker" /> blocker
      </li>
    </ul>
  );
}
