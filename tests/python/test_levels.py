"""The ways to make a level, and what each refuses."""

from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import lootpath
from lootpath import Door, Error, Item, Level, Portals

VAULT = """
limit = 40
map = '''
S.~.#$g
k#$.D.E
'''
[legend]
"~" = { cost = 3 }
k = { kind = "key" }
D = { door = "key", spends = true }
g = { value = 9, name = "cup" }
"""
COSTS = np.array([[1, 1, 3, 1, 0, 1, 1], [1, 0, 1, 1, 1, 1, 1]])
FLOOR = np.zeros((2, 3), dtype=bool)


def vault_of(costs: Any) -> Level:
    return Level.from_costs(
        costs,
        start=(0, 0),
        exit=(6, 1),
        limit=40,
        items=[Item((6, 0), 9, name="cup"), Item((0, 1), kind="key")],
        doors=[Door((4, 1), "key", spends=True)],
        portals=[Portals([(5, 0), (2, 1)])],
    )


@pytest.mark.parametrize(
    "costs",
    [COSTS, COSTS.tolist(), COSTS.astype(np.uint8), np.asfortranarray(COSTS), np.where(COSTS == 0, np.inf, COSTS)],
)
def test_an_array_gives_the_same_level_as_text(costs: Any) -> None:
    from_text, from_array = Level.from_text(VAULT, format="level"), vault_of(costs)
    assert (from_array.width, from_array.height) == (7, 2)
    assert from_array.doors == from_text.doors == [Door([(4, 1)], "key", 1, True)]
    assert set(from_array.items) == set(from_text.items)
    assert from_array.rules == from_text.rules
    assert lootpath.solve(from_array).to_json() == lootpath.solve(from_text).to_json()
    assert lootpath.solve(from_array).time == 7


def test_walls_are_true_and_numpy_numbers_are_numbers() -> None:
    walls = np.array([[0, 1, 0], [0, 0, 0]], dtype=bool)
    start, _, _, _, end = np.argwhere(~walls)[:, ::-1]
    level = Level.from_walls(walls, start=start, exit=end, items={(2, 0): np.int64(4)}, limit=np.float32(5))  # type: ignore[arg-type]
    assert lootpath.solve(level).path == [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0), (2, 1)]


def test_a_level_does_not_follow_its_array() -> None:
    walls = FLOOR.copy()
    level = Level.from_walls(walls, start=(0, 0), exit=(2, 0))
    walls[:, 1] = True
    assert lootpath.solve(level).time == 2


def test_replace_changes_a_copy() -> None:
    level = Level.from_text("S.*..E", limit=4)
    assert lootpath.solve(level.replace(start=(1, 0))).value == 1
    assert lootpath.solve(level.replace(limit=None)).time == 5
    assert lootpath.solve(level.replace(limit=Decimal("5.5"), items=[((1, 0), 7)])).value == 7
    assert level.replace(exits=[(1, 0), (4, 0)]).exits == [(1, 0), (4, 0)]
    assert lootpath.solve(level).status == "impossible"


def test_among_survives_new_items_and_can_be_lifted() -> None:
    items = [Item((1, 0), kind="ruby"), Item((2, 0), kind="blue key")]
    level = Level.from_walls(FLOOR, start=(0, 0), finish="anywhere", items=items, kinds=1, among=["blue key"])
    assert lootpath.solve(level.replace(items=items[::-1])).time == 2
    assert lootpath.solve(level.replace(among=None)).time == 1


def test_a_table_gives_a_tour() -> None:
    points = np.array([[0, 0], [1, 1], [2, 0], [50, 50]])
    times = np.linalg.norm(points[:, None] - points, axis=2)
    level = Level.from_table(times, values=[0, 3, 4, 99], limit=5)
    plan = lootpath.solve(level)
    assert (plan.value, plan.time, plan.path) == (7, 4.828428, None)
    assert plan.tour in ([0, 1, 2], [0, 2, 1])
    assert lootpath.check(level, [0, 2, 1]).value == 7
    assert lootpath.solve(Level.from_table(times, start=2, exit=1)).tour == [2, 1]


def test_a_tsplib_file_keeps_its_node_numbers() -> None:
    text = "TYPE: TSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 3 0\n3 3 4\n"
    level = Level.from_text(text).replace(start=3)
    assert lootpath.solve(level).tour in ([3, 1, 2], [3, 2, 1])
    assert lootpath.check(level, [3, 1, 2]).time == 12


def test_many_cases_are_read_one_by_one(tmp_path: Path) -> None:
    file = tmp_path / "cases.in"
    file.write_text("2\n1 2 0\nSE\n1 3 0\nS#E\n")
    assert [lootpath.solve(level).time for level in lootpath.read_all(file)] == [1, None]
    with pytest.raises(Error):
        lootpath.read(file)


def test_a_slip_is_a_warning_at_the_callers_line() -> None:
    with pytest.warns(lootpath.LevelWarning, match="leads nowhere") as caught:
        Level.from_text("S$E")
        Level.from_walls(FLOOR, start=(0, 0), finish="start", portals=[Portals([(1, 0)])])
    assert [warning.filename for warning in caught] == [__file__] * 2


def on_floor(**changes: Any) -> Level:
    return Level.from_walls(FLOOR, start=(0, 0), finish="start").replace(**changes)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: lootpath.read("missing\udcff.toml"), "missing"),
        (lambda: Level.from_text("S?E"), r"'\?' is not in the legend"),
        (lambda: Level.from_walls(FLOOR), "no start"),
        (lambda: Level.from_walls([0, 0]), "two dimensions"),
        (lambda: Level.from_walls([[0, 0], [0]]), "differ in length"),
        (lambda: Level.from_walls([["#"]]), "numbers or booleans"),
        (lambda: Level.from_walls(np.zeros((0, 3))), "no cells"),
        (lambda: Level.from_walls(np.broadcast_to(0, (10**6, 10**6))), "the limit is"),
        (lambda: Level.from_costs([[1, 256]]), r"costs\[0, 1\] is 256"),
        (lambda: Level.from_costs([[1.0], [1.5]]), r"costs\[1, 0\] is 1.5"),
        (lambda: Level.from_costs([[-1]]), "is -1"),
        (lambda: Level.from_costs([[np.nan]]), "is nan"),
        (lambda: Level.from_table([[0, 1], [2, 0]]), "not symmetric"),
        (lambda: Level.from_table([[0, np.inf], [1.0, 0]]), r"times\[0, 1\] is inf"),
        (lambda: Level.from_table([[0, 1]]), "must be square"),
        (lambda: Level.from_table([[0]], values=[1, 2]), "2 values for 1 nodes"),
        (lambda: on_floor(start=(3, 0)), "off the map"),
        (lambda: on_floor(start=(2**40, 0)), "must be from"),
        (lambda: on_floor(limit=-1), "limit is '-1'"),
        (lambda: on_floor(goal="gold"), "value-then-time"),
        (lambda: on_floor(items=[((0, 0), 1.5)]), "whole number"),
        (lambda: on_floor(items=[(0, 0)]), "must be a cell"),
        (lambda: on_floor(portals=[(0, 0), (1, 1)]), "Portals"),
    ],
)
def test_bad_input_is_named(make: Callable[[], Level], cause: str) -> None:
    with pytest.raises(Error, match=cause):
        make()


def test_a_misspelt_rule_is_refused() -> None:
    with pytest.raises(TypeError, match="'limt' is not a rule"):
        on_floor(limt=3)
