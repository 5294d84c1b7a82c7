"""Any chess variant: a built-in one such as shogi or xiangqi, or one from a `variants.ini`.

FENs and moves are written as Fairy-Stockfish writes them: `h3h10`, `e7e8q`, `c7b9+`, `P@e4`.
"""

from ._batch import Batch
from ._game import Game, Outcome
from ._rules import names

__all__ = ["Batch", "Game", "Outcome", "names"]
