import numpy as np
import pytest
from oracle import PUBLIC, REPOSITORY, needs_public, rows_of
from rookfive import gomoku


def test_a_folder_becomes_chunks_of_one_size(tmp_path):
    (tmp_path / "a.txt").write_text("h8 a1 i8 a2 j8 a3 k8 a4 l8 a5")
    (tmp_path / "b.sgf").write_text("(;GM[4]SZ[9]RE[W+R];B[ba];W[cc])(;GM[4]SZ[15];B[aa])")
    (tmp_path / "notes.md").write_text("not a game")
    first, small, last = gomoku.training_arrays(tmp_path, chunk=8)
    assert first.moves.tolist() == [112, 210, 113, 195, 114, 180, 115, 165]
    assert first.to_move.tolist() == [1, 2] * 4 and first.results.tolist() == [1, -1] * 4
    assert not first.boards[0].any() and first.boards[2].ravel()[[112, 210]].tolist() == [1, 2]
    assert small.boards.shape == (2, 9, 9) and small.results.tolist() == [-1, 1]
    assert last.moves.tolist() == [116, 0] and last.has_result.tolist() == [True, False]


def test_symmetries_turn_the_move_with_the_board(tmp_path):
    (tmp_path / "game.sgf").write_text("(;GM[4]SZ[7]AB[ba]AW[ce];B[fb];W[dg])")
    (chunk,) = gomoku.training_arrays(tmp_path / "game.sgf", symmetries=True)
    marked = chunk.boards.copy()
    marked.reshape(16, -1)[np.arange(16), chunk.moves] += 5
    for views in marked.reshape(2, 8, 7, 7):
        expected = {np.rot90(view, turns).tobytes() for view in (views[0], views[0].T) for turns in range(4)}
        assert {view.tobytes() for view in views} == expected and len(expected) == 8


def test_a_bad_game_is_named_or_passed_over(tmp_path):
    path = tmp_path / "games.sgf"
    path.write_text("(;GM[4];B[aa])\n(;GM[4];B[aa];W[aa])\n(;GM[4];B[bb])")
    with pytest.raises(ValueError, match=r"games.sgf, game 2: line 2"):
        list(gomoku.read_games(path))
    with pytest.warns(UserWarning, match="game 2"):
        assert [game.moves for game in gomoku.read_games(str(path), errors="warn")] == [["a15"], ["b14"]]
    with pytest.raises(FileNotFoundError, match="missing"):
        gomoku.read_games(tmp_path / "missing")


def test_every_saved_format_is_read():
    files = {file for file in (REPOSITORY / "tests/data/released/ff562ec").iterdir() if file.suffix != ".jsonl"}
    assert all(game.board.any() for game in gomoku.read_games(files))


@needs_public
def test_tournament_games_end_as_their_index_says():
    rules = {"0": "freestyle", "1": "standard", "4": "renju"}
    rows = [row for row in rows_of("gomoku/psq/INDEX.tsv") if row[5] == "five" and row[1] in rules]
    assert len(rows) > 100
    for file, rule, size, moves, winner, *_ in rows:
        (game,) = gomoku.read_games(PUBLIC / "gomoku/psq" / file, rules[rule])
        assert (game.size, len(game.moves), game.winner) == (int(size), int(moves), 1 if winner == "black" else 2)
