import numpy as np
import pytest
from oracle import wins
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
