import _thread
import copy
import signal
import threading

import numpy as np
import pytest
from rookfive import gomoku

GAMES = ["h8 i9", "h8 a1 i8 a3 j8 a5", "h8 a1 i8 a3 j8 a5 k8", "h8 a1 i8 a3 j8 a5 k8 a7 l8"]


@pytest.mark.parametrize("effort", [{"nodes": 500}, {"level": 1}, {"level": 3}])
def test_many_boards_get_the_labels_of_single_games(effort):
    games = [gomoku.Game.parse(text) for text in GAMES]
    moves, win_rates, proven = gomoku.best([game.board for game in games], "freestyle", **effort)
    for game, move, win_rate in zip(games[:3], moves, win_rates):
        found = game.best(**effort)
        assert (move, win_rate) == (game.index(found.move), pytest.approx(found.win_rate))
    assert (moves[3], win_rates[3], proven[0], proven[3]) == (-1, 0, False, True)
    assert "level" in effort or (proven.tolist(), win_rates[1:].tolist()) == ([False, True, True, True], [1, 0, 0])
    with pytest.raises(ValueError, match="level"):
        gomoku.best(games[0].board, nodes=5, level=2)


def test_labelling_answers_ctrl_c():
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        gomoku.best([gomoku.Game.parse("a1 o15 a15 o1").board] * 50, nodes=10**12)


def test_a_game_in_use_says_what_to_do():
    game = gomoku.Game.parse("a1 o15 a15 o1")
    searcher = threading.Thread(target=game.best, args=(1500,))
    searcher.start()
    with pytest.raises(RuntimeError, match="another thread is using.*copy"):
        while searcher.is_alive():
            game.play("h8")
            game.undo()
    searcher.join()


def test_a_copy_of_a_game_goes_its_own_way():
    game = gomoku.Game.parse("f8 a1 g8 {good} a15 h9 o1 h10 o15", "renju")
    assert np.array_equal(game.legal, gomoku.legal(game.board, "renju")) and game.legal.sum() == 225 - 9
    for other in [copy.copy(game), copy.deepcopy(game)]:
        assert (other.sgf(), other.key) == (game.sgf(), game.key)
        other.play("h8")
        assert other.key != game.key and not other.legal.any() and not game.is_over


def test_symmetries_turn_boards_moves_and_policies_alike():
    board = np.arange(49).reshape(7, 7)
    mirrors = [board, board[:, ::-1], board[::-1], board[::-1, ::-1]]
    expected = np.array(mirrors + [mirror.T for mirror in mirrors])
    every = np.arange(8)
    assert np.array_equal(gomoku.turn_boards([board] * 8, every), expected)
    assert np.array_equal(gomoku.turn_boards(expected[:, None], every, inverse=True)[:, 0], [board] * 8)
    assert np.array_equal(gomoku.turn_policies(board.ravel() / 2, 5), expected[5].ravel() / 2)
    moves = gomoku.turn_moves([9] * 8, 7, every)
    assert (expected.reshape(8, -1)[every, moves] == 9).all() and gomoku.turn_moves(-1, 7, 3) == -1
    assert (gomoku.turn_moves(moves, 7, every, inverse=True) == 9).all()
    with pytest.raises(ValueError, match="symmetry is 8"):
        gomoku.turn_boards(board, 8)
