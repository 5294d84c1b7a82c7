"""Prints the Python rows of `docs/performance.md`: `python bench.py`, with the package installed."""

import time
from collections.abc import Callable

import numpy as np
import rookfive
from numpy.typing import NDArray
from rookfive import gomoku

GAMES = 1024
SIDE = 15
STEPS = 60
Moves = NDArray[np.int64]


class NumpyBatch:
    """Freestyle games in NumPy alone. A step reads just the four lines through each move, from padded boards."""

    def __init__(self) -> None:
        width = SIDE + 8
        self.padded = np.zeros(GAMES * width * width, dtype=np.uint8)
        self.corners = np.arange(GAMES) * width * width
        self.cells = np.array([(row + 4) * width + column + 4 for row, column in np.ndindex(SIDE, SIDE)])
        strides = np.array([1, width, width + 1, width - 1])
        self.lines = (np.arange(-4, 5)[:, None] * strides)[:, :, None]
        self.vacant = np.ones((GAMES, SIDE * SIDE), dtype=np.bool_)
        self.stones = np.zeros(GAMES, dtype=np.uint8)
        self.outcomes = np.zeros(GAMES, dtype=np.uint8)

    def step(self, moves: Moves) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
        live = np.flatnonzero(self.outcomes == 0)
        moves = moves[live]
        assert self.vacant[live, moves].all()
        movers = 1 + self.stones[live] % 2
        at = self.corners[live] + self.cells[moves]
        self.padded[at] = movers
        self.stones[live] += 1
        own = self.padded.take(at + self.lines) == movers
        twos = own[:-1] & own[1:]
        won = (twos[:-3] & twos[2:-1] & own[4:]).any(axis=(0, 1))
        self.outcomes[live] = np.where(won, movers, np.where(self.stones[live] == SIDE * SIDE, 3, 0))
        self.vacant[live, moves] = False
        self.vacant[self.outcomes != 0] = False
        return self.outcomes.copy(), self.vacant.copy()


def timed_steps(
    step: Callable[[Moves], tuple[NDArray[np.uint8], NDArray[np.bool_]]], orders: Moves
) -> tuple[float, bytes]:
    started = time.perf_counter()
    for moves in orders:
        outcomes, legal = step(moves)
    return (time.perf_counter() - started) / len(orders), outcomes.tobytes() + legal.tobytes()


def stepping(orders: Moves) -> None:
    ours, theirs = [], []
    for _ in range(30):
        batch = gomoku.Batch(GAMES)
        ours.append(timed_steps(lambda moves, batch=batch: (batch.step(moves), batch.legal), orders))  # type: ignore[misc]
        theirs.append(timed_steps(NumpyBatch().step, orders))
        assert ours[-1][1] == theirs[-1][1]
    fast, slow = min(ours)[0] * 1e6, min(theirs)[0] * 1e6
    print(f"| a step of {GAMES:,} games, with legal masks | {fast:.0f} µs | NumPy {slow:.0f} µs | {slow / fast:.1f}× |")


def scoring(orders: Moves) -> None:
    batch = gomoku.Batch(GAMES)
    for moves in orders[:40]:
        batch.step(moves)
    for count in (256, 65_536):
        boards = np.resize(batch.boards, (count, SIDE, SIDE))
        times = []
        for _ in range(30):
            started = time.perf_counter()
            gomoku.score(boards)
            times.append(time.perf_counter() - started)
        print(f"| scoring a board, in a stack of {count:,} | {min(times) / count * 1e9:.0f} ns | | |")


if __name__ == "__main__":
    rookfive.set_threads(1)
    every_point = np.tile(np.arange(SIDE * SIDE), (GAMES, 1))
    games = np.ascontiguousarray(np.random.default_rng(0).permuted(every_point, axis=1)[:, :STEPS].T)
    stepping(games)
    scoring(games)
