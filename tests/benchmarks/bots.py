"""What bots cost, and the arena on two processes: python -m tests.benchmarks.bots"""

import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import xylotar as xy
from tests.games import rules_for
from xylotar.bots import SearchBot, arena, heuristic_bot, play_out

from .timing import race, report


def times(bot, players, games):
    """The milliseconds of each decision, with this bot in every seat."""
    taken = []

    def timed(view, rng):
        start = time.perf_counter()
        action = bot(view, rng)
        taken.append((time.perf_counter() - start) * 1000)
        return action

    for seed in range(games):
        start = xy.new_game(rules_for(players, rounds=1), seed=seed)
        play_out(start, [timed] * players, random.Random(seed))
    return f"{sum(taken) / len(taken):.2f}", f"{max(taken):.1f}"


def tournament(executor):
    return arena([heuristic_bot] * 4, games=80, seed=0, executor=executor).games


def main():
    rows = [("`heuristic_bot`", str(n), *times(heuristic_bot, n, 100)) for n in (2, 3, 4, 5)]
    rows.append(("`SearchBot(seconds=0.1)`", "4", *times(SearchBot(seconds=0.1), 4, 3)))
    report(("bot", "players", "mean ms a decision", "slowest"), rows)
    with ProcessPoolExecutor(2) as pool:
        one, two = race({1: partial(tournament, None), 2: partial(tournament, pool)}, 5).values()
    print(f"\nThe arena on two processes is {one / two:.2f} times as fast as on one.")


if __name__ == "__main__":
    main()
