"""Timing two or more things fairly: in one process, in turns, by the median turn."""

import platform
import random
import statistics
import time

import xylotar as xy


def race(contestants, turns=21):
    """Microseconds per unit of work. A contestant does some work and returns how many units."""
    costs = {name: [] for name in contestants}
    for _ in range(turns + 1):
        for name, work in contestants.items():
            start = time.perf_counter()
            units = work()
            costs[name].append((time.perf_counter() - start) / units * 1e6)
    return {name: statistics.median(times[1:]) for name, times in costs.items()}


def each(function, items):
    """A contestant that calls `function` on each of `items`."""

    def work():
        for item in items:
            function(item)
        return len(items)

    return work


def decisions(rng=random.Random(0), games=30):  # noqa: B008
    """Random four-player games, dealing included."""
    apply, legal_actions, choice, count = xy.apply, xy.legal_actions, rng.choice, 0
    for _ in range(games):
        state = xy.new_game(4, seed=rng.getrandbits(32))
        while actions := legal_actions(state):
            state = apply(state, choice(actions))
        count += state.ply
    return count


def report(header, rows):
    """Print a Markdown table, and what it was measured on."""
    print(f"\nPython {platform.python_version()}, {platform.system()} {platform.machine()}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(row) + " |")
