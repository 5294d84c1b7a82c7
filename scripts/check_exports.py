#!/usr/bin/env python3
"""Compiles the exports as C, C++, C# and Rust, loads them in Python, and checks what they give.

Every table must read back as its JSON export does. The `chess` export's lookups must agree with a
ray walker on every subset of blockers, in each layout.

Usage: scripts/check_exports.py PATH-TO-ROOKFIVE. Needs gcc, g++, mcs, mono and rustc.
"""

import json
import random
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Export = Callable[[str], str]
Steps = list[tuple[int, int]]

ROOK: Steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
BISHOP: Steps = [(1, 1), (-1, 1), (1, -1), (-1, -1)]
KNIGHT: Steps = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if abs(x * y) == 2]
PAWNS: list[Steps] = [[(-1, 1), (1, 1)], [(-1, -1), (1, -1)]]
FULL = 2**64 - 1
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic", "main.c", "-o", "main"]


@dataclass
class Mains:
    """The body of a `main` in each compiled language."""

    c: str = ""
    rust: str = ""
    csharp: str = ""


def run(*command: str, folder: Path | None = None, given: str = "") -> str:
    return subprocess.run(command, cwd=folder, input=given, check=True, stdout=subprocess.PIPE, text=True).stdout


def flat(values: Any) -> Iterator[int]:
    if isinstance(values, list):
        for inner in values:
            yield from flat(inner)
    else:
        yield int(values, 16) if isinstance(values, str) else values


def depth(values: Any) -> int:
    return 1 + depth(values[0]) if isinstance(values, list) else 0


def outputs(export: Export, mains: Mains, given: str = "", bmi2: bool = False) -> Iterator[tuple[str, str]]:
    """What each compiled language's program prints."""
    files = {
        "tables.h": export("c"),
        "main.c": '#include <stdio.h>\n#include "tables.h"\n#include "tables.h"\n'
        f"int main(void) {{\n{mains.c}return 0;\n}}\n",
        "main.rs": f"{export('rust')}fn main() {{\nlet mut o = String::new();\n{mains.rust}print!(\"{{o}}\");\n}}\n",
        "main.cs": f"{export('csharp')}class P {{ static void Main() {{ var o = new System.Text.StringBuilder();\n"
        f"{mains.csharp}System.Console.Write(o); }} }}\n",
    }
    builds = {
        "C": (["gcc", "-std=c99", *STRICT], ["./main"]),
        "C++": (["g++", "-x", "c++", *STRICT], ["./main"]),
        "Rust": (["rustc", "-Dwarnings", "main.rs"], ["./main"]),
        "C#": (["mcs", "-warnaserror", "-checked", "main.cs"], ["mono", "main.exe"]),
    }
    if bmi2:
        builds["C with BMI2"] = (["gcc", "-mbmi2", *STRICT], ["./main"])
        builds["Rust with BMI2"] = (["rustc", "-Dwarnings", "-Ctarget-feature=+bmi2", "main.rs"], ["./main"])
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, text in files.items():
            (folder / name).write_text(text)
        for language, (build, start) in builds.items():
            run(*build, folder=folder)
            yield language, run(*start, folder=folder, given=given)


def load(export: Export) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder, "exported.py")
        module.write_text(export("python"))
        return runpy.run_path(str(module))


def compare(what: str, expected: list[int], printed: dict[str, list[int]]) -> None:
    for language, values in printed.items():
        if values != expected:
            sys.exit(f"{what}: the {language} export is wrong")
    print(f"{what}: {len(expected)} values agree in {', '.join(printed)}")


def check_tables(what: str, export: Export, prefix: str = "", wide: bool = False) -> None:
    """Prints every number of every table, in 64-bit halves if they are `wide`."""
    mains = Mains()
    expected: list[int] = []
    python: list[int] = []
    loaded = load(export)
    for table in json.loads(export("json")):
        name = table["name"].upper().replace("-", "_")
        bare = name.removeprefix(prefix.upper() + "_") if prefix else name
        c_name = name if prefix else f"ROOKFIVE_{name}"
        shifts = [0, 64] if wide else [0]
        expected += [value >> shift & FULL for value in flat(table["values"]) for shift in shifts]
        python += [value >> shift & FULL for value in flat(loaded[name]) for shift in shifts]
        levels = depth(table["values"])
        indices = [f"i{level}" for level in range(levels + wide)]
        for level, index in enumerate(indices):
            row = c_name + "[0]" * level
            mains.c += f"for (size_t {index} = 0; {index} < sizeof {row} / sizeof {row}[0]; {index}++) "
        mains.c += f'printf("%llu\\n", (unsigned long long) {c_name}[{"][".join(indices)}]);\n'
        prints = "".join(f'o += &format!("{{}}\\n", (v >> {shift}) as u64);' for shift in shifts)
        mains.rust += f"for &v in {name}.iter(){'.flatten()' * (levels - 1)} {{ {prints} }}\n"
        field = f"{(prefix or 'rookfive').title()}Tables.{bare.title().replace('_', '')}"
        mains.csharp += f"foreach (var v in {field}) o.Append(unchecked((ulong) v)).Append('\\n');\n"
    printed = {language: list(map(int, text.split())) for language, text in outputs(export, mains)}
    compare(what, expected, {"Python": python, **printed})


