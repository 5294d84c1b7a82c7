"""One game of a variant, in the manner of python-chess."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, SupportsIndex

from .. import _native
from .._convert import whole
from ._rules import Config, ini_of, rules_of


class Outcome(str):
    """How a game has ended. It equals `white` or `black` for the winner, `draw` or `unjudged`.

    `termination` says why, such as `checkmate` or `repetition`. A game is `unjudged` if a rule that rookfive does not
    apply would decide it, such as xiangqi's rule on chasing.
    """

    termination: str

    def __new__(cls, verdict: str, termination: str = "") -> Outcome:  # noqa: PYI034
        outcome = super().__new__(cls, verdict)
        outcome.termination = termination
        return outcome

    @property
    def winner(self) -> str | None:
        """`white` or `black`, or `None` if neither has won."""
        return str(self) if self in ("white", "black") else None

    def result(self) -> str:
        """The result as PGN writes it: `1-0`, `0-1`, `1/2-1/2` or `*`."""
        return {"white": "1-0", "black": "0-1", "draw": "1/2-1/2"}.get(self, "*")


class Game:
    """A position and the moves that led to it. White moves first, also in shogi. It draws itself in a notebook."""

    def __init__(self, name: str, config: Config = None, fen: str | None = None, *, sfen: str | None = None) -> None:
        """Starts a game of a built-in variant, or of one in `config`, which is a `variants.ini`'s text or path.

        It starts from the variant's own position, unless there is a `fen`, or shogi's `sfen`.
        """
        if fen is not None and sfen is not None:
            raise ValueError("give fen or sfen, but not both")
        self._start(name, ini_of(config), fen if sfen is None else sfen, sfen is not None)

    def _start(self, name: str, ini: str, fen: str | None, is_sfen: bool) -> None:
        self._name, self._ini = name, ini
        self._game = _native.VariantGame(rules_of(name, ini), fen, is_sfen)

    def legal_moves(self) -> list[str]:
        """The legal moves. A repetition or the limit on moves leaves them listed, and any other ending leaves none."""
        return self._game.legal_moves()

    def push(self, move: str) -> None:
        """Plays a move, given as coordinates or in USI. One that is not legal raises `ValueError`."""
        self._game.push(move)

    def pop(self) -> str:
        """Takes the last move back and returns it. With no move to take back, it raises `IndexError`."""
        move = self._game.pop()
        if move is None:
            raise IndexError("there is no move to take back")
        return move

    def fen(self) -> str:
        """The position as a FEN."""
        return self._game.fen()

    def sfen(self) -> str:
        """The position as shogi's SFEN."""
        return self._game.sfen()

    def usi(self, move: str) -> str:
        """A legal move in shogi's USI, such as `7g7f`."""
        return self._game.usi(move)

    def is_check(self) -> bool:
        """Whether the side to move is in check."""
        return self._game.is_check()

    def outcome(self) -> Outcome | None:
        """How the game has ended, or `None` while it goes on."""
        parts = self._game.outcome()
        return None if parts is None else Outcome(*parts)

    def is_game_over(self) -> bool:
        """Whether the game has an outcome."""
        return self._game.outcome() is not None

    def piece_at(self, square: str) -> str | None:
        """The piece on a square such as `e4`, as a FEN writes it: `N`, `p` or `+P`."""
        return self._game.piece_at(square)

    def action_of(self, move: str) -> int:
        """The number that a `Batch` has for a legal move."""
        return self._game.action_of(move)

    def move_of(self, action: SupportsIndex) -> str:
        """The legal move for which a `Batch` has this number."""
        move = self._game.move_of(whole("action", action, 0, 2**32 - 1))
        if move is None:
            raise ValueError(f"action {action} is not legal in {self.fen()}")
        return move

    def perft(self, depth: int) -> int:
        """The number of sequences of this many legal moves."""
        return self._game.perft(whole("depth", depth, 0, 32))

    @property
    def name(self) -> str:
        """The variant's name."""
        return self._name

    @property
    def turn(self) -> str:
        """The side to move: `white` or `black`."""
        return self._game.turn()

    @property
    def move_stack(self) -> list[str]:
        """The moves so far, as a new list."""
        return self._game.played()

    @property
    def key(self) -> int:
        """A 64-bit hash of the position, the same as a `Batch` gives."""
        return self._game.key()

    def copy(self) -> Game:
        """An independent copy of the game."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), _game=self._game.copy())
        return other

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[..., Game], tuple[Any, ...]]:
        return type(self)._replayed, (self._name, self._ini, self._game.start_fen(), self.move_stack)

    @classmethod
    def _replayed(cls, name: str, ini: str, fen: str, moves: list[str]) -> Game:
        game = object.__new__(cls)
        game._start(name, ini, fen, False)
        for move in moves:
            game.push(move)
        return game

    def __str__(self) -> str:
        return self._game.text()

    def __repr__(self) -> str:
        return f"<Game of {self._name}: {self.fen()}>"

    def _repr_svg_(self) -> str:
        return self._game.svg()
