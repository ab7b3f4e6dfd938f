"""The examples in the manual and the docstrings, and the stubs."""

import doctest
import re
from pathlib import Path

import pytest

import lootpath

ROOT = Path(__file__).resolve().parents[2]


def test_the_examples_print_what_is_shown(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(ROOT)
    blocks = re.findall(r"^```pycon\n(.*?)^```", Path("docs/python.md").read_text(), re.MULTILINE | re.DOTALL)
    examples = doctest.DocTestParser().get_doctest(
        "\n".join([lootpath.__doc__ or "", *blocks]), {}, "manual", "", 0
    )
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 20) == (0, True)


def test_the_stubs_name_all_that_is_native() -> None:
    stubs = (ROOT / "python" / "lootpath" / "_core.pyi").read_text()
    native = vars(lootpath._core)
    names = {*native, *(name for part in native.values() if isinstance(part, type) for name in vars(part))}
    declared = {name for pair in re.findall(r"(?:def|class) (\w+)|^(\w+):", stubs, re.MULTILINE) for name in pair}
    assert {name for name in names if name[0] != "_"} == {name for name in declared if name[:1] not in "_"}