def walk(square: int, steps: Steps, occupied: int) -> int:
    reached = 0
    for files, ranks in steps:
        file = square % 8 + files
        rank = square // 8 + ranks
        while 0 <= file < 8 and 0 <= rank < 8:
            reached |= 1 << 8 * rank + file
            if occupied >> 8 * rank + file & 1:
                break
            file += files
            rank += ranks
    return reached


def queries() -> Iterator[tuple[int, int]]:
    """Every subset of the squares where a blocker matters, with noise on all the others."""
    noise = random.Random(1)
    for square in range(64):
        for steps in (ROOK, BISHOP):
            rays = walk(square, steps, 0)
            matter = sum(1 << at for at in range(64) if walk(square, steps, 1 << at) != rays)
            subset = matter
            while True:
                yield square, subset | noise.getrandbits(64) & ~matter
                if subset == 0:
                    break
                subset = subset - 1 & matter


def check_lookups(export_of: Callable[[str], Export]) -> None:
    asked = list(queries())
    leaps = [[walk(square, steps, FULL) for steps in (KNIGHT, ROOK + BISHOP, *PAWNS)] for square in range(64)]
    expected: list[int] = []
    for square, occupied in asked:
        rook = walk(square, ROOK, occupied)
        bishop = walk(square, BISHOP, occupied)
        expected += [rook, bishop, rook | bishop, *leaps[square]]
    calls = ["rook(s, b)", "bishop(s, b)", "queen(s, b)", "knight(s)", "king(s)", "pawn(s, 0)", "pawn(s, 1)"]
    snake = [call.replace("(", "_attacks(") for call in calls]
    pascal = [call.capitalize().replace("(", "Attacks(") for call in calls]
    mains = Mains(
        c='int s; unsigned long long b; while (scanf("%d %llu", &s, &b) == 2) {\n'
        + "".join(f'printf("%llu\\n", (unsigned long long) rookfive_{call});\n' for call in snake)
        + "}\n",
        rust="for line in std::io::stdin().lines() { let line = line.unwrap();\n"
        "let (s, b) = line.split_once(' ').unwrap(); let (s, b) = (s.parse().unwrap(), b.parse().unwrap());\n"
        + "".join(f'o += &format!("{{}}\\n", {call});\n' for call in snake)
        + "}\n",
        csharp="string line; while ((line = System.Console.ReadLine()) != null) { var words = line.Split(' ');\n"
        "int s = int.Parse(words[0]); ulong b = ulong.Parse(words[1]);\n"
        + "".join(f"o.Append(RookfiveTables.{call}).Append('\\n');\n" for call in pascal)
        + "}\n",
    )
    given = "".join(f"{square} {occupied}\n" for square, occupied in asked)
    cpu = Path("/proc/cpuinfo")
    has_bmi2 = cpu.exists() and "bmi2" in cpu.read_text()
    for layout in ("split", "magic", "pext"):
        export = export_of(layout)
        answer = eval(f"lambda s, b: [{', '.join(snake)}]", load(export))
        printed = {"Python": [value for square, occupied in asked for value in answer(square, occupied)]}
        for language, text in outputs(export, mains, given, bmi2=has_bmi2 and layout == "pext"):
            printed[language] = list(map(int, text.split()))
        compare(f"chess, {layout}", expected, printed)


def check_two_sizes(exporter: Callable[[str], Export]) -> None:
    """Two window tables meet under prefixes. Without them they must not compile, where one could be dropped."""

    def compiles(*flags: str) -> bool:
        headers = "".join(exporter(f"windows {flag}")("c") for flag in flags)
        command = ["gcc", "-x", "c", "-fsyntax-only", "-"]
        return subprocess.run(command, input=headers, text=True, capture_output=True, check=False).returncode == 0

    if compiles("--size 15", "--size 19") or not compiles("--size 15", "--size 19 --prefix big"):
        sys.exit("two window exports of different sizes do not meet as they should")


def main(program: str) -> None:
    def exporter(arguments: str) -> Export:
        return lambda language: run(program, "tables", "export", *arguments.split(), "--lang", language)

    names = [table["name"] for table in json.loads(run(program, "tables", "list", "--format", "json"))]
    check_tables("every table", exporter(" ".join([*names, "rook-inner-masks"])))
    small = "windows windows-through window-masks window-masks-through --width 7 --height 4 --length 4"
    check_tables("7x4 with a prefix", exporter(f"{small} --prefix small"), prefix="small")
    check_tables("128-bit masks", exporter("window-masks window-masks-through --size 11"), wide=True)
    check_two_sizes(exporter)
    check_lookups(lambda layout: exporter(f"chess --sliders {layout}"))


if __name__ == "__main__":
    main(sys.argv[1])
