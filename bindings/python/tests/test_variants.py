import _thread
import copy
import hashlib
import pickle
import random
import re
import signal
import threading
from xml.etree import ElementTree

import numpy as np
import pyffish
import pytest
from rookfive import variants

CAMELS = "[camels:chess]\ncustomPiece1 = n:NC\npromotionPieceTypes = nbrq\n"
HUGE = """[huge:crazyhouse]
maxFile = 16
maxRank = 16
castling = false
promotionRegionWhite = *16
startFen = rnbqkbnr8/pppppppp8/16/16/16/16/16/16/16/16/16/16/16/16/PPPPPPPP8/RNBQKBNR8[Pp] w - - 0 1
"""
NUMBERS = {None: 0, "white": 1, "black": 2, "draw": 3, "unjudged": 4}


def played(name, moves, **options):
    game = variants.Game(name, **options)
    for move in moves.split():
        game.push(move)
    return game


@pytest.mark.parametrize("name", ["chess", "shogi", "xiangqi", "janggi", "atomic", "crazyhouse", "3check", "camels"])
def test_a_game_agrees_with_pyffish(name):
    pyffish.load_variant_config(CAMELS)
    game, choose = variants.Game(name, CAMELS), random.Random(1).choice
    start = game.fen()
    while len(game.move_stack) < 60 and not game.is_game_over():
        assert sorted(game.legal_moves()) == sorted(pyffish.legal_moves(name, start, game.move_stack))
        assert game.is_check() == pyffish.gives_check(name, start, game.move_stack)
        game.push(choose(sorted(game.legal_moves())))
        assert game.fen() == pyffish.get_fen(name, start, game.move_stack)
    moves = game.move_stack
    assert [game.pop() for _ in moves] == moves[::-1] and game.fen() == start


def cells_of(fen):
    """The board of a FEN, top row first."""
    tokens = [re.findall(r"\d+|\+?\w~?", rank) for rank in re.split(r"[ \[]", fen)[0].split("/")]
    return np.array([[c for t in rank for c in ([""] * int(t) if t.isdigit() else [t])] for rank in tokens])


def check_planes(names, planes, fen, is_flipped):
    cells, is_white = cells_of(fen), fen.split()[1] == "w"
    if not is_white:
        cells = cells[::-1] if is_flipped else cells[::-1, ::-1]
    hands = "".join(re.findall(r"\[(.*)\]", fen))
    for name, plane in zip(names, planes, strict=True):
        side, *hand, letter = name.split() if " " in name else ("", name)
        piece = letter.upper() if (side == "mover") == is_white else letter
        if hand == ["hand"]:
            assert (plane == hands.count(piece)).all()
        elif side in ("mover", "opponent") and not hand:
            assert np.array_equal(plane, np.char.rstrip(cells, "~") == piece), (name, fen)
    assert (planes[-1] == is_white).all()


@pytest.mark.parametrize("name", [*variants.names(), "huge"])
def test_a_batch_agrees_with_its_games(name):
    batch, rng = variants.Batch(name, 3, HUGE), random.Random(2)
    games = [variants.Game(name, HUGE) for _ in range(3)]
    start = cells_of(games[0].fen())
    is_flipped = np.array_equal(np.char.swapcase(start), start[::-1])
    for ply in range(150):
        assert batch.fens == [game.fen() for game in games] and list(batch.keys) == [game.key for game in games]
        assert list(batch.outcomes) == [NUMBERS[game.outcome()] for game in games]
        if ply % 10 == ply // 10 % 2:
            check_planes(batch.plane_names, batch.planes(dtype=np.int16)[0], batch.fens[0], is_flipped)
        games = [variants.Game(name, HUGE) if game.is_game_over() else game for game in games]
        batch.reset()
        for game, mask in zip(games, batch.legal, strict=True):
            assert mask.sum() == len(game.legal_moves())
        moves = [rng.choice(game.legal_moves()) for game in games]
        actions = batch.actions_of(moves)
        assert batch.moves_of(actions) == moves
        for game, move, action in zip(games, moves, actions, strict=True):
            assert (game.action_of(move), game.move_of(action)) == (action, move)
            game.push(move)
        batch.step(actions)


