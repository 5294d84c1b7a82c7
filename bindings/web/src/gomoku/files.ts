// Files in and out: chosen, dropped, pasted and saved.

import { download } from "../download.ts";
import { plural } from "../ui/controls.tsx";
import { tell } from "../ui/notice.tsx";
import { open, shown } from "./desk.ts";

export function openText(text: string): void {
  open("pasted text", new Blob([text]));
}

/** Opens what a drop or a paste holds. */
export function openTransfer(event: Event, transfer: DataTransfer | null): void {
  const file = transfer?.files[0];
  const text = transfer?.getData("text/plain");
  const isTyping = (event.target as Element).matches?.("[type=search], textarea");
  if (!file && (!text || isTyping)) return;
  event.preventDefault();
  if (file) open(file.name, file);
  else if (text) openText(text);
}

function save(suffix: string, games: number[]): void {
  const { work, games: file } = shown.value;
  const losses = new Set<string>();
  const faulty = games.filter((game) => file.summaries[game]?.fault);
  const sound = games.filter((game) => !file.summaries[game]?.fault);
  const texts = sound.map((game) => {
    const original = file.collection.study(game);
    for (const loss of original.heading().losses) losses.add(loss);
    const text = work.edited[game] ?? original.sgf();
    original.free();
    return text;
  });
  if (faulty.length > 0) losses.add(`${plural(faulty.length, "game")} that could not be read`);
  download(`${work.name.replace(/(\.\w+)?(\.gz)?$/, "")}${suffix}.sgf`, texts);
  if (losses.size > 0) tell(`Saved, without ${[...losses].join(" or ")}.`);
}

export function saveGame(): void {
  const { work, games } = shown.value;
  save(games.summaries.length > 1 ? `-${work.game + 1}` : "", [work.game]);
}

export function saveAll(): void {
  save("", [...shown.value.games.summaries.keys()]);
}
