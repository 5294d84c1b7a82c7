// A position in the address bar.

import { type Field, listOf, oneOf, pointName, readQuery, whole } from "../query.ts";
import type { Link, Rule } from "./module.ts";
import { STONES } from "./words.ts";

export const RULES: Rule[] = ["freestyle", "standard", "renju", "caro", "caro-loose"];
export const EMPTY: Link = { size: 15, rule: "freestyle", x: [], o: [], first: "X", moves: [] };

const move: Field<string> = (text) => (text === "pass" ? text : pointName(text));

export function queryOf(link: Link): object {
  const { size, rule, x, o, first, moves } = link;
  return { size, rule, x, o, first: first === EMPTY.first ? "" : first, moves };
}

/** The crate checks that the points are on the board and vacant. */
export function linkIn(query: URLSearchParams): Link {
  return readQuery(query, EMPTY, {
    size: whole(5, 26),
    rule: oneOf(RULES),
    x: listOf(pointName),
    o: listOf(pointName),
    first: oneOf(STONES),
    moves: listOf(move),
  });
}

export function isSame(a: Link, b: Link): boolean {
  return JSON.stringify(queryOf(a)) === JSON.stringify(queryOf(b));
}
