"""How the tests start the program, and the inputs that several of them use."""

import json
import os
import pty
import random
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("LOOTPATH", ROOT / "build" / "lootpath")).resolve()

JEWELS = "2\n4 1 3 1\n7\n@A.<\n\n4 1 2 1\n7\n@A.<\n"
PRINCESS = "2\n1 6 1\nS$#$0E\n1 3 1\nS.E\n"


def run(*args: str, text: str = "", **options: Any) -> subprocess.CompletedProcess[str]:
    streams: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([PROGRAM, *args], input=text, encoding="utf-8", timeout=60, check=False, **streams)


def objects(*args: str, text: str = "") -> list[dict[str, Any]]:
    return [json.loads(line) for line in run(*args, "--json", text=text).stdout.splitlines()]


def saved(name: str, text: str) -> str:
    Path(name).write_text(text, encoding="utf-8")
    return name


def hard_tour() -> str:
    """A file that gets a tour at once and is not proved in any time that a test waits."""
    pick = random.Random(1).randrange
    nodes = "".join(f"{node} {pick(100_000)} {pick(100_000)}\n" for node in range(1, 2001))
    return saved("hard.tsp", f"TYPE: TSP\nDIMENSION: 2000\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n{nodes}")


@contextmanager
def terminal() -> Iterator[tuple[int, int]]:
    """The user's side and the program's side of a new terminal."""
    user, device = pty.openpty()
    try:
        yield user, device
    finally:
        os.close(user)
        os.close(device)


def shown_on(user: int) -> str:
    os.set_blocking(user, False)
    shown = b""
    with suppress(BlockingIOError):
        while True:
            shown += os.read(user, 1 << 16)
    return shown.decode()
