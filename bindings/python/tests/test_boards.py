import json
import re

import numpy as np
import pytest
from oracle import PUBLIC, REPOSITORY, STEPS, board_of, needs_public, place, rows_of
from rookfive import gomoku

RANDOM = np.random.default_rng(16)


@pytest.mark.parametrize("folder", [REPOSITORY / "tests/data", pytest.param(PUBLIC / "scoring", marks=needs_public)])
def test_scores_are_those_of_the_independent_program(folder):
    cases = [json.loads(line) for line in (folder / "boards.jsonl").read_text().splitlines()]
    assert cases
    for case in cases:
        board = [[".XO".index(cell) for cell in row] for row in case["rows"]]
        flags, values = gomoku.score(board, case["keep"], case["demoted"])
        assert flags.dtype == values.dtype == np.uint16
        assert flags.tolist() == [case["X"]["flags"], case["O"]["flags"]]
        assert values.tolist() == [case["X"]["values"], case["O"]["values"]]


@pytest.mark.parametrize("side", range(5, 27))
def test_a_stack_scores_as_its_boards_do_and_turns_with_them(side):
    boards = RANDOM.choice([0, 0, 0, 1, 2], (1100, side, side))
    scored = np.stack(gomoku.score(boards))
    assert scored.shape == (2, 1100, 2, side, side)
    assert np.array_equal(scored[:, -1], gomoku.score(boards[-1]))
    assert np.array_equal(np.rot90(scored, axes=(3, 4)), gomoku.score(np.rot90(boards, axes=(1, 2))))
    assert np.array_equal(gomoku.legal(boards, "caro"), boards == 0)


def test_any_integers_in_any_order_are_accepted():
    boards = RANDOM.choice([0, 0, 1, 2], (4, 9, 9))
    expected = gomoku.score(boards.astype(np.uint8))
    forms = [boards.astype(dtype) for dtype in ["i1", "u2", ">i4", "u8", object]]
    for form in [*forms, boards.tolist(), np.asfortranarray(boards), boards.repeat(2, axis=2)[:, :, ::2]]:
        assert np.array_equal(gomoku.score(form), expected)
    assert gomoku.score(np.zeros((0, 15, 15), dtype=int))[0].shape == (0, 2, 15, 15)


@pytest.mark.parametrize(("dtype", "value"), [("u1", 3), ("i1", -1), ("i8", 257), (object, 2**70), (object, 0.5)])
def test_a_bad_cell_is_named(dtype, value):
    boards = np.zeros((3000, 7, 7), dtype=dtype)
    boards[2047, 3, 4] = boards[2999, 0, 0] = value
    for call in [gomoku.score, lambda boards: gomoku.legal(boards, "renju")]:
        with pytest.raises(ValueError, match=re.escape(f"boards[2047, 3, 4] is {value}")):
            call(boards)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gomoku.score(np.zeros((15, 14), dtype=int)), "shape (15, 14)"),
        (lambda: gomoku.score(np.zeros((27, 27), dtype=int)), "5 to 26"),
        (lambda: gomoku.score(np.zeros((15, 15))), "float64"),
        (lambda: gomoku.score([[0] * 5] * 3 + [[0] * 4] + [[0] * 5]), "boards[3] has the shape (4,)"),
        (lambda: gomoku.score([[0] * 5] * 5, keep=100), "keep is 100"),
        (lambda: gomoku.legal([[0] * 5] * 5, "go"), "renju"),
        (lambda: gomoku.legal([[0] * 5] * 5, "renju", 0), "to_move is 0"),
        (lambda: gomoku.windows(4, 4), "fit"),
        (lambda: gomoku.windows(-1, 4), "width is -1"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        call()


@pytest.mark.parametrize(("width", "height", "length"), [(15, 15, 5), (7, 6, 4), (3, 9, 5), (64, 2, 2)])
def test_windows_are_every_run(width, height, length):
    expected = [
        sorted((y + step * dy) * width + x + step * dx for step in range(length))
        for y, x in np.ndindex(height, width)
        for dy, dx in STEPS
        if y + (length - 1) * dy < height and 0 <= x + (length - 1) * dx < width
    ]
    assert sorted(gomoku.windows(width, height, length).tolist()) == sorted(expected)


def test_the_mover_follows_from_the_counts():
    even, odd = board_of("f8 g8 h9 h10", "a1 a15 o1 o15"), board_of("f8 g8 h9 h10", "a1 a15 o1")
    at_h8 = (slice(None), *place("h8"))
    assert gomoku.legal([even, odd], "renju")[at_h8].tolist() == [False, True]
    assert gomoku.legal([even, odd], "renju", [2, 1])[at_h8].tolist() == [True, False]
    assert not gomoku.legal([even, odd], "renju", "X")[at_h8].any()


@needs_public
def test_fouls_are_the_published_ones():
    for _, _, black, white, fouls in rows_of("gomoku/forbidden/whole_boards.tsv"):
        board = board_of(black, white)
        expected = board_of(" ".join(foul.split(":")[0] for foul in fouls.split()), "") + board == 0
        assert np.array_equal(gomoku.legal(board, "renju", 1), expected)
