#!/usr/bin/env python3
"""Measures lootpath's routes on one thread: gaps on OPLib and GTSPLIB beside EA4OP and GLKH, and large jobs."""

import csv
import json
import re
import statistics
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import common
import heuristic_levels

Row = tuple[object, ...]
#: Least and most nodes, seconds, and how many instances a sample takes.
Band = tuple[int, int, float, int]
OPLIB_BANDS: Sequence[Band] = ((0, 400, 1, 12), (401, 1100, 8, 3))
EA4OP_BANDS: Sequence[Band] = ((0, 200, 0, 6), (201, 400, 0, 3), (401, 1100, 0, 1), (1101, 2400, 0, 0))
GTSPLIB_BANDS: Sequence[Band] = ((0, 450, 1, 8), (451, 1084, 8, 2))
GLKH_BANDS: Sequence[Band] = ((0, 450, 1, 4), (451, 1084, 8, 0))
PACMAN = {"mediumSearch": 152, "bigSearch": 276}
#: Those of GLKH's own runGLKH script. Its time limit leaves out its preparation.
GLKH_SETTINGS = """ASCENT_CANDIDATES = 500
INITIAL_PERIOD = 1000
MAX_CANDIDATES = 30
MAX_TRIALS = 1000
POPULATION_SIZE = 1
PRECISION = 10
RUNS = 1
TRACE_LEVEL = 0
"""


@dataclass(frozen=True)
class Instance:
    file: Path
    nodes: int
    best: int

    def gap(self, result: float) -> float:
        """In percent; below 0 if the result beats the best known."""
        return 100 * (self.best - result if self.file.suffix == ".oplib" else result - self.best) / self.best


