// The windows through a square of any board.

import { computed, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { download } from "../download.ts";
import type { Language } from "../gomoku/module.ts";
import { whole } from "../query.ts";
import { Board, Square } from "../ui/Board.tsx";
import { allCells, between, type Cell, LETTERS, nameOf, on } from "../ui/cells.ts";
import { Button, Card, plural, Scroller } from "../ui/controls.tsx";
import { messageOf } from "../ui/notice.tsx";
import { Terms } from "../ui/Terms.tsx";
import { BoardShape, GOMOKU, SHAPE_FIELDS, type Shape } from "./BoardShape.tsx";
import { Download } from "./Download.tsx";
import { fileName } from "./languages.tsx";
import { Windows } from "./module.ts";
import { settings } from "./settings.ts";

const GAMES: Record<string, Shape> = {
  Gomoku: GOMOKU,
  "Connect Four": { width: 7, height: 6, length: 4 },
  "Tic-tac-toe": { width: 3, height: 3, length: 3 },
};
const DIRECTIONS: Record<string, string> = {
  "1,0": "→ east",
  "0,1": "↑ north",
  "1,1": "↗\uFE0E north-east",
  "-1,1": "↖\uFE0E north-west",
};

interface Window {
  index: number;
  offsets: number[];
  first: Cell;
  last: Cell;
}

const { values, change } = settings<Shape & { offset: number | undefined }>({
  view: "windows",
  defaults: { ...GOMOKU, offset: undefined },
  fields: { ...SHAPE_FIELDS, offset: whole(0, 64 * 64) },
  check: ({ width, height, offset = 0 }) => {
    if (offset >= width * height)
      throw new Error(`offset ${offset} is off the ${width}x${height} board`);
  },
});

const width = computed(() => values.value.width);
const height = computed(() => values.value.height);
const length = computed(() => values.value.length);
/** The tables, or why there are none. */
const made = computed((): Windows | string => {
  try {
    return new Windows(width.value, height.value, length.value);
  } catch (error) {
    return messageOf(error);
  }
});

/** The window that is singled out. */
const singled = signal<number>();

const offset = computed(
  () => values.value.offset ?? offsetOf({ column: width.value >> 1, row: height.value >> 1 }),
);

function offsetOf({ column, row }: Cell): number {
  return row * width.value + column;
}

function cellAt(offset = 0): Cell {
  return { column: offset % width.value, row: Math.floor(offset / width.value) };
}

function through(windows: Windows, offset: number): Window[] {
  return Array.from(windows.through(offset), (index) => {
    const offsets = Array.from(windows.offsets(index));
    return { index, offsets, first: cellAt(offsets[0]), last: cellAt(offsets.at(-1)) };
  });
}

/** A square's name, or its column and row on a board with more columns than letters. */
function named(cell: Cell): string {
  return width.value <= LETTERS ? nameOf(cell) : `(${cell.column + 1}, ${cell.row + 1})`;
}

function reshape(shape: Shape): void {
  change({ ...shape, offset: undefined });
}

/** The export needs the large module, which is fetched only now. */
async function save(language: Language, prefix: string): Promise<void> {
  const { width, height, length } = values.value;
  const helper = new (await import("../worker/helper.ts")).Helper();
  const usual = { sliders: "split", stride: 0, number: "usual", prefix, package: "" } as const;
  const order = { ...usual, name: "windows windows-through", language, width, height, length };
  const made = await helper.run("export", order).finally(() => helper.close());
  const parts = ["rookfive", "windows", `${width}x${height}`, `length${length}`];
  if (made) download(fileName(parts, language, made.source), made.source);
}

function Picture({ windows }: { windows: Windows }) {
  const { width, height } = values.value;
  const shown = through(windows, offset.value);
  const single = shown.find(({ index }) => index === singled.value);
  const covered = new Set([offset.value, ...shown.flatMap(({ offsets }) => offsets)]);
  const ground = useMemo(
    () =>
      allCells(width, height).map((cell) => (
        <Square key={offsetOf(cell)} cell={cell} kind="plain" />
      )),
    [width, height],
  );
  return (
    <Board
      kind="windows"
      width={width}
      height={height}
      describe={(cell) =>
        `${named(cell)}, offset ${offsetOf(cell)}, ${plural(windows.through(offsetOf(cell)).length, "window")}`
      }
      onPick={(cell) => change({ offset: offsetOf(cell) })}
    >
      <g>{ground}</g>
      {shown.map(({ index, first, last }) => (
        <path key={index} class="window" d={between(first, last)} />
      ))}
      {single && <path class="window single" d={between(single.first, single.last)} />}
      <circle class="chosen" transform={on(cellAt(offset.value))} r={18} />
      {[...covered].map((at) => (
        <text
          key={`at ${at}`}
          class={at === offset.value ? "offset own" : "offset"}
          transform={on(cellAt(at))}
        >
          {at}
        </text>
      ))}
    </Board>
  );
}

function Row({ index, offsets, first, last }: Window) {
  const singleOut = () => {
    singled.value = index;
  };
  return (
    <tr onPointerEnter={singleOut}>
      <td>
        <button
          type="button"
          class="link"
          aria-pressed={index === singled.value}
          onFocus={singleOut}
          onClick={singleOut}
        >
          {index}
        </button>
      </td>
      <td>
        {DIRECTIONS[`${Math.sign(last.column - first.column)},${Math.sign(last.row - first.row)}`]}
      </td>
      <td>
        {named(first)} to {named(last)}
      </td>
      <td class="offsets">
        {offsets.map((at) =>
          at === offset.value ? <b key={at}>{at} </b> : <span key={at}>{at} </span>,
        )}
      </td>
    </tr>
  );
}

function List({ windows }: { windows: Windows }) {
  const shown = through(windows, offset.value);
  return (
    <Card
      title={`${plural(shown.length, "window")} through ${named(cellAt(offset.value))}, offset ${offset.value}`}
    >
      <Scroller label="The windows">
        <table>
          <thead>
            <tr>
              <th>index</th>
              <th>direction</th>
              <th>squares</th>
              <th>offsets</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((window) => (
              <Row key={window.index} {...window} />
            ))}
          </tbody>
        </table>
      </Scroller>
    </Card>
  );
}

export default function WindowsView() {
  const shape = values.value;
  const windows = made.value;
  const isMade = typeof windows !== "string";
  return (
    <div class="columns">
      <div class="stage">
        {isMade && <Picture windows={windows} />}
        <p class="hint">Click a square to see its windows. Its offset is row × width + column.</p>
      </div>
      <div class="panel">
        <Card>
          <div class="controls">
            <BoardShape shape={shape} onChange={reshape} />
            <div class="buttons">
              {Object.entries(GAMES).map(([name, shape]) => (
                <Button key={name} onClick={() => reshape(shape)}>
                  {name}
                </Button>
              ))}
            </div>
          </div>
          <p role="status">
            {isMade
              ? `This board has ${plural(windows.count(), "window")}.`
              : `There is no table: ${windows}.`}
          </p>
          <Terms names={["window", "offset"]} />
        </Card>
        {isMade && <Download save={save} />}
        {isMade && <List windows={windows} />}
      </div>
    </div>
  );
}
