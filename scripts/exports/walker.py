"""Walks a piece's moves square by square. It shares nothing with the generator, not even Betza's notation."""

from collections.abc import Iterator
from dataclasses import dataclass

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
    lame: bool = False


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    stride: int
    by_columns: bool = False

    def number(self, column: int, row: int) -> int:
        return column * self.stride + row if self.by_columns else row * self.stride + column

    def span(self) -> int:
        return self.number(self.width - 1, self.height - 1) + 1

    def squares(self) -> list[Step]:
        return [(column, row) for column in range(self.width) for row in range(self.height)]

    def ray(self, start: Step, step: Step, limit: int) -> Iterator[int]:
        for leaps in range(1, limit + 1):
            column, row = start[0] + leaps * step[0], start[1] + leaps * step[1]
            if not (0 <= column < self.width and 0 <= row < self.height):
                return
            yield self.number(column, row)

    def attacks(self, piece: list[Moves], start: Step, occupied: int) -> int:
        reached = 0
        for moves in piece:
            for step in moves.steps:
                first = (int(step[0] / 2), int(step[1] / 2))
                if moves.lame and any(occupied >> leg & 1 for leg in self.ray(start, first, 1)):
                    continue
                passed = 0
                for square in self.ray(start, step, moves.limit):
                    if passed == moves.hops:
                        reached |= 1 << square
                    passed += occupied >> square & 1
                    if passed > moves.hops:
                        break
        return reached
