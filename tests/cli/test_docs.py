"""Runs the `console` blocks of the manual, in order, and compares what they print.

A line `...` stands for any lines. `$ cat FILE` of a file that does not exist yet makes it from the lines shown.
"""

import os
import re
import subprocess
from pathlib import Path

import pytest
from program import PROGRAM, ROOT


def console_commands(page: str) -> list[tuple[str, str]]:
    blocks = re.findall(r"^```console\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    return re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks), re.MULTILINE)


def pattern_of(shown: str) -> str:
    return "".join("(?:.*\n)*" if line == "..." else re.escape(line) + "\n" for line in shown.splitlines())


def output_of(command: str) -> str:
    command = re.sub(r"(?:\./)?(?:scripts/run|build/lootpath)\b", "lootpath", command)
    environment = os.environ | {"PATH": f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}"}
    return subprocess.run(
        ["bash", "-c", command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=environment,
        timeout=60,
        check=False,
    ).stdout


@pytest.mark.parametrize(
    "page", ["README.md", "docs/tutorial.md", "docs/commands.md", "docs/stress.md", "docs/tiled.md"]
)
def test_console_examples(page: str) -> None:
    examples = console_commands((ROOT / page).read_text(encoding="utf-8"))
    assert examples
    for command, shown in examples:
        listed = re.fullmatch(r"cat (\S+)", command)
        if listed and not Path(listed[1]).exists():
            Path(listed[1]).write_text(shown, encoding="utf-8")
        printed = output_of(command)
        assert re.fullmatch(pattern_of(shown), printed), f"$ {command}\n{printed}"
