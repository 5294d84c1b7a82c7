// Files and text: opened, dropped, pasted and saved.

import { download } from "../download.ts";
import { follow, parseLink } from "../route.ts";
import { plural } from "../ui/controls.tsx";
import { complain, messageOf, tell } from "../ui/notice.tsx";
import { reviewedSgf } from "../worker/reviews.ts";
import { inTurn, openFile, openLink, shown } from "./desk.ts";
import { linkIn } from "./link.ts";
import { Collection } from "./module.ts";
import { reviews } from "./reviews.ts";

/** How pictures, documents and archives start. */
const OTHER_FILES = /^(.PNG|\xff\xd8\xff|GIF8|RIFF|%PDF|PK.{2}.\0|7z\xbc|Rar!|\s*<svg)/s;

async function copyOf(source: Blob): Promise<Blob> {
  const most = Collection.mostBytes();
  if (source.size > most) throw new Error(`it is larger than ${most >> 20} MB`);
  const bytes = new Uint8Array(await source.arrayBuffer());
  if (
    source.type.startsWith("image/") ||
    OTHER_FILES.test(String.fromCharCode(...bytes.subarray(0, 16)))
  ) {
    throw new Error(
      "it is not a game file, but a picture, a document or an archive; unpack a zip first",
    );
  }
  return new Blob([bytes]);
}

/** Says whether that worked. The page keeps a copy, since the file on the disk may change. */
export function open(name: string, source: Blob): Promise<boolean> {
  return inTurn(`Could not open ${name}`, async () => {
    await openFile(name, await copyOf(source)).catch((error) => {
      const isOff = /is off the \d+x\d+ board/.test(messageOf(error));
      const hint =
        ". If it gives no size of its own, choose a larger one with the Board control, and open it again";
      throw isOff ? new Error(messageOf(error) + hint) : error;
    });
  });
}

/** Says whether the text is now on the board. */
export async function openText(text: string): Promise<boolean> {
  const link = parseLink(text);
  if (!link) return open("pasted text", new Blob([text]));
  if (link.view === "gomoku")
    return inTurn("Could not read the link", () => openLink(linkIn(link.query)));
  follow(link);
  return false;
}

async function openFirst(first: File, others: File[]): Promise<void> {
  const names = others.map(({ name }) => name).join(", ");
  if ((await open(first.name, first)) && names)
    tell(`The page holds one file at a time, so it opened ${first.name}, and not ${names}.`);
}

/** Opens what a drop or a paste holds. */
export function openTransfer(event: Event, transfer: DataTransfer | null): void {
  const [file, ...others] = transfer?.files ?? [];
  const text = transfer?.getData("text/plain");
  const isTyping = (event.target as Element).matches?.("[type=search], textarea");
  if (!file && (!text || isTyping)) return;
  event.preventDefault();
  if (file) openFirst(file, others);
  else if (text) openText(text);
}

function save(suffix: string, text: string, losses: string[]): void {
  download(`${shown.value.work.name.replace(/(\.\w+)?(\.gz)?$/, "")}${suffix}.sgf`, text);
  if (losses.length > 0) tell(`Saved, without ${losses.join(" or ")}.`);
}

export function saveGame(): void {
  const { work, archive, study, heading } = shown.value;
  const sgf = reviewedSgf(study, work.origin, work.game, reviews.value);
  save(archive && archive.count > 1 ? `-${work.game + 1}` : "", sgf, heading.losses);
}

export async function saveAll(): Promise<void> {
  const { edited, rule, usualRule, origin } = shown.value.work;
  const saved = await shown.value.archive
    ?.ask("saveAll", { edited, rule, usualRule, origin, reviews: reviews.value })
    .catch((error) => complain("Could not save", error));
  if (!saved) return;
  const faulty = saved.faulty > 0 ? [`${plural(saved.faulty, "game")} that could not be read`] : [];
  save("", saved.text, [...saved.losses, ...faulty]);
}
