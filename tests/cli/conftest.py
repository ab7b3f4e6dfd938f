"""Runs the built program, whose path is in the environment variable LOOTPATH, in a scratch folder."""

import shutil
from pathlib import Path

import pytest
from program import ROOT


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
