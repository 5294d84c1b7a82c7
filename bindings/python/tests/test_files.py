import pickle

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


def only_chunk(tmp_path, text, **options):
    (tmp_path / "games.sgf").write_text(text)
    (chunk,) = gomoku.training_arrays(tmp_path / "games.sgf", **options)
    return chunk


def test_a_loss_on_time_or_by_forfeit_is_no_result(tmp_path):
    results = ["W+T", "B+F", "W+R", "B+", "0", "?"]
    chunk = only_chunk(tmp_path, "".join(f"(;GM[4]RE[{result}];B[hh])" for result in results))
    assert [gomoku.Ending(number).name for number in chunk.endings] == [
        "TIME",
        "FORFEIT",
        "RESIGNATION",
        "STATED",
        "DRAW",
        "UNKNOWN",
    ]
    assert chunk.has_result.tolist() == [False, False, True, True, True, False]
    assert chunk.results.tolist() == [0, 0, -1, 1, 0, 0] and chunk.games.tolist() == list(range(6))
    again = pickle.loads(pickle.dumps(chunk))
    assert len(again) == 5 and again.endings.tolist() == chunk.endings.tolist()


def test_moves_that_nobody_chose_are_flagged(tmp_path):
    moves = ";B[hh];W[ii]V[30];B[jj];W[aa]V[-5])"
    own = only_chunk(tmp_path, "(;GM[4]PB[rookfive at 9 nodes]PW[rookfive at 9 nodes]" + moves)
    assert own.chosen.tolist() == [False, True, False, True]
    assert np.array_equal(own.evals, [np.nan, -30, np.nan, 5], equal_nan=True)
    assert only_chunk(tmp_path, "(;GM[4]" + moves).chosen.all()
    assert only_chunk(tmp_path, "(;GM[4]XA[12]XB[]" + moves).chosen.tolist() == [False, False, False, True]
    psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n7,7,40\n6,6,0\n"
    assert only_chunk(tmp_path, psq).chosen.tolist() == [False, False, True, True]


def test_the_moves_before_a_pass_are_kept(tmp_path):
    chunk = only_chunk(tmp_path, "h8 h9 i8 pass j8 a1 k8 g8 l8")
    assert chunk.plies.tolist() == [0, 1, 2, 4, 5, 6, 7, 8] and chunk.to_move.tolist() == [1, 2, 1, 1, 2, 1, 2, 1]
    assert np.count_nonzero(chunk.boards, axis=(1, 2)).tolist() == list(range(8))
    assert chunk.results.tolist() == [1, -1, 1, 1, -1, 1, -1, 1]


def test_whole_games_are_held_out_with_their_turned_copies(tmp_path):
    letters = "bcdefghijklmno"
    games = [f"(;GM[4];B[a{a}];W[{b}{c}])(;GM[4];B[{a}a];W[{c}{b}])" for a in "bc" for b in letters for c in letters]
    held = only_chunk(tmp_path, "".join(games), symmetries=True).held_out(0.25).reshape(len(games), -1)
    assert (held == held[:, :1]).all() and 0.15 < held.mean() < 0.35


def test_a_readers_warnings_and_unread_files_are_shown(tmp_path):
    (tmp_path / "a.sgf").write_bytes(b"(;PB[\xc0\xee\xc3\xf7];B[hh])")
    (tmp_path / "b.xml").write_text("<game/>")
    with pytest.warns(UserWarning) as caught:
        list(gomoku.read_games(tmp_path))
    assert ["b.xml" in str(caught[0].message), "guessed" in str(caught[1].message)] == [True, True]
    assert next(gomoku.read_games(tmp_path / "a.sgf", encoding="gbk")).names[0] == "李明"
    with pytest.warns(UserWarning, match="title"):
        gomoku.Game.parse("My game\nh8 i9")
    with pytest.raises(ValueError, match="Pente"):
        gomoku.Game.parse("(;RU[Pente];B[hh])")


def test_chunks_give_rules_branches_and_no_disputed_result(tmp_path):
    five = ";B[ah];W[aa];B[bh];W[ca];B[ch];W[ea];B[dh];W[ga];B[eh]"
    (tmp_path / "a.sgf").write_text(f"(;RU[renju]RE[W+]{five})(;RE[B+]{five})")
    (chunk,) = gomoku.training_arrays(tmp_path)
    assert chunk.rules.tolist() == ["renju"] * 9 + ["freestyle"] * 9
    assert chunk.has_result.tolist() == [False] * 9 + [True] * 9
    assert chunk.endings[0] == gomoku.Ending.DISPUTED
    (chunk,) = gomoku.training_arrays(REPOSITORY / "tests/data/released/c6ed21a/study.lib")
    assert chunk.plies.tolist() == [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2]


def test_level_one_is_not_labelled_with_another_moves_proof():
    board = gomoku.Game.parse("g9j8f6k7f8h7k9g10g8i7e9j10h8j9").board
    labels = gomoku.best(board[None], level=1)
    assert labels.win_rates[0] < 1
