"""Game files, and their positions as arrays."""

import itertools
import os
import warnings
from collections.abc import Iterable, Iterator
from enum import IntEnum
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._convert import whole
from ._game import Game

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
Errors = Literal["raise", "warn"]
_RULE_NAMES = np.array(_native.rule_names())


class Ending(IntEnum):
    """How a game ended. `STATED` is a win that the file names without saying how.

    `DISPUTED` is a game whose board contradicts the result that its file states.
    """

    UNKNOWN = 0
    FIVE = 1
    FOUL = 2
    DRAW = 3
    STATED = 4
    RESIGNATION = 5
    TIME = 6
    FORFEIT = 7
    DISPUTED = 8


class _Fields(NamedTuple):
    boards: NDArray[np.uint8]
    to_move: NDArray[np.uint8]
    moves: NDArray[np.int64]
    results: NDArray[np.int8]
    has_result: NDArray[np.bool_]


class Chunk(_Fields):
    """Positions of one size, with an entry for each in every array. As a tuple it has the first five.

    `to_move` is 1 or 2, and `moves` holds the index of the move that was played. `results` is for the mover: 1 for a
    win, -1 for a loss and 0 for a draw. It is 0 too where `has_result` is false: the game has no end and its file
    states none, or the two disagree, or it was lost on time or by forfeit.
    """

    rules: NDArray[np.str_]
    """The name of each position's rule."""
    endings: NDArray[np.uint8]
    """How each position's game ended, as an `Ending`."""
    chosen: NDArray[np.bool_]
    """False where the file shows that nobody chose the move: it was of a given opening, or made by chance."""
    evals: NDArray[np.float32]
    """The evaluation that self-play saved, from the mover's side, or NaN."""
    games: NDArray[np.int64]
    """The index of each position's game among those that `read_games` gives. A library's branches share one."""
    plies: NDArray[np.int32]
    """The turns before each position, passes included."""
    game_keys: NDArray[np.uint64]
    """A hash of the game's last position, which its copies share in any orientation."""

    def held_out(self, share: float) -> NDArray[np.bool_]:
        """A mask of about this share of the games, whole. It is the same for a game in any file, chunk or run."""
        if not 0 <= share <= 1:
            raise ValueError(f"share is {share}, but must be from 0 to 1")
        return (self.game_keys >> np.uint64(32)) < share * 2**32


def read_games(
    path: Paths, rule: str | None = None, size: int = 15, errors: Errors = "raise", encoding: str | None = None
) -> Iterator[Game]:
    """The games of a file, of every game file below a folder, or of several of either, one at a time.

    SGF, RenLib, `.psq`, `.rif`, PlayOK, Yixin, move lists, opening lists and diagrams are told apart by their content.
    The rule is by default the file's, or freestyle if it names none. `size` applies where a file gives none, and
    `encoding` is a label such as "gbk". A faulty game raises `ValueError` with its place; with `errors="warn"` it
    draws a warning, and the rest are read. What is only odd about a file always draws a warning.
    """
    return (game for _, game in _placed_games(path, rule, size, errors, encoding))


def training_arrays(
    path: Paths,
    rule: str | None = None,
    size: int = 15,
    symmetries: bool = False,
    chunk: int = 65_536,
    errors: Errors = "raise",
    encoding: str | None = None,
) -> Iterator[Chunk]:
    """The position before each move of those games, in chunks, so that memory does not grow with the set.

    The arguments are those of `read_games`. Each chunk has boards of one size, and `chunk` of them but for the last
    of that size. With `symmetries`, each position is followed by its seven turns and reflections. Moves after a game's
    end are left out, and those before a pass are kept. Each branch of a RenLib library counts as a game.
    """
    games = _placed_games(path, rule, size, errors, encoding)
    return _chunks(games, _native.Pool(bool(symmetries)), whole("chunk", chunk, 1), errors)


def _chunks(games: Iterator[tuple[str, Game]], pool: _native.Pool, length: int, errors: Errors) -> Iterator[Chunk]:
    for place, game in games:
        pool.start(game._game)
        has_more = True
        while has_more:
            try:
                has_more = pool.add_next()
            except ValueError as error:
                _report(f"{place}: {error}", errors)
            while fields := pool.take(length, length):
                yield _chunk(fields)
    while fields := pool.take(1, length):
        yield _chunk(fields)


def _chunk(arrays: dict[str, Any]) -> Chunk:
    chunk = Chunk(*(arrays.pop(name) for name in Chunk._fields))
    vars(chunk).update(arrays, rules=_RULE_NAMES[arrays["rules"]])
    return chunk


def _placed_games(
    path: Paths, rule: str | None, size: int, errors: Errors, encoding: str | None
) -> Iterator[tuple[str, Game]]:
    """Each game with its file and number. The arguments and the folders are checked at once."""
    if errors not in ("raise", "warn"):
        raise ValueError(f'errors is {errors!r}, but must be "raise" or "warn"')
    Game(size, rule or "freestyle")  # Bad settings are no fault of any file.
    paths = [path] if isinstance(path, (str, os.PathLike)) else path
    files = [file for one in paths for file in _files(Path(one))]
    return (game for file in files for game in _games(file, rule, size, errors, encoding))


def _report(message: str, errors: Errors) -> None:
    if errors == "raise":
        raise ValueError(message) from None
    warnings.warn(message, stacklevel=5)


def _files(path: Path) -> list[Path]:
    path = path.expanduser()
    path.stat()
    files, unread, failures = _native.files_in(path)
    for message in filter(None, [unread, *failures]):
        warnings.warn(message, stacklevel=5)
    return files


def _games(file: Path, rule: str | None, size: int, errors: Errors, encoding: str | None) -> Iterator[tuple[str, Game]]:
    try:
        games = _native.Games.open(file, size, rule, encoding)
    except ValueError as error:
        return _report(f"{file}: {error}", errors)
    for number in itertools.count(1):
        place = f"{file}, game {number}"
        try:
            native = games.read()
        except ValueError as error:
            _report(f"{place}: {error}", errors)
            continue
        if native is None:
            return None
        for warning in native.warnings(number == 1):
            warnings.warn(f"{place}: {warning}", stacklevel=4)
        yield place, Game._of(native)
