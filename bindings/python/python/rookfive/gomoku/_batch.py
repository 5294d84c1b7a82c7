"""A batch of games for self-play."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._convert import LARGEST, check_range, flat, integers, whole

MOST_GAMES = 1 << 20


class Batch:
    """Games of one size and rule that advance together. Every array that it gives is a new one, and yours to keep."""

    def __init__(self, games: int, size: int = 15, rule: str = "freestyle") -> None:
        """Starts this many games, up to about a million, on empty boards."""
        self._shape = (whole("games", games, 0, MOST_GAMES), whole("size", size, 5, 26), int(size))
        self._batch = _native.Batch(*self._shape[:2], rule)

    def __len__(self) -> int:
        return self._shape[0]

    def step(self, moves: ArrayLike) -> NDArray[np.uint8]:
        """Plays `row * size + column` in each game, and returns the `outcomes`.

        A finished game ignores its move, and a foul loses. If any other move is not on an empty point, `ValueError`
        names it, and no game changes.
        """
        array = integers("moves", moves)
        if array.shape != self._shape[:1]:
            raise ValueError(f"moves has the shape {array.shape}, but must have {self._shape[:1]}, one for each game")
        if array.dtype == object:
            check_range("moves", array, -LARGEST, LARGEST, "on the board")
        return self._batch.step(flat(array, np.int64))

    def reset(self, games: ArrayLike | None = None) -> None:
        """Empties the boards of the finished games, or of those that a mask or a list of indices chooses."""
        if games is None:
            return self._batch.reset(self.outcomes != 0)
        array = integers("games", games)
        if array.dtype == np.bool_:
            if array.shape != self._shape[:1]:
                raise ValueError(f"games has the shape {array.shape}, but a mask must have {self._shape[:1]}")
            return self._batch.reset(flat(array != 0, np.bool_))
        check_range("games", array, 0, len(self) - 1, f"from 0 to {len(self) - 1}")
        return self._batch.reset(np.isin(np.arange(len(self)), flat(array, np.int64)))

    @property
    def boards(self) -> NDArray[np.uint8]:
        """The boards, of shape `(games, size, size)`."""
        return self._batch.cells().reshape(self._shape)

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
        return self._batch.legal().reshape(self._shape)

    @property
    def threats(self) -> NDArray[np.int8]:
        """What a stone would make on each point, of shape `(games, 2, size, size)`, for X and then for O.

        0 is nothing or an occupied point, 1 a two, 2 a closed three, 3 a three, 4 two threes, 5 a four, 6 a four and
        a three, 7 an open four or two fours, 8 a five, and -1 a foul.
        """
        planes = np.empty((len(self), 2, *self._shape[1:]), dtype=np.int8)
        self._batch.threats(planes.reshape(-1))
        return planes
