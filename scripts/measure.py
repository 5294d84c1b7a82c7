#!/usr/bin/env python3
"""Prints the rows of docs/performance.md that time whole commands.

Usage: scripts/measure.py build
       scripts/measure.py files GAME...     (after `cargo build --release --features cli`)
       scripts/measure.py zstd PGN...       (likewise, with the program `zstd`)
       scripts/measure.py puzzles FOLDER    (likewise; the folder of the public puzzles)
       scripts/measure.py explore           (likewise)
       scripts/measure.py defences COUNT GAME...   (likewise; .psq files of Gomocup)
"""

import json
import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("ROOKFIVE", str(ROOT / "target/release/rookfive"))


def best_in_turns(ways: list[Callable[[], float]], rounds: int) -> list[float]:
    return [min(times) for times in zip(*[[way() for way in ways] for _ in range(rounds)])]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def clean_build(folder: Path, dependency: str, flags: list[str]) -> Callable[[], float]:
    (folder / "src").mkdir(parents=True, exist_ok=True)
    (folder / "src/lib.rs").write_text("")
    (folder / "Cargo.toml").write_text(f'[package]\nname = "user"\nedition = "2024"\n[dependencies]\n{dependency}\n')
    subprocess.run(["cargo", "fetch", "--quiet"], cwd=folder, check=True)

    def build() -> float:
        shutil.rmtree(folder / "target", ignore_errors=True)
        before = cpu_seconds()
        # A path dependency would be built incrementally, which one from a registry is not.
        subprocess.run(["cargo", "build", "--quiet", *flags], cwd=folder, check=True, env={**os.environ, "CARGO_INCREMENTAL": "0"})
        return cpu_seconds() - before

    return build


def builds() -> None:
    dependencies = [f'rookfive = {{ path = "{ROOT}", default-features = false }}', 'cozy-chess = "=0.3.4"']
    with tempfile.TemporaryDirectory() as temporary:
        for profile, flags in [("debug", []), ("release", ["--release"])]:
            ours, theirs = best_in_turns([clean_build(Path(temporary, str(at)), line, flags) for at, line in enumerate(dependencies)], 3)
            work = f"clean {profile} build of the core, CPU time"
            print(f"| {work} | {ours:.2f} s | cozy-chess {theirs:.2f} s | {theirs / ours:.2f}× |")


