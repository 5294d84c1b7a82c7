"""Calls on boards that belong to no game."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._convert import check_range, flat, integers, whole


def shaped(name: str, boards: ArrayLike) -> NDArray[Any]:
    array = integers(name, boards)
    if array.ndim not in (2, 3) or array.shape[-1] != array.shape[-2] or not 5 <= array.shape[-1] <= 26:
        raise ValueError(
            f"{name} has the shape {array.shape}, but must be (side, side) or (n, side, side) with a side of 5 to 26"
        )
    return array


@contextmanager
def cells_of(name: str, boards: NDArray[Any]) -> Iterator[NDArray[np.uint8]]:
    """The cells as bytes. The native module checks bytes as it reads them, and then the bad one is looked for."""

    def check() -> None:
        check_range(name, boards, 0, 2, "0 for empty, 1 for X or 2 for O")

    if boards.itemsize > 1:
        check()
    try:
        yield flat(boards, np.uint8)
    except ValueError:
        check()
        raise


def movers_of(to_move: ArrayLike | None, shape: tuple[int, ...]) -> NDArray[np.uint8]:
    """A mover for each board, or 0 where the stones are to tell."""
    if to_move is None:
        return np.zeros(shape, dtype=np.uint8).reshape(-1)
    movers = integers(
        "to_move", {"X": 1, "O": 2}.get(to_move.upper(), to_move) if isinstance(to_move, str) else to_move
    )
    check_range("to_move", movers, 1, 2, "1 for X or 2 for O")
    if movers.shape not in ((), shape):
        raise ValueError(f"to_move has the shape {movers.shape}, but must be one number or have the shape {shape}")
    return flat(np.broadcast_to(movers, shape), np.uint8)


def score(boards: ArrayLike, keep: int = 10, demoted: int = 1) -> tuple[NDArray[np.uint16], NDArray[np.uint16]]:
    """Scores every empty point by its five-square windows, and returns `(flags, values)`.

    Each has an axis of 2, X and then O, before the rows. A flag sums what a move makes on its four lines: 30000 for a
    five, 5000 for an open four, 1000 for a four, 100 for an open three, and `keep` for three stones in a window, or
    `demoted` where they are cramped. A value is the point's positional worth.
    """
    array = shaped("boards", boards)
    weights = [whole("keep", keep, 0, 99), whole("demoted", demoted, 0, 99)]
    shape = (*array.shape[:-2], 2, *array.shape[-2:])
    flags = np.empty(shape, dtype=np.uint16)
    values = np.empty(shape, dtype=np.uint16)
    with cells_of("boards", array) as cells:
        _native.score(cells, array.shape[-1], weights, flags.reshape(-1), values.reshape(-1))
    return flags, values


def legal(boards: ArrayLike, rule: str, to_move: ArrayLike | None = None) -> NDArray[np.bool_]:
    """The mover's legal points as a mask: the empty ones, but for X's fouls in renju.

    `to_move` is 1 or 2, for all boards or for each. By default it is O where X has more stones, and otherwise X.
    A five on the board does not empty the mask.
    """
    array = shaped("boards", boards)
    masks = np.zeros(array.shape, dtype=np.bool_)
    with cells_of("boards", array) as cells:
        _native.legal(cells, array.shape[-1], rule, movers_of(to_move, array.shape[:-2]), masks.reshape(-1))
    return masks


def windows(width: int, height: int, length: int = 5) -> NDArray[np.int64]:
    """Every run of `length` points along a row, column or diagonal, as a row of offsets `row * width + column`."""
    sizes = whole("width", width, 1), whole("height", height, 1), whole("length", length, 1)
    return _native.windows(*sizes).reshape(-1, length)
