"""From a variant's name and description to its tables."""

import functools
import os
import re

from .. import _native

Config = str | os.PathLike[str] | None
# More than the reader accepts, even as UTF-16, so that it is the reader that refuses a larger file.
MOST_BYTES = 4 << 20


def ini_of(config: Config) -> str:
    """A description's text. A string is that text if it has a line break or is one heading, and otherwise a path."""
    if config is None:
        return ""
    if isinstance(config, str) and re.search(r"\n|^\s*\[.*\]\s*$", config):
        return config
    with open(os.fspath(config), "rb") as file:
        return _native.text_of(file.read(MOST_BYTES))


@functools.lru_cache(maxsize=64)
def rules_of(name: str, ini: str) -> _native.Rules:
    return _native.Rules(name, ini)


def names(config: Config = None) -> list[str]:
    """The names of the built-in variants, or of those in a `variants.ini`'s text or path."""
    return _native.variant_names(None if config is None else ini_of(config))
