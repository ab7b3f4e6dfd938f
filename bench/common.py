"""What the benchmarks share: running a whole process, and printing a table."""

import argparse
import os
import subprocess
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Run:
    output: str
    status: int
    seconds: float
    cpu_seconds: float


def arguments(description: str | None) -> argparse.ArgumentParser:
    """A parser with the options that every benchmark takes."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--lootpath", type=Path, default=Path(__file__).parent.parent / "build" / "lootpath")
    parser.add_argument("--data", type=Path, help="folder with movingai/, oplib/, gtsplib/ and pacman/")
    parser.add_argument("--peers", type=Path, help="folder with the peers' programs")
    parser.add_argument("--sample", action="store_true", help="run a part that ends in a few minutes")
    return parser


def run(command: Command, stdin: Path | None = None, cwd: Path | None = None) -> Run:
    """Times one whole process, start-up included."""
    with open(stdin or os.devnull, "rb") as source, tempfile.TemporaryFile() as sink:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=sink, stderr=subprocess.DEVNULL, cwd=cwd)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        sink.seek(0)
        return Run(sink.read().decode(), process.returncode, seconds, usage.ru_utime + usage.ru_stime)


def race(commands: Sequence[Command], stdin: Path | None = None, rounds: int = 5) -> list[Run]:
    """The quickest run of each command. They take turns, so that a busy moment hits them alike."""
    turns = [[run(command, stdin) for command in commands] for _ in range(rounds)]
    return [min(runs, key=lambda one: one.seconds) for runs in zip(*turns, strict=True)]


def peak_megabytes(command: Command, stdin: Path | None = None) -> float:
    """Asks GNU time, because a child of this process would inherit its peak."""
    with tempfile.NamedTemporaryFile("r") as report:
        run(["time", "--quiet", "--format=%M", f"--output={report.name}", *command], stdin)
        return int(report.read()) / 1024


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints each row as soon as it is made."""
    print("| " + " | ".join(header) + " |\n|" + "---|" * len(header))
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()
