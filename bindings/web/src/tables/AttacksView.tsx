// A piece on a square, its blockers, and the lookups that give its attacks.

import { signal } from "@preact/signals";
import { chosen, listIn, route, setQuery } from "../route.ts";
import { Board, Square } from "../ui/Board.tsx";
import { allCells, type Cell, nameOf, on } from "../ui/cells.ts";
import { Button, Card, Choice, plural } from "../ui/controls.tsx";
import { LookupCard, Quotation } from "./LookupCard.tsx";
import { type Answer, attacks, type Color, type Piece, type Question } from "./module.ts";
import { rookMaskOf } from "./sources.ts";

const GLYPHS: Record<Piece, string> = {
  rook: "♜",
  bishop: "♝",
  queen: "♛",
  knight: "♞",
  king: "♚",
  // The selector asks for the letter, and not the emoji.
  pawn: "♟\uFE0E",
};
const PIECES = Object.keys(GLYPHS) as Piece[];
const COLORS: Color[] = ["white", "black"];
const CELLS = allCells(8, 8);
const SQUARES = CELLS.map(nameOf);
/** A first visit shows a lookup at work. */
const EXAMPLE_BLOCKERS = ["b4", "g4", "d7", "f6"];

const clickPlaces = signal<"blocker" | "piece">("blocker");

function asked(): Question {
  const { query } = route.value;
  const square = chosen("square", SQUARES, "d4");
  const listed = query.size > 0 ? listIn(query, "blockers") : EXAMPLE_BLOCKERS;
  return {
    piece: chosen("piece", PIECES, "rook"),
    color: chosen("color", COLORS, "white"),
    square,
    blockers: SQUARES.filter((other) => other !== square && listed.includes(other)),
  };
}

function ask(change: Partial<Question>): void {
  const { piece, color, square, blockers } = { ...asked(), ...change };
  setQuery("attacks", {
    piece,
    color: piece === "pawn" ? color : "",
    square,
    blockers: blockers.join("-"),
  });
}

function pick(cell: Cell): void {
  const { square, blockers } = asked();
  const picked = nameOf(cell);
  const others = blockers.filter((blocker) => blocker !== picked);
  if (clickPlaces.value === "piece") {
    ask({ square: picked, blockers: others });
  } else if (picked !== square) {
    ask({ blockers: blockers.includes(picked) ? others : [...others, picked] });
  }
}

function Chessboard({ question, answer }: { question: Question; answer: Answer }) {
  const { piece, color, square, blockers } = question;
  const describe = (cell: Cell) => {
    const name = nameOf(cell);
    const facts = [
      name === square && piece,
      blockers.includes(name) && "blocker",
      answer.mask.squares.includes(name) && "in the mask",
      answer.attacks.squares.includes(name) && "attacked",
    ];
    return [name, ...facts.filter(Boolean)].join(", ");
  };
  return (
    <Board kind="chess" width={8} height={8} describe={describe} onPick={pick}>
      {CELLS.map((cell) => (
        <Square
          key={nameOf(cell)}
          cell={cell}
          kind={(cell.column + cell.row) % 2 ? "light" : "dark"}
        />
      ))}
      {answer.mask.squares.map((name) => (
        <rect
          key={`mask ${name}`}
          class="mask"
          transform={on(name)}
          x={-18}
          y={-18}
          width={36}
          height={36}
          rx={3}
        />
      ))}
      {blockers.map((name) => (
        <circle key={`blocker ${name}`} class="blocker" transform={on(name)} r={12} />
      ))}
      {answer.attacks.squares.map((name) => (
        <circle key={`attack ${name}`} class="attack" transform={on(name)} r={5} />
      ))}
      <text class={`piece ${color}`} transform={on(square)}>
        {GLYPHS[piece]}
      </text>
    </Board>
  );
}

export default function AttacksView() {
  const question = asked();
  const { piece, color, square, blockers } = question;
  const answer = attacks(question);
  return (
    <div class="columns">
      <div class="stage">
        <Chessboard question={question} answer={answer} />
        <ul class="legend">
          <li>
            <i class="key-attack" /> attacked
          </li>
          <li>
            <i class="key-mask" /> in the mask, where a blocker counts
          </li>
          <li>
            <i class="key-blocker" /> blocker
          </li>
        </ul>
      </div>
      <div class="panel">
        <Card>
          <div class="controls">
            <Choice
              label="Piece"
              options={PIECES}
              value={piece}
              onChange={(piece) => ask({ piece })}
            />
            {piece === "pawn" && (
              <Choice
                label="Colour"
                options={COLORS}
                value={color}
                onChange={(color) => ask({ color })}
              />
            )}
            <Choice
              label="A click places"
              options={["blocker", "piece"]}
              value={clickPlaces.value}
              text={(what) => (what === "piece" ? "The piece" : "A blocker")}
              onChange={(what) => {
                clickPlaces.value = what;
              }}
            />
            <Button idle={blockers.length === 0} onClick={() => ask({ blockers: [] })}>
              Clear blockers
            </Button>
          </div>
          <dl class="facts">
            {(["occupied", "mask", "attacks"] as const).map((name) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  <code data-testid={name}>{answer[name].hex}</code>
                  <small>{plural(answer[name].squares.length, "square")}</small>
                </dd>
              </div>
            ))}
          </dl>
        </Card>
        {answer.lookups.map((lookup, index) => (
          <LookupCard
            key={`${lookup.table} ${index}`}
            lookup={lookup}
            index={index}
            question={question}
          />
        ))}
        {piece === "rook" && (
          <Card title="On an empty board">
            <p>
              <code>ROOK_MASKS</code> holds the rook's rays to the edge:{" "}
              <code>{answer.rookMask.hex}</code>.
            </p>
            <Quotation excerpt={rookMaskOf(square)} />
          </Card>
        )}
      </div>
    </div>
  );
}
