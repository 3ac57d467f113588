"""Hints beside those of an earlier commit: python -m tools.benchmarks.hints 064e268

The earlier commit plays games of `policy_bot`, and rates each action of some positions with a long
search. That must be an even one, as in 0.4.0. An action's *regret* is the lead that it gives up to
the best. Then both sides advise on each position in turn, on one core. It takes some minutes.
"""

import argparse
import random
import time
from collections.abc import Sequence
from concurrent.futures import Executor
from statistics import fmean, stdev
from typing import NamedTuple

import xylotar as xy
from xylotar import bots

from .release import ROOT, keep_to_one_core, source_of, start
from .timing import report

POSITIONS_A_GAME, DEALS_TO_RATE, REPEATS = 8, 150, 2
Rating = dict[xy.Action, bots.Estimate]


class Advice(NamedTuple):
    seconds: float
    hint: Rating
    choice: xy.Action


def game(seed: str, number: int) -> list[xy.View]:
    """The view at each choice of a game for 3 to 5 players."""
    opening = xy.new_game(3 + number % 3, seed=f"{seed} {number}")
    end = bots.play_out(opening, [bots.policy_bot] * opening.rules.players, random.Random())
    return [xy.view_for(s, s.to_act) for s in xy.replay(end) if len(xy.legal_actions(s)) > 1]


def rate(view: xy.View) -> Rating:
    search = bots.SearchBot(simulations=DEALS_TO_RATE * len(xy.legal_actions(view)))
    return search.analyze(view, random.Random("rating"))


def advise(view: xy.View, seed: int) -> Advice:
    began = time.process_time()
    hint = bots.SearchBot().analyze(view, random.Random(seed))
    seconds = time.process_time() - began
    return Advice(seconds, hint, bots.SearchBot()(view, random.Random(seed + 1)))


def solve(view: xy.View) -> tuple[float, bool]:
    """How long a hint takes in an ending, and whether it proves a win."""
    began = time.process_time()
    best, *_ = bots.SearchBot().analyze(view, random.Random(0)).values()
    return time.process_time() - began, best.is_sure_win


def regret(action: xy.Action, rating: Rating) -> float:
    return max(each.lead for each in rating.values()) - rating[action].lead


def is_within_two_errors(estimate: bots.Estimate, rated: bots.Estimate) -> bool:
    return abs(estimate.points - rated.points) <= 2 * (estimate.standard_error or 0) + 1e-9


def figures(cases: Sequence[tuple[xy.View, Rating, Advice]]) -> dict[str, list[float]]:
    """For each measure, its value in every case that it applies to."""
    return {
        "a hint, ms": [1000 * advice.seconds for _, _, advice in cases],
        "in the first trick, ms": [1000 * a.seconds for view, _, a in cases if not view.tricks],
        "its regret, hundredths": [100 * regret(next(iter(a.hint)), r) for _, r, a in cases],
        "the search's own regret, hundredths": [100 * regret(a.choice, r) for _, r, a in cases],
        "estimates within two errors of the rating, %": [
            100 * is_within_two_errors(advice.hint[action], rating[action])
            for _, rating, advice in cases
            for action in rating
        ],
    }


def compare(sides: Sequence[Executor], seed: str, positions: int) -> None:
    rng, earlier = random.Random(seed), sides[-1]
    cases: list[list[tuple[xy.View, Rating, Advice]]] = [[] for _ in sides]
    endings: list[list[tuple[float, bool]]] = [[] for _ in sides]
    for number in range(-(-positions // POSITIONS_A_GAME)):
        views = earlier.submit(game, seed, number).result()
        chosen = rng.sample(views, POSITIONS_A_GAME)
        rated = list(zip(chosen, earlier.map(rate, chosen), strict=True))
        for view, rating in rated * REPEATS:  # Far enough apart that no cache helps the second.
            luck = rng.getrandbits(32)
            for side, own in zip(sides, cases, strict=True):
                own.append((view, rating, side.submit(advise, view, luck).result()))
        for view in views:
            if view.round_number >= view.rules.rounds and view.tricks_left <= 3:
                for side, solved in zip(sides, endings, strict=True):
                    solved.append(side.submit(solve, view).result())
    now, then = map(figures, cases)
    rows: list[tuple[str | float, ...]] = []
    for measure in now:
        gaps = [new - old for new, old in zip(now[measure], then[measure], strict=True)]
        gap = f"{fmean(gaps):+.2f} ± {stdev(gaps) / len(gaps) ** 0.5:.2f}"
        new, old = fmean(now[measure]), fmean(then[measure])
        rows.append((measure, new, old, new / old, gap))
    wins = [sum(is_won for _, is_won in side) for side in endings]
    slowest = [1000 * max(seconds for seconds, _ in side) for side in endings]
    rows.append((f"wins proved in {len(endings[0])} endings", *wins, wins[0] / wins[1], ""))
    rows.append(("the slowest ending, ms", *slowest, slowest[0] / slowest[1], ""))
    report(("measure", "now", "then", "now ÷ then", "now less then"), rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--positions", type=int, default=240)
    parser.add_argument("--seed", default="report", help="give another while you tune")
    arguments = parser.parse_args()
    keep_to_one_core()
    with source_of(arguments.commit) as theirs, start(ROOT / "src") as new, start(theirs) as old:
        compare([new, old], arguments.seed, arguments.positions)


if __name__ == "__main__":
    main()
