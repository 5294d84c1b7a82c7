"""What the batches of all games have in common: indexing, stepping and resetting."""

from __future__ import annotations

import operator
from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native
from ._convert import LARGEST, check_range, flat, integers, whole

if TYPE_CHECKING:
    from typing_extensions import Self

MOST_GAMES = 1 << 20

Native = TypeVar("Native", _native.Batch, _native.VariantBatch)


class TooManyGames(MemoryError, ValueError):
    """A batch over the limit of games."""


def count_of(name: str, games: int) -> int:
    if operator.index(games) > MOST_GAMES:
        raise TooManyGames(f"{name} is {games}, but must be from 0 to {MOST_GAMES}")
    return whole(name, games, 0, MOST_GAMES)


def planes_array(out: NDArray[Any] | None, dtype: DTypeLike, shape: tuple[int, ...]) -> NDArray[Any]:
    """The caller's array for a network's input, checked, or a new one."""
    if out is None:
        out = np.empty(shape, dtype=dtype)
    if not isinstance(out, np.ndarray) or out.shape != shape or not out.flags.writeable:
        raise ValueError(f"out must be a writable array of the shape {shape}")
    if out.dtype.kind not in "biuf" or out.itemsize > 8:
        raise ValueError(f"the dtype is {out.dtype}, but must be bool, or a number of at most 64 bits")
    return out


class BaseBatch(ABC, Generic[Native]):
    _batch: Native
    _count: int

    @property
    @abstractmethod
    def _kind(self) -> Hashable:
        """What two batches must share to exchange games."""

    def __len__(self) -> int:
        return self._count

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
        if array.shape != (len(self),):
            raise ValueError(f"{name} has the shape {array.shape}, but must have {(len(self),)}, one for each game")
        return array

    def __getitem__(self, games: ArrayLike | slice) -> Self:
        """A new batch with copies of the games that a number, a slice, a mask or a list of indices chooses."""
        indices = self._indices(games)
        chosen = object.__new__(type(self))
        vars(chosen).update(vars(self))
        chosen._count = count_of("the number of games", len(indices))
        chosen._batch = self._batch.select(indices)
        return chosen

    def __setitem__(self, games: ArrayLike | slice, other: Self) -> None:
        """Copies another batch's games into these places, or its one game into all of them."""
        indices = self._indices(games)
        if not isinstance(other, BaseBatch):
            raise TypeError(f"only a Batch can be put into a Batch, not a {type(other).__name__}")
        if other._kind != self._kind or len(other) not in (1, len(indices)):
            raise ValueError(f"{other!r} does not fit {len(indices)} places of {self!r}")
        self._batch.assign(indices, (other.copy() if other is self else other)._batch)

    def copy(self) -> Self:
        """An independent copy of the batch."""
        return self[:]

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def step(self, moves: ArrayLike, where: ArrayLike | None = None) -> NDArray[np.uint8]:
        """Plays a move in each game, or in those that the mask `where` chooses. Returns the `outcomes`.

        A move is an index into a game's flattened `legal` mask, and a finished game ignores its move. If a move
        cannot be played, `ValueError` names it, and no game changes. In renju a foul can be played, and loses.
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
        """Starts the finished games afresh, or those that a mask or a list of indices chooses."""
        indices = self._indices(self.outcomes != 0 if games is None else games)
        check_range("games", indices, 0, len(self) - 1, f"from 0 to {len(self) - 1}")
        self._batch.reset(indices)

    @property
    def keys(self) -> NDArray[np.uint64]:
        """For each game, a hash of its position, whatever the order of the moves."""
        return self._batch.keys()

    @property
    def to_move(self) -> NDArray[np.uint8]:
        """For each game, 1 if X or white is to move, and 2 if O or black is."""
        return self._batch.movers()

    @property
    def outcomes(self) -> NDArray[np.uint8]:
        """For each game, 0 while it goes on, 1 if X or white has won, 2 if O or black has, and 3 for a draw.

        A variant's game has 4 if it has ended by a rule that rookfive does not judge.
        """
        return self._batch.outcomes()
