"""What levels are made of, and how each is handed to the library."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, Literal, NamedTuple, TypedDict

from ._core import Error

Cell = tuple[int, int]
"""(x, y), from 0 at the top left."""
Place = Cell | int
"""A cell or, on a table of times, a node's number."""

INT32_MAX = 2**31 - 1
INT64_MAX = 2**63 - 1


class LevelWarning(UserWarning):
    """Something that is legal but looks like a slip, such as a door whose key is not on the map."""


class Item(NamedTuple):
    """Something to collect. Several may share a place."""

    at: Place
    value: int = 0
    kind: str | None = None
    name: str | None = None
    required: bool = False


class Door(NamedTuple):
    """Can be entered while holding `needs` items of the kind `key`, and then stays open on all its cells."""

    cells: Cell | Sequence[Cell]
    key: str
    needs: int = 1
    spends: bool = False


class Portals(NamedTuple):
    """A network: from any of its cells the walker may jump to any other, which takes `jump`."""

    cells: Sequence[Cell]
    jump: int = 0
    name: str = "portal"


Items = Iterable[Item | tuple[Place, int]] | Mapping[Cell, int] | Mapping[int, int]


class Rules(TypedDict, total=False):
    """The top-level keys of a level file, which every way of making a level takes as keywords."""

    goal: Literal["value-then-time", "value", "time"]
    limit: float | Decimal | None
    min_value: int
    kinds: int | Literal["all"]
    among: Sequence[str] | None
    finish: Literal["exit", "start", "anywhere"]
    moves: Literal[4, 8]
    diagonal: float | Decimal
    start: Place
    exit: Place


def whole(name: str, number: Any, least: int = -INT32_MAX, most: int = INT32_MAX) -> int:
    """Also takes NumPy's integers, and floats with no fraction."""
    try:
        exact = int(number)
    except (TypeError, ValueError, OverflowError):
        exact = None
    if exact is None or exact != number:
        raise Error(f"{name} is {number!r}; it must be a whole number")
    if not least <= exact <= most:
        raise Error(f"{name} is {exact}; it must be from {least} to {most}")
    return exact


def cell_of(name: str, place: Any) -> Cell:
    try:
        x, y = place
    except (TypeError, ValueError):
        raise Error(f"{name} is {place!r}; it must be a cell, as (x, y)") from None
    return whole(f"the x of {name}", x), whole(f"the y of {name}", y)


def cells_of(name: str, places: Any) -> list[Cell]:
    """Takes one cell or many."""
    listed = list(places)
    is_one = bool(listed) and not isinstance(listed[0], Iterable)
    return [cell_of(name, place) for place in ([places] if is_one else listed)]


def setting_text(key: str, value: Any) -> str:
    """As typed on a command line, so that the library alone decides what is allowed."""
    if value is None:
        return "none"
    if key == "among":
        kinds = [value] if isinstance(value, str) else [str(kind) for kind in value]
        if any("," in kind for kind in kinds):
            raise Error(f"among is {kinds}; give a list of kinds, with no comma in any")
        return f"[{','.join(kinds)}]"
    if key in ("start", "exit") and isinstance(value, Iterable):
        return "{},{}".format(*cell_of(key, value))
    if hasattr(value, "is_integer") and value.is_integer():
        return str(int(value))
    return str(value)


def settings_of(rules: Rules) -> list[tuple[str, str]]:
    for key in rules.keys() - Rules.__optional_keys__:
        raise TypeError(f"{key!r} is not a rule; the rules are {', '.join(Rules.__annotations__)}")
    return [(key, setting_text(key, value)) for key, value in rules.items() if value is not None or key == "limit"]
