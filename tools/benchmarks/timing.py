"""Timing two or more things fairly: in one process, in turns, by the median turn."""

import platform
import random
import statistics
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias, TypeVar

import xylotar as xy

T = TypeVar("T")
Contestant: TypeAlias = Callable[[], int]
"""Does some work, and returns how many units of it."""

_rng = random.Random(0)


def race(
    contestants: Mapping[T, Contestant],
    turns: int = 21,
    clock: Callable[[], float] = time.process_time,
) -> dict[T, float]:
    """Microseconds for each unit of work: by default, of this process's own processor time."""
    costs: dict[T, list[float]] = {name: [] for name in contestants}
    for _ in range(turns + 1):
        for name, work in contestants.items():
            start = clock()
            units = work()
            costs[name].append((clock() - start) / units * 1e6)
    return {name: statistics.median(times[1:]) for name, times in costs.items()}


def each(function: Callable[[T], object], items: Sequence[T]) -> Contestant:
    """A contestant that calls `function` on each of `items`."""

    def work() -> int:
        for item in items:
            function(item)
        return len(items)

    return work


def decisions(games: int = 30) -> int:
    """The contestant that others are measured in: random four-player games, dealing included."""
    apply, legal_actions, choice, count = xy.apply, xy.legal_actions, _rng.choice, 0
    for _ in range(games):
        state = xy.new_game(4, seed=_rng.getrandbits(32))
        while actions := legal_actions(state):
            state = apply(state, choice(actions))
        count += state.ply
    return count


def report(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print a Markdown table, and what it was measured on."""
    print(f"\nPython {platform.python_version()}, {platform.system()} {platform.machine()}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(row) + " |")
