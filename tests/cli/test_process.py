"""The program as a process: signals, terminals, clocks, and output that cannot be written."""

import json
import os
import resource
import select
import signal
import subprocess
import time
from pathlib import Path

import pytest
from program import JEWELS, PROGRAM, hard_tour, run, saved, shown_on, terminal

COLOUR_TERMINAL = {"TERM": "xterm"}


def wait_for(user: int, words: str) -> None:
    shown = ""
    while words not in shown:
        assert select.select([user], [], [], 30)[0], shown
        shown += shown_on(user)


def test_progress_is_shown_and_ctrl_c_prints_the_best_so_far() -> None:
    command = [str(PROGRAM), "solve", hard_tour(), "--json"]
    with (
        terminal() as (user, device),
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=device, env=COLOUR_TERMINAL) as search,
    ):
        wait_for(user, " s  time ")
        search.send_signal(signal.SIGINT)
        assert json.loads(search.communicate(timeout=10)[0])["status"] == "feasible"
        assert search.returncode == 0


def test_a_terminal_as_input_gets_a_hint_and_ctrl_c_ends_the_wait() -> None:
    with terminal() as (user, device), subprocess.Popen([PROGRAM, "solve"], stdin=device, stderr=device) as waiting:
        wait_for(user, "Ctrl-D")
        waiting.send_signal(signal.SIGINT)
        assert waiting.wait(timeout=10) != 0


def test_the_timeout_ends_the_search_quietly() -> None:
    level = hard_tour()
    began = time.monotonic()
    result = run("solve", level, "--timeout", "1")
    assert 0.9 < time.monotonic() - began < 2
    assert (result.stdout.split(":")[0], result.stderr) == ("feasible", "")


@pytest.mark.parametrize(
    ("settings", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)]
)
def test_colour_is_only_for_terminals_that_want_it(settings: dict[str, str], coloured: bool) -> None:
    with terminal() as (user, device):
        run("solve", "--draw", text="S*E", stdout=device, env=COLOUR_TERMINAL | settings)
        select.select([user], [], [], 30)
        assert ("\x1b" in shown_on(user)) == coloured
    assert "S─1─E" in run("solve", "--draw", text="S*E", env=COLOUR_TERMINAL).stdout


def test_a_closed_pipe_is_reported() -> None:
    reading, writing = os.pipe()
    os.close(reading)
    result = run("solve", text=JEWELS, stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (2, "lootpath: cannot write to standard output: Broken pipe\n")


def test_a_full_disk_is_reported() -> None:
    with Path("/dev/full").open("w") as full:
        result = run("solve", text=JEWELS, stdout=full)
    assert (result.returncode, "No space left" in result.stderr) == (2, True)


def test_a_failed_write_keeps_the_old_picture() -> None:
    saved("old.svg", "old")
    result = run(
        "solve",
        "--svg",
        "old.svg",
        text="SE",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99)),
    )
    assert (result.returncode, "cannot write old.svg" in result.stderr) == (2, True)
    assert Path("old.svg").read_text() == "old"
    assert sorted(os.listdir()) == ["examples", "old.svg"]


def test_a_picture_goes_through_a_link_and_keeps_its_mode() -> None:
    Path(saved("real.svg", "old")).chmod(0o600)
    Path("link.svg").symlink_to("real.svg")
    run("solve", "--svg", "link.svg", text="SE")
    assert Path("real.svg").read_text().startswith("<svg")
    assert Path("real.svg").stat().st_mode & 0o777 == 0o600


def test_a_picture_never_replaces_the_level() -> None:
    assert run("solve", saved("a.txt", "SE"), "--svg", "./a.txt").returncode == 2
    assert run("solve", "--svg", "a.txt", saved("b.txt", "SE")).returncode == 2
    assert run("solve", saved("a.toml", "map_file = 'a.txt'"), "--svg", "a.txt").returncode == 2
    assert Path("a.txt").read_text() == "SE"
    assert run("solve", saved("1.txt", "SE"), "--svg", "{}.txt").returncode == 2
    assert Path("1.txt").read_text() == "SE"


def test_a_picture_replaces_a_picture_of_any_name() -> None:
    assert [run("solve", "--svg", "picture", text="SE").returncode for _ in range(2)] == [0, 0]


def test_running_out_of_memory_is_reported() -> None:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (64 << 20, 64 << 20))

    if run("--version", preexec_fn=cap).returncode != 0:
        pytest.skip("this build cannot start under a memory cap")
    result = run("check", saved("a.txt", "SE"), saved("answer", "RL" * 8_000_000), preexec_fn=cap)
    assert (result.returncode, "out of memory" in result.stderr) == (2, True)
