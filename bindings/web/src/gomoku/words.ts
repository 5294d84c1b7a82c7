// How the page names things.

import type { Foul, Stone, View } from "./module.ts";

export const STONES: Stone[] = ["X", "O"];
export const PLAYER: Record<Stone, string> = { X: "Black", O: "White" };
export const FOUL_SIGN: Record<Foul, string> = {
  "double-three": "3·3",
  "double-four": "4·4",
  overline: "6+",
};

export function other(stone: Stone): Stone {
  return stone === "X" ? "O" : "X";
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function plies(count: number): string {
  return `${count} ${count === 1 ? "ply" : "plies"}`;
}

export function status({ end, toMove }: View): string {
  if (!end) return `${PLAYER[toMove]} to move`;
  if (!end.winner) return "Drawn";
  return `${PLAYER[end.winner]} has won${end.foul ? `, by Black's ${end.foul}` : ""}`;
}
