// The rule and the board, and opening and saving.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { linkTo } from "../route.ts";
import { Button, capitalised, range, Select } from "../ui/controls.tsx";
import { complain, tell } from "../ui/notice.tsx";
import { future, newGame, past, redo, setRule, undo, view } from "./desk.ts";
import { open, openText, saveGame } from "./files.ts";
import { RULES } from "./link.ts";
import { unstored } from "./store.ts";

const SIDES = range(5, 26);

/** The text of the Paste box, while it is open. */
const pasted = signal<string>();

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(new URL(linkTo("gomoku"), location.href).href);
    tell("The link to this position is copied.");
  } catch {
    complain("Could not copy the link", "take it from the address bar");
  }
}

/** A phone has no key for pasting, so it needs a place to paste into. */
function PasteBox() {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  // Text that fails to open stays, to be corrected.
  const submit = async () => {
    box.current?.focus();
    if (await openText(pasted.value ?? "")) pasted.value = undefined;
  };
  return (
    <div class="paste">
      <textarea
        ref={box}
        rows={3}
        aria-label="Moves or the text of a file"
        placeholder="h8 i9 h9, SGF, a diagram, a link…"
        value={pasted.value}
        onInput={(event) => {
          pasted.value = event.currentTarget.value;
        }}
      />
      <Button primary onClick={submit}>
        Open the text
      </Button>
    </div>
  );
}

export function GameBar() {
  const { size, rule } = view.value.link;
  const chooser = useRef<HTMLInputElement>(null);
  const togglePasting = () => {
    pasted.value = pasted.value === undefined ? "" : undefined;
  };
  const onChosen = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await open(file.name, file);
    input.value = "";
  };
  const undone = past.value.at(-1);
  const redone = future.value.at(-1);
  return (
    <div class="bar">
      <div class="controls">
        <Select label="Rule" options={RULES} value={rule} text={capitalised} onChange={setRule} />
        <Select
          label="Board"
          options={SIDES}
          value={size}
          text={(side) => `${side}×${side}`}
          onChange={newGame}
        />
        <div class="buttons">
          <Button onClick={saveGame}>Save SGF</Button>
          <Button onClick={copyLink}>Copy link</Button>
        </div>
        <div class="buttons history">
          <Button onClick={() => newGame()}>New</Button>
          <Button onClick={() => chooser.current?.click()}>Open</Button>
          <Button onClick={togglePasting}>Paste</Button>
          {undone && (
            <Button onClick={undo}>
              ↶ Undo <span>{undone.action}</span>
            </Button>
          )}
          {redone && (
            <Button onClick={redo}>
              ↷ Redo <span>{redone.action}</span>
            </Button>
          )}
        </div>
      </div>
      <input ref={chooser} type="file" hidden onChange={(event) => onChosen(event.currentTarget)} />
      {pasted.value !== undefined && <PasteBox />}
      {unstored.value && (
        <p class="alarm" role="status" data-testid="unstored">
          {unstored.value}
        </p>
      )}
    </div>
  );
}
