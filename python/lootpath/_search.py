"""solve, curve and check."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from . import _core
from ._level import Level, place_on
from ._parts import INT64_MAX, Place, whole
from ._results import Curve, Plan, Progress, Verdict

_Result = TypeVar("_Result")
_MEGABYTE = 2**20
_MOST_SECONDS = 1e9
_MOST_THREADS = 1024
_MOST_WORK = 10**15


def solve(
    level: Level,
    *,
    timeout: float | None = _core.default_timeout,
    work_limit: int | None = None,
    threads: int = 0,
    seed: int = 0,
    memory_limit: int = _core.default_memory_limit // _MEGABYTE,
    on_progress: Callable[[Progress], object] | None = None,
) -> Plan:
    """The best walk that can be found, and what is proved. Other threads run meanwhile, and Ctrl-C is obeyed.

    Args:
        timeout: In seconds; None means until it is proved.
        work_limit: Counted work, in units of about a microsecond. With one thread and no timeout, a run repeats.
        threads: The most to use; 0 means one for each core.
        seed: For the search's random choices.
        memory_limit: Roughly the most that the search holds, in MB.
        on_progress: Called about ten times a second. If it returns True, the search ends with its best so far.
            What it raises, `solve` raises.
    """
    return Plan(level, _run(_core.solve, level, timeout, work_limit, threads, seed, memory_limit, on_progress))


def curve(
    level: Level,
    *,
    timeout: float | None = _core.default_timeout,
    work_limit: int | None = None,
    threads: int = 0,
    seed: int = 0,
    memory_limit: int = _core.default_memory_limit // _MEGABYTE,
    on_progress: Callable[[Progress], object] | None = None,
) -> Curve:
    """The best value for every time limit. It obeys every rule but `goal`, and takes the options of `solve`."""
    return Curve(_run(_core.curve, level, timeout, work_limit, threads, seed, memory_limit, on_progress))


def check(level: Level, walk: Plan | str | Iterable[Place]) -> Verdict:
    """Replays a plan, a list of cells or of a table's nodes, the letters U, D, L and R, or a line of JSON."""
    native = _native_of(level)
    if isinstance(walk, Plan):
        return Verdict(level, _core.check_plan(native, walk._native))
    if isinstance(walk, str):
        return Verdict(level, _core.check_text(native, walk))
    places: list[Any] = list(walk)
    if not native.is_table:
        try:
            return Verdict(level, _core.check_cells(native, places))
        except TypeError:
            pass  # The slow way below converts what it can, and names what it cannot.
    return Verdict(level, _core.check_cells(native, [place_on(native, "a step", place) for place in places]))


def _native_of(level: Level) -> _core.Level:
    if not isinstance(level, Level):
        raise TypeError(f"expected a Level, not {type(level).__name__}; make one with lootpath.read(path)")
    return level._native


def _run(
    search: Callable[..., _Result],
    level: Level,
    timeout: float | None,
    work_limit: int | None,
    threads: int,
    seed: int,
    memory_limit: int,
    on_progress: Callable[[Progress], object] | None,
) -> _Result:
    if timeout is not None and not timeout >= 0:
        raise _core.Error(f"timeout is {timeout!r}; it must be seconds, or None")
    if on_progress is not None and not callable(on_progress):
        raise TypeError(f"on_progress is {on_progress!r}; it must be a function")
    return search(
        _native_of(level),
        None if timeout is None else min(timeout, _MOST_SECONDS),
        None if work_limit is None else whole("work_limit", work_limit, 0, _MOST_WORK),
        whole("threads", threads, 0, _MOST_THREADS),
        whole("seed", seed, 0, 2**64 - 1),
        whole("memory_limit", memory_limit, 0, INT64_MAX // _MEGABYTE) * _MEGABYTE,
        None if on_progress is None else lambda *fields: on_progress(Progress(*fields)),
    )
