// A position in the address bar.

import { listIn } from "../route.ts";
import type { Link, Rule, Stone } from "./module.ts";

export const RULES: Rule[] = ["freestyle", "standard", "renju", "caro", "caro-loose"];
export const EMPTY: Link = { size: 15, rule: "freestyle", x: [], o: [], first: "X", moves: [] };

export function queryOf({ size, rule, x, o, first, moves }: Link): Record<string, string> {
  return {
    size: `${size}`,
    rule,
    x: x.join("-"),
    o: o.join("-"),
    first: first === EMPTY.first ? "" : first,
    moves: moves.join("-"),
  };
}

/** The crate checks what this reads. */
export function linkIn(query: URLSearchParams): Link {
  return {
    size: Number(query.get("size") ?? EMPTY.size),
    rule: (query.get("rule") ?? EMPTY.rule) as Rule,
    x: listIn(query, "x"),
    o: listIn(query, "o"),
    first: (query.get("first") ?? EMPTY.first) as Stone,
    moves: listIn(query, "moves"),
  };
}

export function isSame(a: Link, b: Link): boolean {
  return JSON.stringify(queryOf(a)) === JSON.stringify(queryOf(b));
}