def timed(*arguments: str | Path) -> Callable[[], float]:
    def run() -> float:
        started = time.perf_counter()
        subprocess.run([PROGRAM, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        return time.perf_counter() - started

    return run


def files(games: list[str]) -> None:
    two, one = best_in_turns([timed("gomoku", "score", "--all-plies", f"--threads={n}", *games * 10) for n in (2, 1)], 9)
    work = f"every position of {10 * len(games)} files to JSON"
    print(f"| {work} | two threads {two:.2f} s | one thread {one:.2f} s | {one / two:.2f}× |")


def zstd(source: Path) -> None:
    """Repeats a file to 64 MB. Each copy is a frame of its own, so it packs no better than the file alone."""
    text = source.read_bytes() + b"\n\n"
    frame = subprocess.check_output(["zstd", "-19", "--stdout"], input=text)
    copies = (64 << 20) // len(text)
    with tempfile.TemporaryDirectory() as temporary:
        plain, packed = Path(temporary, "games.pgn"), Path(temporary, "games.pgn.zst")
        plain.write_bytes(text * copies)
        packed.write_bytes(frame * copies)
        count = ["chess", "games", "--count"]
        plies = [json.loads(subprocess.check_output([PROGRAM, *count, file, "--format=json"], stderr=subprocess.DEVNULL))["plies"] for file in (plain, packed)]
        assert plies[0] == plies[1]
        two, one = best_in_turns([timed(*count, packed, "--threads=2"), timed(*count, plain)], 9)
    print(f"| `{source.name}` | zstd, two threads {two:.2f} s | plain, one thread {one:.2f} s | {one / two:.2f}× |")


def shortest(puzzle: dict[str, Any], *flags: str) -> dict[str, Any]:
    position = [puzzle["stones"], "--set-up", "--rule=renju", "--to-move=" + "XO"[puzzle["side"] - 1]]
    command = [PROGRAM, "gomoku", "solve", "--shortest", "--format=json"]
    found: dict[str, Any] = json.loads(subprocess.check_output([*command, *position, *flags]))
    return found


def puzzles(folder: Path) -> None:
    def read(name: str) -> list[dict[str, Any]]:
        return list(json.loads((folder / f"lfz084_{name}.json").read_text())["puzzles"])

    fours = [shortest(puzzle) for puzzle in read("black_vcf") + read("white_vcf")]
    slowest = 1000 * max(found["seconds"] for found in fours)
    print(f"by fours: {sum(found['shortest'] for found in fours)} of {len(fours)} proven, the slowest in {slowest:.0f} ms")

    short = read("win_in_3")
    known = [line.split() for line in (folder / "win_in_3_plies.tsv").read_text().splitlines()[1:]]
    threes = [(shortest(short[int(number) - 1], "--threes", "--time-ms=5000"), int(plies)) for number, plies in known]
    as_short = sum(found["plies"] is not None and found["plies"] <= plies for found, plies in threes)
    proven = sum(found["shortest"] for found, _ in threes)
    print(f"by threes: {as_short} of {len(threes)} no longer than the known win, {proven} proven")


def seeded_collection(games: int) -> str:
    """A .rif with as many players and moves as RenjuNet's, whose games start near the centre."""
    chance = random.Random(1)
    points = [f"{column}{row}" for column in "abcdefghijklmno" for row in range(1, 16)]
    central = [point for point in points if point[0] in "fghij" and 6 <= int(point[1:]) <= 10]
    lines = ['<?xml version="1.0"?>', '<database><rules><rule id="1" name="RIF" category="1"/></rules><players>']
    lines += [f'<player id="{player}" name="Player" surname="{player}" country="1" city="1"/>' for player in range(8000)]
    lines.append("</players><games>")
    for game in range(games):
        moves = dict.fromkeys(["h8", chance.choice(["h9", "i9"]), *chance.sample(central, 4), *chance.sample(points, chance.randint(10, 80))])
        black, white = chance.sample(range(8000), 2)
        lines.append(
            f'<game id="{game}" publisher="1" tournament="1" round="1" rule="1" black="{black}" white="{white}" '
            f'bresult="{chance.choice(["0", "0.5", "1"])}" btime="" wtime="" opening="1" alt="" swap="-">\n<move>{" ".join(moves)}</move>\n</game>'
        )
    return "\n".join([*lines, "</games></database>"])


def explore() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        file = Path(temporary, "games.rif")
        # A child counts the memory that it was forked with, so the collection is made by another.
        if os.fork() == 0:
            file.write_text(seeded_collection(165_000))
            os._exit(0)
        os.wait()
        runs = []
        for _ in range(5):
            started = time.perf_counter()
            child = subprocess.Popen([PROGRAM, "gomoku", "explore", file, "--at=h8h9"], stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            assert status == 0
            runs.append((time.perf_counter() - started, usage.ru_maxrss / 1024))
        seconds, megabytes = min(runs)
        print(f"165,000 games in {file.stat().st_size / 1e6:.0f} MB: {seconds:.2f} s, at most {megabytes:.0f} MB of memory")


def gomoku(*arguments: str) -> dict[str, Any]:
    command = [PROGRAM, "gomoku", *arguments, "--format=json"]
    answer: dict[str, Any] = json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))
    return answer


def defences(count: int, games: list[str]) -> None:
    """Reviews decisive games with no flags, and attacks each best try with three million nodes."""
    random.Random(1).shuffle(games)
    reviewed = named = held = 0
    for game in games:
        shown = gomoku("show", game)
        if shown["winner"] is None or not 25 <= len(shown["moves"]) <= 70:
            continue
        reviewed += 1
        losing = gomoku("review", game)["losing_move"]
        if losing and losing["defence"]:
            named += 1
            moves = " ".join([*shown["moves"][: losing["ply"] - 1], losing["defence"]])
            attack = gomoku("best", moves, f"--rule={shown['rule']}", f"--size={shown['size']}", "--nodes=3000000")
            held += (attack["win_in"] or 0) <= 0
        if reviewed == count:
            break
    print(f"of {reviewed} games, {named} have a defence, and {held} of those hold")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["build"]:
            builds()
        case ["files", *games] if games:
            files(games)
        case ["zstd", *sources] if sources:
            for source in sources:
                zstd(Path(source))
        case ["puzzles", folder]:
            puzzles(Path(folder))
        case ["explore"]:
            explore()
        case ["defences", count, *games] if games:
            defences(int(count), games)
        case _:
            sys.exit(__doc__)
