"""A batch of games of one variant, for self-play and tree search."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from .. import _native
from .._batches import BaseBatch, count_of, planes_array
from .._convert import integers
from ._rules import Config, ini_of, rules_of


class Batch(BaseBatch[_native.VariantBatch]):
    """Games of one variant that advance together. Every array that it gives is a new one, and yours to keep.

    A move is a number below `actions`. The numbers and the planes are from the mover's side of the board. They depend
    only on the variant's rules, and stay the same in every release.
    """

    def __init__(self, name: str, n: int, config: Config = None) -> None:
        """Starts `n` games, up to about a million. `name` and `config` are as for `Game`."""
        self._start(name, ini_of(config), count_of("n", n))

    def _start(self, name: str, ini: str, count: int) -> None:
        self._name, self._ini, self._count = name, ini, count
        self._rules = rules_of(name, ini)
        self._batch = _native.VariantBatch(self._rules, count)
        self._plane_names = self._batch.plane_names()

    @classmethod
    def from_fens(cls, name: str, fens: Sequence[str], config: Config = None) -> Batch:
        """Games that start from these positions. `reset` still goes to the variant's own start."""
        if isinstance(fens, str):
            raise TypeError("fens must be a list of FENs, not one string")
        return cls._replayed(name, ini_of(config), list(fens), [])

    @classmethod
    def _replayed(cls, name: str, ini: str, fens: list[str], played: list[list[int]]) -> Batch:
        batch = object.__new__(cls)
        batch._start(name, ini, count_of("the number of FENs", len(fens)))
        batch._batch.replay(fens, played)
        return batch

    def __reduce__(self) -> tuple[Callable[..., Batch], tuple[Any, ...]]:
        return type(self)._replayed, (self._name, self._ini, *self._batch.histories())

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} games of {self._name}>"

    @property
    def _kind(self) -> tuple[str, str]:
        return self._name, self._ini

    @property
    def name(self) -> str:
        """The variant's name."""
        return self._name

    @property
    def actions(self) -> int:
        """How many moves the variant numbers, which is the size of a policy."""
        return self._rules.actions()

    @property
    def legal(self) -> NDArray[np.bool_]:
        """The legal moves, as a mask of shape `(games, actions)`. A finished game has none."""
        masks = np.empty((len(self), self.actions), dtype=np.bool_)
        self._batch.legal(masks.reshape(-1))
        return masks

    @property
    def fens(self) -> list[str]:
        """Each game's position."""
        return self._batch.fens()

    @property
    def plane_names(self) -> list[str]:
        """What each of the `planes` holds, such as `mover +p` or `opponent hand n`."""
        return list(self._plane_names)

    def planes(self, out: NDArray[Any] | None = None, dtype: DTypeLike = np.float32) -> NDArray[Any]:
        """A network's input, of shape `(games, planes, ranks, files)`, written into `out` if there is one.

        Row 0 is the rank farthest from the mover. A count, such as of the pawns in a hand, fills its whole plane.
        """
        out = planes_array(out, dtype, (len(self), len(self._plane_names), *self._rules.shape()))
        if out.dtype == np.bool_ and any("hand" in name or "checks" in name for name in self._plane_names):
            raise ValueError(f"the planes of {self._name} hold counts, so the dtype cannot be bool")
        if out.flags.c_contiguous and out.flags.aligned:
            bits = f"u{out.itemsize}"
            self._batch.planes(out.reshape(-1).view(bits), np.arange(256).astype(out.dtype).view(bits))
        else:
            out[...] = self.planes(dtype=np.uint8)
        return out

    def actions_of(self, moves: Sequence[str]) -> NDArray[np.int64]:
        """The numbers of some legal moves, one for each game."""
        self._one_each("moves", np.asarray(moves))
        return np.array([self._batch.action_of(game, move) for game, move in enumerate(moves)], dtype=np.int64)

    def moves_of(self, actions: ArrayLike) -> list[str | None]:
        """The move that each number gives in its game, or `None` where it is not legal."""
        numbers = self._one_each("actions", integers("actions", actions)).tolist()
        return [self._batch.move_of(game, at) if 0 <= at < self.actions else None for game, at in enumerate(numbers)]
