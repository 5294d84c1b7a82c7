"""One game, with the engine and the solver."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from typing import Literal, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._convert import whole
from ._boards import cells_of, movers_of, shaped
from ._search import Effort, effort


class Analysis(NamedTuple):
    """The engine's view, from the mover's side. `win_in` counts plies, and is negative for a proven loss."""

    move: str
    eval: int
    win_rate: float
    win_in: int | None
    depth: int
    line: list[str]
    nodes: int


class Solution(NamedTuple):
    """Whether the mover has a forced win, and its moves. It is `unknown` if a limit came first."""

    result: Literal["win", "none", "unknown"]
    line: list[str]


class Game:
    """A game under a rule. Points are named as `h8`, with `a1` at the bottom left. It draws itself in a notebook."""

    _game: _native.Game

    def __init__(self, size: int = 15, rule: str = "freestyle") -> None:
        """An empty board, with X to move."""
        side = whole("size", size, 5, 26)
        self._game = _native.Game(np.zeros(side * side, dtype=np.uint8), side, rule, 0)

    @classmethod
    def _of(cls, native: _native.Game) -> Game:
        game = cls.__new__(cls)
        game._game = native
        return game

    @classmethod
    def from_board(cls, board: ArrayLike, rule: str = "freestyle", to_move: int | None = None) -> Game:
        """A game that starts from these stones. The mover is 1 or 2, or by default what their counts imply."""
        array = shaped("board", board)
        if array.ndim != 2:
            raise ValueError(f"board has the shape {array.shape}, but must be (side, side)")
        with cells_of("board", array) as cells:
            return cls._of(_native.Game(cells, len(array), rule, int(movers_of(to_move, ())[0])))

    @classmethod
    def parse(cls, text: str, rule: str | None = None, size: int = 15) -> Game:
        """The first game of a text, such as `h8 i9 h9` or SGF. The rule is by default the text's, or freestyle."""
        native = _native.Games.parse(text, whole("size", size, 5, 26), rule).read()
        if native is None:
            raise ValueError("the text holds no game")
        for warning in native.warnings(True):
            warnings.warn(warning, stacklevel=2)
        return cls._of(native)

    def play(self, move: str | SupportsIndex | tuple[int, int]) -> None:
        """Plays a name, an index `row * size + column`, or a pair of row and column. A foul loses the game."""
        if isinstance(move, str):
            move = self.index(move)
        elif isinstance(move, (tuple, list)):
            row, column = move
            move = whole("the row", row, 0, self.size - 1) * self.size + whole("the column", column, 0, self.size - 1)
        self._game.play(whole("the move", move, 0))

    def undo(self) -> str | None:
        """Takes the last move back and returns it, or `None` if there is none."""
        return self._game.undo()

    def index(self, name: str) -> int:
        """A point's index in a flattened board."""
        return self._game.index(name)

    def best(self, time_ms: int | None = None, nodes: int | None = None, level: int | None = None) -> Analysis:
        """Searches for the best move, by default for a second, or plays as a `level` from 1 to 6.

        With `nodes` it uses one thread, and is repeatable.
        """
        return Analysis(**self._game.best(effort(time_ms, nodes, level, Effort(1000, None, None))))

    def solve(self, threes: bool = False, time_ms: int | None = None, nodes: int | None = None) -> Solution:
        """Looks for the mover's win by fours, or by fours and threes, by default for up to a minute."""
        return Solution(*self._game.solve(bool(threes), effort(time_ms, nodes, None, Effort(60_000, None, None))))

    def sgf(self) -> str:
        """The game as SGF, with any variations and comments that its file had."""
        return self._game.sgf()

    @property
    def board(self) -> NDArray[np.uint8]:
        """The stones, as a new array."""
        return self._game.cells().reshape(self.size, self.size)

    @property
    def legal(self) -> NDArray[np.bool_]:
        """The mover's legal points. There are none once the game is over."""
        return self._game.legal()

    @property
    def moves(self) -> list[str]:
        """The moves so far."""
        return self._game.moves()

    @property
    def size(self) -> int:
        """The board's side."""
        return self._game.size()

    @property
    def rule(self) -> str:
        """The rule's name."""
        return self._game.rule()

    @property
    def to_move(self) -> int:
        """1 for X, or 2 for O."""
        return self._game.to_move()

    @property
    def is_over(self) -> bool:
        """Whether a five, a foul or a full board has ended the game."""
        return self._game.is_over()

    @property
    def winner(self) -> int | None:
        """1 or 2, once a five or a foul has decided the game."""
        return self._game.winner()

    @property
    def names(self) -> tuple[str | None, str | None]:
        """X's and O's names, as the file gives them."""
        return self._game.players()

    @property
    def result(self) -> str | None:
        """The result that the file states, such as `B+`, `W+Resign` or `0`."""
        return self._game.result()

    @property
    def key(self) -> int:
        """A 64-bit hash of the stones and the turn, the same as a `Batch` gives."""
        return self._game.key()

    def copy(self) -> Game:
        """A game that goes its own way from here."""
        return self._of(self._game.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        return type(self).parse, (self.sgf(),)

    def __str__(self) -> str:
        return self._game.text()

    def __repr__(self) -> str:
        return f"<Game {self.size}x{self.size} {self.rule}: {' '.join(self.moves) or 'no moves'}>"

    def _repr_svg_(self) -> str:
        return self._game.svg()
