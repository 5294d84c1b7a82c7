"""What is exported, and what each table and lookup must give."""

import json
import random
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from walker import FAR, Board, Moves, turns

ROOK = Moves(turns(1, 0), FAR)
BISHOP = Moves(turns(1, 1), FAR)
KNIGHT = Moves(turns(2, 1))

# Between them, these use every layout and every helper.
PIECES: dict[str, tuple[str, list[Moves]]] = {
    "gold": ("WfF", [Moves([*turns(1, 0), (1, 1), (-1, 1)])]),
    "dragon": ("RF", [ROOK, Moves(turns(1, 1))]),
    "cannon": ("pR", [Moves(turns(1, 0), FAR, hops=True)]),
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
class Query:
    square: int
    occupied: int
    attacks: int


@dataclass(frozen=True)
class Lookup:
    piece: str
    span: int
    # What follows the square: `occupied`, a colour, or nothing.
    second: str
    queries: list[Query]

    def words(self) -> int:
        return -(-self.span // 64)


@dataclass
class Export:
    """One file. The command writes it when a language is added."""

    prefix: str
    command: list[str]
    lookups: list[Lookup] = field(default_factory=list)

    def source(self, language: str) -> str:
        return subprocess.run([*self.command, language], check=True, stdout=subprocess.PIPE).stdout.decode()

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
                queries.append(Query(board.number(*start), occupied, board.attacks([slider], start, occupied)))
                subset = subset - matter & matter
        lookups.append(Lookup(name, 64, "occupied", queries))
    others = [
        ("queen", "occupied", [ROOK, BISHOP]),
        ("knight", "", [KNIGHT]),
        ("king", "", [Moves(turns(1, 0) + turns(1, 1))]),
        ("pawn", "0", [Moves([(1, 1), (-1, 1)])]),
        ("pawn", "1", [Moves([(1, -1), (-1, -1)])]),
    ]
    return lookups + [Lookup(name, 64, second, sampled(board, piece, noise)) for name, second, piece in others]


def sampled(board: Board, piece: list[Moves], noise: random.Random) -> list[Query]:
    """Each square, on boards from half full to nearly empty."""
    queries = []
    for start in board.squares():
        occupied = 2 ** board.span() - 1
        for _ in range(5):
            occupied &= noise.getrandbits(board.span())
            queries.append(Query(board.number(*start), occupied, board.attacks(piece, start, occupied)))
    return queries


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
        Export("awkward", [awkward]),
        *(export(layout, f"chess --sliders {layout}", chess) for layout in ("split", "magic", "pext")),
    ]
    boards = {
        "mini": Board(5, 6, 8),
        "shogi": Board(9, 9, 9, by_columns=True),
        "xiangqi": Board(9, 10, 9),
        "tall": Board(6, 17, 8),
        "large": Board(16, 16, 16),
    }
    for prefix, board in boards.items():
        flags = f"pieces --width {board.width} --height {board.height} --stride {board.stride}"
        flags += " --by-columns" * board.by_columns
        flags += "".join(f" --piece {name}={betza}" for name, (betza, _) in PIECES.items())
        lookups = [
            Lookup(name, board.span(), "" if name == "gold" else "occupied", sampled(board, piece, noise))
            for name, (_, piece) in PIECES.items()
        ]
        every.append(export(prefix, flags, lookups))
    return every
