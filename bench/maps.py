#!/usr/bin/env python3
"""Times lootpath on large maps and key mazes, beside tour_textbook and keys_textbook, and checks its answers."""

import json
import random
import statistics
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import common
import maps_made
from maps_made import Cell

Row = tuple[object, ...]
TOUR_STOPS = 12
LEAST_TOUR_CELLS = 500 * 500
ITEMS = 16
#: Seconds.
PEER_PATIENCE = 1.0
#: The peers' diagonal is the square root of 2, and some scenarios give only six digits.
RELATIVE_TOLERANCE = 1e-5


@dataclass(frozen=True)
class Scenario:
    start: Cell
    goal: Cell
    time: float
    map_cells: int


@dataclass(frozen=True)
class Bench:
    lootpath: Path
    peers: Path
    maps: list[Path]
    sample: bool
    scratch: Path

    def solve(self, *arguments: str | Path, threads: int = 1) -> common.Command:
        return [self.lootpath, "solve", *arguments, "--json", "--threads", str(threads)]

    def write(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text)
        return self.scratch / name


def scenarios(map_file: Path) -> list[Scenario]:
    rows = [line.split() for line in Path(f"{map_file}.scen").read_text().splitlines()[1:] if line.strip()]
    return [
        Scenario((int(r[4]), int(r[5])), (int(r[6]), int(r[7])), float(r[8]), int(r[2]) * int(r[3])) for r in rows
    ]


def proved_time(run: common.Run, job: str) -> float:
    plan = json.loads(run.output) if run.status == 0 else {}
    if plan.get("status") != "optimal":
        sys.exit(f"{job}: lootpath gave no proved walk")
    return float(plan["time"])


def require_time(run: common.Run, expected: float, job: str) -> None:
    time = proved_time(run, job)
    if abs(time - expected) > RELATIVE_TOLERANCE * expected:
        sys.exit(f"{job}: lootpath gave {time}, not {expected}")


def compare(job: str, peer: common.Command, ours: common.Command, stdin: Path | None = None) -> tuple[float, float]:
    """The seconds of each, once they agree."""
    theirs, own = common.race([peer, ours], stdin)
    require_time(own, float(theirs.output), job)
    return theirs.seconds, own.seconds


def summary(name: str, pairs: Sequence[tuple[float, float]]) -> Row:
    peer, own = (statistics.geometric_mean(seconds) for seconds in zip(*pairs, strict=True))
    worst = min(theirs / ours for theirs, ours in pairs)
    return name, len(pairs), f"{peer * 1e3:.2f}", f"{own * 1e3:.2f}", f"{peer / own:.1f}", f"{worst:.1f}"


