"""Seeded text maps for maps.py."""

import random
import string

Cell = tuple[int, int]
TERRAIN_LEGEND = '[legend]\n"~" = { cost = 3 }\n"^" = { cost = 9 }\n'


def carve(side: int, rng: random.Random) -> dict[Cell, Cell | None]:
    """A tree maze: each floor cell, in the order that it was dug from the middle, with the cell before it."""
    middle = (side // 2 | 1, side // 2 | 1)
    before: dict[Cell, Cell | None] = {middle: None}
    trail = [middle]
    while trail:
        x, y = trail[-1]
        ways = [(x + dx, y + dy) for dx, dy in ((2, 0), (-2, 0), (0, 2), (0, -2))]
        ways = [way for way in ways if min(way) > 0 and max(way) < side and way not in before]
        if not ways:
            trail.pop()
            continue
        room = rng.choice(ways)
        gap = ((x + room[0]) // 2, (y + room[1]) // 2)
        before[gap], before[room] = (x, y), gap
        trail.append(room)
    return before


def key_maze(side: int, loops: int, seed: int) -> str:
    """26 keys and doors. Each key is dug before its door, so all can be had."""
    rng = random.Random(seed)
    dug = list(carve(side, rng))
    rows = [["#"] * side for _ in range(side)]
    for x, y in dug:
        rows[y][x] = "."
    gaps = [(x, y) for y in range(1, side - 1) for x in range(1, side - 1) if (x + y) % 2 and rows[y][x] == "#"]
    for x, y in rng.sample(gaps, loops):
        rows[y][x] = "."
    places = rng.sample(range(1, len(dug)), 2 * len(string.ascii_lowercase))
    symbols = {0: "@"}
    for letter, one, other in zip(string.ascii_lowercase, places[::2], places[1::2], strict=True):
        symbols |= {min(one, other): letter, max(one, other): letter.upper()}
    for place, symbol in symbols.items():
        rows[dug[place][1]][dug[place][0]] = symbol
    return "".join("".join(row) + "\n" for row in rows)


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
