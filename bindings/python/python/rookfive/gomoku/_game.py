"""One game, with the engine and the solver."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple, SupportsIndex, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._convert import whole
from ._boards import cells_of, legal, movers_of, shaped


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

    def best(self, time_ms: int | None = None, nodes: int | None = None) -> Analysis:
        """Searches for the best move, by default for a second. With `nodes` it uses one thread, and is repeatable."""
        return Analysis(**self._game.best(*_limits(time_ms, nodes, 1000)))

    def solve(self, threes: bool = False, time_ms: int | None = None, nodes: int | None = None) -> Solution:
        """Looks for the mover's win by fours, or by fours and threes, by default for up to a minute."""
        return Solution(*self._game.solve(bool(threes), *_limits(time_ms, nodes, 60_000)))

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
        return legal(self.board, self.rule, self.to_move) & (not self.is_over)

    @property
    def moves(self) -> list[str]:
        """The moves so far."""
        return self._game.moves()

    @property
    def size(self) -> int:
        """The board's side."""
        return int(self._game.facts()["size"])

    @property
    def rule(self) -> str:
        """The rule's name."""
        return str(self._game.facts()["rule"])

    @property
    def to_move(self) -> int:
        """1 for X, or 2 for O."""
        return int(self._game.facts()["to_move"])

    @property
    def is_over(self) -> bool:
        """Whether a five, a foul or a full board has ended the game."""
        return bool(self._game.facts()["is_over"])

    @property
    def winner(self) -> int | None:
        """1 or 2, once a five or a foul has decided the game."""
        return cast("int | None", self._game.facts()["winner"])

    @property
    def names(self) -> tuple[str | None, str | None]:
        """X's and O's names, as the file gives them."""
        return cast("tuple[str | None, str | None]", self._game.facts()["names"])

    @property
    def result(self) -> str | None:
        """The result that the file states, such as `B+`, `W+Resign` or `0`."""
        return cast("str | None", self._game.facts()["result"])

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        return type(self).parse, (self.sgf(),)

    def __str__(self) -> str:
        return self._game.text()

    def __repr__(self) -> str:
        return f"<Game {self.size}x{self.size} {self.rule}: {' '.join(self.moves) or 'no moves'}>"

    def _repr_svg_(self) -> str:
        return self._game.svg()


def _limits(time_ms: int | None, nodes: int | None, default_ms: int) -> tuple[int | None, int | None]:
    if time_ms is None and nodes is None:
        return default_ms, None
    return (
        None if time_ms is None else whole("time_ms", time_ms, 0),
        None if nodes is None else whole("nodes", nodes, 0),
    )
