"""Each level in examples/ is proved, with the totals that its picture in the manual shows."""

import json
from pathlib import Path

import pytest
from program import ROOT, objects, run

EXAMPLES = [
    ("castle.toml", 210, 320),
    ("dungeon.toml", 165, 110),
    ("keys.txt --rules keys", 0, 236),
    ("marsh.toml", 63, 97.154346),
    ("portals.toml", 0, 84),
    ("tiled/vault.tmx --rules examples/tiled/rules.toml", 25, 118),
    ("warehouse.toml", 0, 144),
]


@pytest.mark.parametrize(("example", "value", "time"), EXAMPLES)
def test_example(example: str, value: int, time: float) -> None:
    level = f"examples/{example}".split()
    [plan] = objects("solve", *level)
    assert (plan["status"], plan["value"], plan["time"]) == ("optimal", value, time)
    assert run("check", *level, "-", text=json.dumps(plan)).stdout == f"legal: value {value}, time {time}\n"
    assert objects("curve", *level)[0]["points"][-1] == {"time": time, "value": value}
    picture = ROOT / "docs" / "img" / f"{Path(level[0]).stem}.svg"
    assert f"time {time}</title>" in picture.read_text(encoding="utf-8")
