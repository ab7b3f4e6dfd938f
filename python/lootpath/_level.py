"""Levels, and the ways to make one."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Unpack

from . import _core
from ._parts import (
    INT64_MAX,
    Cell,
    Door,
    Item,
    Items,
    LevelWarning,
    Place,
    Portals,
    Rules,
    cell_of,
    cells_of,
    settings_of,
    whole,
)

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Path = str | os.PathLike[str]


class Level:
    """A map or a table of times, what lies on it, and the rules. It never changes, so threads may share it.

    Make one with `read`, `from_text`, `from_walls`, `from_costs` or `from_table`, and more with `replace`.
    """

    __slots__ = ("_native",)

    def __init__(self, native: _core.Level) -> None:
        if not isinstance(native, _core.Level):
            raise TypeError(
                "make a Level with lootpath.read, or Level.from_text, from_walls, from_costs or from_table"
            )
        self._native = native

    @staticmethod
    def from_text(text: str, *, format: str | None = None, rules: Path = "", **keys: Unpack[Rules]) -> Level:
        """A bare map, or the text of any file that `read` takes."""
        slips: list[str] = []
        native = _core.parse_level(text, _core.read_options(format, rules, settings_of(keys), slips.append))
        return _finished(native, slips)

    @staticmethod
    def from_walls(
        walls: ArrayLike,
        *,
        items: Items = (),
        doors: Iterable[Door] = (),
        portals: Iterable[Portals] = (),
        exits: Iterable[Cell] = (),
        **keys: Unpack[Rules],
    ) -> Level:
        """A map on which (x, y) is a wall if `walls[y, x]` is true. It needs `start`."""
        from ._arrays import costs_of_walls

        native = _changed(_core.level_of_costs(costs_of_walls(walls)), items, doors, portals, exits, keys)
        return _finished(native, native.warnings())

    @staticmethod
    def from_costs(
        costs: ArrayLike,
        *,
        items: Items = (),
        doors: Iterable[Door] = (),
        portals: Iterable[Portals] = (),
        exits: Iterable[Cell] = (),
        **keys: Unpack[Rules],
    ) -> Level:
        """A map on which (x, y) costs `costs[y, x]`: 1 to 255, or 0 or infinity for a wall. It needs `start`."""
        from ._arrays import checked_costs

        native = _changed(_core.level_of_costs(checked_costs(costs)), items, doors, portals, exits, keys)
        return _finished(native, native.warnings())

    @staticmethod
    def from_table(
        times: ArrayLike, *, values: Iterable[int] | None = None, items: Items = (), **keys: Unpack[Rules]
    ) -> Level:
        """Nodes 0 to n - 1 with symmetric `times`, which are rounded to six places. No node is visited twice.

        `values` gives each node's worth. The tour starts at node 0 unless `start` is given, and comes back
        unless `exit` or `finish` is.
        """
        from ._arrays import checked_times

        native = _core.level_of_times(checked_times(times))
        worth = [] if values is None else [Item(node, value) for node, value in enumerate(values)]
        if values is not None and len(worth) != native.size()[0]:
            raise _core.Error(f"there are {len(worth)} values for {native.size()[0]} nodes; give one for each")
        everything = [*(item for item in worth if item.value != 0), *_listed(items)]
        defaults: Rules = {"start": 0, "finish": "exit" if "exit" in keys else "start"}
        _changed(native, everything, None, None, None, defaults | keys)
        return _finished(native, native.warnings())

    def replace(
        self,
        *,
        items: Items | None = None,
        doors: Iterable[Door] | None = None,
        portals: Iterable[Portals] | None = None,
        exits: Iterable[Cell] | None = None,
        **keys: Unpack[Rules],
    ) -> Level:
        """The same map, shared and not copied, with other rules or contents. `limit=None` lifts the limit."""
        return Level(_changed(self._native.copy(), items, doors, portals, exits, keys))

    @property
    def width(self) -> int:
        """The number of columns, or of a table's nodes."""
        return self._native.size()[0]

    @property
    def height(self) -> int:
        """The number of rows; 1 for a table."""
        return self._native.size()[1]

    @property
    def start(self) -> Place | None:
        """None only for a set tour, which is a ring."""
        return self._native.start()

    @property
    def exits(self) -> list[Place]:
        """Where a walk may end, if `finish` is "exit"."""
        return self._native.exits()

    @property
    def items(self) -> list[Item]:
        """A copy of the items."""
        return [Item(*fields) for fields in self._native.items()]

    @property
    def doors(self) -> list[Door]:
        """A copy of the doors."""
        return [Door(*fields) for fields in self._native.doors()]

    @property
    def portals(self) -> list[Portals]:
        """A copy of the portal networks."""
        return [Portals(*fields) for fields in self._native.portals()]

    @property
    def rules(self) -> Rules:
        """A copy of every rule but `start` and `exit`."""
        return self._native.rules()

    def draw(self) -> str:
        """The map in characters."""
        return self._native.draw()

    def to_svg(self) -> str:
        """The map as a picture."""
        return self._native.to_svg()

    _repr_svg_ = to_svg

    def __str__(self) -> str:
        return self._native.summary().rstrip()

    def __repr__(self) -> str:
        size = f"{self.width} nodes" if self._native.is_table else f"{self.width}x{self.height}"
        return f"<lootpath.Level: {size}, start {self.start}>"


