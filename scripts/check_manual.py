#!/usr/bin/env python3
"""Runs the Rust examples and the `rookfive` commands that the manual shows.

Usage: scripts/check_manual.py [COMMIT]. With a release's commit, that release's manual is run against today's
code. It needs `cargo build --features cli` first.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILT = ROOT / "target/debug"
COMMAND = re.compile(r"(?m)^(?:(?:echo|printf) .*\| )?(?:pbrain-)?rookfive\b.*")
# A match needs engines of the reader's own.
SKIPPED = "rookfive gomoku match"
# What `gomoku play` reads. The engine may have taken some of the points.
TYPED = "h8\na1\na15\no1\no15\nb2\nquit\n"


def pages(commit: str | None) -> dict[str, str]:
    def git(*arguments: str) -> str:
        return subprocess.check_output(["git", *arguments], cwd=ROOT, text=True)

    if commit is None:
        return {str(path): path.read_text() for path in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]}
    names = git("ls-tree", "-r", "--name-only", commit, "README.md", "docs").split()
    return {name: git("show", f"{commit}:{name}") for name in names if name.endswith(".md")}


def run_commands(page: str, folder: Path) -> int:
    (folder / "examples").symlink_to(ROOT / "examples")
    shutil.copy(ROOT / "tests/data/twenty_games.pgn.zst", folder / "games.pgn.zst")
    shutil.copy(ROOT / "tests/data/released/ff562ec/game.psq", folder / "given.psq")
    for block in re.findall(r"(?s)```ini\n(.*?)```", page)[:1]:
        (folder / "variants.ini").write_text(block)
    blocks = "".join(re.findall(r"(?s)```sh\n(.*?)```", page))
    commands = [command for command in COMMAND.findall(blocks) if SKIPPED not in command]
    environment = os.environ | {"PATH": f"{BUILT}{os.pathsep}{os.environ['PATH']}"}
    for command in commands:
        if not (folder / "game.psq").exists() and "--output game.psq" not in command:
            command = command.replace("game.psq", "given.psq")
        ran = subprocess.run(
            command, shell=True, cwd=folder, env=environment, input=TYPED, text=True, capture_output=True, check=False
        )
        if ran.returncode != 0:
            sys.exit(f"{command}\n{ran.stderr}")
    return len(commands)


def run_rust(page: str, folder: Path) -> None:
    (folder / "page.md").write_text(page)
    crate = ["--extern", f"rookfive={BUILT}/librookfive.rlib", "-L", f"{BUILT}/deps"]
    rustdoc = ["rustdoc", "--test", "--edition", "2024", *crate, "page.md"]
    environment = os.environ | {"CARGO_MANIFEST_DIR": str(folder), "CARGO_PKG_NAME": "page"}
    ran = subprocess.run(rustdoc, cwd=folder, env=environment, text=True, capture_output=True, check=False)
    if ran.returncode != 0:
        sys.exit(ran.stdout + ran.stderr)


def main(commit: str | None = None) -> None:
    commands = 0
    for page in pages(commit).values():
        with tempfile.TemporaryDirectory() as folder:
            commands += run_commands(page, Path(folder))
            # `cargo test` runs today's Rust examples.
            if commit and "```rust" in page:
                run_rust(page, Path(folder))
    print(f"the manual of {commit or 'today'} works: {commands} commands")


if __name__ == "__main__":
    main(*sys.argv[1:])
