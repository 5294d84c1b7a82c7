// A piece of one's own: described in Betza's notation, tried on a board, and downloaded.

import { computed, signal } from "@preact/signals";
import presets from "../../built/presets.json" with { type: "json" };
import { download } from "../download.ts";
import type { Design, Language, Zone } from "../gomoku/module.ts";
import { anyText, listOf, oneOf, pointName, whole } from "../query.ts";
import { extraOf, rememberExtra } from "../route.ts";
import { Download, downloadFailed } from "../tables/Download.tsx";
import { fileName } from "../tables/languages.tsx";
import { ClickPlaces, Legend, type Placement, picked, Squares } from "../tables/placing.tsx";
import { settings } from "../tables/settings.ts";
import { Board } from "../ui/Board.tsx";
import { between, type Cell, cellOf, nameOf, on, UNIT } from "../ui/cells.ts";
import { Button, Card, capitalised, range, Select, TextField } from "../ui/controls.tsx";

import { Helper } from "../worker/helper.ts";
import { useJob } from "../worker/useJob.ts";
import { Working } from "./Working.tsx";
import { hasZones, NOTATION, ZONES } from "./words.ts";

type Values = Design & Placement;

/** The pieces of each built-in variant. */
const PRESETS = presets as Record<string, Design[]>;
const SIDES = range(1, 26);
const ZONE_NAMES = Object.keys(ZONES) as Zone[];

const helper = new Helper();
const downloader = new Helper();
/** The built-in variant whose pieces are offered. */
const game = signal("xiangqi");
const offered = computed(() => PRESETS[game.value] ?? []);
/** The user's own piece, from before a preset took its place. */
const own = signal(extraOf("pieces") as Design | undefined);

function isOn({ width, height }: Design, name: string): boolean {
  return cellOf(name).column < width && cellOf(name).row < height;
}

const { values, change } = settings<Values>({
  view: "pieces",
  defaults: { name: "", betza: "", width: 9, height: 10, zone: "none", square: "a1", blockers: [] },
  example: { name: "cannon", betza: "mRcpR", square: "e3", blockers: ["c3", "e5", "e8", "h3"] },
  fields: {
    name: anyText,
    betza: anyText,
    width: whole(1, 26),
    height: whole(1, 26),
    zone: oneOf(ZONE_NAMES),
    square: pointName,
    blockers: listOf(pointName),
  },
  check: (values) => {
    const off = [values.square, ...values.blockers].find((name) => !isOn(values, name));
    if (off) throw new Error(`${off} is off the ${values.width}x${values.height} board`);
  },
});

/** Changes the piece or its board, and keeps on the board what stands there. */
function redesign(changes: Partial<Design>): void {
  const next = { ...values.value, ...changes };
  const middle = nameOf({ column: next.width >> 1, row: next.height >> 1 });
  const square = isOn(next, next.square) ? next.square : middle;
  const blockers = next.blockers.filter((name) => isOn(next, name) && name !== square);
  change({ ...next, square, blockers, zone: hasZones(next) ? next.zone : "none" });
}

function isAlike(a: Design, b: Design): boolean {
  return (["name", "betza", "width", "height", "zone"] as const).every((key) => a[key] === b[key]);
}

function startFrom(preset: Design): void {
  const { name, betza, width, height, zone } = values.value;
  const present = { name, betza, width, height, zone };
  if (!isAlike(preset, present) && !offered.value.some((known) => isAlike(known, present))) {
    own.value = present;
    rememberExtra("pieces", present);
  }
  redesign(preset);
}

async function save(design: Design, language?: Language, prefix?: string): Promise<void> {
  const source = await downloader.run("pieceSource", { design, language, prefix });
  const parts = ["rookfive", design.name.replace(/\s+/g, "_"), `${design.width}x${design.height}`];
  if (source) download(language ? fileName(parts, language, source) : "build.rs", source);
}

/** Xiangqi's two palaces, and the river between the fifth and sixth ranks. */
function PalacesAndRiver() {
  const cross = (row: number) =>
    between({ column: 3, row }, { column: 5, row: row + 2 }) +
    between({ column: 5, row }, { column: 3, row: row + 2 });
  return (
    <g class="zones">
      <path class="river" d={between({ column: -0.5, row: 4.5 }, { column: 8.5, row: 4.5 })} />
      {[0, 7].map((row) => (
        <g key={row} class="palace">
          <rect
            transform={on({ column: 2.5, row: row + 2.5 })}
            width={3 * UNIT}
            height={3 * UNIT}
          />
          <path d={cross(row)} />
        </g>
      ))}
    </g>
  );
}

