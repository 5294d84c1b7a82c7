"""The engine on stacks of boards, and how hard it searches."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._convert import whole
from ._boards import cells_of, movers_of, shaped

DEFAULT_NODES = 10_000


class Effort(NamedTuple):
    time_ms: int | None
    nodes: int | None
    level: int | None


class Labels(NamedTuple):
    """For each board, the engine's move, and the mover's expected score from 0 to 1.

    `proven` is true where that score is certain. A board whose game is over has the move -1.
    """

    moves: NDArray[np.int64]
    win_rates: NDArray[np.float32]
    proven: NDArray[np.bool_]


def effort(time_ms: int | None, nodes: int | None, level: int | None, default: Effort) -> Effort:
    if time_ms is None and nodes is None:
        return default if level is None else Effort(None, None, whole("level", level, 1, 6))
    if level is not None:
        raise ValueError("a level has its own limits, so give no nodes or time with it")
    return Effort(
        None if time_ms is None else whole("time_ms", time_ms, 0),
        None if nodes is None else whole("nodes", nodes, 0),
        None,
    )


def best(
    boards: ArrayLike,
    rule: str = "freestyle",
    nodes: int | None = None,
    level: int | None = None,
    to_move: ArrayLike | None = None,
) -> Labels:
    """Searches each board on all cores, by default for 10,000 nodes, or as a `level` from 1 to 6 would.

    `to_move` is as for `legal`. The answers do not depend on the threads or on the other boards.
    """
    array = shaped("boards", boards)
    chosen = effort(None, nodes, level, Effort(None, DEFAULT_NODES, None))
    with cells_of("boards", array) as cells:
        moves, win_rates, proven = _native.best(
            cells, array.shape[-1], rule, movers_of(to_move, array.shape[:-2]), chosen
        )
    shape = array.shape[:-2]
    return Labels(moves.reshape(shape), win_rates.reshape(shape), proven.reshape(shape))
