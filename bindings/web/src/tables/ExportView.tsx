// Any table as a file of source code.

import { download } from "../download.ts";
import {
  type Exported,
  type Order,
  type Sliders,
  tableNames,
  type Unsigned,
} from "../gomoku/module.ts";
import { anyText, oneOf, whole } from "../query.ts";
import { Button, Card, Choice, plural, range, Select, TextField } from "../ui/controls.tsx";
import { Terms } from "../ui/Terms.tsx";
import { Helper } from "../worker/helper.ts";
import { useJob } from "../worker/useJob.ts";
import { BoardShape, GOMOKU, SHAPE_FIELDS } from "./BoardShape.tsx";
import { Described, fileName, LANGUAGE_NAMES, LANGUAGES, Preview } from "./languages.tsx";
import { settings } from "./settings.ts";

const SLIDERS: Sliders[] = ["split", "magic", "pext"];
const NUMBERS: Unsigned[] = ["usual", "u8", "u16", "u32", "u64", "u128"];
const NAMES = [
  "chess",
  ...tableNames()
    .filter((name) => name !== "chess")
    .sort(),
];
/** The tables that are made for a board, and those of them that hold numbers rather than masks. */
const NUMBERED = ["windows", "windows-through"];
const FOR_A_BOARD = [...NUMBERED, "window-masks", "window-masks-through", "in-a-row"];
/** Stored links may name these tables, which the export `chess` has taken in. */
const PARTS_OF_CHESS = ["rook-lines", "rook-line-masks", "rook-line-multipliers"];
const WITH_PACKAGES = ["java", "go", "csharp"];
const MOST_STRIDE = 64;

const helper = new Helper();

const { values, change } = settings<Order>({
  view: "export",
  defaults: {
    name: "chess",
    language: "c",
    sliders: "split",
    ...GOMOKU,
    stride: 0,
    number: "usual",
    prefix: "",
    package: "",
  },
  fields: {
    name: (text) =>
      oneOf(NAMES, "a table from the list")(PARTS_OF_CHESS.includes(text) ? "chess" : text),
    language: oneOf(LANGUAGE_NAMES),
    sliders: oneOf(SLIDERS),
    ...SHAPE_FIELDS,
    stride: whole(0, MOST_STRIDE),
    number: oneOf(NUMBERS),
    prefix: anyText,
    package: anyText,
  },
});

/** Everything that tells this export from another. */
function nameParts({
  name,
  sliders,
  width,
  height,
  length,
  stride,
  number,
  prefix,
}: Order): (string | false)[] {
  const board = [
    `${width}x${height}`,
    `length${length}`,
    stride > 0 && `stride${stride}`,
    number !== "usual" && number,
  ];
  return [
    prefix || "rookfive",
    name,
    name === "chess" && sliders,
    ...(FOR_A_BOARD.includes(name) ? board : []),
  ];
}

function Controls({ order }: { order: Order }) {
  const { name, language, sliders, width, stride, number, prefix } = order;
  return (
    <div class="controls">
      <Select
        label="Table"
        options={NAMES}
        value={name}
        text={(name) => (name === "chess" ? "chess: every attack table, with lookups" : name)}
        onChange={(name) => change({ name })}
      />
      <Choice
        label="Language"
        options={LANGUAGE_NAMES}
        value={language}
        text={(language) => LANGUAGES[language].name}
        onChange={(language) => change({ language })}
      />
      {name === "chess" && (
        <Choice
          label="Rooks and bishops"
          options={SLIDERS}
          value={sliders}
          onChange={(sliders) => change({ sliders })}
        />
      )}
      {FOR_A_BOARD.includes(name) && (
        <>
          <BoardShape
            shape={order}
            onChange={(shape) => change({ ...shape, stride: stride > shape.width ? stride : 0 })}
          />
          <Select
            label="Stride"
            options={[0, ...range(width + 1, MOST_STRIDE)]}
            value={stride}
            text={(stride) => `${stride || width}`}
            onChange={(stride) => change({ stride })}
          />
          <Select
            label="Type"
            options={NUMBERS}
            value={number}
            onChange={(number) => change({ number })}
          />
        </>
      )}
      <TextField
        label="Prefix"
        value={prefix}
        placeholder="none"
        onChange={(prefix) => change({ prefix })}
      />
      {WITH_PACKAGES.includes(language) && (
        <TextField
          label={language === "csharp" ? "Namespace" : "Package"}
          value={order.package}
          placeholder="the usual"
          onChange={(name) => change({ package: name })}
        />
      )}
    </div>
  );
}

function Contents({ tables }: Exported) {
  return (
    <Card title="What it holds">
      {tables.map(({ name, number, shape, about }) => (
        <details key={name} open={tables.length === 1}>
          <summary>
            <code>{name}</code>{" "}
            <small>
              {shape.join(" × ")} of {number}
            </small>
          </summary>
          <Described text={about} />
        </details>
      ))}
    </Card>
  );
}

export default function ExportView() {
  const order = {
    ...values.value,
    prefix: values.value.prefix.trim(),
    package: values.value.package.trim(),
  };
  const made = useJob(helper, "export", order);
  const { result: exported, fault } = made.isStale ? {} : made;
  const file = fileName(nameParts(order), order.language, exported?.source);
  return (
    <div class="columns reversed">
      <div class="panel">
        <Card>
          <Controls order={values.value} />
          <div class="buttons">
            <Button primary idle={!exported} onClick={() => download(file, exported?.source ?? "")}>
              Download {file}
            </Button>
            <span class="hint" role="status">
              {exported && plural(exported.source.length, "byte")}
              {fault && `There is no table: ${fault}.`}
              {!exported && !fault && "Generating…"}
            </span>
          </div>
          <p class="hint">
            A prefix starts every name, so that two exports can meet in one program.
          </p>
          {order.name === "chess" && <Terms names={SLIDERS} label="The three layouts" />}
          {FOR_A_BOARD.includes(order.name) && <Terms names={["window", "offset", "stride"]} />}
        </Card>
        {exported && <Contents {...exported} />}
      </div>
      <Preview file={file} source={exported?.source ?? ""} />
    </div>
  );
}
