import re

import numpy as np
import pytest
from rookfive import chess

STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
KNIGHT = [(a * x, b * y) for x, y in [(1, 2), (2, 1)] for a, b in DIAGONAL]
FULL = 2**64 - 1


def walk(square, occupied, steps):
    attacked = 0
    for dx, dy in steps:
        x, y = square % 8 + dx, square // 8 + dy
        while 0 <= x < 8 and 0 <= y < 8:
            attacked |= 1 << (8 * y + x)
            if occupied >> (8 * y + x) & 1:
                break
            x, y = x + dx, y + dy
    return attacked


def test_attacks_are_those_of_a_ray_walker():
    words = np.random.default_rng(1).integers(0, 2**64, (2, 20, 1), dtype=np.uint64)
    occupied = words[0] & words[1]
    sliders = {chess.rook_attacks: STRAIGHT, chess.bishop_attacks: DIAGONAL, chess.queen_attacks: STRAIGHT + DIAGONAL}
    for call, steps in sliders.items():
        expected = [[walk(square, int(word), steps) for square in range(64)] for word in occupied[:, 0]]
        for form in [occupied, occupied.view(np.int64), occupied.tolist()]:
            assert call(range(64), form).tolist() == expected
    for attacked, steps in [
        (chess.knight_attacks(range(64)), KNIGHT),
        (chess.king_attacks(range(64)), STRAIGHT + DIAGONAL),
        (chess.pawn_attacks(range(64), white=True), [(1, 1), (-1, 1)]),
        (chess.pawn_attacks(range(64), white=False), [(1, -1), (-1, -1)]),
    ]:
        assert attacked.tolist() == [walk(square, FULL, steps) for square in range(64)]
    assert chess.ROOK_MASKS.tolist() == [walk(square, 0, STRAIGHT) for square in range(64)]
    assert chess.rook_attacks(0, [-1, FULL]).tolist() == [0x102, 0x102] and chess.rook_attacks(0, FULL) == 0x102


def test_a_bad_square_or_bitboard_is_named():
    for squares, occupied, message in [([0, 64], 0, "squares[1] is 64"), (0, [1, 2**64], "occupied[1]")]:
        with pytest.raises(ValueError, match=re.escape(message)):
            chess.rook_attacks(squares, occupied)
