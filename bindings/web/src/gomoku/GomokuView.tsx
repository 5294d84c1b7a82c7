// A gomoku game, with the tools for studying it.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Card, Choice } from "../ui/controls.tsx";
import { start } from "./desk.ts";
import { FileCard } from "./FileCard.tsx";
import { openTransfer } from "./files.ts";
import { GameBar } from "./GameBar.tsx";
import { GomokuBoard } from "./GomokuBoard.tsx";
import { Moves, Steps, stepByKey } from "./Moves.tsx";
import { analysis } from "./tools/analysis.tsx";
import { opponent } from "./tools/opponent.tsx";
import { review } from "./tools/review.tsx";
import { scores } from "./tools/scores.tsx";
import { solver } from "./tools/solver.tsx";
import { engine } from "./tools/tool.ts";

const TOOLS = { scores, play: opponent, analyse: analysis, solve: solver, review };
type ToolName = keyof typeof TOOLS;

const toolName = signal<ToolName>("scores");

await start();

function pickTool(name: ToolName): void {
  engine.stop();
  toolName.value = name;
}

/** Listens to the whole page, and gives the way to stop. */
function listen(): () => void {
  const controller = new AbortController();
  const options = { signal: controller.signal };
  addEventListener("keydown", stepByKey, options);
  addEventListener("dragover", (event) => event.preventDefault(), options);
  addEventListener("drop", (event) => openTransfer(event, event.dataTransfer), options);
  document.addEventListener("paste", (event) => openTransfer(event, event.clipboardData), options);
  return () => {
    controller.abort();
    engine.stop();
  };
}

export default function GomokuView() {
  useLayoutEffect(listen, []);
  const tool = TOOLS[toolName.value];
  return (
    <div class="columns study">
      <div class="stage">
        <GomokuBoard tool={tool} />
        <Steps />
      </div>
      <div class="panel">
        <Card>
          <GameBar />
        </Card>
        <Card>
          <div class="tabs">
            <Choice
              bare
              label="Tool"
              options={Object.keys(TOOLS) as ToolName[]}
              value={toolName.value}
              onChange={pickTool}
            />
          </div>
          <tool.Panel />
        </Card>
        <Moves />
        <FileCard />
      </div>
    </div>
  );
}
