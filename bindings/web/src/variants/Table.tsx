// The board and the hands, on which both sides are played.

import { computed, effect, signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Squares } from "../tables/placing.tsx";
import { Board, Square } from "../ui/Board.tsx";
import { nameOf, on } from "../ui/cells.ts";
import { Button } from "../ui/controls.tsx";
import type { Legal, Standing } from "./module.ts";
import { good, play, shown } from "./state.ts";

/** The square, or the piece in hand such as `P@`, whose moves are shown. */
const selected = signal<string>();
/** The moves between two squares, when the player must say which is meant. */
const choices = signal<Legal[]>([]);
const offered = computed(() => shown.value.legal.filter(({ from }) => from === selected.value));

function select(from?: string): void {
  selected.value = from === selected.peek() ? undefined : from;
  choices.value = [];
}

effect(() => {
  if (shown.value) select();
});

function pick(square: string): void {
  const [move, ...others] = offered.value.filter(({ targets }) => targets.includes(square));
  if (!move) select(shown.value.pieces.find((piece) => piece.square === square)?.square);
  else if (others.length === 0) play(move.text);
  else choices.value = [move, ...others];
}

function Piece({ piece }: { piece: Standing }) {
  const { square, kind, isWhite, isFlipped, isPromoted } = piece;
  const text = `${isFlipped ? "+" : ""}${good.value.about.kinds[kind]?.letter}`;
  const classes = [
    "disc",
    isWhite ? "white" : "black",
    isFlipped && "flipped",
    isPromoted && "promoted",
  ];
  return (
    <g class={classes.filter(Boolean).join(" ")} transform={on(square)} data-piece={square}>
      <circle r={16} />
      <text>{text}</text>
    </g>
  );
}

function Hand({ isWhite }: { isWhite: boolean }) {
  const counts = shown.value.hands[isWhite ? 0 : 1];
  if (!counts) return null;
  const owner = isWhite ? "White" : "Black";
  const canDrop = isWhite === shown.value.isWhitesTurn;
  return (
    <fieldset class={`hand ${owner.toLowerCase()}`} aria-label={`${owner}'s hand`}>
      <span class="hint">{owner}'s hand</span>
      {good.value.about.kinds.map(
        ({ letter, name }, kind) =>
          counts[kind] !== 0 && (
            <Button
              key={letter}
              label={`${owner}'s ${name}, ${counts[kind]} in hand`}
              idle={!canDrop}
              pressed={canDrop && selected.value === `${letter}@`}
              onClick={() => select(`${letter}@`)}
            >
              <b>{letter}</b> {counts[kind]}
            </Button>
          ),
      )}
    </fieldset>
  );
}

/** It takes the focus, and gives it back to where it was. */
function Choices() {
  const box = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    box.current?.querySelector("button")?.focus();
    return () => before?.focus();
  }, []);
  return (
    <fieldset
      ref={box}
      class="card choices"
      aria-label="Which move?"
      onKeyDown={({ key }) => key === "Escape" && select()}
    >
      {choices.value.map(({ text, label }) => (
        <Button key={text} onClick={() => play(text)}>
          {label}
        </Button>
      ))}
      <Button onClick={() => select()}>Cancel</Button>
    </fieldset>
  );
}

export function Table() {
  const { width, height, holes, kinds } = good.value.about;
  const { pieces, last, checkers } = shown.value;
  const targets = [...new Set(offered.value.flatMap(({ targets }) => targets))];
  const chosen = pieces.find(({ square }) => square === selected.value);
  const describe = (square: string) => {
    const piece = pieces.find((piece) => piece.square === square);
    const facts = [
      piece &&
        `${piece.isWhite ? "white" : "black"} ${piece.isPromoted ? "promoted " : ""}${kinds[piece.kind]?.name}`,
      holes.includes(square) && "hole",
      square === selected.value && "selected",
      targets.includes(square) && "a legal target",
    ];
    return [square, ...facts.filter(Boolean)].join(", ");
  };
  const isTaken = (square: string) => pieces.some((piece) => piece.square === square);
  const marks = { hole: holes, last, checker: checkers, selected: chosen ? [chosen.square] : [] };
  return (
    <div class="table">
      <Hand isWhite={false} />
      <Board
        kind="chess"
        width={width}
        height={height}
        describe={(cell) => describe(nameOf(cell))}
        onPick={(cell) => pick(nameOf(cell))}
      >
        <Squares
          width={width}
          height={height}
          blockers={[]}
          attacked={targets.filter((square) => !isTaken(square))}
        >
          {Object.entries(marks).map(([kind, squares]) =>
            squares.map((square) => <Square key={`${kind} ${square}`} cell={square} kind={kind} />),
          )}
          {pieces.map((piece) => (
            <Piece key={piece.square} piece={piece} />
          ))}
          {targets.filter(isTaken).map((square) => (
            <circle key={`target ${square}`} class="target" transform={on(square)} r={18} />
          ))}
        </Squares>
      </Board>
      <Hand isWhite />
      {choices.value.length > 0 && <Choices />}
    </div>
  );
}
