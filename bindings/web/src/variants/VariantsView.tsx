// Any chess variant: described as text, played on a board, and downloaded as a Cargo package.

import { signal } from "@preact/signals";
import { strToU8, zipSync } from "fflate";
import { download } from "../download.ts";
import { linkTo } from "../route.ts";
import { Button, Card, range, Select, TextField } from "../ui/controls.tsx";
import { complain, tell } from "../ui/notice.tsx";
import { Runner } from "../worker/runner.ts";
import { useJob } from "../worker/useJob.ts";
import { Editor } from "./Editor.tsx";
import { packageFiles, ready } from "./module.ts";
import {
  BUILT_IN,
  change,
  chooseGame,
  chosen,
  earlier,
  fault,
  good,
  names,
  play,
  replace,
  shown,
  takeBack,
  text,
  undo,
  values,
} from "./state.ts";
import { Table } from "./Table.tsx";
import type { jobs } from "./worker.ts";
import "../styles/variants.css";

const counter = new Runner<typeof jobs>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  ready,
);
const depth = signal(3);

function savePackage(): void {
  const { ini, name } = good.value.source;
  const folder = `${name.replace(/[^\w-]+/g, "_")}-engine`;
  const files = packageFiles(ini, name).map(({ path, text }) => [
    `${folder}/${path}`,
    strToU8(text),
  ]);
  download(`${folder}.zip`, zipSync(Object.fromEntries(files)));
}

async function copyLink(): Promise<void> {
  await navigator.clipboard.writeText(new URL(linkTo("variants"), location.href).href);
  tell("The link is copied. It holds the description and the moves.");
}

function Description() {
  const { game, ini } = values.value;
  const present = ini === "" ? game : "";
  return (
    <Card>
      <div class="controls">
        <Select
          label="Game"
          options={present ? BUILT_IN : ["", ...BUILT_IN]}
          value={present}
          text={(name) => name || "Your own"}
          onChange={(name) => name && chooseGame(name)}
        />
        {names.value.length > 1 && (
          <Select
            label="Variant to play"
            options={names.value}
            value={chosen.value}
            onChange={(play) => replace({ play, fen: "", moves: [] })}
          />
        )}
        <Button idle={earlier.value.length === 0} onClick={undo}>
          Undo the last choice
        </Button>
      </div>
      <Editor text={text.value} fault={fault.value} onChange={(ini) => change({ game: "", ini })} />
      <p class="hint">
        Edit it, and the board follows. The manual lists{" "}
        <a href="manual/variants.html#the-description">the keys</a> and{" "}
        <a href="manual/generator.html#betzas-notation">the letters for moves</a>.
      </p>
      <div class="buttons">
        <Button primary idle={fault.value !== undefined} onClick={savePackage}>
          Download a Cargo package
        </Button>
        <Button
          onClick={() =>
            copyLink().catch(() =>
              complain("Could not copy the link", "copy the page's address instead"),
            )
          }
        >
          Copy the link
        </Button>
      </div>
    </Card>
  );
}

function Perft() {
  const line = { fen: values.value.fen, moves: shown.value.played };
  const { result, fault, isStale } = useJob(counter, "perft", {
    ...good.value.source,
    line,
    depth: depth.value,
  });
  return (
    <div class="controls">
      <Select
        label="Perft depth"
        options={range(1, 7)}
        value={depth.value}
        onChange={(option) => {
          depth.value = option;
        }}
      />
      <p data-testid="perft" aria-busy={isStale}>
        {isStale || !result
          ? (fault ?? "Counting…")
          : `Sequences of legal moves: ${result.nodes.toLocaleString("en")}, counted in ${Math.ceil(result.milliseconds).toLocaleString("en")} ms`}
      </p>
    </div>
  );
}

function Position() {
  const { fen, played } = shown.value;
  const { kinds, unjudged } = good.value.about;
  return (
    <Card title="The position">
      <p>
        <code data-testid="fen">{fen}</code>
      </p>
      {played.length > 0 && <p class="hint">Moves: {played.join(" ")}</p>}
      <Perft />
      <TextField
        label="Start from a FEN"
        isLong
        value={values.value.fen}
        placeholder="the usual start"
        onChange={(fen) => change({ fen })}
      />
      <ul class="kinds" aria-label="Pieces">
        {kinds.map(({ letter, name, betza }) => (
          <li key={letter}>
            <b>{letter}</b> {name} <code>{betza}</code>
          </li>
        ))}
      </ul>
      {unjudged.length > 0 && (
        <p class="hint">These rules are not applied: {unjudged.join(", ")}.</p>
      )}
    </Card>
  );
}

export default function VariantsView() {
  const { status, isOver, played, legal, remark } = shown.value;
  const pass = legal.find(({ from }) => from === "pass");
  return (
    <div class="columns">
      <div class="stage">
        <Table />
        <div class="buttons">
          <p role="status" class={isOver ? "over" : undefined} data-testid="status">
            {status}
          </p>
          <Button idle={played.length === 0} onClick={takeBack}>
            Take back
          </Button>
          <Button idle={played.length === 0} onClick={() => replace({ moves: [] })}>
            Restart
          </Button>
          {pass && <Button onClick={() => play(pass.text)}>Pass</Button>}
        </div>
        {remark && <p class="alarm">{remark}</p>}
      </div>
      <div class="panel">
        <Description />
        <Position />
      </div>
    </div>
  );
}
