#!/usr/bin/env python3
"""Compiles every table's export in each language, and compares every value with the JSON export.

Usage: scripts/check_exports.py PATH-TO-ROOKFIVE. Needs gcc, g++, mcs, mono and rustc.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def run(*command: str, folder: Path | None = None) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def flat(values: Any) -> Iterator[int]:
    if isinstance(values, list):
        for inner in values:
            yield from flat(inner)
    else:
        yield int(values, 16) if isinstance(values, str) else values


def depth(values: Any) -> int:
    return 1 + depth(values[0]) if isinstance(values, list) else 0


def main(program: str) -> None:
    names: list[str] = [table["name"] for table in json.loads(run(program, "tables", "list", "--format", "json"))]

    def export(name: str, language: str) -> str:
        return run(program, "tables", "export", name, "--lang", language)

    def source(language: str) -> str:
        return "".join(export(name, language) for name in names)

    tables: dict[str, Any] = {name.upper().replace("-", "_"): json.loads(export(name, "json"))["values"] for name in names}
    expected = [str(value % 2**64) for values in tables.values() for value in flat(values)]

    c = rust = csharp = ""
    for name, values in tables.items():
        indices = [f"i{level}" for level in range(depth(values))]
        for level, index in enumerate(indices):
            row = f"ROOKFIVE_{name}" + "[0]" * level
            c += f"for (size_t {index} = 0; {index} < sizeof {row} / sizeof {row}[0]; {index}++) "
        c += f'printf("%llu\\n", (unsigned long long) ROOKFIVE_{name}[{"][".join(indices)}]);\n'
        rust += f'for &v in {name}.iter(){".flatten()" * (len(indices) - 1)} {{ println!("{{}}", v as u64); }}\n'
        csharp += f"foreach (var v in RookfiveTables.{name.title().replace('_', '')}) o.Append((ulong) v).Append('\\n');\n"
    files = {
        "tables.h": source("c"),
        "main.c": f'#include <stdio.h>\n#include "tables.h"\n#include "tables.h"\nint main(void) {{\n{c}return 0;\n}}\n',
        "main.rs": f"{source('rust')}fn main() {{\n{rust}}}\n",
        "main.cs": f"{source('csharp')}class P {{ static void Main() {{ var o = new System.Text.StringBuilder();\n{csharp}System.Console.Write(o); }} }}\n",
    }
    strict = ["-Wall", "-Wextra", "-Werror", "-pedantic", "main.c", "-o", "main"]
    builds = {
        "C": (["gcc", "-std=c99", *strict], ["./main"]),
        "C++": (["g++", "-x", "c++", *strict], ["./main"]),
        "Rust": (["rustc", "-Dwarnings", "main.rs"], ["./main"]),
        "C#": (["mcs", "-warnaserror", "main.cs"], ["mono", "main.exe"]),
    }
    python: dict[str, Any] = {}
    exec(source("python"), python)
    printed = {"Python": [str(value % 2**64) for name in tables for value in flat(python[name])]}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, text in files.items():
            (folder / name).write_text(text)
        for language, (build, start) in builds.items():
            run(*build, folder=folder)
            printed[language] = run(*start, folder=folder).split()
    for language, values in printed.items():
        if values != expected:
            sys.exit(f"the {language} export differs from the JSON export")
        print(f"{language}: {len(values)} values of {len(names)} tables read back")


if __name__ == "__main__":
    main(sys.argv[1])
