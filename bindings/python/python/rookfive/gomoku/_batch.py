"""A batch of games for self-play and tree search."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from .. import _native
from .._batches import BaseBatch, count_of, planes_array
from .._convert import whole
from ._boards import cells_of, movers_of, shaped

PLANES = 3


class Batch(BaseBatch[_native.Batch]):
    """Games of one size and rule that advance together. Every array that it gives is a new one, and yours to keep.

    A move is `row * size + column`.
    """

    def __init__(self, games: int, size: int = 15, rule: str = "freestyle") -> None:
        """Starts this many games, up to about a million, on empty boards. Too many raise `MemoryError`."""
        self._count, self._size = count_of("games", games), whole("size", size, 5, 26)
        self._batch = _native.Batch(self._count, self._size, rule)

    @classmethod
    def from_boards(cls, boards: ArrayLike, rule: str = "freestyle", to_move: ArrayLike | None = None) -> Batch:
        """Games that start from these boards. `to_move` is as for `legal`. A board with a five is a finished game."""
        array = shaped("boards", boards)
        movers = movers_of(to_move, array.shape[:-2])
        batch = cls(len(movers), array.shape[-1], rule)
        with cells_of("boards", array) as cells:
            batch._batch.set_boards(cells, movers)
        return batch

    @property
    def _kind(self) -> tuple[int, str]:
        return self.size, self.rule

    @property
    def _shape(self) -> tuple[int, int, int]:
        return self._count, self._size, self._size

    def __reduce__(self) -> tuple[Callable[..., Batch], tuple[Any, ...], bytes]:
        # Plain bytes, since a pickled array names modules that differ between NumPy's versions.
        stored = (self.size, self.rule, self.boards.tobytes(), self.to_move.tobytes())
        return type(self)._from_bytes, stored, self.outcomes.tobytes()

    @classmethod
    def _from_bytes(cls, size: int, rule: str, boards: bytes, to_move: bytes) -> Batch:
        cells = np.frombuffer(boards, np.uint8).reshape(len(to_move), size, size)
        return cls.from_boards(cells, rule, np.frombuffer(to_move, np.uint8))

    def __setstate__(self, outcomes: bytes | NDArray[np.uint8]) -> None:
        self._batch.set_outcomes(np.frombuffer(bytes(outcomes), np.uint8))

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} games, {self.size}x{self.size} {self.rule}>"

    def planes(self, out: NDArray[Any] | None = None, dtype: DTypeLike = np.float32) -> NDArray[Any]:
        """A network's input, of shape `(games, 3, size, size)`, written into `out` if there is one.

        The planes are the mover's stones, the opponent's, and all ones if the mover is X.
        """
        out = planes_array(out, dtype, (len(self), PLANES, self._size, self._size))
        if out.flags.c_contiguous and out.flags.aligned:
            bits = f"u{out.itemsize}"
            self._batch.planes(out.reshape(-1).view(bits), int(np.ones(1, out.dtype).view(bits)[0]))
        else:
            out[...] = self.planes(dtype=np.bool_)
        return out

    @property
    def size(self) -> int:
        """The boards' side."""
        return self._size

    @property
    def rule(self) -> str:
        """The rule's name."""
        return self._batch.rule()

    @property
    def boards(self) -> NDArray[np.uint8]:
        """The boards, of shape `(games, size, size)`."""
        boards = np.empty(self._shape, dtype=np.uint8)
        self._batch.cells(boards.reshape(-1))
        return boards

    @property
    def legal(self) -> NDArray[np.bool_]:
        """The mover's legal points, shaped as the boards. A finished game has none.

        Nor has a renju game in which only fouls are left to X: play any empty point there.
        """
        masks = np.zeros(self._shape, dtype=np.bool_)
        self._batch.legal(masks.reshape(-1))
        return masks

    @property
    def threats(self) -> NDArray[np.int8]:
        """What a stone would make on each point, of shape `(games, 2, size, size)`, for X and then for O.

        0 is nothing or an occupied point, 1 a two, 2 a closed three, 3 a three, 4 two threes, 5 a four, 6 a four and
        a three, 7 an open four or two fours, 8 a five, and -1 a foul.
        """
        planes = np.empty((len(self), 2, *self._shape[1:]), dtype=np.int8)
        self._batch.threats(planes.reshape(-1))
        return planes
