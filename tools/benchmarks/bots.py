"""What bots cost, and the arena on two processes: python -m tools.benchmarks.bots"""

import random
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

import xylotar as xy
from xylotar.bots import Bot, SearchBot, arena, heuristic_bot, play_out, policy_bot

from .timing import race, report


def times(bot: Bot, players: int, games: int) -> tuple[str, str]:
    """The milliseconds of each decision, with this bot in every seat."""
    taken = []

    def timed(view: xy.View, rng: random.Random) -> xy.Action:
        start = time.perf_counter()
        action = bot(view, rng)
        taken.append((time.perf_counter() - start) * 1000)
        return action

    for seed in range(games):
        rules = xy.Rules(players, rounds=1, two_player="house" if players == 2 else None)
        start = xy.new_game(rules, seed=seed)
        play_out(start, [timed] * players, random.Random(seed))
    return f"{sum(taken) / len(taken):.2f}", f"{max(taken):.1f}"


def review(simulations: int) -> tuple[str, str, str]:
    """The cost of reviewing one player's three rounds, at a table of four."""
    end = play_out(xy.new_game(4, seed=0), [policy_bot] * 4, random.Random(0))
    start = time.process_time()
    decisions = SearchBot(simulations=simulations).review(xy.view_for(end, 0), random.Random(0))
    return str(simulations), str(len(decisions)), f"{time.process_time() - start:.1f}"


def tournament(executor: Executor | None) -> int:
    return arena([heuristic_bot] * 4, games=80, seed=0, executor=executor).games


def main() -> None:
    rows = [("`heuristic_bot`", str(n), *times(heuristic_bot, n, 100)) for n in (2, 3, 4, 5)]
    rows += [("`policy_bot`", str(n), *times(policy_bot, n, 50)) for n in (2, 3, 4, 5)]
    search = SearchBot(seconds=0.1)
    rows += [("`SearchBot(seconds=0.1)`", str(n), *times(search, n, 1)) for n in (4, 5)]
    report(("bot", "players", "mean ms a decision", "slowest"), rows)
    report(("simulations", "decisions", "seconds for the review"), map(review, (100, 300)))
    with ProcessPoolExecutor(2) as pool:
        arenas = {1: partial(tournament, None), 2: partial(tournament, pool)}
        one, two = race(arenas, turns=5, clock=time.perf_counter).values()
    print(f"\nThe arena on two processes is {one / two:.2f} times as fast as on one.")


if __name__ == "__main__":
    main()
