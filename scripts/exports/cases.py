"""What is exported, and what each table and lookup must give."""

import json
import random
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from walker import FAR, Board, Moves, turns

ROOK = Moves(turns(1, 0), FAR)
BISHOP = Moves(turns(1, 1), FAR)
KNIGHT = Moves(turns(2, 1))

# Between them, these use every layout and every helper.
PIECES: dict[str, tuple[str, list[Moves]]] = {
    "gold": ("WfF", [Moves([*turns(1, 0), (1, 1), (-1, 1)])]),
    "pawn": ("mfWcfF", [Moves([(0, 1)], only="m"), Moves([(1, 1), (-1, 1)], only="c")]),
    "dragon": ("RF", [ROOK, Moves(turns(1, 1))]),
    "cannon": ("mRcpR", [Moves(turns(1, 0), FAR, only="m"), Moves(turns(1, 0), FAR, hops=True, only="c")]),
    "grasshopper": ("gB", [Moves(turns(1, 1), FAR, hops=True, lands_behind=True)]),
    "horse": ("nNnA", [Moves(turns(2, 1) + turns(2, 2), lame=True)]),
    "lance": ("fRbB3", [Moves([(0, 1)], FAR), Moves([(1, -1), (-1, -1)], 3)]),
    "rider": ("ffNNlpR4", [Moves([(1, 2), (-1, 2)], FAR), Moves([(-1, 0)], 4, hops=True)]),
}


@dataclass(frozen=True)
class Table:
    name: str
    bits: int
    shape: list[int]
    values: list[int]

    def words(self, bits: int) -> list[int]:
        """The numbers as a language with words of this size holds them, each cast to 64 unsigned bits."""
        if self.bits <= bits:
            return [value % 2**64 for value in self.values]
        return [(value >> shift) % 2**bits for value in self.values for shift in range(0, self.bits, bits)]


