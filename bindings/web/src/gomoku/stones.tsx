// Stones, as the board and the tools draw them.

import { on } from "../ui/cells.ts";
import { view } from "./desk.ts";
import type { Point, Stone } from "./module.ts";
import { other } from "./words.ts";

interface Props {
  point: Point;
  stone: Stone;
  text?: string | number;
  kind?: "last" | "planned";
}

export function StoneAt({ point, stone, text, kind }: Props) {
  return (
    <g
      class={`stone ${stone} ${kind ?? ""}`}
      transform={on(point)}
      data-stone={kind === "planned" ? undefined : point}
    >
      <circle r={18} />
      {kind === "last" && <circle class="ring" r={14.5} />}
      <text>{text}</text>
    </g>
  );
}

/** A line of play from the present position. */
export function Plan({ moves }: { moves: Point[] }) {
  const mover = view.value.toMove;
  return (
    <>
      {moves.map((point, index) => (
        <StoneAt
          key={point}
          point={point}
          stone={index % 2 ? other(mover) : mover}
          text={index + 1}
          kind="planned"
        />
      ))}
    </>
  );
}
