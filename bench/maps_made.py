"""Seeded text maps for maps.py."""

import random
import string

Cell = tuple[int, int]
TERRAIN_LEGEND = '[legend]\n"~" = { cost = 3 }\n"^" = { cost = 9 }\n'


def around(cell: Cell, step: int) -> list[Cell]:
    x, y = cell
    return [(x + step, y), (x - step, y), (x, y + step), (x, y - step)]


def carve(side: int, rng: random.Random) -> set[Cell]:
    """The floor of a tree maze."""
    floor = {(0, 0)}
    trail = [(0, 0)]
    while trail:
        x, y = trail[-1]
        ways = [way for way in around((x, y), 2) if min(way) >= 0 and max(way) < side and way not in floor]
        if not ways:
            trail.pop()
            continue
        room = rng.choice(ways)
        floor |= {((x + room[0]) // 2, (y + room[1]) // 2), room}
        trail.append(room)
    return floor


def flood(start: Cell, floor: set[Cell]) -> set[Cell]:
    reached = {start}
    waiting = [start]
    while waiting:
        new = [cell for cell in around(waiting.pop(), 1) if cell in floor and cell not in reached]
        reached.update(new)
        waiting += new
    return reached


def key_maze(side: int, loops: int, seed: int) -> str:
    """26 keys and doors. Each key lies where the keys before it lead, so all can be had."""
    rng = random.Random(seed)
    floor = carve(side, rng)
    gaps = [(x, y) for y in range(side) for x in range(side) if (x + y) % 2 and (x, y) not in floor]
    floor.update(rng.sample(gaps, loops))
    start = (side // 4 * 2, side // 4 * 2)
    letters = string.ascii_lowercase
    doors = rng.sample(sorted(floor), len(letters))
    while start in doors or len(flood(start, floor - set(doors))) <= len(letters):
        doors = rng.sample(sorted(floor), len(letters))
    symbols = {start: "@"} | dict(zip(doors, letters.upper(), strict=True))
    for opened, letter in enumerate(letters):
        symbols[rng.choice(sorted(flood(start, floor - set(doors[opened:])) - set(symbols)))] = letter
    cells = dict.fromkeys(floor, ".") | symbols
    return "".join("".join(cells.get((x, y), "#") for x in range(side)) + "\n" for y in range(side))


def ground(side: int, symbols: bytes, rng: random.Random) -> list[bytearray]:
    """Each cell drawn evenly from `symbols`."""
    table = (symbols * 256)[:256]
    return [bytearray(rng.randbytes(side).translate(table)) for _ in range(side)]


def spiral(side: int) -> list[bytearray]:
    """One corridor, from a corner to the middle."""
    rows = [bytearray(b"#" * side) for _ in range(side)]
    for near in range(0, (side + 1) // 2, 2):
        far = side - 1 - near
        first = max(near - 2, 0)
        rows[near][first : far + 1] = b"." * (far + 1 - first)
        rows[far][near : far + 1] = b"." * (far + 1 - near)
        for y in range(near, far + 1):
            rows[y][far] = ord(".")
            if y >= near + 2:
                rows[y][near] = ord(".")
    return rows


def large_map(family: str, side: int, items: int) -> str:
    """An "open", "rubble", "terrain" or "spiral" map with a start and items."""
    rng = random.Random(side)
    symbols = {"open": b".", "rubble": b"....#", "terrain": b"......~~^#"}
    rows = spiral(side) if family == "spiral" else ground(side, symbols[family], rng)
    for symbol in b"S" + b"*" * items:
        x, y = rng.randrange(side), rng.randrange(side)
        while rows[y][x] != ord("."):
            x, y = rng.randrange(side), rng.randrange(side)
        rows[y][x] = symbol
    return (b"\n".join(rows) + b"\n").decode()
