"""Finds the best route through a map with things to collect, and proves that it is best.

>>> import lootpath
>>> plan = lootpath.solve(lootpath.Level.from_text("S.*.E"))
>>> plan.status, plan.value, plan.time
('optimal', 1, 4)

Cells are (x, y), counted from 0 at the top left. Arrays are indexed [y, x], as images are.
"""

from ._core import Error
from ._core import version as __version__
from ._level import Level, read, read_all
from ._parts import Cell, Door, Item, LevelWarning, Place, Portals, Rules
from ._results import Curve, Pickup, Plan, Point, Progress, Status, Verdict
from ._search import check, curve, solve

__all__ = [
    "Cell",
    "Curve",
    "Door",
    "Error",
    "Item",
    "Level",
    "LevelWarning",
    "Pickup",
    "Place",
    "Plan",
    "Point",
    "Portals",
    "Progress",
    "Rules",
    "Status",
    "Verdict",
    "__version__",
    "check",
    "curve",
    "read",
    "read_all",
    "solve",
]
