"""Chess attack tables. A square is a number from a1 = 0 to h8 = 63, and a bitboard has a bit for each.

Arguments broadcast against each other, and results are `uint64`. A negative bitboard stands for its 64 bits.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._convert import check_range, flat, integers

__all__ = [
    "ROOK_MASKS",
    "bishop_attacks",
    "king_attacks",
    "knight_attacks",
    "pawn_attacks",
    "queen_attacks",
    "rook_attacks",
]

ROOK_MASKS: NDArray[np.uint64] = np.array(_native.rook_masks(), dtype=np.uint64)
"""A rook's attacks from each square of an empty board."""
ROOK_MASKS.flags.writeable = False


def _attacks(piece: str, squares: ArrayLike, occupied: ArrayLike = 0) -> NDArray[np.uint64]:
    origins = integers("squares", squares)
    check_range("squares", origins, 0, 63, "from 0 to 63")
    blockers = integers("occupied", occupied)
    if blockers.dtype == object:
        check_range("occupied", blockers, -(2**63), 2**64 - 1, "a number of 64 bits")
        blockers = np.asarray(blockers % 2**64, dtype=np.uint64)
    origins, blockers = np.broadcast_arrays(origins, blockers)
    attacked = np.empty(origins.shape, dtype=np.uint64)
    _native.attacks(piece, flat(origins, np.uint8), flat(blockers, np.uint64), attacked.reshape(-1))
    return attacked


def rook_attacks(squares: ArrayLike, occupied: ArrayLike) -> NDArray[np.uint64]:
    """A rook's attacks, up to and with the first occupied square on each ray."""
    return _attacks("rook", squares, occupied)


def bishop_attacks(squares: ArrayLike, occupied: ArrayLike) -> NDArray[np.uint64]:
    """A bishop's attacks, up to and with the first occupied square on each ray."""
    return _attacks("bishop", squares, occupied)


def queen_attacks(squares: ArrayLike, occupied: ArrayLike) -> NDArray[np.uint64]:
    """A queen's attacks, up to and with the first occupied square on each ray."""
    return _attacks("queen", squares, occupied)


def knight_attacks(squares: ArrayLike) -> NDArray[np.uint64]:
    """A knight's attacks."""
    return _attacks("knight", squares)


def king_attacks(squares: ArrayLike) -> NDArray[np.uint64]:
    """A king's attacks."""
    return _attacks("king", squares)


def pawn_attacks(squares: ArrayLike, white: bool) -> NDArray[np.uint64]:
    """The squares that a white or a black pawn captures on."""
    return _attacks("white pawn" if white else "black pawn", squares)
