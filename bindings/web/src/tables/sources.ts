// Finds a table's entry in the files of `generated/`.

import bishopSlots from "../../built/bishop_slots.rs.pack?url";
import leapers from "../../built/leapers.rs.pack?url";
import rookLines from "../../built/rook_lines.rs.pack?url";
import rookMasks from "../../built/rook_masks.rs.pack?url";
import { unpack } from "../packs.ts";

export interface Excerpt {
  file: string;
  /** The numbers, from 1, of its first line and of the entry's. */
  first: number;
  entry: number;
  lines: string[];
}

interface Source {
  file: string;
  lines: string[];
}

/** The lines shown on each side of an entry. */
const CONTEXT = 2;

async function read(file: string, url: string): Promise<Source> {
  return { file: `generated/${file}`, lines: (await (await unpack(url)).text()).split("\n") };
}

let masks: Source = { file: "", lines: [] };
let others: Source[] = [];

/** Downloads the files, which must come before any lookup in them. */
export async function readSources(): Promise<void> {
  [masks, ...others] = await Promise.all([
    read("rook_masks.rs", rookMasks),
    read("rook_lines.rs", rookLines),
    read("bishop_slots.rs", bishopSlots),
    read("leapers.rs", leapers),
  ]);
}

/** The lines around a table's number of this index. */
export function entryOf(table: string, index: number): Excerpt | undefined {
  const declaration = `pub static ${table.toUpperCase().replaceAll("-", "_")}:`;
  for (const { file, lines } of others) {
    const start = lines.findIndex((line) => line.startsWith(declaration));
    let numbers = 0;
    for (let at = start + 1; start >= 0 && at < lines.length; at++) {
      numbers += lines[at]?.match(/0x\w+/g)?.length ?? 0;
      if (numbers > index) {
        const first = at - CONTEXT;
        return {
          file,
          first: first + 1,
          entry: at + 1,
          lines: lines.slice(first, at + CONTEXT + 1),
        };
      }
    }
  }
  return undefined;
}

/** A square's rook mask, with the picture above it. */
export function rookMaskOf(square: string): Excerpt {
  const { file, lines } = masks;
  const at = lines.findIndex((line) => line.startsWith(`const ${square.toUpperCase()}:`));
  const first = lines.lastIndexOf("", at) + 1;
  return { file, first: first + 1, entry: at + 1, lines: lines.slice(first, at + 1) };
}
