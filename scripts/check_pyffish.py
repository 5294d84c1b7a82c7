#!/usr/bin/env python3
"""Checks generated lookups against Fairy-Stockfish, on seeded positions of boards up to 12 by 10.

Usage: scripts/check_pyffish.py PATH-TO-ROOKFIVE [VARIANTS.INI...]. It checks a list of its own, and every
`customPiece` in the files. Needs the package `pyffish`.
"""

import random
import re
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import pyffish  # type: ignore[import-not-found, import-untyped, unused-ignore]

# Fairy-Stockfish has no riders but those of W, F and N.
PIECES = "fR ffN FfW WfF RF BW nN nA nD pR pB fsW BN RN NN R3 Q K C Z H G bbN vR sR lW frF blB W2F2"
PIECES += " mfWcfF mRcpR gQ gR nZ L J W0 fN fsN fhN lvN sN flN lfN hrN hlN lfrbB fC bsZ pR3 fmWfcFbR"
BOARDS = [(8, 8), (9, 10), (12, 10), (5, 7)]
POSITIONS = 12
# What we refuse: `i` and `e` need a whole game, and a lame camel has no agreed path.
REFUSED = re.compile(r"[ie]|n[a-z]*[CL]")
# Where Fairy-Stockfish is known to be wrong.
FAULTS = {
    re.compile(r"([DAHGCLZJ])(\1|\d)"): "its riders of this leap have no moves",
    re.compile(r"N\d"): "it ignores a nightrider's limit",
}

Lookup = Callable[[int, int, int], int]


def lookups(program: str, width: int, height: int, betza: str) -> tuple[Lookup, Lookup]:
    """The piece's attacks and its moves, by colour, square and occupied squares."""
    flags = f"tables export pieces --width {width} --height {height} --piece a={betza} --colours --lang python"
    with tempfile.NamedTemporaryFile(suffix=".py") as file:
        subprocess.run([program, *flags.split()], check=True, stdout=file)
        names = runpy.run_path(file.name)

    def lookup(name: str) -> Lookup:
        function = names.get(name, names["a_attacks"])
        return lambda *arguments: int(function(*arguments[: function.__code__.co_argcount]))

    return lookup("a_attacks"), lookup("a_moves")


def fen(width: int, height: int, square: int, occupied: int, colour: int = 0) -> str:
    """The piece, among enemies that it may take."""
    cells = ["A" if at == square else "z" if occupied >> at & 1 else "." for at in range(width * height)]
    rows = "/".join("".join(cells[row * width :][:width]) for row in reversed(range(height)))
    rows = re.sub(r"\.+", lambda empty: str(len(empty[0])), rows)
    return f"{rows.swapcase()} b - - 0 1" if colour else f"{rows} w - - 0 1"


def difference(program: str, width: int, height: int, betza: str, variant: str) -> str | None:
    """A position in which the two disagree."""
    pyffish.load_variant_config(
        f"[{variant}]\nmaxFile = {width}\nmaxRank = {height}\nking = -\nimmobile = z\n"
        f"customPiece1 = a:{betza}\nstartFen = {fen(width, height, 0, 2)}\n"
    )
    attacks, moves = lookups(program, width, height, betza)
    noise = random.Random(1)
    for colour in [0, 1] * POSITIONS:
        square = noise.randrange(width * height)
        occupied = noise.getrandbits(width * height) & noise.getrandbits(width * height) | 1 << square
        position = fen(width, height, square, occupied, colour)
        targets = [re.findall(r"([a-z])(\d+)", move)[1] for move in pyffish.legal_moves(variant, position, [])]
        theirs = sum({1 << (int(row) - 1) * width + ord(column) - ord("a") for column, row in targets})
        if attacks(colour, square, occupied) & occupied | moves(colour, square, occupied) & ~occupied != theirs:
            return position
    return None


def main(program: str, *files: str) -> None:
    text = "\n".join(Path(file).read_text() for file in files)
    found = set(re.findall(r"(?m)^(?:customPiece\d+|king)\s*=\s*\w:(\w+)", text))
    pieces = sorted({*PIECES.split(), *(betza for betza in found if not REFUSED.search(betza))})
    wrong = []
    for number, betza in enumerate(pieces):
        differences = (difference(program, *sides, betza, f"piece{number}on{sides[0]}") for sides in BOARDS)
        if position := next(filter(None, differences), None):
            fault = next((fault for pattern, fault in FAULTS.items() if pattern.search(betza)), None)
            print(f"{betza} differs in {position}: {fault or 'no known fault explains it'}")
            wrong.append(fault)
    print(f"{len(pieces) - len(wrong)} of {len(pieces)} pieces agree with pyffish, of which the files have {len(found)}")
    sys.exit(None in wrong)


if __name__ == "__main__":
    main(*sys.argv[1:])