def test_the_numbering_is_as_documented_and_never_changes():
    # Chess: every queen's and knight's move, four promotions on 22 moves, and two castlings.
    squares = [(file, rank) for rank in range(8) for file in range(8)]
    listed = []
    for (a, b), (c, d) in ((one, other) for one in squares for other in squares if one != other):
        across, up = abs(a - c), abs(b - d)
        if across * up in (0, 2) or across == up:
            text = f"{'abcdefgh'[a]}{b + 1}{'abcdefgh'[c]}{d + 1}"
            listed += [text, *(text + letter for letter in "nbrq" if (b, d) == (6, 7) and across <= 1)]
    listed += ["e1g1 castles", "e1c1 castles"]
    game = variants.Game("chess", fen="r3k3/1P6/8/8/8/8/8/R3K2R w KQ - 0 1")
    assert variants.Batch("chess", 0).actions == len(listed)
    for move in game.legal_moves():
        assert listed[game.action_of(move)] == move + " castles" * (move in ("e1g1", "e1c1"))
    assert played("chess", "e2e4").action_of("e7e5") == listed.index("e2e4")
    assert played("shogi", "c3c4").action_of("g7g6") == variants.Game("shogi").action_of("c3c4")

    # Trained models depend on these numbers and planes, so this digest must never be changed.
    digest = hashlib.sha256()
    for name in ["shogi", "xiangqi", "janggi", "crazyhouse", "capablanca", "makruk", "3check"]:
        batch, rng = variants.Batch(name, 1), random.Random(3)
        for _ in range(200):
            digest.update(batch.legal.tobytes() + batch.planes(dtype=np.uint8).tobytes())
            legal = np.flatnonzero(batch.legal)
            batch.step([legal[int(rng.random() * len(legal))]])
            batch.reset()
    assert digest.hexdigest()[:16] == "db4241fbeaa90f96"


def test_outcomes_need_the_history_and_survive_copies_and_pickles(tmp_path):
    path = tmp_path / "variants.ini"
    path.write_text("# caméra\n" + CAMELS, encoding="utf-16")
    game = played("camels", "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1", config=path)
    batch = variants.Batch("camels", 2, str(path))
    for move in game.move_stack:
        batch.step(batch.actions_of([move, move]))
    stored = pickle.dumps((game, batch))
    path.unlink()
    for other, others in [pickle.loads(stored), copy.deepcopy((game, batch)), (copy.copy(game), batch[[1, 0]])]:
        other.push("f6g8")
        assert (other.outcome(), other.outcome().termination, other.outcome().winner) == ("draw", "repetition", None)
        assert list(others.step(others.actions_of(["f6g8", "f6g8"]), where=[True, False])) == [3, 0]
    assert game.outcome() is None and not batch.outcomes.any()
    mate = pickle.loads(pickle.dumps(played("chess", "f2f3 e7e5 g2g4 d8h4").outcome()))
    assert (mate.winner, mate.termination, mate.result()) == ("black", "checkmate", "0-1")


def test_errors_name_the_line_or_the_index_and_change_nothing():
    with pytest.raises(ValueError, match="line 2: castlng is no key"):
        variants.Game("mine", "[mine:chess]\ncastlng = false")
    with pytest.raises(ValueError, match="nearest is shogi"):
        variants.Batch("shogy", 1)
    with pytest.raises(FileNotFoundError):
        variants.Game("mine", "missing.ini")
    with pytest.raises(ValueError, match=r"fens\[1\]"):
        variants.Batch.from_fens("chess", [variants.Game("chess").fen(), "8/8 w"])
    with pytest.raises(ValueError, match="e2e5"):
        variants.Game("chess").push("e2e5")
    with pytest.raises(IndexError):
        variants.Game("chess").pop()
    with pytest.raises(MemoryError):
        variants.Batch("chess", 10**10)
    batch = variants.Batch("shogi", 2)
    for wrong in (0, -1, 2**40):
        with pytest.raises(ValueError, match=r"moves\[1\]"):
            batch.step([batch.legal[0].argmax(), wrong])
    with pytest.raises(ValueError, match="does not fit"):
        batch[0] = variants.Batch("xiangqi", 1)
    with pytest.raises(ValueError, match="counts"):
        batch.planes(dtype=bool)
    assert batch.fens == variants.Batch("shogi", 2).fens and batch[:0].planes().size == batch[:0].legal.size == 0


def test_shogi_speaks_sfen_and_draws_itself():
    game = played("shogi", "7g7f 3c3d 8h2b+")
    assert (game.piece_at("h8"), game.turn, game.usi("g9h8")) == ("+B", "black", "3a2b")
    assert variants.Game("shogi", sfen=game.sfen()).key == game.key
    texts = [node.text for node in ElementTree.fromstring(game._repr_svg_()).iter()]
    assert "+B" in texts and "White's hand: B" in texts


def test_perft_answers_ctrl_c():
    assert variants.Game("xiangqi").perft(3) == 79_666
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        variants.Game("shogi").perft(20)
