"""A batch of games for self-play and tree search."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from .. import _native
from .._convert import LARGEST, check_range, flat, integers, whole
from ._boards import cells_of, movers_of, shaped

MOST_GAMES = 1 << 20
PLANES = 3


class TooManyGames(MemoryError, ValueError):
    """A batch over the limit of games."""


def _count(name: str, games: int) -> int:
    if operator.index(games) > MOST_GAMES:
        raise TooManyGames(f"{name} is {games}, but must be from 0 to {MOST_GAMES}")
    return whole(name, games, 0, MOST_GAMES)


class Batch:
    """Games of one size and rule that advance together. Every array that it gives is a new one, and yours to keep."""

    def __init__(self, games: int, size: int = 15, rule: str = "freestyle") -> None:
        """Starts this many games, up to about a million, on empty boards. Too many raise `MemoryError`."""
        self._shape = (_count("games", games), whole("size", size, 5, 26), int(size))
        self._batch = _native.Batch(*self._shape[:2], rule)

    @classmethod
    def from_boards(cls, boards: ArrayLike, rule: str = "freestyle", to_move: ArrayLike | None = None) -> Batch:
        """Games that start from these boards. `to_move` is as for `legal`. A board with a five is a finished game."""
        array = shaped("boards", boards)
        movers = movers_of(to_move, array.shape[:-2])
        batch = cls(len(movers), array.shape[-1], rule)
        with cells_of("boards", array) as cells:
            batch._batch.set_boards(cells, movers)
        return batch

    def __len__(self) -> int:
        return self._shape[0]

    def _indices(self, games: ArrayLike | slice) -> NDArray[np.int64]:
        """The games that a number, a slice, a mask or a list chooses."""
        if isinstance(games, slice):
            return np.arange(*games.indices(len(self)), dtype=np.int64)
        array = integers("games", games)
        if array.dtype == np.bool_:
            array = np.flatnonzero(self._one_each("games", array))
        elif not np.can_cast(array.dtype, np.int64):
            check_range("games", array, -LARGEST, LARGEST, "in the batch")
        return flat(array, np.int64)

    def _one_each(self, name: str, array: NDArray[Any]) -> NDArray[Any]:
        if array.shape != self._shape[:1]:
            raise ValueError(f"{name} has the shape {array.shape}, but must have {self._shape[:1]}, one for each game")
        return array

    def __getitem__(self, games: ArrayLike | slice) -> Batch:
        """A new batch with copies of the games that a number, a slice, a mask or a list of indices chooses."""
        indices = self._indices(games)
        chosen = object.__new__(type(self))
        chosen._shape = (_count("the number of games", len(indices)), *self._shape[1:])
        chosen._batch = self._batch.select(indices)
        return chosen

    def __setitem__(self, games: ArrayLike | slice, other: Batch) -> None:
        """Copies another batch's games into these places, or its one game into all of them."""
        indices = self._indices(games)
        if not isinstance(other, Batch):
            raise TypeError(f"only a Batch can be put into a Batch, not a {type(other).__name__}")
        if (other.size, other.rule) != (self.size, self.rule) or len(other) not in (1, len(indices)):
            raise ValueError(f"{other!r} does not fit {len(indices)} places of {self!r}")
        self._batch.assign(indices, (other.copy() if other is self else other)._batch)

    def copy(self) -> Batch:
        """A batch that goes its own way from here."""
        return self[:]

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Batch:
        return self.copy()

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

    def step(self, moves: ArrayLike, where: ArrayLike | None = None) -> NDArray[np.uint8]:
        """Plays `row * size + column` in each game, or in those that the mask `where` chooses. Returns the `outcomes`.

        A finished game ignores its move, and a foul loses. If any other move is not on an empty point, `ValueError`
        names it, and no game changes.
        """
        array = self._one_each("moves", integers("moves", moves))
        if array.dtype == object:
            check_range("moves", array, -LARGEST, LARGEST, "on the board")
        if where is None:
            return self._batch.step(flat(array, np.int64), None)
        mask = self._one_each("where", integers("where", where))
        check_range("where", mask, 0, 1, "true or false")
        return self._batch.step(flat(array, np.int64), flat(mask, np.uint8))

    def reset(self, games: ArrayLike | None = None) -> None:
        """Empties the boards of the finished games, or of those that a mask or a list of indices chooses."""
        indices = self._indices(self.outcomes != 0 if games is None else games)
        check_range("games", indices, 0, len(self) - 1, f"from 0 to {len(self) - 1}")
        self._batch.reset(indices)

    def planes(self, out: NDArray[Any] | None = None, dtype: DTypeLike = np.float32) -> NDArray[Any]:
        """A network's input, of shape `(games, 3, size, size)`, written into `out` if there is one.

        The planes are the mover's stones, the rival's, and all ones if the mover is X.
        """
        shape = (len(self), PLANES, *self._shape[1:])
        if out is None:
            out = np.empty(shape, dtype=dtype)
        if not isinstance(out, np.ndarray) or out.shape != shape or not out.flags.writeable:
            raise ValueError(f"out must be a writable array of the shape {shape}")
        if out.dtype.kind not in "biuf" or out.itemsize > 8:
            raise ValueError(f"the dtype is {out.dtype}, but must be bool, or a number of at most 64 bits")
        if out.flags.c_contiguous and out.flags.aligned:
            bits = f"u{out.itemsize}"
            self._batch.planes(out.reshape(-1).view(bits), int(np.ones(1, out.dtype).view(bits)[0]))
        else:
            out[...] = self.planes(dtype=np.bool_)
        return out

    @property
    def size(self) -> int:
        """The boards' side."""
        return self._shape[1]

    @property
    def rule(self) -> str:
        """The rule's name."""
        return self._batch.rule()

    @property
    def keys(self) -> NDArray[np.uint64]:
        """For each game, a hash of its stones and its turn, whatever the order of the moves."""
        return self._batch.keys()

    @property
    def boards(self) -> NDArray[np.uint8]:
        """The boards, of shape `(games, size, size)`."""
        boards = np.empty(self._shape, dtype=np.uint8)
        self._batch.cells(boards.reshape(-1))
        return boards

    @property
    def to_move(self) -> NDArray[np.uint8]:
        """For each game, 1 if X is to move and 2 if O is."""
        return self._batch.movers()

    @property
    def outcomes(self) -> NDArray[np.uint8]:
        """For each game, 0 while it goes on, 1 if X has won, 2 if O has, and 3 for a draw."""
        return self._batch.outcomes()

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
