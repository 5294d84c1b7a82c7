// One lookup: how its index is worked out, and the lines that it reads.

import { allCells, nameOf } from "../ui/cells.ts";
import { Card, Scroller } from "../ui/controls.tsx";
import type { Bits, Lookup, Question } from "./module.ts";
import { type Excerpt, entryOf } from "./sources.ts";

const CELLS = allCells(8, 8);

export function Quotation({ excerpt }: { excerpt: Excerpt }) {
  const { file, first, entry, lines } = excerpt;
  const indent = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return (
    <figure class="source">
      <figcaption>
        {file}, line {entry}
      </figcaption>
      <Scroller label={`Lines of ${file}`}>
        <pre>
          {lines.map((line, index) => {
            const Line = first + index === entry ? "mark" : "span";
            return (
              <Line key={first + index} data-line={first + index}>
                {line.slice(indent)}
              </Line>
            );
          })}
        </pre>
      </Scroller>
    </figure>
  );
}

/** A number as a small board. The bits from `kept` up are framed. */
function Miniature({ bits, caption, kept = 64 }: { bits: Bits; caption: string; kept?: number }) {
  return (
    <figure class="miniature">
      <svg
        viewBox="-1 -1 82 82"
        role="img"
        aria-label={`${caption}: ${bits.squares.join(" ") || "no bits"}`}
      >
        {CELLS.map((cell, bit) => (
          <rect
            key={nameOf(cell)}
            class={`${bits.squares.includes(nameOf(cell)) ? "one" : "zero"} ${bit >= kept ? "kept" : ""}`}
            x={cell.column * 10 + 1}
            y={71 - cell.row * 10}
            width={8}
            height={8}
            rx={1.5}
          />
        ))}
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Working({ lookup }: { lookup: Lookup }) {
  const [blockers, product, slot] = lookup.steps;
  if (!blockers || !product || !slot) return null;
  const shift = Number(slot.code.match(/>> (\d+)/)?.[1]);
  const index = Number(slot.value.hex);
  const scaled = lookup.stride === 1 ? index : `${lookup.stride} × ${index}`;
  const steps = [
    ["blockers", blockers.code, blockers.value.hex],
    ["product", product.code, product.value.hex],
    ["slot", slot.code, `0b${index.toString(2).padStart(64 - shift, "0")} = ${index}`],
    ["entry", `${lookup.entry - index * lookup.stride} + ${scaled}`, `${lookup.entry}`],
    ["attacks", "", lookup.attacks.hex],
  ];
  return (
    <>
      <div class="miniatures">
        <Miniature bits={blockers.value} caption="blockers" />
        <Miniature bits={product.value} caption={`product: top ${64 - shift} bits`} kept={shift} />
        <Miniature bits={lookup.attacks} caption="attacks" />
      </div>
      <dl class="facts working">
        {steps.map(([name, how, value]) => (
          <div key={name}>
            <dt>
              {name} <code>{how}</code>
            </dt>
            <dd>
              <code>{value}</code>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function titleOf(lookup: Lookup, index: number): string {
  if (lookup.steps.length === 0) return "One lookup, by the square alone";
  if (lookup.table === "bishop-slots") return "Along the diagonals";
  return index === 0 ? "Along the rank" : "Along the file";
}

export function LookupCard(props: { lookup: Lookup; index: number; question: Question }) {
  const { lookup, index, question } = props;
  const excerpt = entryOf(lookup.table, lookup.entry);
  return (
    <Card title={titleOf(lookup, index)}>
      {lookup.steps.length > 0 ? (
        <Working lookup={lookup} />
      ) : (
        <p>
          Nothing blocks a {question.piece}, so its attacks from {question.square} are entry{" "}
          {lookup.entry} of <code>{lookup.table}</code>.
        </p>
      )}
      {excerpt && <Quotation excerpt={excerpt} />}
    </Card>
  );
}
