// What the page's words mean, where they are used.

const MEANINGS = {
  window:
    "A run of squares along a row, a column or a diagonal, as long as a win needs: five in gomoku.",
  offset: "A square's number, which is its row times the stride, plus its column.",
  stride:
    "What a step to the next row adds to an offset. It is the width, unless your rows are padded.",
  flags: "The threats that a stone on a point would make, added over its four lines.",
  values:
    "A point's worth for later, from the windows through it that the opponent has not spoilt.",
  ply: "One move by one player. A win in 5 plies is three moves of the winner and two replies.",
  "win by fours":
    "Every move makes four in a window, so every reply is forced, until the five. Players say VCF.",
  "win by threes":
    "The same, where a move may also be a three that threatens to win by fours. Players say VCT.",
  "win rate":
    "The share of the points that the player can expect, between players as strong as the engine.",
  marks: "An inaccuracy loses 10 points of win rate or more, a mistake 20, and a blunder 30.",
  "best try":
    "A move in place of the losing one, against which a long search by the opponent found no win. A longer search may find one.",
  freestyle: "Five or more in a row win.",
  standard: "Exactly five in a row win. Six or more do not.",
  renju:
    "Black needs exactly five, and loses by making six, two fours or two open threes at once. White has no such limits.",
  caro: "Exactly five win, unless the opponent's stones touch both ends.",
  "caro-loose": "As caro, but six or more win too.",
  split: "A lookup for each of a piece's two lines, in 135 KB of tables that stay in the cache.",
  magic: "One lookup after a multiplication, in 571 KB.",
  pext: "One lookup after x86-64's PEXT instruction, in 863 KB. It is fast only on a CPU with BMI2.",
};

export type Term = keyof typeof MEANINGS;

export function Terms({ names, label = "What the words mean" }: { names: Term[]; label?: string }) {
  return (
    <details class="terms">
      <summary>{label}</summary>
      <dl>
        {names.map((name) => (
          <div key={name}>
            <dt>{name}</dt> <dd>{MEANINGS[name]}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
