"""Timing two or more things fairly: in turns, in processor time, by the median turn."""

import platform
import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Callable[[], int]
"""Does some work, and returns how many units of it."""


def each(function: Callable[[T], object], items: Sequence[T]) -> Work:
    """The work of calling `function` on each of `items`."""

    def work() -> int:
        for item in items:
            function(item)
        return len(items)

    return work


def cost(work: Work) -> float:
    """Microseconds for each unit, in one turn."""
    start = time.process_time()
    units = work()
    return (time.process_time() - start) / units * 1e6


def race(*works: Work, turns: int = 15) -> list[float]:
    """The median cost of each. A first turn, which fills the caches, does not count."""
    _, *costs = [[cost(work) for work in works] for _ in range(turns + 1)]
    return [statistics.median(column) for column in zip(*costs, strict=True)]


def report(header: Sequence[str], rows: Iterable[Sequence[str | float]]) -> None:
    """Print a Markdown table, and what it was measured on."""
    print(f"\nPython {platform.python_version()}, {platform.system()} {platform.machine()}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("|", *(f"{x} |" if isinstance(x, str) else f"{x:,.2f} |" for x in row))
