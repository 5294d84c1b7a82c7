#!/usr/bin/env python3
"""Plays random games beside pyffish, and compares the moves, FENs, checks and results.

Usage: scripts/check_variants.py BUILD-FOLDER GAMES PLIES [VARIANTS.INI [NAME...]], where the folder is such as
target/debug. Without a file it checks the built-in variants. Needs the package `pyffish`.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pyffish  # type: ignore[import-not-found, import-untyped, unused-ignore]


@dataclass(frozen=True)
class Ours:
    """One position, as `examples/variant_probe.rs` prints it."""

    ply: int
    last: str | None
    fen: str
    moves: list[str]
    check: bool
    verdict: str | None
    ending: str | None


@dataclass(frozen=True)
class Difference:
    what: str
    detail: str
    # Why it is no fault of ours, if that is known.
    excuse: str | None = None


def their_verdict(name: str, start: str, played: list[str], is_stuck: bool, white_to_move: bool) -> str | None:
    is_over, value = (True, pyffish.game_result(name, start, played)) if is_stuck else (False, 0)
    if not is_over:
        is_over, value = pyffish.is_optional_game_end(name, start, played)
    if not is_over:
        return None
    return "draw" if value == 0 else "white" if (value > 0) == white_to_move else "black"


def is_drop_mate(name: str, fen: str, move: str) -> bool:
    """pyffish lists a mate by pawn drop, and then scores it as a win for the mated side."""
    return "@" in move and not pyffish.legal_moves(name, fen, [move]) and pyffish.game_result(name, fen, [move]) > 0


def compare(name: str, start: str, played: list[str], ours: Ours, unjudged: list[str]) -> Iterator[Difference]:
    fen, moves = pyffish.get_fen(name, start, played), pyffish.legal_moves(name, start, played)
    # Makruk's count has the places of the en passant field and the clock.
    kept = 3 if "countingRule" in unjudged else None
    if fen.split()[:kept] != ours.fen.split()[:kept]:
        yield Difference("FEN", f"theirs is {fen}")
    only_theirs, only_ours = sorted(set(moves) - set(ours.moves)), sorted(set(ours.moves) - set(moves))
    if only_theirs or only_ours or len(ours.moves) != len(set(ours.moves)):
        is_excused = not only_ours and only_theirs and all(is_drop_mate(name, fen, move) for move in only_theirs)
        excuse = "pyffish lists a mate by pawn drop" if is_excused else None
        yield Difference("moves", f"only theirs {only_theirs}, only ours {only_ours}", excuse)
    if pyffish.gives_check(name, start, played) != ours.check and moves:
        yield Difference("check", f"ours is {ours.check}")
    verdict = their_verdict(name, start, played, not moves, ours.fen.split()[1] == "w")
    if verdict != ours.verdict and ours.verdict != "unjudged":
        is_excused = bool(unjudged) and bool(moves) and ours.ending is None
        yield Difference("result", f"theirs is {verdict}, ours {ours.verdict}", unjudged[0] if is_excused else None)


def check(folder: Path, arguments: list[str], unjudged: list[str], tally: Counter[str]) -> bool:
    name = arguments[0]
    lines = subprocess.check_output([folder / "examples/variant_probe", *arguments], text=True).splitlines()
    # pyffish takes the `1` of a start that ends in `w 0 1` for the clock, so it is given the FEN in full.
    start, played = json.loads(lines[0])["fen"], list[str]()
    if start.split()[:3] != pyffish.get_fen(name, pyffish.start_fen(name), []).split()[:3]:
        print(f"{name}: pyffish starts otherwise than {start}")
        return False
    for ours in (Ours(**json.loads(line)) for line in lines):
        played = [*played, ours.last] if ours.last else []
        tally["positions"] += 1
        tally[f"ended by {ours.ending}"] += ours.ending is not None
        for difference in compare(name, start, played, ours, unjudged):
            if difference.excuse is None:
                print(f"{name}: {difference.what} after {played[-1:]} in {ours.fen}: {difference.detail}", flush=True)
                return False
            tally[f"excused: {difference.excuse}"] += 1
    return True


def main(folder: str, games: str, plies: str, *file_and_names: str) -> None:
    file, names = list(file_and_names[:1]), file_and_names[1:]
    for path in file:
        # pyffish misreads a value that has a capital, or a space or a comment after it.
        text = re.sub(r"(?m)[ \t]*(#.*)?$", "", Path(path).read_text())
        pyffish.load_variant_config(text.replace("= True", "= true"))
    listing = [f"{folder}/rookfive", "variant", "list", "--format", "json", *(f"--config={path}" for path in file)]
    variants = [row for row in json.loads(subprocess.check_output(listing)) if not names or row["name"] in names]
    in_scope = [row for row in variants if not row["refused"]]
    tally = Counter[str]()
    agreed = sum(check(Path(folder), [row["name"], games, plies, *file], row["not_judged"], tally) for row in in_scope)
    print(f"{agreed} of {len(in_scope)} variants agree, and {len(variants) - len(in_scope)} are refused: {dict(+tally)}")
    sys.exit(agreed < len(in_scope))


if __name__ == "__main__":
    main(*sys.argv[1:])