@dataclass(frozen=True)
class Lookup:
    # Such as `rook-attacks`.
    name: str
    # A letter for each argument and then for the answer: `n` is a number, `s` a set and `t` a truth.
    signature: str
    span: int
    # The arguments of each call, and then its answer.
    calls: list[list[int]]

    def words(self) -> int:
        return -(-self.span // 64)

    def numbers(self, kinds: str, values: list[int]) -> list[int]:
        """The values as numbers of 64 unsigned bits."""
        sizes = [self.words() if kind == "s" else 1 for kind in kinds]
        return [(value >> 64 * word) % 2**64 for value, size in zip(values, sizes) for word in range(size)]

    def given(self) -> list[int]:
        return [number for call in self.calls for number in self.numbers(self.signature[:-1], call)]

    def answers(self) -> list[int]:
        return [number for call in self.calls for number in self.numbers(self.signature[-1], call[-1:])]


@dataclass
class Export:
    """One file. The command writes it when a language is added."""

    prefix: str
    command: list[str]
    lookups: list[Lookup] = field(default_factory=list)

    def source(self, language: str) -> str:
        package = ["--package", "engine.board"] * (language in ("java", "go", "csharp"))
        return subprocess.run([*self.command, language, *package], check=True, stdout=subprocess.PIPE).stdout.decode()

    @cached_property
    def tables(self) -> list[Table]:
        """As the JSON export has them. Tables with lookups are checked through those."""
        if self.lookups:
            return []
        return [
            Table(
                table["name"].removeprefix(f"{self.prefix}-"),
                int(table["type"][1:]),
                table["shape"],
                list(flat(table["values"])),
            )
            for table in json.loads(self.source("json"))
        ]


def flat(values: Any) -> Iterator[int]:
    if isinstance(values, list):
        for inner in values:
            yield from flat(inner)
    else:
        yield int(values, 0) if isinstance(values, str) else values


def chess_lookups(noise: random.Random) -> list[Lookup]:
    """The sliders on every subset of the squares where a blocker matters, with noise on all the others."""
    board = Board(8, 8, 8)
    lookups = []
    for name, slider in (("rook", ROOK), ("bishop", BISHOP)):
        queries = []
        for start in board.squares():
            rays = board.attacks([slider], start, 0)
            matter = sum(1 << at for at in range(64) if board.attacks([slider], start, 1 << at) != rays)
            subset = 0
            for _ in range(1 << matter.bit_count()):
                occupied = subset | noise.getrandbits(64) & ~matter
                queries.append([board.number(*start), occupied, board.attacks([slider], start, occupied)])
                subset = subset - matter & matter
        lookups.append(Lookup(f"{name}-attacks", "nss", 64, queries))
    king, pawn = Moves(turns(1, 0) + turns(1, 1)), Moves([(1, 1), (-1, 1)])
    for name, piece in {"queen": [ROOK, BISHOP], "knight": [KNIGHT], "king": [king]}.items():
        lookups.append(reach(f"{name}-attacks", board, [piece], noise))
    pawns = reach("pawn-attacks", board, [[pawn], [pawn.turned()]], noise).calls
    return [*lookups, Lookup("pawn-attacks", "nns", 64, [[square, colour, to] for colour, square, to in pawns])]


def thinning(board: Board, noise: random.Random) -> Iterator[int]:
    """Sets of squares, from half the board to nearly none."""
    squares = board.where(lambda _: True)
    for _ in range(4):
        squares &= noise.getrandbits(board.span())
        yield squares


def reach(name: str, board: Board, colours: list[list[Moves]], noise: random.Random) -> Lookup:
    """A lookup of attacks, moves or attackers. It takes a colour if there are two."""
    is_blocked = any(moves.limit > 1 or moves.hops or moves.lame for moves in colours[0])
    is_reversed = name.endswith("attackers")
    calls = []
    for colour, piece in enumerate(colours):
        for start in noise.sample(board.squares(), 4) if is_reversed else board.squares():
            square = board.number(*start)
            for occupied in thinning(board, noise):
                found = board.attackers(piece, square, occupied) if is_reversed else board.attacks(piece, start, occupied)
                calls.append([colour] * (len(colours) - 1) + [square] + [occupied] * is_blocked + [found])
    return Lookup(name, "n" * len(colours) + "s" * is_blocked + "s", board.span(), calls)


def piece_lookups(name: str, piece: list[Moves], board: Board, noise: random.Random) -> list[Lookup]:
    def colours(but: str) -> list[list[Moves]]:
        white = [moves for moves in piece if moves.only != but]
        return [white, [moves.turned() for moves in white]]

    paths = [
        [colour, board.number(*start), target, board.path(captures, start, target)]
        for colour, captures in enumerate(colours("m"))
        for start in noise.sample(board.squares(), 3)
        for target in (board.number(*point) for point in board.squares())
    ]
    return [
        *(reach(f"{name}-{kind}", board, colours("m"), noise) for kind in ("attacks", "attackers")),
        *([reach(f"{name}-moves", board, colours("c"), noise)] if any(moves.only for moves in piece) else []),
        Lookup(f"{name}-path", "nnns", board.span(), paths),
    ]


def set_lookups(board: Board, noise: random.Random) -> list[Lookup]:
    steps = [*turns(1, 0), *turns(1, 1), *turns(2, 1), (0, 0), (board.width - 1, 0), (0, 1 - board.height), (70, -9)]
    cases = [(squares, step) for step in steps for squares in thinning(board, noise)]
    everywhere = board.where(lambda _: True)
    fills = [(squares, everywhere & ~list(thinning(board, noise))[2], step) for squares, step in cases]
    runs = [(squares, board.in_runs(squares, 4)) for squares, _ in cases]
    ranks = [[row, sum(1 << board.number(x, row) for x in range(board.width))] for row in range(board.height)]
    files = [[column, sum(1 << board.number(column, y) for y in range(board.height))] for column in range(board.width)]
    lookups = [
        ("board-mask", "s", [[everywhere]]),
        ("rank-mask", "ns", ranks),
        ("file-mask", "ns", files),
        ("shift", "snns", [[squares, *step, board.shift(squares, step)] for squares, step in cases]),
        ("fill", "ssnns", [[squares, way, *step, board.fill(squares, way, step)] for squares, way, step in fills]),
        ("has-4-in-a-row", "st", [[squares, int(squares & found != 0)] for squares, found in runs]),
        ("completes-4-in-a-row", "ss", [[squares, found & ~squares] for squares, found in runs]),
    ]
    return [Lookup(name, signature, board.span(), calls) for name, signature, calls in lookups]


def line_scores() -> Lookup:
    """Every neighbourhood of a point, as the scoring tests list them."""
    calls = []
    for line in (Path(__file__).parents[2] / "tests/data/lines.tsv").read_text().splitlines()[1:]:
        cells, _, _, flag, value = line.split()
        sides = [sum("-xo".index(cell) << 2 * at for at, cell in enumerate(side)) for side in (cells[:4], cells[5:])]
        calls.append([*sides, 10, 1, int(flag) * 256 + int(value)])
    return Lookup("line-score", "nnnnn", 1, calls)


def exports(program: str, awkward: str) -> list[Export]:
    def export(prefix: str, arguments: str, lookups: list[Lookup]) -> Export:
        return Export(prefix, [program, "tables", "export", *arguments.split(), "--prefix", prefix, "--lang"], lookups)

    listed = subprocess.run([program, "tables", "list", "--format", "json"], check=True, stdout=subprocess.PIPE)
    names = " ".join(table["name"] for table in json.loads(listed.stdout))
    masks = "window-masks window-masks-through"
    noise = random.Random(1)
    chess = chess_lookups(noise)
    every = [
        export("every", f"{names} rook-inner-masks", []),
        export("small", f"windows windows-through {masks} --width 7 --height 4 --length 4", []),
        export("wide", f"{masks} --size 11", []),
        export("wider", f"{masks} --size 12", []),
        export("shaped", "between line rays distances symmetries zobrist-keys --width 5 --height 3 --stride 30", []),
        export("gomoku", "scoring", [line_scores()]),
        Export("awkward", [awkward]),
        *(export(layout, f"chess --sliders {layout}", chess) for layout in ("split", "packed", "magic", "pext")),
    ]
    boards = {
        "mini": Board(5, 6, 8),
        "shogi": Board(9, 9, 9, by_columns=True),
        "xiangqi": Board(9, 10, 9),
        "tall": Board(6, 17, 8),
        "large": Board(16, 16, 16),
    }
    for prefix, board in boards.items():
        flags = f"pieces sets in-a-row {board.flags()} --length 4 --colours --attackers"
        flags += "".join(f" --piece {name}={betza}" for name, (betza, _) in PIECES.items())
        lookups = set_lookups(board, noise)
        for name, (_, piece) in PIECES.items():
            lookups += piece_lookups(name, piece, board, noise)
        every.append(export(prefix, flags, lookups))
    return every
