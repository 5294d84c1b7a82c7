// The words for a piece's zones and for Betza's letters.

import type { Design, Zone } from "../gomoku/module.ts";

export const ZONES: Record<Zone, string> = {
  none: "Goes anywhere",
  palace: "Stays in its palace",
  half: "Stays on its side of the river",
  river: "Steps sideways past the river",
};

/** The zones are those of xiangqi's board. */
export function hasZones({ width, height }: Design): boolean {
  return width === 9 && height === 10;
}

export const NOTATION: [letters: string, meaning: string][] = [
  ["W", "wazir: one step straight"],
  ["F", "ferz: one step diagonally"],
  ["N", "knight: a leap of two squares one way and one the other"],
  ["D", "dabbaba: a leap of two squares straight"],
  ["A", "alfil: a leap of two squares diagonally"],
  ["H", "a leap of three squares straight"],
  ["G", "a leap of three squares diagonally"],
  ["C", "camel: a leap of three squares one way and one the other"],
  ["Z", "zebra: a leap of three squares one way and two the other"],
  ["R B Q K", "the rook, bishop, queen and king, always as capital letters"],
  ["NN", "a doubled letter rides: it repeats its leap up to the first blocker"],
  ["R3", "at most three steps"],
  ["f b l r v s", "before a letter: only forward, backward, left, right, vertically or sideways"],
  ["m c", "before a letter: only to move, or only to capture"],
  ["nN nA nD nZ", "lame: a piece on the way stops it"],
  ["gQ", "it passes exactly one piece, and lands straight behind it"],
  ["pR", "it passes exactly one piece, and attacks up to the next"],
  ["WfF", "parts in a row add up"],
];