function PieceBoard({ attacked }: { attacked: string[] }) {
  const { name, width, height, square, blockers } = values.value;
  const describe = (cell: Cell) => {
    const at = nameOf(cell);
    const facts = [
      at === square && name,
      blockers.includes(at) && "blocker",
      attacked.includes(at) && "attacked",
    ];
    return [at, ...facts.filter(Boolean)].join(", ");
  };
  return (
    <Board
      kind="chess"
      width={width}
      height={height}
      describe={describe}
      onPick={(cell) => change(picked(values.value, cell))}
    >
      <Squares width={width} height={height} blockers={blockers} attacked={attacked}>
        {hasZones(values.value) && <PalacesAndRiver />}
      </Squares>
      <g class="own-piece" transform={on(square)}>
        <circle r={16} />
        <text>{capitalised(name.slice(0, 1))}</text>
      </g>
    </Board>
  );
}

function Presets({ design }: { design: Design }) {
  const mine = own.value;
  return (
    <>
      <Select
        label="Start from"
        options={Object.keys(PRESETS)}
        value={game.value}
        onChange={(option) => {
          startFrom(PRESETS[option]?.[0] ?? design);
          game.value = option;
        }}
      />
      <div class="buttons">
        {offered.value.map((preset) => (
          <Button
            key={preset.name}
            pressed={isAlike(preset, design)}
            onClick={() => startFrom(preset)}
          >
            {capitalised(preset.name.replaceAll("-", " "))}
          </Button>
        ))}
        {mine && (
          <Button pressed={isAlike(mine, design)} onClick={() => startFrom(mine)}>
            Your {mine.name || "piece"}
          </Button>
        )}
      </div>
    </>
  );
}

function Description({ design }: { design: Design }) {
  const { name, betza, width, height, zone } = design;
  return (
    <>
      <div class="controls">
        <TextField
          label="Betza's notation"
          value={betza}
          onChange={(betza) => redesign({ betza })}
        />
        <TextField label="Name" value={name} onChange={(name) => redesign({ name })} />
        <Select
          label="Width"
          options={SIDES}
          value={width}
          onChange={(width) => redesign({ width })}
        />
        <Select
          label="Height"
          options={SIDES}
          value={height}
          onChange={(height) => redesign({ height })}
        />
        {hasZones(design) && (
          <Select
            label="Zone"
            options={ZONE_NAMES}
            value={zone}
            text={(zone) => ZONES[zone]}
            onChange={(zone) => redesign({ zone })}
          />
        )}
        <ClickPlaces blockers={values.value.blockers} onClear={() => change({ blockers: [] })} />
      </div>
      <details class="terms">
        <summary>How to write a piece</summary>
        <dl>
          {NOTATION.map(([letters, meaning]) => (
            <div key={letters}>
              <dt>{letters}</dt> <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <p class="hint">
          The board shows where the piece could capture. With m or c, the download also has its
          other moves. A built-in game's piece comes without its first moves and a palace's
          diagonals, and has its zone only on xiangqi's board.
        </p>
      </details>
    </>
  );
}

export default function PiecesView() {
  const { name, betza, width, height, zone, square, blockers } = values.value;
  const design = { name: name.trim() || "piece", betza: betza.trim(), width, height, zone };
  const { result, fault, isStale } = useJob(helper, "piece", { design, square, blockers });
  const attacked = [...new Set(result?.terms.flatMap(({ squares }) => squares))];
  return (
    <div class="columns">
      <div class="stage">
        <PieceBoard attacked={attacked} />
        <Legend />
      </div>
      <div class="panel">
        <Card>
          <Presets design={design} />
          <Description design={{ ...design, name, betza }} />
          <p role="status" class={fault && "alarm"} aria-busy={isStale} data-testid="attacked">
            {fault
              ? `There is no such piece: ${fault}.`
              : result
                ? `It attacks ${attacked.sort().join(" ") || "nothing"}.`
                : "Generating…"}
          </p>
        </Card>
        {result && (
          <Download save={(language, prefix) => save(design, language, prefix)}>
            <Button onClick={() => save(design).catch(downloadFailed)}>
              Download a build script
            </Button>
          </Download>
        )}
        {result && <Working worked={result} width={width} height={height} />}
      </div>
    </div>
  );
}
