#!/usr/bin/env python3
"""Compiles the exports in every language, with its usual warnings as errors, and checks what they give.

Every table must read back as its JSON export does, and every lookup must agree with a walker.

Usage: scripts/exports/check.py ROOKFIVE AWKWARD_TABLES [LANGUAGE...], with the paths of the program and of the
example. Needs gcc, g++, rustc, mcs, mono, javac, go, tsc and node.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cases import Export, Lookup, exports
from programs import LANGUAGES, Language


def words(squares: int, lookup: Lookup) -> list[int]:
    return [squares >> 64 * word & 2**64 - 1 for word in range(lookup.words())]


def as_lines(numbers: list[int]) -> list[str]:
    return list(map(str, numbers))


def check(language: Language, every: list[Export], given: str, answers: list[tuple[str, list[str]]]) -> None:
    tables = [(f"{export.prefix} {table.name}", table) for export in every for table in export.tables]
    expected = [(what, as_lines(table.words(language.word_bits))) for what, table in tables] + answers
    with tempfile.TemporaryDirectory() as folder:
        for export in every:
            file = Path(folder, language.file(export.prefix))
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(export.source(language.name).encode())
        Path(folder, language.main_file).write_text(language.program(every))
        for name, command in language.commands.items():
            started = time.monotonic()
            ran = subprocess.run(
                command, shell=True, cwd=folder, input=given, text=True, stdout=subprocess.PIPE, check=True
            )
            printed = ran.stdout.split()
            done = 0
            for what, numbers in expected:
                if printed[done : done + len(numbers)] != numbers:
                    sys.exit(f"{what} is wrong in {name}")
                done += len(numbers)
            print(f"{name}: {done} numbers agree ({time.monotonic() - started:.0f} s)", flush=True)


def check_two_sizes(program: str) -> None:
    """Two window tables meet under prefixes. Without them they must not compile, where one could be dropped."""

    def compiles(*flags: str) -> bool:
        commands = [[program, "tables", "export", "windows", *flag.split(), "--lang"] for flag in flags]
        headers = "".join(Export("", command).source("c") for command in commands)
        compiler = ["gcc", "-x", "c", "-fsyntax-only", "-"]
        return subprocess.run(compiler, input=headers, text=True, capture_output=True, check=False).returncode == 0

    if compiles("--size 15", "--size 19") or not compiles("--size 15", "--size 19 --prefix big"):
        sys.exit("two window exports of different sizes do not meet as they should")


def main(program: str, awkward: str, *only: str) -> None:
    every = exports(program, awkward)
    given = []
    answers = []
    for export in every:
        for lookup in export.lookups:
            given += as_lines([n for query in lookup.queries for n in (query.square, *words(query.occupied, lookup))])
            attacks = [word for query in lookup.queries for word in words(query.attacks, lookup)]
            answers.append((f"{export.prefix} {lookup.piece}", as_lines(attacks)))
    check_two_sizes(program)
    for language in LANGUAGES:
        if not only or language.name in only:
            check(language, every, "\n".join(given) + "\n", answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