def round_trip(bench: Bench, map_file: Path, moves: int, seed: int) -> tuple[float, float]:
    # The longer scenarios all lie in the map's main region.
    rows = scenarios(map_file)
    start, *stops = random.Random(seed).sample(sorted({row.start for row in rows[len(rows) // 3 :]}), TOUR_STOPS)
    text = f'map_file = {json.dumps(str(map_file))}\nstart = {list(start)}\nfinish = "start"\nmoves = {moves}\n'
    text += "".join(f"[[place]]\nat = {list(stop)}\nrequired = true\n" for stop in stops)
    numbers = [str(number) for cell in (start, *stops) for number in cell]
    peer: common.Command = [bench.peers / "tour_textbook", map_file, str(moves), *numbers]
    return compare(map_file.name, peer, bench.solve(bench.write("trip.toml", text)))


def round_trip_rows(bench: Bench, moves: int) -> Iterator[Row]:
    every = []
    for map_file in bench.maps:
        if scenarios(map_file)[0].map_cells >= LEAST_TOUR_CELLS:
            pairs = [round_trip(bench, map_file, moves, seed) for seed in range(2 if bench.sample else 5)]
            every += pairs
            yield summary(map_file.stem, pairs)
    yield summary("**all**", every)


def key_maze(bench: Bench, loops: int, seed: int) -> tuple[float, float]:
    maze = bench.write("maze.txt", maps_made.key_maze(81, loops, seed))
    job = f"key maze {seed} with {loops} loops"
    peer: common.Command = [bench.peers / "keys_textbook"]
    ours = bench.solve("--rules", "keys")
    if common.run(["timeout", str(PEER_PATIENCE), *peer], maze).status == 0:
        return compare(job, peer, ours, maze)
    (own,) = common.race([ours], maze)
    proved_time(own, job)
    return PEER_PATIENCE, own.seconds


def key_maze_rows(bench: Bench) -> Iterator[Row]:
    every = []
    for loops in (0, 5, 20):
        pairs = [key_maze(bench, loops, seed) for seed in range(5 if bench.sample else 15)]
        every += pairs
        yield summary(f"{loops} loops", pairs)
    yield summary("**all**", every)


def scaling_rows(bench: Bench) -> Iterator[Row]:
    for family, moves in (("open", 4), ("rubble", 4), ("rubble", 8), ("terrain", 4), ("terrain", 8), ("spiral", 4)):
        for side in (400, 1024, 4096) if bench.sample else (400, 1024, 2048, 4096):
            bench.write("large.txt", maps_made.large_map(family, side, ITEMS))
            rules = f'map_file = "large.txt"\nfinish = "start"\nmoves = {moves}\n' + maps_made.TERRAIN_LEGEND
            level = bench.write("large.toml", rules)
            one, two = common.race([bench.solve(level, threads=n) for n in (1, 2)], rounds=1 if side > 2048 else 3)
            require_time(two, proved_time(one, family), family)
            times = (f"{one.seconds * 1e3:,.1f}", f"{one.seconds * 1e9 / side**2:.0f}", f"{two.seconds * 1e3:,.1f}")
            peak = common.peak_megabytes(bench.solve(level))
            yield family, moves, side, *times, f"{one.seconds / two.seconds:.2f}", f"{peak:.0f}"


def scenario_rows(bench: Bench) -> Iterator[Row]:
    for map_file in bench.maps:
        rows = scenarios(map_file)
        chosen = random.Random(1).sample(rows, min(len(rows), 25 if bench.sample else 150))
        seconds = []
        for row in chosen:
            start, goal = (f"{x},{y}" for x, y in (row.start, row.goal))
            run = common.run(bench.solve(map_file, "--start", start, "--exit", goal))
            require_time(run, row.time, f"{map_file.name} from {start} to {goal}")
            seconds.append(run.seconds)
        yield map_file.stem, len(chosen), f"{statistics.median(seconds) * 1e3:.1f}"


def report(bench: Bench, part: str) -> None:
    race_header = ("Map", "Levels", "Peer, ms", "lootpath, ms", "Ratio", "Worst ratio")
    if part == "trips":
        for moves in (4, 8):
            print(f"### Round trips through {TOUR_STOPS} stops, {moves} moves, against tour_textbook\n")
            common.print_table(race_header, round_trip_rows(bench, moves))
    elif part == "keys":
        print("### 81×81 mazes with 26 keys and doors, against keys_textbook\n")
        print(f"A peer that has not ended in {PEER_PATIENCE:g} s is counted as taking that long.\n")
        common.print_table(race_header, key_maze_rows(bench))
    elif part == "scaling":
        print(f"### Round trips through {ITEMS} items, by map size\n")
        header = ("Map", "Moves", "Side", "ms", "ns a cell", "ms on two threads", "Speed-up", "Peak MB")
        common.print_table(header, scaling_rows(bench))
    else:
        print("### MovingAI scenarios\n")
        common.print_table(("Map", "Rows reproduced", "Median ms"), scenario_rows(bench))


def main() -> None:
    parts = ("trips", "keys", "scaling", "scenarios")
    parser = common.arguments(__doc__)
    parser.add_argument("--part", choices=parts, help="only this one")
    options = parser.parse_args()
    if options.peers is None or options.data is None:
        parser.error("--peers and --data are needed")
    maps = sorted((options.data.resolve() / "movingai").glob("*.map"))
    if not maps:
        parser.error(f"there are no maps in {options.data / 'movingai'}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.lootpath, options.peers, maps, options.sample, Path(folder))
        for part in [options.part] if options.part else parts:
            report(bench, part)


if __name__ == "__main__":
    main()
