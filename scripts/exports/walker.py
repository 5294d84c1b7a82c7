"""Walks a piece's moves square by square. It shares nothing with the generator, not even Betza's notation."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

Step = tuple[int, int]
FAR = 99


def turns(long: int, short: int) -> list[Step]:
    """A leap in all its turns and reflections."""
    return sorted({(a * x, b * y) for x, y in [(long, short), (short, long)] for a in (1, -1) for b in (1, -1)})


@dataclass(frozen=True)
class Moves:
    steps: list[Step]
    limit: int = 1
    hops: bool = False
    lands_behind: bool = False
    lame: bool = False
    # "m" if it only moves, and "c" if it only captures.
    only: str = ""

    def turned(self) -> "Moves":
        return replace(self, steps=[(-right, -up) for right, up in self.steps])

    def allows(self, passed: list[int], occupied: int) -> bool:
        blockers = [place for place, square in enumerate(passed) if occupied >> square & 1]
        return blockers == [len(passed) - 1] if self.lands_behind else len(blockers) == self.hops


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    stride: int
    by_columns: bool = False

    def flags(self) -> str:
        return f"--width {self.width} --height {self.height} --stride {self.stride}" + " --by-columns" * self.by_columns

    def number(self, column: int, row: int) -> int:
        return column * self.stride + row if self.by_columns else row * self.stride + column

    def span(self) -> int:
        return self.number(self.width - 1, self.height - 1) + 1

    def squares(self) -> list[Step]:
        return [(column, row) for column in range(self.width) for row in range(self.height)]

    def where(self, test: Callable[[Step], object]) -> int:
        return sum(1 << self.number(*point) for point in self.squares() if test(point))

    def ray(self, start: Step, step: Step, limit: int = FAR) -> Iterator[int]:
        for leaps in range(1, limit + 1):
            column, row = start[0] + leaps * step[0], start[1] + leaps * step[1]
            if not (0 <= column < self.width and 0 <= row < self.height):
                return
            yield self.number(column, row)

    def run(self, start: Step, step: Step, within: int) -> list[int]:
        return list(takewhile(lambda square: within >> square & 1, self.ray(start, step)))

    def trips(self, piece: list[Moves], start: Step) -> Iterator[tuple[Moves, int, list[int]]]:
        """Each square that the piece might reach, with the moves that lead there and the squares on the way."""
        for moves in piece:
            for step in moves.steps:
                ray = list(self.ray(start, step, moves.limit))
                legs = list(self.ray(start, (int(step[0] / 2), int(step[1] / 2)), 1))
                for place in range(moves.hops, len(ray)):
                    yield moves, ray[place], legs if moves.lame else ray[:place]

    def attacks(self, piece: list[Moves], start: Step, occupied: int) -> int:
        return sum({1 << to for moves, to, passed in self.trips(piece, start) if moves.allows(passed, occupied)})

    def attackers(self, piece: list[Moves], target: int, occupied: int) -> int:
        return self.where(lambda start: self.attacks(piece, start, occupied) >> target & 1)

    def path(self, piece: list[Moves], start: Step, target: int) -> int:
        ways = [set(passed) for _, to, passed in self.trips(piece, start) if to == target]
        return sum(1 << square for square in set.intersection(*ways)) if ways else 0

    def shift(self, squares: int, step: Step) -> int:
        return sum(1 << to for at in self.squares() if squares >> self.number(*at) & 1 for to in self.ray(at, step, 1))

    def fill(self, squares: int, through: int, step: Step) -> int:
        starts = [point for point in self.squares() if squares >> self.number(*point) & 1]
        return squares | sum({1 << square for start in starts for square in self.run(start, step, through)})

    def in_runs(self, squares: int, length: int) -> int:
        """The squares that would stand in a run of this length, if they were in the set."""
        lines = [((x, y), (-x, -y)) for x, y in [(1, 0), (0, 1), (1, 1), (1, -1)]]
        return self.where(
            lambda at: any(sum(len(self.run(at, step, squares)) for step in line) >= length - 1 for line in lines)
        )
