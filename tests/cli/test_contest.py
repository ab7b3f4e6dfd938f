"""generate and stress as commands. tests/contest has the planted faults."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pytest
from program import PROGRAM, run, saved, shown_on, terminal

RIGHT = ("--", str(PROGRAM), "solve")
ROOMY = ("--memory-limit", "2000", "--time-limit", "20")


def soon(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def test_a_folder_holds_the_series_with_its_answers() -> None:
    assert run("generate", "hdu1044", "--seed", "5", "--out", "set/a", "--files", "3").returncode == 0
    assert sorted(os.listdir("set/a")) == ["1.in", "1.out", "2.in", "2.out", "3.in", "3.out"]
    assert Path("set/a/3.in").read_text() == run("generate", "hdu1044", "--seed", "5", "--number", "3").stdout
    assert Path("set/a/3.out").read_text() == run("solve", "set/a/3.in").stdout


def test_a_folder_is_not_overwritten_unasked() -> None:
    saved("2.out", "mine")
    assert run("generate", "princess", "--out", ".", "--files", "2").returncode == 2
    assert Path("2.out").read_text() == "mine"
    assert not Path("1.in").exists()
    assert run("generate", "princess", "--out", ".", "--files", "2", "--overwrite").returncode == 0
    assert Path("2.out").read_text() != "mine"


def test_a_size_is_width_by_height() -> None:
    lines = run("generate", "princess", "--size", "7x3", "--count", "1").stdout.split()
    assert lines[:3] == ["1", "3", "7"]
    assert [len(row) for row in lines[4:]] == [7, 7, 7]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["generate", "tiled"], "hdu1044 or princess"),
        (["generate", "princess", "--family", "rich"], "use one of"),
        (["generate", "princess", "--count", "11"], "1 to 10 cases"),
        (["generate", "princess", "--files", "2"], "--out"),
        (["stress", "princess"], "no program"),
        (["stress", "princess", "--", "./missing"], "cannot start './missing'"),
        (["stress", "princess", "--", "touch made"], "cannot start"),
        (["stress", "princess", "--time-limit", "0", "--", "true"], "more than 0"),
        (["stress", "princess", "--input", "missing.in", "--", "true"], "missing.in"),
    ],
)
def test_misuse_is_named(args: list[str], cause: str) -> None:
    result = run(*args)
    assert result.returncode == 2
    assert cause in result.stderr


def test_a_right_program_is_cleared_with_a_progress_line(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("TERM", "xterm")
    with terminal() as (user, device):
        result = run("stress", "hdu1044", "--duration", "0.5", *ROOMY, *RIGHT, stderr=device)
        assert "right so far" in shown_on(user)
    assert result.returncode == 0
    assert result.stdout.startswith("No fault found: right on ")


def test_a_script_that_crashes_has_its_input_saved_and_its_words_made_safe() -> None:
    script = saved("solution.py", r"print('\x1b[2J'); raise IndexError('off the map')")
    result = run("stress", "princess", "--save", "small.in", "--", sys.executable, "-S", script)
    assert result.returncode == 1
    assert "FAILED: crash" in result.stdout
    assert "IndexError: off the map" in result.stdout
    assert "\x1b" not in result.stdout
    assert Path("small.in").read_text() in result.stdout
    assert run("stress", "princess", "--input", "small.in", *ROOMY, *RIGHT).returncode == 0


@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 3), (signal.SIGKILL, -signal.SIGKILL)])
def test_the_program_and_its_child_end_with_us(sent: signal.Signals, status: int) -> None:
    script = "trap '' INT TERM; sleep 60 & echo $$ $! > draft; mv draft ids; wait"
    with subprocess.Popen(
        [PROGRAM, "stress", "princess", "--time-limit", "60", "--", "sh", "-c", script]
    ) as stress:
        assert soon(Path("ids").exists)
        stress.send_signal(sent)
        assert stress.wait(timeout=20) == status
    assert soon(lambda: not any(Path("/proc", pid).exists() for pid in Path("ids").read_text().split()))
