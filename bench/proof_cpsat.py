"""An OPLib instance as a CP-SAT model. Prints one line like that of `lootpath solve --json`."""

import argparse
import json
import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations, product
from pathlib import Path

from ortools.sat.python import cp_model

Point = tuple[float, float]


@dataclass(frozen=True)
class Instance:
    times: list[list[int]]
    scores: list[int]
    limit: int


def geographic(a: Point, b: Point) -> int:
    def radians(figure: float) -> float:
        return 3.141592 * (int(figure) + 5 * (figure - int(figure)) / 3) / 180

    (north_a, east_a), (north_b, east_b) = ((radians(x), radians(y)) for x, y in (a, b))
    apart = math.cos(east_a - east_b)
    cosine = ((1 + apart) * math.cos(north_a - north_b) - (1 - apart) * math.cos(north_a + north_b)) / 2
    return int(6378.388 * math.acos(min(1, cosine)) + 1)


METRICS: dict[str, Callable[[Point, Point], int]] = {
    "EUC_2D": lambda a, b: int(math.dist(a, b) + 0.5),
    "CEIL_2D": lambda a, b: math.ceil(math.dist(a, b)),
    "ATT": lambda a, b: math.ceil(math.sqrt(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) / 10)),
    "GEO": geographic,
}
IS_LISTED: dict[str, Callable[[int, int], bool]] = {
    "LOWER_DIAG_ROW": lambda row, column: column <= row,
    "UPPER_DIAG_ROW": lambda row, column: column >= row,
    "UPPER_ROW": lambda row, column: column > row,
    "FULL_MATRIX": lambda row, column: True,
}


def read_instance(path: Path) -> Instance:
    words: dict[str, list[str]] = {}
    for line in path.read_text().splitlines():
        parts = line.replace(":", " ").split()
        if parts and parts[0][0].isalpha():
            section = words[parts.pop(0)] = []
        section += parts
    size = int(words["DIMENSION"][0])
    if "EDGE_WEIGHT_SECTION" in words:
        times = [[0] * size for _ in range(size)]
        cells = [
            cell for cell in product(range(size), repeat=2) if IS_LISTED[words["EDGE_WEIGHT_FORMAT"][0]](*cell)
        ]
        for (row, column), word in zip(cells, words["EDGE_WEIGHT_SECTION"], strict=True):
            times[row][column] = times[column][row] = int(word)
    else:
        figures = [float(word) for word in words["NODE_COORD_SECTION"]]
        points = list(zip(figures[1::3], figures[2::3], strict=True))
        times = [[METRICS[words["EDGE_WEIGHT_TYPE"][0]](a, b) for b in points] for a in points]
    return Instance(times, [int(word) for word in words["NODE_SCORE_SECTION"][1::2]], int(words["COST_LIMIT"][0]))


def times_from_depot(times: list[list[int]]) -> list[int]:
    least = [0, *times[0][1:]]
    while True:
        better = [min(old, *map(operator.add, least, row)) for old, row in zip(least, times, strict=True)]
        if better == least:
            return least
        least = better


def build_model(instance: Instance) -> cp_model.CpModel:
    """One circuit, where a loop skips a node. Arcs that no tour has time for are left out."""
    model = cp_model.CpModel()
    times, nodes = instance.times, range(len(instance.scores))
    home = times_from_depot(times)
    arcs = {
        (a, b): model.new_bool_var("")
        for a, b in permutations(nodes, 2)
        if home[a] + times[a][b] + home[b] <= instance.limit
    }
    visits = {node: model.new_bool_var("") for node in nodes[1:]}
    loops = [(node, node, ~visit) for node, visit in visits.items()]
    model.add_circuit([(a, b, arc) for (a, b), arc in arcs.items()] + loops)
    model.add(sum(times[a][b] * arc for (a, b), arc in arcs.items()) <= instance.limit)
    model.maximize(instance.scores[0] + sum(instance.scores[node] * visit for node, visit in visits.items()))
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--timeout", type=float, default=60)
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = options.timeout
    solver.parameters.num_workers = options.threads
    # Without this a lone worker has no circuit cuts.
    solver.parameters.linearization_level = 2
    status = solver.solve(build_model(read_instance(options.file)))
    found = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    answer = {
        "status": solver.status_name(status).lower(),
        "value": round(solver.objective_value) if found else None,
        "seconds": solver.wall_time,
    }
    print(json.dumps(answer))


if __name__ == "__main__":
    main()
