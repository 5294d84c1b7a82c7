import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from oracle import REPOSITORY, wins
from rookfive import gomoku


@pytest.mark.parametrize("rule", ["freestyle", "standard", "renju", "caro", "caro-loose"])
@pytest.mark.parametrize("side", [5, 8, 17, 26])
def test_random_games_follow_the_plain_rules(rule, side):
    random = np.random.default_rng(side)
    batch = gomoku.Batch(12, side, rule)
    boards = np.zeros((12, side, side), dtype=np.uint8)
    # Moves crowd into one corner, so that games end.
    remoteness = np.maximum(*np.indices((side, side))[:, ::-1]) // 8
    ended = 0
    for _ in range(150):
        movers, legal, threats = batch.to_move, batch.legal, batch.threats
        assert np.array_equal(legal, gomoku.legal(boards, rule, movers))
        assert np.array_equal(threats[movers == 1, 0] == -1, ((boards == 0) & ~legal)[movers == 1])
        moves = (random.random(boards.shape) - remoteness - 9.0 * (boards != 0)).reshape(12, -1).argmax(axis=1)
        outcomes = batch.step(moves)
        for game, (board, mover) in enumerate(zip(boards, movers.tolist(), strict=True)):
            point = divmod(int(moves[game]), side)
            won = wins(board.tolist(), *point, mover, rule)
            board[point] = mover
            assert (threats[game, mover - 1][point] == 8) == won
            assert outcomes[game] == (mover if won else 2 if not legal[game][point] else 3 if board.all() else 0)
        assert np.array_equal(batch.boards, boards)
        assert not batch.legal[outcomes != 0].any()
        ended += np.count_nonzero(outcomes)
        batch.reset()
        boards[outcomes != 0] = 0
    assert ended >= 12


def test_a_bad_step_changes_nothing_and_a_finished_game_waits():
    batch = gomoku.Batch(2, 5)
    for move in [0, 5, 1, 6, 2, 7, 3, 8]:
        batch.step([move, 24 - move])
    before = batch.boards
    for moves, message in [([4, 24], r"moves\[1\].*occupied"), ([25, 0], r"moves\[0\].*off"), ([4], "shape")]:
        with pytest.raises(ValueError, match=message):
            batch.step(moves)
    assert np.array_equal(batch.boards, before)
    assert batch.step([4, 0]).tolist() == batch.step([-1, 1]).tolist() == [1, 0]
    batch.reset([1])
    assert batch.boards.any(axis=(1, 2)).tolist() == [True, False]


def played(rule="renju", games=40, side=9, steps=45):
    random = np.random.default_rng(1)
    batch = gomoku.Batch(games, side, rule)
    for _ in range(steps):
        moves = np.where(batch.boards == 0, random.random(batch.boards.shape), -1).reshape(games, -1).argmax(axis=1)
        batch.step(moves, where=random.random(games) < 0.8)
    return batch


def state(batch):
    return [array.tolist() for array in (batch.boards, batch.to_move, batch.outcomes, batch.keys, batch.legal)]


def test_a_batch_is_copied_and_pickled_with_its_fouls():
    batch = played()
    before = state(batch)
    assert (before[2] != gomoku.Batch.from_boards(batch.boards, "renju").outcomes).any()
    copies = [copy.copy(batch), copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))]
    batch.reset(range(40))
    assert all(state(other) == before for other in copies)


@pytest.mark.parametrize("index", [3, -1, slice(None, None, -3), [5, 5, -2], [], np.arange(40) % 3 == 0])
def test_indexing_is_as_for_arrays(index):
    batch, other = played(), played(steps=9)
    places = np.arange(40)[index].reshape(-1).tolist()
    assert state(batch[index]) == [[part[place] for place in places] for part in state(batch)]
    expected = [
        [(ours if at in places else theirs)[at] for at in range(40)] for ours, theirs in zip(state(batch), state(other))
    ]
    other[index] = batch[index]
    assert state(other) == expected


def test_bad_indices_and_batches_are_refused():
    batch = played()
    with pytest.raises(IndexError, match=r"games\[1\] is 40"):
        batch[[0, 40]]
    for other in [batch[:3], played("caro")[:2], played(side=8)[:2]]:
        with pytest.raises(ValueError, match="does not fit"):
            batch[:2] = other
    before = batch.keys
    batch[::-1] = batch
    assert batch.keys.tolist() == before.tolist()[::-1]


def test_from_boards_and_keys_agree_with_single_games():
    batch = played("freestyle")
    again = gomoku.Batch.from_boards(batch.boards, "freestyle")
    games = [gomoku.Game.from_board(board) for board in batch.boards]
    assert state(again) == state(batch) and [game.key for game in games] == batch.keys.tolist()
    assert len(set(batch.keys)) == 40 and not set(batch.keys) & set(
        gomoku.Batch.from_boards(batch.boards, "freestyle", 3 - batch.to_move).keys
    )


def test_a_step_leaves_the_other_games_alone():
    batch = gomoku.Batch(3, 5)
    batch.step([0, -7, 2], where=[True, False, True])
    assert batch.to_move.tolist() == [2, 1, 2] and batch.boards.sum() == 2


@pytest.mark.parametrize("dtype", ["?", "u1", "f2", "f4", ">f4", "f8", "i8"])
def test_planes_are_from_the_movers_side(dtype):
    batch = played()
    expected = [
        [[[cell == mover, cell == 3 - mover, mover == 1][plane] for cell in row] for row in board]
        for board, mover in zip(batch.boards.tolist(), batch.to_move.tolist())
        for plane in range(3)
    ]
    channels_last = np.full((40, 9, 9, 3), 7).astype(dtype).transpose(0, 3, 1, 2)
    for out in [None, np.full((40, 3, 9, 9), 7).astype(dtype), channels_last]:
        planes = batch.planes(out, dtype)
        assert (out is None or planes is out) and planes.reshape(-1, 9, 9).tolist() == expected
    with pytest.raises(ValueError, match="shape"):
        batch.planes(np.zeros((40, 2, 9, 9)))


def test_a_released_pickle_opens_and_a_new_one_names_no_numpy():
    batch = pickle.loads((REPOSITORY / "tests/data/released/c840c41/batch.pickle").read_bytes())
    assert (batch.rule, batch.boards.reshape(2, -1)[:, [40, 41, 0, 1]].tolist()) == (
        "renju",
        [[1, 2, 0, 0], [0, 0, 1, 2]],
    )
    assert b"numpy" not in pickle.dumps(batch)
    assert len(pickle.loads(pickle.dumps(batch[:0]))) == 0


def test_a_batch_too_large_for_memory_raises():
    with pytest.raises(MemoryError):
        gomoku.Batch(10**12)
    script = """
import resource
from rookfive import gomoku
pages = int(open("/proc/self/statm").read().split()[0])
resource.setrlimit(resource.RLIMIT_AS, (pages * resource.getpagesize() + (200 << 20), -1))
small = gomoku.Batch(200_000, 26)
for attempt in [lambda: gomoku.Batch(1 << 20, 26), small.copy, lambda: small.legal, lambda: small.boards]:
    try:
        attempt()
    except MemoryError:
        print("refused")
"""
    if sys.platform == "linux":
        assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["refused"] * 4
