// Any table as a file of source code.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { download } from "../download.ts";
import {
  type Exported,
  type Language,
  type Order,
  type Sliders,
  tableNames,
} from "../gomoku/module.ts";
import { chosen, setQuery } from "../route.ts";
import { Button, Card, Choice, plural, Scroller, Select } from "../ui/controls.tsx";
import { messageOf } from "../ui/notice.tsx";
import { Helper } from "../worker/helper.ts";
import { BoardShape, shapeInRoute } from "./BoardShape.tsx";

const LANGUAGES: Record<Language, { name: string; extension: string }> = {
  c: { name: "C and C++", extension: "h" },
  csharp: { name: "C#", extension: "cs" },
  python: { name: "Python", extension: "py" },
  rust: { name: "Rust", extension: "rs" },
  typescript: { name: "TypeScript", extension: "ts" },
  go: { name: "Go", extension: "go" },
  java: { name: "Java", extension: "java" },
  json: { name: "JSON", extension: "json" },
};
const SLIDERS: Sliders[] = ["split", "magic", "pext"];
const NAMES = [
  "chess",
  ...tableNames()
    .filter((name) => name !== "chess")
    .sort(),
];
const PREVIEW_LINES = 60;
const PREVIEW_CHARACTERS = 6000;

const helper = new Helper();

function ordered(): Order {
  return {
    name: chosen("name", NAMES, "chess"),
    language: chosen("language", Object.keys(LANGUAGES) as Language[], "c"),
    sliders: chosen("sliders", SLIDERS, "split"),
    ...shapeInRoute(),
  };
}

function order(change: Partial<Order>): void {
  setQuery("export", { ...ordered(), ...change });
}

function Preview({ file, source }: { file: string; source: string }) {
  const start = source.slice(0, PREVIEW_CHARACTERS).split("\n").slice(0, PREVIEW_LINES).join("\n");
  return (
    <figure class="source">
      <figcaption>{start === source ? file : `The start of ${file}`}</figcaption>
      <Scroller label={file}>
        <pre>{start}</pre>
      </Scroller>
    </figure>
  );
}

export default function ExportView() {
  const wanted = ordered();
  const { name, language, sliders } = wanted;
  // Java wants a file to have the name of its class.
  const stem = language === "java" ? "RookfiveTables" : name.replaceAll("-", "_");
  const file = `${stem}.${LANGUAGES[language].extension}`;
  const made = useSignal<{ key: string; exported?: Exported; fault?: string }>();
  const key = JSON.stringify(wanted);
  useEffect(() => {
    helper.run("export", wanted).then(
      (exported) => {
        if (exported) made.value = { key, exported };
      },
      (error) => {
        made.value = { key, fault: messageOf(error) };
      },
    );
  }, [key]);
  const { exported, fault } = made.value?.key === key ? made.value : {};

  return (
    <div class="columns reversed">
      <div class="panel">
        <Card>
          <div class="controls">
            <Select
              label="Table"
              options={NAMES}
              value={name}
              text={(name) => (name === "chess" ? "chess: every attack table, with lookups" : name)}
              onChange={(name) => order({ name })}
            />
            <Choice
              label="Language"
              options={Object.keys(LANGUAGES) as Language[]}
              value={language}
              text={(language) => LANGUAGES[language].name}
              onChange={(language) => order({ language })}
            />
            {name === "chess" && (
              <Choice
                label="Rooks and bishops"
                options={SLIDERS}
                value={sliders}
                onChange={(sliders) => order({ sliders })}
              />
            )}
            {name.startsWith("window") && <BoardShape shape={shapeInRoute()} onChange={order} />}
          </div>
          <div class="buttons">
            <Button
              primary
              idle={!exported}
              onClick={() => download(file, [exported?.source ?? ""])}
            >
              Download {file}
            </Button>
            <span class="hint" role="status">
              {exported && plural(exported.source.length, "byte")}
              {fault && `There is no table: ${fault}.`}
              {!exported && !fault && "Generating…"}
            </span>
          </div>
        </Card>
        {exported && (
          <Card title="What it holds">
            {exported.tables.map(({ name, number, shape, about }) => (
              <details key={name} open={exported.tables.length === 1}>
                <summary>
                  <code>{name}</code>{" "}
                  <small>
                    {shape.join(" × ")} of {number}
                  </small>
                </summary>
                <p>
                  {about
                    .split("`")
                    .map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}
                </p>
              </details>
            ))}
          </Card>
        )}
      </div>
      {exported && <Preview file={file} source={exported.source} />}
    </div>
  );
}
