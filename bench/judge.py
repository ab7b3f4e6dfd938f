#!/usr/bin/env python3
"""Races lootpath against jewels_textbook and princess_textbook on the two judge formats, and compares answers."""

import random
import shlex
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import common

FAMILIES = ("open", "rubble", "maze", "braid", "rooms")
PEERS = {"hdu1044": "jewels_textbook", "princess": "princess_textbook"}
CASES = {"hdu1044": 2000, "princess": 150}
SHAPES = {
    "hdu1044": (("rubble", "10x10"), ("rooms", "50x8"), ("braid", "33x47"), ("serpent", "50x50")),
    "princess": (("rubble", "20x20"), ("rooms", "200x12"), ("braid", "65x129"), ("serpent", "200x200")),
}
JUDGE_CASES = 10
HEADER = ("Input", "Cases", "Peer, µs a case", "lootpath, µs a case", "Ratio", "Peak MB")


@dataclass(frozen=True)
class Bench:
    lootpath: Path
    peers: Path
    generator: list[str] | None
    sample: bool
    scratch: Path

    def generated(self, form: str, family: str, size: str, cases: int) -> str:
        """`lootpath generate` keeps to a judge's ten cases, so this joins several inputs."""
        command = [str(self.lootpath), "generate", form, "--family", family, "--size", size]
        command += ["--count", str(JUDGE_CASES)]
        seeds = range(1, cases // JUDGE_CASES + 1)
        parts = [subprocess.check_output([*command, "--seed", str(seed)], text=True) for seed in seeds]
        return f"{len(parts) * JUDGE_CASES}\n" + "".join(part.partition("\n")[2] for part in parts)

    def full_size(self, form: str, family: str, cases: int) -> str:
        if self.generator is None:
            return self.generated(form, family, "full", cases)
        return subprocess.check_output([*self.generator, form, family, str(cases), "1"], text=True)

    def cases(self, form: str) -> int:
        return CASES[form] // (3 if self.sample else 1)

    def race(self, form: str, name: str, text: str) -> tuple[float, tuple[object, ...]]:
        """How many times quicker lootpath is, and the table's row."""
        self.scratch.write_text(text)
        cases = int(text.partition("\n")[0])
        ours: common.Command = [self.lootpath, "solve", "--threads", "1"]
        rounds = 30 if cases <= JUDGE_CASES else 5
        peer, own = common.race([[self.peers / PEERS[form]], ours], self.scratch, rounds)
        if own.status != 0 or own.output != peer.output:
            sys.exit(f"{form}, {name}: lootpath and {PEERS[form]} disagree")
        ratio = peer.seconds / own.seconds
        times = (f"{run.seconds / cases * 1e6:,.1f}" for run in (peer, own))
        return ratio, (name, cases, *times, f"{ratio:.1f}", f"{common.peak_megabytes(ours, self.scratch):.1f}")


def all_gems() -> str:
    """A princess map with a gem on every cell but two."""
    rng = random.Random(1)
    cells = ["S", *rng.choices("01234", k=200 * 200 - 2), "E"]
    return "1\n200 200 5\n" + "".join("".join(cells[at : at + 200]) + "\n" for at in range(0, len(cells), 200))


def rows(bench: Bench, form: str) -> Iterator[tuple[object, ...]]:
    ratios = []
    for family in FAMILIES:
        ratio, row = bench.race(form, family, bench.full_size(form, family, bench.cases(form)))
        ratios.append(ratio)
        yield row
    yield "**geometric mean**", "", "", "", f"**{statistics.geometric_mean(ratios):.1f}**", ""
    for family in FAMILIES:
        yield bench.race(form, f"{family}, a judge's file", bench.full_size(form, family, JUDGE_CASES))[1]
    if form == "princess":
        yield bench.race(form, "40,000 gems", all_gems())[1]
    for family, size in SHAPES[form]:
        yield bench.race(form, f"{family}, {size}", bench.generated(form, family, size, bench.cases(form)))[1]


def main() -> None:
    parser = common.arguments(__doc__)
    parser.add_argument(
        "--generator",
        type=shlex.split,
        help="command that prints an input when given FORMAT FAMILY CASES SEED (default: lootpath generate)",
    )
    parser.add_argument("--format", choices=list(PEERS), help="only this one")
    options = parser.parse_args()
    if options.peers is None:
        parser.error("--peers is needed")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.lootpath, options.peers, options.generator, options.sample, Path(folder, "input"))
        for form in [options.format] if options.format else PEERS:
            print(f"### {form} against {PEERS[form]}\n")
            common.print_table(HEADER, rows(bench, form))


if __name__ == "__main__":
    main()
