"""What the searches give back. The attributes are the fields of the program's JSON, with None for null."""

from functools import cached_property
from typing import Literal, NamedTuple, cast

from . import _core
from ._level import Level
from ._parts import Cell, Place

Status = Literal["optimal", "feasible", "impossible", "unknown"]


class Pickup(NamedTuple):
    """An item, and when it was collected."""

    at: Place
    time: float
    value: int
    kind: str | None
    name: str | None


class Point(NamedTuple):
    """The least time in which a value can be had."""

    time: float
    value: int


class Progress(NamedTuple):
    """The seconds since the search began, the best so far, and the bounds."""

    elapsed: float
    value: int | None
    time: float | None
    value_bound: int | None
    time_bound: float | None


class Plan:
    """A walk, with its totals and what is proved about it. In Jupyter it draws itself.

    Attributes:
        status: "optimal" and "impossible" are proved; "feasible" is a legal walk; "unknown" is neither.
        value, time: Of the walk. A time is an int if it is whole.
        value_bound: No legal walk is worth more.
        time_bound: No legal walk that is worth `value` (any legal walk, if the goal is "time") is quicker.
        reason: Why the level is impossible.
        level: What was solved.
    """

    def __init__(self, level: Level, native: _core.Plan) -> None:
        self.level = level
        self._native = native
        self.status, self.value, self.time, self.value_bound, self.time_bound, self.reason = native.fields()

    # Long lists are made only when they are asked for.
    @cached_property
    def _walk(self) -> list[Place] | None:
        return self._native.walk(self.level._native) or None

    @property
    def path(self) -> list[Cell] | None:
        """Every cell; a jump shows as two portal cells in a row. None on a table, or if there is no walk."""
        return None if self.level._native.is_table else cast("list[Cell] | None", self._walk)

    @property
    def tour(self) -> list[int] | None:
        """On a table, the nodes in order, each once."""
        return cast("list[int] | None", self._walk) if self.level._native.is_table else None

    @cached_property
    def collected(self) -> list[Pickup] | None:
        """The items, in order."""
        if self.time is None:
            return None
        return [Pickup(*fields) for fields in self._native.collected(self.level._native)]

    def draw(self) -> str:
        """The map and the walk in characters."""
        return self._native.draw(self.level._native)

    def to_json(self) -> str:
        """A line as from `lootpath solve --json`."""
        return self._native.to_json(self.level._native)

    def to_svg(self) -> str:
        """The map and the walk as a picture."""
        return self._native.to_svg(self.level._native)

    _repr_svg_ = to_svg

    def __str__(self) -> str:
        return self._native.summary(self.level._native).rstrip()

    def __repr__(self) -> str:
        return f"<lootpath.Plan: {self.status}, value {self.value}, time {self.time}>"


class Curve:
    """The best value for every time limit. In Jupyter it plots itself.

    Attributes:
        status, reason: As in Plan.
    """

    def __init__(self, native: _core.Curve) -> None:
        self._native = native
        self.status, self.reason = native.fields()

    @cached_property
    def points(self) -> list[Point]:
        """The least time for each value that is worth its time, both rising."""
        return [Point(*point) for point in self._native.points()]

    def to_json(self) -> str:
        """A line as from `lootpath curve --json`."""
        return self._native.to_json()

    def to_svg(self) -> str:
        """A plot of value against time."""
        return self._native.to_svg()

    _repr_svg_ = to_svg

    def __str__(self) -> str:
        return self._native.summary().rstrip()

    def __repr__(self) -> str:
        return f"<lootpath.Curve: {self.status}, {len(self.points)} points>"


class Verdict:
    """What a replay found. It is true if the walk is legal.

    Attributes:
        legal: Whether the walk meets every rule.
        fault: The first rule that it breaks, in words.
        step: The place in the walk of the cell where it breaks.
        value, time: The totals, up to the fault if there is one.
    """

    def __init__(self, level: Level, native: _core.Verdict) -> None:
        self._level = level
        self._native = native
        self.legal, self.fault, self.step, self.value, self.time = native.fields()

    @cached_property
    def collected(self) -> list[Pickup]:
        """The items, in order."""
        return [Pickup(*fields) for fields in self._native.collected(self._level._native)]

    def to_json(self) -> str:
        """A line as from `lootpath check --json`."""
        return self._native.to_json(self._level._native)

    def __bool__(self) -> bool:
        return self.legal

    def __str__(self) -> str:
        return self._native.summary().rstrip()

    def __repr__(self) -> str:
        return f"<lootpath.Verdict: {self}>"
