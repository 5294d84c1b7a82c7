import _thread
import pickle
import re
import signal
import threading
from xml.etree import ElementTree

import numpy as np
import pytest
from oracle import REPOSITORY
from rookfive import gomoku


def test_a_game_is_played_undone_and_drawn():
    game = gomoku.Game(rule="renju")
    for move in ["H8", (0, 0), np.int64(113)]:
        game.play(move)
    assert (game.moves, game.to_move, game.board[0, 0], game.legal.sum()) == (["h8", "a15", "i8"], 2, 2, 222)
    for move, message in [("h8", "occupied"), ("z1", "off"), (225, "off"), ((0, 15), "column"), ("8h", "letter")]:
        with pytest.raises(ValueError, match=message):
            game.play(move)
    again = pickle.loads(pickle.dumps(game))
    assert [game.undo() for _ in range(4)] == ["i8", "a15", "h8", None]
    assert (again.moves, again.rule) == (["h8", "a15", "i8"], "renju")
    assert ElementTree.fromstring(again._repr_svg_()).tag.endswith("svg") and "[X]" in str(again)


def test_a_released_pickle_opens():
    game = pickle.loads((REPOSITORY / "tests/data/released/c6ed21a/game.pickle").read_bytes())
    assert (game.moves, game.rule) == (["h8", "i9", "h9"], "renju")


def test_a_win_is_found_and_played_out():
    game = gomoku.Game.parse("h8 a1 i8 a15 j9 o1 j10 o15")
    assert (game.solve().result, game.solve(threes=True).result) == ("none", "win")
    assert gomoku.Game.from_board(game.board, to_move=2).solve(threes=True).result == "none"
    assert game.best(nodes=20_000).win_in > 0
    while not game.is_over:
        game.play(game.best(nodes=2000).move)
    assert game.winner == 1 and not game.legal.any()
    with pytest.raises(ValueError, match="over"):
        game.best()


def test_an_endless_search_lets_other_threads_run_and_answers_ctrl_c():
    # A shell's background job starts with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    game = gomoku.Game.parse("a1 o15 a15 o1")
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        game.best(time_ms=10**9)


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games").mkdir()
    (tmp_path / "games/one.txt").write_text("h8 a1 i8 a2 j8 a3 k8 a4 l8")
    pages = [REPOSITORY / "docs/python.md", REPOSITORY / "bindings/python/README.md"]
    examples = [code for page in pages for code in re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL)]
    for code in examples:
        exec(code, {})  # noqa: S102
    assert len(examples) > 3 and np.load("part-0.npz")["planes"].shape == (72, 2, 15, 15)