def read(path: Path, *, format: str | None = None, rules: Path = "", **keys: Unpack[Rules]) -> Level:
    """The one level of a file. Raises Error, with the file and line, for bad input.

    `format` is recognised by default. `rules` is a level file with no map, or "keys" or "pacman".
    Other keywords are rules, and win over the files.
    """
    slips: list[str] = []
    return _finished(
        _core.read_level(path, _core.read_options(format, rules, settings_of(keys), slips.append)), slips
    )


def read_all(path: Path, *, format: str | None = None, rules: Path = "", **keys: Unpack[Rules]) -> Iterator[Level]:
    """Like `read`, for a file of many cases. They are read one at a time."""
    slips: list[str] = []
    reader = _core.Reader([path], _core.read_options(format, rules, settings_of(keys), slips.append))
    while (native := reader.next()) is not None:
        yield _finished(native, slips)
        slips.clear()


def place_on(native: _core.Level, name: str, place: Any) -> Cell:
    """The library holds a table's node as a cell of row 0."""
    return (whole(name, place, 0) - native.first_node, 0) if native.is_table else cell_of(name, place)


def _finished(native: _core.Level, slips: Sequence[str]) -> Level:
    for slip in slips:
        warnings.warn(slip, LevelWarning, stacklevel=3)
    return Level(native)


def _listed(items: Items) -> list[Item]:
    listed: list[Any] = list(items.items() if isinstance(items, Mapping) else items)
    for item in listed:
        if not isinstance(item, tuple | list):
            raise _core.Error(f"an item is {item!r}; it must be an Item, or a place and a value")
    return [Item(*item) for item in listed]


def _changed(
    native: _core.Level,
    items: Items | None,
    doors: Iterable[Door] | None,
    portals: Iterable[Portals] | None,
    exits: Iterable[Cell] | None,
    keys: Rules,
) -> _core.Level:
    """Changes a level that nobody else has yet."""
    if items is not None:
        native.set_items([_item_fields(native, item) for item in _listed(items)])
    if doors is not None:
        native.set_doors([_door_fields(Door(*door)) for door in doors])
    if portals is not None:
        native.set_portals([_portal_fields(network) for network in portals])
    if exits is not None:
        native.set_exits([place_on(native, "an exit", place) for place in exits])
    if native.is_table and "start" in keys:
        keys = keys | {"start": place_on(native, "start", keys["start"])}
    if native.is_table and "exit" in keys:
        keys = keys | {"exit": place_on(native, "exit", keys["exit"])}
    if keys.get("among", ()) is None:
        native.drop_among()
    native.apply(settings_of(keys))
    native.validate()
    return native


def _item_fields(native: _core.Level, item: Item) -> tuple[Cell, int, str | None, str | None, bool]:
    value = whole("an item's value", item.value, 0, INT64_MAX)
    kind, name = (None if text is None else str(text) for text in (item.kind, item.name))
    return place_on(native, "an item's place", item.at), value, kind, name, bool(item.required)


def _door_fields(door: Door) -> tuple[list[Cell], str, int, bool]:
    return cells_of("a door's cell", door.cells), str(door.key), whole("needs", door.needs), bool(door.spends)


def _portal_fields(network: Portals) -> tuple[list[Cell], int, str]:
    if not isinstance(network, Portals):
        raise _core.Error(f"portals holds {network!r}; give each network as Portals([cell, cell, ...])")
    return cells_of("a portal", network.cells), whole("jump", network.jump), str(network.name)
