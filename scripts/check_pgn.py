#!/usr/bin/env python3
"""Checks PGN files beside python-chess: `check_pgn.py PROBE FILE...`, where PROBE is the example `chess_probe`.

Each file is written out again by rookfive, and python-chess must read the same games from both. Then every
position must have the same FEN, Polyglot key, repetitions and verdict on material in both libraries, and
every move the same clocks and evaluation.
"""

import io
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.pgn
import chess.polyglot


def games(text: str) -> Iterator[chess.pgn.Game]:
    stream = io.StringIO(text, newline=None)
    while game := chess.pgn.read_game(stream):
        assert not game.errors, game.errors
        yield game


def words(comments: list[str]) -> list[str]:
    return " ".join(comments).split()


def content(game: chess.pgn.Game) -> list[object]:
    found: list[object] = [dict(game.headers), words(game.comments)]
    pending = list(game.variations)
    while pending:
        node = pending.pop()
        found.append((node.move, node.nags, words(node.starting_comments), words(node.comments), len(node.variations)))
        pending += node.variations
    return found


def facts(game: chess.pgn.Game) -> Iterator[str]:
    board = game.board()
    seen: dict[str, int] = {}
    for move in game.mainline_moves():
        board.push(move)
        fen = board.fen()
        key = fen.rsplit(" ", 2)[0]
        seen[key] = seen.get(key, int(key == game.board().epd())) + 1
        material = "".join(str(int(board.has_insufficient_material(color))) for color in chess.COLORS)
        yield f"{fen} {chess.polyglot.zobrist_hash(board):016x} {seen[key] - 1} {material}"


def annotations(node: chess.pgn.ChildNode) -> list[str]:
    """The clock and the time taken in milliseconds, the score and the depth; `-` where python-chess reads none."""
    times = ["-" if time is None else str(round(1000 * time)) for time in (node.clock(), node.emt())]
    score = node.eval()
    if score is None:
        return [*times, "-", "-"]
    # It takes ChessBase's centipawns, which have a depth and no point, for pawns.
    divisor = 100 if re.search(r"%eval\s[-+]?\d+,", " ".join(node.comments)) else 1
    centipawns = score.white().score()
    value = f"#{score.white().mate()}" if centipawns is None else str(centipawns // divisor)
    return [*times, value, "-" if node.eval_depth() is None else str(node.eval_depth())]


def check(probe: str, path: Path) -> None:
    def ours(mode: str) -> str:
        return subprocess.check_output([probe, mode, str(path)], encoding="utf-8")

    original = list(games(path.read_text(encoding="utf-8-sig", errors="replace")))
    for number, (game, again) in enumerate(zip(original, games(ours("pgn")), strict=True), 1):
        assert content(game) == content(again), f"{path}, game {number} reads back differently"
    expected = [line for game in original for line in facts(game)]
    for theirs, line in zip(expected, ours("facts").splitlines(), strict=True):
        assert theirs == line, f"{path}: {line}, where python-chess has {theirs}"
    theirs_by_ply = [annotations(node) for game in original for node in game.mainline()]
    for ply, (found, line) in enumerate(zip(theirs_by_ply, ours("annotations").splitlines(), strict=True)):
        agree = all(theirs in ("-", word) for theirs, word in zip(found, line.split(), strict=True))
        assert agree, f"{path}, ply {ply} of the file: {line}, where python-chess has {found}"
    print(f"{path.name}: {len(original)} games and {len(expected)} positions agree")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    for name in sys.argv[2:]:
        check(sys.argv[1], Path(name))
