"""Prints the Python rows of `docs/performance.md`: `python bench.py`, with the package and pyffish installed."""

import copy
import time
import timeit
from collections.abc import Callable

import numpy as np
import pyffish  # type: ignore[import-not-found]
import rookfive
from numpy.typing import NDArray
from rookfive import gomoku, variants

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


class NumpyTrees:
    """The nodes of search trees in NumPy alone, with each board kept from its mover's side."""

    def __init__(self, nodes: gomoku.Batch) -> None:
        self.stones = nodes.planes(dtype=np.bool_)[:, :2].reshape(len(nodes), 2, -1).copy()
        self.x_moves = nodes.to_move == 1
        self.counts = self.stones.sum(axis=(1, 2))
        self.outcomes = nodes.outcomes
        rows, columns = np.divmod(np.arange(SIDE * SIDE), SIDE)
        steps = np.arange(-4, 5)[:, None, None] * np.array([[0, 1], [1, 0], [1, 1], [1, -1]]).T
        rows, columns = rows + steps[:, 0, :, None], columns + steps[:, 1, :, None]
        self.is_inside = (0 <= rows) & (rows < SIDE) & (0 <= columns) & (columns < SIDE)
        self.lines = np.where(self.is_inside, rows * SIDE + columns, 0)
        self.corners = (2 * np.arange(GAMES) + 1) * SIDE * SIDE

    def expand(
        self, parents: Moves, moves: Moves, planes: NDArray[np.float32]
    ) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
        stones = self.stones[:, ::-1][parents].copy(order="C")
        flat = stones.reshape(-1)
        assert not flat[self.corners + moves].any() and not flat[self.corners + moves - SIDE * SIDE].any()
        flat[self.corners + moves] = True
        own = flat.take(self.corners + self.lines.take(moves, axis=2)) & self.is_inside.take(moves, axis=2)
        twos = own[:-1] & own[1:]
        won = (twos[:-3] & twos[2:-1] & own[4:]).any(axis=(0, 1))
        x_moved = self.x_moves[parents]
        outcomes = np.where(won, 2 - x_moved, 3 * (self.counts[parents] + 1 == SIDE * SIDE)).astype(np.uint8)
        legal = ~(stones[:, 0] | stones[:, 1])
        legal[outcomes != 0] = False
        planes.reshape(GAMES, 3, -1)[:, :2] = stones
        planes[:, 2] = (~x_moved).astype(np.float32)[:, None, None]
        return outcomes, legal


def searching(orders: Moves) -> None:
    """One step in each of 1,024 trees, from one of 16 nodes: gather, play, legal masks and planes."""
    nodes = gomoku.Batch(16 * GAMES)
    for moves in orders[:16]:
        nodes.step(np.tile(moves, 16))
    nodes[nodes.outcomes != 0] = gomoku.Batch(1)
    parents = np.arange(GAMES) + GAMES * np.random.default_rng(1).integers(16, size=GAMES)
    trees = NumpyTrees(nodes)
    planes = np.zeros((2, GAMES, 3, SIDE, SIDE), dtype=np.float32)

    def ours() -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
        leaves = nodes[parents]
        outcomes = leaves.step(orders[16])
        leaves.planes(out=planes[0])
        return outcomes, leaves.legal

    def theirs() -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
        return trees.expand(parents, orders[16], planes[1])

    assert [part.tobytes() for part in ours()] == [part.tobytes() for part in theirs()] and np.array_equal(*planes)
    fast, slow = np.min(
        [[timeit.timeit(way, number=20) / 20 * 1e6 for way in (ours, theirs)] for _ in range(30)], axis=0
    )
    print(f"| a step of a search on {GAMES:,} trees | {fast:.0f} µs | NumPy {slow:.0f} µs | {slow / fast:.1f}× |")


def one_game(rule: str) -> None:
    game = gomoku.Game(rule=rule)
    random = np.random.default_rng(2)
    while len(game.moves) < 60:
        game.play(random.choice(np.flatnonzero(game.legal)))
        if game.is_over:
            game.undo()
    for name, call in [("`copy.copy`", lambda: copy.copy(game)), ("`legal`", lambda: game.legal)]:
        print(
            f"| {name} of one {rule} game at move 60 | {min(timeit.repeat(call, number=1000, repeat=30)) * 1e3:.1f} µs | | |"
        )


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


def variant_plies(name: str) -> None:
    """Lists the moves and plays one, through a seeded game. pyffish is fastest from the latest FEN."""
    game, random = variants.Game(name), np.random.default_rng(3)
    while len(game.move_stack) < 60 and not game.is_game_over():
        game.push(random.choice(sorted(game.legal_moves())))
    moves = game.move_stack

    def ours() -> int:
        game, listed = variants.Game(name), 0
        for move in moves:
            listed += len(game.legal_moves())
            game.push(move)
        return listed

    def theirs() -> int:
        fen, listed = pyffish.start_fen(name), 0
        for move in moves:
            listed += len(pyffish.legal_moves(name, fen, []))
            fen = pyffish.get_fen(name, fen, [move])
        return listed

    assert ours() == theirs()
    times = [[min(timeit.repeat(ours, number=1, repeat=20)), timeit.timeit(theirs, number=1)] for _ in range(5)]
    fast, slow = np.min(times, axis=0) / len(moves) * 1e6
    print(f"| {name}, list the moves and play one | {fast:.1f} µs | pyffish {slow:.0f} µs | {slow / fast:.0f}× |")


def variant_steps(name: str) -> None:
    """200 steps of random games, each with its legal masks and with the finished games reset."""
    batch, random, orders = variants.Batch(name, GAMES), np.random.default_rng(4), []
    for _ in range(200):
        orders.append((batch.legal * random.integers(1, 256, (GAMES, batch.actions), dtype=np.uint8)).argmax(axis=1))
        batch.step(orders[-1])
        batch.reset()

    def play() -> None:
        batch = variants.Batch(name, GAMES)
        for moves in orders:
            assert batch.legal[0, moves[0]]
            batch.step(moves)
            batch.reset()

    rate = len(orders) * GAMES / min(timeit.repeat(play, number=1, repeat=7))
    print(f"| {name}, steps of a batch with legal masks | {rate / 1e6:.2f} million a second | | |")


if __name__ == "__main__":
    rookfive.set_threads(1)
    for variant in ("xiangqi", "shogi", "chess"):
        variant_plies(variant)
        variant_steps(variant)
    every_point = np.tile(np.arange(SIDE * SIDE), (GAMES, 1))
    games = np.ascontiguousarray(np.random.default_rng(0).permuted(every_point, axis=1)[:, :STEPS].T)
    stepping(games)
    searching(games)
    one_game("freestyle")
    one_game("renju")
    scoring(games)
