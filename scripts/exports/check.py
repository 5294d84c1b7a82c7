#!/usr/bin/env python3
"""Compiles the exports in every language, with its usual warnings as errors, and checks what they give.

Every table must read back as its JSON export does, and every lookup must agree with a walker.

Usage: scripts/exports/check.py ROOKFIVE AWKWARD_TABLES [LANGUAGE...], with the paths of the program and of the
example. Needs gcc, g++, rustc, clippy, mcs, mono, javac, go, tsc and node.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cases import Export, exports, flat
from programs import LANGUAGES, STRICT, Language


def as_lines(numbers: list[int]) -> list[str]:
    return list(map(str, numbers))


def check(language: Language, every: list[Export], given: str, answers: list[tuple[str, list[str]]]) -> None:
    tables = [(f"{export.prefix} {table.name}", table) for export in every for table in export.tables]
    expected = [(what, as_lines(table.words(language.word_bits))) for what, table in tables] + answers
    with tempfile.TemporaryDirectory() as folder:
        for export in every:
            file = Path(folder, language.file(export.prefix))
            file.parent.mkdir(parents=True, exist_ok=True)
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


def check_the_manuals_scoring(program: str) -> None:
    """The C loop that the manual shows must score boards as the library does."""
    root = Path(__file__).parents[2]
    loop = (root / "docs/scoring.md").read_text().split("```c\n")[1].split("```")[0]
    driver = """#include <stdio.h>
    int main(void) {
        char board[676]; int side, stone;
        if (scanf("%d", &side) != 1) return 1;
        for (int at = 0; at < side * side && scanf("%d", &stone) == 1; at++) board[at] = (char) stone;
        for (int player = 1; player <= 2; player++) for (int at = 0; at < side * side; at++) {
            Score score = score_point(board, side, player, at % side, at / side);
            printf("%d %d ", score.flag, score.value);
        }
    }"""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "scoring.h").write_text(Export("", [program, "tables", "export", "scoring", "--lang"]).source("c"))
        Path(folder, "main.c").write_text(loop + driver)
        subprocess.run(f"gcc -std=c99 {STRICT}", shell=True, cwd=folder, check=True)
        for line in (root / "tests/data/boards.jsonl").read_text().splitlines():
            rows = json.loads(line)["rows"]
            command = [program, "gomoku", "score", "-", "--to-move", "X", "--format", "json"]
            scores = json.loads(subprocess.check_output(command, input="\n".join(rows), text=True))
            given = as_lines([len(rows), *map(".XO".index, "".join(scores["rows"]))])
            printed = subprocess.check_output([f"{folder}/main"], input=" ".join(given), text=True)
            planes = [zip(flat(scores[stone]["flags"]), flat(scores[stone]["values"])) for stone in "XO"]
            if printed.split() != as_lines([number for plane in planes for pair in plane for number in pair]):
                sys.exit(f"the manual's C loop scores this board otherwise than the library: {rows}")


def main(program: str, awkward: str, *only: str) -> None:
    every = exports(program, awkward)
    lookups = [(export.prefix, lookup) for export in every for lookup in export.lookups]
    given = as_lines([number for _, lookup in lookups for number in lookup.given()])
    answers = [(f"{prefix} {lookup.name}", as_lines(lookup.answers())) for prefix, lookup in lookups]
    check_two_sizes(program)
    check_the_manuals_scoring(program)
    for language in LANGUAGES:
        if not only or language.name in only:
            check(language, every, "\n".join(given) + "\n", answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
