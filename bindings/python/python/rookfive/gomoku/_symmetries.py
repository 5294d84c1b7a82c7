"""The eight turns and reflections of boards, moves and policies.

A symmetry is a number from 0 to 7. Bit 0 mirrors left and right, bit 1 mirrors top and bottom, and bit 2 then swaps
rows with columns. `training_arrays` gives them in this order.
"""

import math
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._convert import check_range, integers, whole


@cache
def _destinations(side: int, inverse: bool) -> NDArray[np.int64]:
    """For each symmetry, where it takes each cell."""
    table = _native.symmetries(whole("size", side, 5, 26)).reshape(8, -1)
    return np.argsort(table, axis=1) if inverse else table


def _chosen(symmetry: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.intp]:
    numbers = integers("symmetry", symmetry)
    check_range("symmetry", numbers, 0, 7, "from 0 to 7")
    if numbers.ndim > 1 or (numbers.ndim == 1 and numbers.shape != shape[:1]):
        raise ValueError(
            f"symmetry has the shape {numbers.shape}, but must be one number or have the shape {shape[:1]}"
        )
    return numbers.astype(np.intp).reshape(numbers.shape + (1,) * (len(shape) - numbers.ndim))


def turn_moves(moves: ArrayLike, size: int, symmetry: ArrayLike, inverse: bool = False) -> NDArray[np.int64]:
    """Where each move goes, under one symmetry or one for each. `inverse` undoes it, and -1 stays as it is."""
    array = integers("moves", moves)
    table = _destinations(size, bool(inverse))
    check_range("moves", array, -1, size * size - 1, "on the board")
    return np.where(array == -1, -1, table[_chosen(symmetry, array.shape), array.astype(np.intp)])


def turn_policies(policies: ArrayLike, symmetry: ArrayLike, inverse: bool = False) -> NDArray[Any]:
    """Turns arrays whose last axis has a number for each move, under one symmetry or one for each along the first."""
    array = np.asarray(policies)
    side = math.isqrt(array.shape[-1]) if array.ndim else 0
    if not 5 <= side <= 26 or side * side != array.shape[-1]:
        raise ValueError(f"policies has the shape {array.shape}, but must end in side * side with a side of 5 to 26")
    sources = _destinations(side, not inverse)[_chosen(symmetry, array.shape[:-1])]
    return np.take_along_axis(array, sources, axis=-1)


def turn_boards(boards: ArrayLike, symmetry: ArrayLike, inverse: bool = False) -> NDArray[Any]:
    """Turns boards, planes or masks of any dtype, whose last two axes are the rows and the columns."""
    array = np.asarray(boards)
    if array.ndim < 2 or array.shape[-1] != array.shape[-2] or not 5 <= array.shape[-1] <= 26:
        raise ValueError(f"boards has the shape {array.shape}, but must end in (side, side) with a side of 5 to 26")
    flat = array.reshape(*array.shape[:-2], array.shape[-1] ** 2)
    return turn_policies(flat, symmetry, inverse).reshape(array.shape)
