"""Chess variants, gomoku scoring and self-play, and chess attack tables, as NumPy arrays."""

from . import _native, chess, gomoku, variants
from ._convert import whole

__all__ = ["chess", "gomoku", "set_threads", "variants"]
__version__: str = _native.VERSION


def set_threads(count: int | None) -> None:
    """Limits long calls to this many threads. `None`, the default, is one for each core."""
    _native.set_threads(0 if count is None else whole("count", count, 1))
