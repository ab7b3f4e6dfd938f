"""Seeded levels with hundreds or thousands of items, for heuristic.py."""

import random
import string
from pathlib import Path

import maps_made

COIN_VALUES = {"1": 1, "2": 2, "5": 5, "9": 9}


def scatter(text: str, symbols: str, count: int, rng: random.Random) -> str:
    """Puts `count` of the symbols on floor cells."""
    cells = list(text)
    for place in rng.sample([place for place, cell in enumerate(cells) if cell == "."], count):
        cells[place] = rng.choice(symbols)
    return "".join(cells)


def level(rules: str, rows: str, legend: str = "") -> str:
    coins = "".join(f'"{symbol}" = {{ value = {value} }}\n' for symbol, value in COIN_VALUES.items())
    return f"{rules}\nmap = '''\n{rows}'''\n[legend]\n{coins}{legend}"


def coins_behind_doors(rules: str, loops: int, spends: bool) -> str:
    """200 coins in an 81×81 maze with 26 doors. If keys are spent, any of four kinds opens several doors."""
    rows = scatter(maps_made.key_maze(81, loops, seed=loops), "".join(COIN_VALUES), 200, random.Random(loops))
    legend = '"@" = "start"\n'
    for number, letter in enumerate(string.ascii_lowercase):
        kind = f"key {number % 4}" if spends else letter
        legend += f'{letter} = {{ kind = "{kind}" }}\n'
        legend += f'{letter.upper()} = {{ door = "{kind}", spends = {str(spends).lower()} }}\n'
    return level(f'finish = "anywhere"\n{rules}', rows, legend)


def items_on(map_file: Path, count: int, rules: str) -> str:
    """Coins on a MovingAI map, with the start where its longest scenario begins."""
    grid = [["." if cell in ".GS" else "#" for cell in row] for row in map_file.read_text().splitlines()[4:]]
    x, y = map(int, Path(f"{map_file}.scen").read_text().split()[-5:-3])
    grid[y][x] = "S"
    rows = scatter("".join("".join(row) + "\n" for row in grid), "".join(COIN_VALUES), count, random.Random(count))
    return level(f'finish = "start"\n{rules}', rows)


def large_levels(maps: Path) -> dict[str, str]:
    return {
        "200 coins, 26 doors, limit": coins_behind_doors("limit = 2500", loops=40, spends=False),
        "200 coins, 26 doors, spent keys, limit": coins_behind_doors("limit = 2500", loops=150, spends=True),
        "200 coins, 26 doors, all": coins_behind_doors("", loops=10, spends=False),
        "1,000 items, random512-10-0, limit": items_on(
            maps / "random512-10-0.map", 1000, "limit = 6000\nmoves = 8"
        ),
        "1,000 items, maze512-1-0, limit": items_on(maps / "maze512-1-0.map", 1000, "limit = 40000"),
        "1,000 items, 16room_000, all": items_on(maps / "16room_000.map", 1000, "moves = 8"),
        "10,000 items, Aftershock, limit": items_on(maps / "Aftershock.map", 10000, "limit = 15000"),
    }
