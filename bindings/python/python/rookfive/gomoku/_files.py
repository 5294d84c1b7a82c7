"""Game files, and their positions as arrays."""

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


class Ending(IntEnum):
    """How a game ended. `STATED` is a win that the file names without saying how."""

    UNKNOWN = 0
    FIVE = 1
    FOUL = 2
    DRAW = 3
    STATED = 4
    RESIGNATION = 5
    TIME = 6
    FORFEIT = 7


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
    states none, or it was lost on time or by forfeit.
    """

    endings: NDArray[np.uint8]
    """How each position's game ended, as an `Ending`."""
    chosen: NDArray[np.bool_]
    """False where the file shows that nobody chose the move: it was of a given opening, or made by chance."""
    evals: NDArray[np.float32]
    """The evaluation that self-play saved, from the mover's side, or NaN."""
    games: NDArray[np.int64]
    """The index of each position's game among those that `read_games` gives."""
    plies: NDArray[np.int32]
    """The turns before each position, passes included."""
    game_keys: NDArray[np.uint64]
    """A hash of the game's last position, which its copies share in any orientation."""

    def held_out(self, share: float) -> NDArray[np.bool_]:
        """A mask of about this share of the games, whole. It is the same for a game in any file, chunk or run."""
        if not 0 <= share <= 1:
            raise ValueError(f"share is {share}, but must be from 0 to 1")
        return (self.game_keys >> np.uint64(32)) < share * 2**32


def read_games(path: Paths, rule: str | None = None, size: int = 15, errors: Errors = "raise") -> Iterator[Game]:
    """The games of a file, of every game file below a folder, or of several of either, one at a time.

    SGF, RenLib, `.psq`, `.rif`, PlayOK, Yixin, move lists, opening lists and diagrams are told apart by their content.
    The rule is by default the file's, or freestyle. `size` applies where a file gives none. A faulty game raises
    `ValueError` with its place; with `errors="warn"` it draws a warning, and the rest are read.
    """
    if errors not in ("raise", "warn"):
        raise ValueError(f'errors is {errors!r}, but must be "raise" or "warn"')
    Game(size, rule or "freestyle")  # Bad settings are no fault of any file.
    files = [file for one in ([path] if isinstance(path, (str, os.PathLike)) else path) for file in _files(Path(one))]
    return (game for file in files for game in _games(file, rule, size, errors))


def training_arrays(
    path: Paths,
    rule: str | None = None,
    size: int = 15,
    symmetries: bool = False,
    chunk: int = 65_536,
    errors: Errors = "raise",
) -> Iterator[Chunk]:
    """The position before each move of those games, in chunks, so that memory does not grow with the set.

    The arguments are those of `read_games`. Each chunk has boards of one size, and `chunk` of them but for the last
    of that size. With `symmetries`, each position is followed by its seven turns and reflections. Moves after a game's
    end are left out, and those before a pass are kept.
    """
    return _chunks(read_games(path, rule, size, errors), _native.Pool(bool(symmetries)), whole("chunk", chunk, 1))


def _chunks(games: Iterator[Game], pool: _native.Pool, length: int) -> Iterator[Chunk]:
    for game in games:
        pool.add(game._game)
        while fields := pool.take(length, length):
            yield _chunk(fields)
    while fields := pool.take(1, length):
        yield _chunk(fields)


def _chunk(arrays: dict[str, Any]) -> Chunk:
    chunk = Chunk(*(arrays.pop(name) for name in Chunk._fields))
    vars(chunk).update(arrays)
    return chunk


def _files(path: Path) -> list[Path]:
    path = path.expanduser()
    path.stat()
    return _native.files_in(path)


def _games(file: Path, rule: str | None, size: int, errors: Errors) -> Iterator[Game]:
    def report(message: str) -> None:
        if errors == "raise":
            raise ValueError(message) from None
        warnings.warn(message, stacklevel=4)

    try:
        games = _native.Games.open(file, size, rule)
    except ValueError as error:
        return report(f"{file}: {error}")
    number = 0
    while True:
        number += 1
        try:
            native = games.read()
        except ValueError as error:
            report(f"{file}, game {number}: {error}")
            continue
        if native is None:
            return None
        yield Game._of(native)
