"""What a call costs in Python over the same call in C++. The aim is at most 10% or 50 µs.

Run it with an interpreter that can import lootpath. It builds call_timer in the folder of --lootpath.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import lootpath
from common import arguments, print_table, run

BATCH_SECONDS = 0.03
ALLOWED_SHARE = 0.1
ALLOWED_MICROSECONDS = 50


def level_files(program: Path, folder: Path) -> Iterator[Path]:
    texts = {
        "five-cells.txt": "S.*.E\n",
        "open-1024x1024.txt": "S" + ("." * 1023 + "\n.") * 1023 + "." * 1022 + "E\n",
    }
    for problem in ("hdu1044", "princess"):
        options = ["--family", "braid", "--size", "full", "--count", "1"]
        texts[f"{problem}-full.in"] = run([program, "generate", problem, *options]).output
    for name, text in texts.items():
        (folder / name).write_text(text)
        yield folder / name
    yield Path(__file__).parent.parent / "examples" / "dungeon.toml"


def calls_on(file: Path) -> dict[str, Callable[[], object]]:
    level = lootpath.read(file)
    plan = lootpath.solve(level, threads=1)
    assert plan.path, f"{file} has no walk"
    elsewhere = plan.path[1]
    return {
        "read": lambda: lootpath.read(file),
        "solve": lambda: lootpath.solve(level, threads=1),
        "replace+solve": lambda: lootpath.solve(level.replace(start=elsewhere), threads=1),
        "curve": lambda: lootpath.curve(level, threads=1),
        "check": lambda: lootpath.check(level, plan),
    }


def seconds_for(call: Callable[[], object], count: int) -> float:
    began = time.process_time()
    for _ in range(count):
        call()
    return (time.process_time() - began) / count


def rows_for(file: Path, timer: "subprocess.Popen[str]", rounds: int) -> Iterator[list[object]]:
    assert timer.stdin and timer.stdout
    for name, call in calls_on(file).items():
        count = max(1, round(BATCH_SECONDS / seconds_for(call, 3)))
        native = python = float("inf")
        # They take turns, so that a busy moment hits them alike.
        for _ in range(rounds):
            print(name, count, file, file=timer.stdin, flush=True)
            native = min(native, 1e6 * float(timer.stdout.readline()))
            python = min(python, 1e6 * seconds_for(call, count))
        met = python - native <= max(ALLOWED_MICROSECONDS, ALLOWED_SHARE * native)
        yield [file.stem, name, f"{native:.1f}", f"{python:.1f}", f"{python - native:+.1f}", "yes" if met else "NO"]


def main() -> None:
    options = arguments(__doc__).parse_args()
    build = options.lootpath.parent
    subprocess.run(["cmake", "--build", build, "--target", "call_timer"], stdout=sys.stderr, check=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([build / "call_timer"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as timer,
    ):
        files = level_files(options.lootpath, Path(folder))
        rows = (row for file in files for row in rows_for(file, timer, 5 if options.sample else 20))
        print_table(["Level", "Call", "C++, µs", "Python, µs", "More, µs", "Within the aim"], rows)


if __name__ == "__main__":
    main()
