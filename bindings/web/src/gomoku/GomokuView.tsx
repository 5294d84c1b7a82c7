// A gomoku game, with the tools for studying it.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Card, Choice, plural } from "../ui/controls.tsx";
import { Terms } from "../ui/Terms.tsx";
import { reading } from "./archive.ts";
import { Explorer, GameList } from "./Collection.tsx";
import { shown } from "./desk.ts";
import { FileCard, RuleQuestion } from "./FileCard.tsx";
import { openTransfer } from "./files.ts";
import { GameBar } from "./GameBar.tsx";
import { GomokuBoard } from "./GomokuBoard.tsx";
import { kept } from "./kept.ts";
import { RULES } from "./link.ts";
import { Keys, Moves, Steps, stepByKey } from "./Moves.tsx";
import { OtherWork } from "./OtherWork.tsx";
import { keepInStep } from "./start.ts";
import { analysis } from "./tools/analysis.tsx";
import { opponent } from "./tools/opponent.tsx";
import { review } from "./tools/review.tsx";
import { scores } from "./tools/scores.tsx";
import { solver } from "./tools/solver.tsx";

const TOOLS = { scores, play: opponent, analyse: analysis, solve: solver, review };
type ToolName = keyof typeof TOOLS;

const toolName = kept<ToolName>("tool", "scores");

/** A large file takes a while to restore, and the view shows that. */
export async function start(): Promise<void> {
  keepInStep().finally(() => {
    isRestored.value = true;
  });
}

const isRestored = signal(false);

/** Listens to the whole page, and gives the way to stop. */
function listen(): () => void {
  const controller = new AbortController();
  const options = { signal: controller.signal };
  addEventListener("keydown", (event) => stepByKey(event, TOOLS[toolName.value]), options);
  addEventListener("dragover", (event) => event.preventDefault(), options);
  addEventListener("drop", (event) => openTransfer(event, event.dataTransfer), options);
  document.addEventListener("paste", (event) => openTransfer(event, event.clipboardData), options);
  return () => controller.abort();
}

function Tools() {
  const { Panel } = TOOLS[toolName.value];
  return (
    <Card>
      <div class="tabs">
        <Choice
          bare
          label="Tool"
          options={Object.keys(TOOLS) as ToolName[]}
          value={toolName.value}
          onChange={(name) => {
            toolName.value = name;
          }}
        />
      </div>
      <Panel />
    </Card>
  );
}

function Desk() {
  useLayoutEffect(listen, []);
  const tool = TOOLS[toolName.value];
  const { archive, heading, work } = shown.value;
  const unknownRule = work.rule ? undefined : heading.unknownRule;
  return (
    <div class="study">
      <GameBar />
      <div class="stage">
        {unknownRule ? <RuleQuestion cause={unknownRule} /> : <GomokuBoard tool={tool} />}
        {!unknownRule && <Steps tool={tool} />}
      </div>
      <div class="panel game">
        <FileCard />
        <Moves />
        {archive?.hasSeveral && <Explorer />}
        {archive && archive.count > 1 && <GameList count={archive.count} />}
      </div>
      <div class="panel tools">
        {!unknownRule && <Tools />}
        <Card>
          <Keys />
          <Terms names={RULES} label="The five ways to play" />
          <OtherWork />
        </Card>
      </div>
    </div>
  );
}

export default function GomokuView() {
  const file = reading.value;
  return (
    <>
      {file && (
        <p class="reading" role="status">
          Reading {file.name}: {plural(file.games, "game")}… <progress />
        </p>
      )}
      {isRestored.value ? <Desk /> : <p role="status">Loading…</p>}
    </>
  );
}
