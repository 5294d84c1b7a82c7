#!/usr/bin/env python3
"""Checks generated lookups against Fairy-Stockfish, on seeded positions of boards up to 12 by 10.

Usage: scripts/check_pyffish.py PATH-TO-ROOKFIVE. Needs the package `pyffish`.
"""

import random
import re
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Callable

import pyffish  # type: ignore[import-not-found, import-untyped, unused-ignore]

# Fairy-Stockfish has no riders but those of W, F and N.
PIECES = "fR ffN FfW WfF RF BW nN nA nD pR pB fsW BN RN NN R3 Q K C Z H G bbN vR sR lW frF blB W2F2"
BOARDS = [(8, 8), (9, 9), (9, 10), (10, 8), (12, 10), (5, 7)]
POSITIONS = 40


def lookup(program: str, width: int, height: int, betza: str) -> Callable[[int, int], int]:
    flags = f"tables export pieces --width {width} --height {height} --piece a={betza} --lang python"
    with tempfile.NamedTemporaryFile(suffix=".py") as file:
        subprocess.run([program, *flags.split()], check=True, stdout=file)
        attacks = runpy.run_path(file.name)["a_attacks"]
    return lambda square, occupied: int(attacks(*(square, occupied)[: attacks.__code__.co_argcount]))


def fen(width: int, height: int, square: int, occupied: int) -> str:
    """The piece, among enemies that it may take."""
    cells = ["A" if at == square else "z" if occupied >> at & 1 else "." for at in range(width * height)]
    rows = "/".join("".join(cells[row * width :][:width]) for row in reversed(range(height)))
    return re.sub(r"\.+", lambda empty: str(len(empty[0])), rows) + " w - - 0 1"


def main(program: str) -> None:
    noise = random.Random(1)
    for width, height in BOARDS:
        for number, betza in enumerate(PIECES.split()):
            variant = f"board{width}x{height}piece{number}"
            pyffish.load_variant_config(
                f"[{variant}]\nmaxFile = {width}\nmaxRank = {height}\nking = -\nimmobile = z\n"
                f"customPiece1 = a:{betza}\nstartFen = {fen(width, height, 0, 2)}\n"
            )
            attacks = lookup(program, width, height, betza)
            for _ in range(POSITIONS):
                square = noise.randrange(width * height)
                occupied = noise.getrandbits(width * height) & noise.getrandbits(width * height) | 1 << square
                position = fen(width, height, square, occupied)
                targets = [re.findall(r"([a-z])(\d+)", move)[1] for move in pyffish.legal_moves(variant, position, [])]
                theirs = sum({1 << (int(row) - 1) * width + ord(column) - ord("a") for column, row in targets})
                if attacks(square, occupied) != theirs:
                    sys.exit(f"{betza} differs in {position}")
    print(f"{len(PIECES.split())} pieces agree with pyffish on {len(BOARDS)} boards, in {POSITIONS} positions each")


if __name__ == "__main__":
    main(sys.argv[1])
