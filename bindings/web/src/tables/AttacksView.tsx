// A piece on a square, its blockers, and the lookups that give its attacks.

import { listOf, oneOf } from "../query.ts";
import { Board } from "../ui/Board.tsx";
import { allCells, type Cell, nameOf, on } from "../ui/cells.ts";
import { Card, Choice, plural } from "../ui/controls.tsx";
import { LookupCard, Quotation } from "./LookupCard.tsx";
import { type Answer, attacks, type Color, type Piece, type Question } from "./module.ts";
import { ClickPlaces, Legend, picked, Squares } from "./placing.tsx";
import { settings } from "./settings.ts";
import { readSources, rookMaskOf } from "./sources.ts";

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
const SQUARE = oneOf(allCells(8, 8).map(nameOf), "a square from a1 to h8");

export const start = readSources;

const { values, change: ask } = settings<Question>({
  view: "attacks",
  defaults: { piece: "rook", color: "white", square: "d4", blockers: [] },
  example: { blockers: ["b4", "g4", "d7", "f6"] },
  fields: { piece: oneOf(PIECES), color: oneOf(COLORS), square: SQUARE, blockers: listOf(SQUARE) },
});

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
    <Board
      kind="chess"
      width={8}
      height={8}
      describe={describe}
      onPick={(cell) => ask(picked(question, cell))}
    >
      <Squares width={8} height={8} blockers={blockers} attacked={answer.attacks.squares}>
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
      </Squares>
      <text class={`piece ${piece === "pawn" ? color : "white"}`} transform={on(square)}>
        {GLYPHS[piece]}
      </text>
    </Board>
  );
}

export default function AttacksView() {
  const listed = values.value;
  const question = {
    ...listed,
    blockers: listed.blockers.filter((name) => name !== listed.square),
  };
  const { piece, color, square, blockers } = question;
  const answer = attacks(question);
  return (
    <div class="columns">
      <div class="stage">
        <Chessboard question={question} answer={answer} />
        <Legend hasMask />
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
            <ClickPlaces blockers={blockers} onClear={() => ask({ blockers: [] })} />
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
