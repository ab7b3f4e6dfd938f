"""Checks users' arrays. It is imported only when one is given, because NumPy is slow to load."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._core import Error, max_cells, max_table_nodes


def _matrix(name: str, given: ArrayLike) -> NDArray[Any]:
    try:
        array = np.asarray(given)
    except ValueError:
        raise Error(f"the rows of {name} differ in length; make them all as long") from None
    if array.ndim != 2:
        raise Error(f"{name} has the shape {array.shape}; it must have two dimensions, rows and columns")
    if array.dtype.kind not in "biuf":
        raise Error(f"{name} holds {array.dtype}; it must hold numbers or booleans")
    return array


def _map(name: str, given: ArrayLike) -> NDArray[Any]:
    array = _matrix(name, given)
    if array.size > max_cells:
        raise Error(f"{name} has {array.size} cells; the limit is {max_cells}")
    return array


def costs_of_walls(walls: ArrayLike) -> NDArray[np.uint8]:
    return np.ascontiguousarray(_map("walls", walls) == 0).view(np.uint8)


def checked_costs(costs: ArrayLike) -> NDArray[np.uint8]:
    array = _map("costs", costs)
    if array.dtype.kind == "f":
        array = np.where(array == np.inf, 0, array)
    with np.errstate(invalid="ignore"):
        narrow = np.ascontiguousarray(array, dtype=np.uint8)
    wrong = narrow != array
    if wrong.any():
        y, x = np.argwhere(wrong)[0]
        raise Error(f"costs[{y}, {x}] is {array[y, x]}; a cost is a whole number from 1 to 255, or 0 for a wall")
    return narrow


def checked_times(times: ArrayLike) -> NDArray[np.float64]:
    array = _matrix("times", times)
    rows, columns = array.shape
    if rows != columns or rows > max_table_nodes:
        raise Error(f"times is {rows} by {columns}; it must be square, with at most {max_table_nodes} nodes")
    return np.ascontiguousarray(array, dtype=np.float64)
