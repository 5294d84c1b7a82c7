"""Plain Python rules to check against, and the public data."""

from pathlib import Path

import numpy as np
import pytest

REPOSITORY = Path(__file__).resolve().parents[3]
PUBLIC = REPOSITORY.parent / "shared" / "data"
needs_public = pytest.mark.skipif(not PUBLIC.exists(), reason="needs the public data in ../shared")

STEPS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def rows_of(name):
    return [line.split("\t") for line in (PUBLIC / name).read_text().splitlines()[1:]]


def place(name, side=15):
    return side - int(name[1:]), ord(name[0]) - ord("a")


def board_of(black, white):
    board = np.zeros((15, 15), dtype=np.uint8)
    for cell, names in [(1, black), (2, white)]:
        for name in set(names.split()) - {"-"}:
            board[place(name)] = cell
    return board


def wins(board, row, column, cell, rule):
    """Whether a stone there makes a winning line."""

    def at(y, x):
        return board[y][x] if 0 <= y < len(board) and 0 <= x < len(board) else -1

    for dy, dx in STEPS:
        length, ends = 1, []
        for sign in (1, -1):
            y, x = row + sign * dy, column + sign * dx
            while at(y, x) == cell:
                length, y, x = length + 1, y + sign * dy, x + sign * dx
            ends.append(at(y, x))
        enclosed = rule.startswith("caro") and ends == [3 - cell] * 2
        overline_wins = rule in ("freestyle", "caro-loose") or (rule == "renju" and cell == 2)
        if (length == 5 and not enclosed) or (length > 5 and overline_wins):
            return True
    return False
