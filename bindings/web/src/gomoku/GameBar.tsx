// The rule and the board, and opening and saving.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Button, capitalised, range, Select } from "../ui/controls.tsx";
import { complain, tell } from "../ui/notice.tsx";
import { future, newGame, open, past, redo, setRule, undo, view } from "./desk.ts";
import { openText, saveGame } from "./files.ts";
import { RULES } from "./link.ts";

const SIDES = range(5, 26);

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    tell("The link to this position is copied.");
  } catch {
    complain("Could not copy the link", "take it from the address bar");
  }
}

/** A phone has no key for pasting, so it needs a place to paste into. */
function PasteBox({ onClose }: { onClose: () => void }) {
  const text = useRef<HTMLTextAreaElement>(null);
  const submit = () => {
    openText(text.current?.value ?? "");
    onClose();
  };
  return (
    <div class="paste">
      <textarea
        ref={text}
        rows={3}
        aria-label="Moves or the text of a file"
        placeholder="h8 i9 h9, SGF, a diagram…"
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
  const isPasting = useSignal(false);
  const togglePasting = () => {
    isPasting.value = !isPasting.value;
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
          <Button onClick={() => newGame(size)}>New</Button>
          <Button onClick={() => chooser.current?.click()}>Open</Button>
          <Button onClick={togglePasting}>Paste</Button>
          <Button onClick={saveGame}>Save SGF</Button>
          <Button onClick={copyLink}>Copy link</Button>
        </div>
      </div>
      <input ref={chooser} type="file" hidden onChange={(event) => onChosen(event.currentTarget)} />
      {isPasting.value && <PasteBox onClose={togglePasting} />}
      {(undone || redone) && (
        <div class="buttons history">
          {undone && <Button onClick={undo}>↶ Undo {undone.action}</Button>}
          {redone && <Button onClick={redo}>↷ Redo {redone.action}</Button>}
        </div>
      )}
    </div>
  );
}
