"""Gomoku on NumPy arrays.

Boards have the shape `(side, side)` or `(n, side, side)`, top row first, with 0 for empty, 1 for X and 2 for O.
The side is from 5 to 26. A move is `row * side + column`. The rules are `freestyle`, `standard`, `renju`,
`caro` and `caro-loose`.
"""

from ._batch import Batch
from ._boards import legal, score, windows
from ._files import Chunk, Ending, read_games, training_arrays
from ._game import Analysis, Game, Solution
from ._search import Labels, best
from ._symmetries import turn_boards, turn_moves, turn_policies

__all__ = [
    "Analysis",
    "Batch",
    "Chunk",
    "Ending",
    "Game",
    "Labels",
    "Solution",
    "best",
    "legal",
    "read_games",
    "score",
    "training_arrays",
    "turn_boards",
    "turn_moves",
    "turn_policies",
    "windows",
]