@dataclass(frozen=True)
class Bench:
    lootpath: Path
    data: Path
    scratch: Path
    sample: bool
    every: int

    def command(self, file: Path, seconds: float, *options: str) -> common.Command:
        return [self.lootpath, "solve", file, "--json", "--threads", "1", "--timeout", f"{seconds:.3f}", *options]

    def solve(self, file: Path, seconds: float, *options: str) -> dict[str, Any]:
        run = common.run(self.command(file, seconds, *options))
        if run.status not in (0, 3):
            sys.exit(f"{file}: lootpath ended with status {run.status}")
        return dict(json.loads(run.output))

    def gap(self, instance: Instance, seconds: float) -> float:
        result = self.solve(instance.file, seconds)["value" if instance.file.suffix == ".oplib" else "time"]
        if result is None:
            sys.exit(f"{instance.file}: lootpath found no tour in {seconds:.3f} s")
        return instance.gap(result)

    def bands(
        self, folder: str, bands: Sequence[Band], every: int = 1
    ) -> Iterator[tuple[str, float, list[Instance]]]:
        suffix = ".oplib" if folder == "oplib" else ".gtsp"
        with (self.data / folder / "best.tsv").open() as table:
            instances = [
                Instance(self.data / folder / (row["instance"] + suffix), int(row["nodes"]), int(row["best_known"]))
                for row in csv.DictReader(table, delimiter="\t")
            ]
        for least, most, seconds, sampled in bands:
            band = [one for one in instances if least <= one.nodes <= most]
            band = (
                [band[(2 * k + 1) * len(band) // (2 * sampled)] for k in range(sampled)]
                if self.sample
                else band[::every]
            )
            if band:
                yield f"{folder}, {min(i.nodes for i in band)} to {max(i.nodes for i in band)} nodes", seconds, band


def percent(gaps: Sequence[float]) -> str:
    return f"{statistics.mean(gaps):.3f}%"


def figure(pattern: str, run: common.Run, peer: str) -> float:
    found = re.findall(pattern, run.output)
    if not found:
        sys.exit(f"{peer} gave no result (status {run.status})")
    return float(found[-1])


def gap_rows(bench: Bench) -> Iterator[Row]:
    for name, seconds, band in [*bench.bands("oplib", OPLIB_BANDS), *bench.bands("gtsplib", GTSPLIB_BANDS)]:
        gaps = [bench.gap(instance, seconds) for instance in band]
        yield name, len(band), seconds, percent(gaps), f"{max(gaps):.2f}%", sum(gap <= 0 for gap in gaps)


def run_ea4op(bench: Bench, program: Path, instance: Instance) -> tuple[float, float]:
    run = common.run([program, "opt", "--op-exact", "0", "--seed", "1", instance.file], cwd=bench.scratch)
    return instance.gap(figure(r"Objetive value: ([\d.]+)", run, "EA4OP")), run.seconds


def run_glkh(bench: Bench, program: Path, instance: Instance, seconds: float) -> tuple[float, float]:
    """GLKH wants a folder TMP, and LKH, where it runs."""
    (bench.scratch / "TMP").mkdir(exist_ok=True)
    if not (bench.scratch / "LKH").exists():
        (bench.scratch / "LKH").symlink_to(program.parent / "LKH")
    (bench.scratch / "run.par").write_text(
        f"PROBLEM_FILE = {instance.file}\nTIME_LIMIT = {seconds}\n{GLKH_SETTINGS}"
    )
    run = common.run([program, "run.par"], cwd=bench.scratch)
    return instance.gap(figure(r"Value = (\d+)", run, "GLKH")), run.seconds


def peer_rows(bench: Bench, ea4op: Path | None, glkh: Path | None) -> Iterator[Row]:
    """lootpath has half the time that EA4OP took, and GLKH's time limit or the time that it took, if less."""

    def row(
        name: str, peer: str, band: list[Instance], theirs: list[tuple[float, float]], times: list[float]
    ) -> Row:
        ours = [bench.gap(instance, seconds) for instance, seconds in zip(band, times, strict=True)]
        gaps, their_times = zip(*theirs, strict=True)
        seconds = (f"{statistics.mean(each):.2f}" for each in (their_times, times))
        return name, len(band), peer, percent(gaps), percent(ours), *seconds

    if ea4op:
        for name, _, band in bench.bands("oplib", EA4OP_BANDS, bench.every):
            theirs = [run_ea4op(bench, ea4op, instance) for instance in band]
            yield row(name, "EA4OP", band, theirs, [seconds / 2 for _, seconds in theirs])
    if glkh:
        for name, limit, band in bench.bands("gtsplib", GLKH_BANDS, bench.every):
            theirs = [run_glkh(bench, glkh, instance, limit) for instance in band]
            yield row(name, "GLKH", band, theirs, [min(seconds, limit) for _, seconds in theirs])


def pacman_rows(bench: Bench) -> Iterator[Row]:
    for name, best in PACMAN.items():
        file = bench.data / "pacman" / f"{name}.lay"
        yield name, best, *(bench.solve(file, seconds, "--rules", "pacman")["time"] for seconds in (0.1, 1))


def large_rows(bench: Bench, long_seconds: float) -> Iterator[Row]:
    jobs = {"rl5915-gen2-50": bench.data / "oplib" / "rl5915-gen2-50.oplib"}
    for number, (name, text) in enumerate(heuristic_levels.large_levels(bench.data / "movingai").items()):
        jobs[name] = bench.scratch / f"large{number}.toml"
        jobs[name].write_text(text)
    for name, file in list(jobs.items())[:: 4 if bench.sample else 1]:
        first, short, long = (bench.solve(file, seconds) for seconds in (2, 10, long_seconds))
        total = "time" if name.endswith("all") else "value"
        behind = (long[total] - short[total]) / long[total] * (100 if total == "value" else -100)
        megabytes = common.peak_megabytes(bench.command(file, 2 if bench.sample else 10))
        yield name, total, first[total], short[total], long[total], f"{behind:.2f}%", f"{megabytes:.0f}"


def main() -> None:
    parser = common.arguments(__doc__)
    parser.add_argument("--ea4op", type=Path, help="the op-solver program")
    parser.add_argument("--glkh", type=Path, help="the GLKH program, with LKH beside it")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="run the peers on every Nth instance")
    parser.add_argument(
        "--long", type=float, metavar="SECONDS", help="the long run of a large job (600; 20 in a sample)"
    )
    parser.add_argument("--only", choices=["gaps", "peers", "pacman", "large"], action="append")
    options = parser.parse_args()
    if not options.data:
        parser.error("--data is needed")
    ea4op, glkh = (program and program.resolve() for program in (options.ea4op, options.glkh))
    long = options.long or (20 if options.sample else 600)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.lootpath, options.data.resolve(), Path(scratch), options.sample, options.every)
        tables = {
            "gaps": (["Set", "Instances", "Seconds", "Mean gap", "Worst", "At best known"], gap_rows(bench)),
            "peers": (
                ["Set", "Instances", "Peer", "Its gap", "Our gap", "Its seconds", "Our seconds"],
                peer_rows(bench, ea4op, glkh),
            ),
            "pacman": (["Maze", "Best", "At 0.1 s", "At 1 s"], pacman_rows(bench)),
            "large": (
                ["Job", "Total", "At 2 s", "At 10 s", f"At {long:g} s", "Behind at 10 s", "MB"],
                large_rows(bench, long),
            ),
        }
        for name in options.only or [name for name in tables if name != "peers" or ea4op or glkh]:
            common.print_table(*tables[name])


if __name__ == "__main__":
    main()
