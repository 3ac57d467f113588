"""How good `win_chances` is, in games that bots play: `python -m tools.chances`.

It is asked at the start of every trick, and the viewers take turns from game to game. A Brier score
is the squared error, added up over the players. The baseline knows only the finished rounds'
totals, and takes a bell curve for the rest. A step is the most that any player's chance moves in
one trick. With `--fit` it prints the constants of `bots/_chances/curves.py` instead, from games
that it never measures on.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import covariance, fmean, variance
from typing import NamedTuple

import xylotar as xy
from xylotar import bots
from xylotar._engine.position import table_of
from xylotar._rulebook.scoring import win_share
from xylotar.bots._chances.curves import from_totals
from xylotar.bots._chances.playouts import forecasts
from xylotar.deduction import deduce

from .strength import KINDS, bot_of, play_game


class Guess(NamedTuple):
    """The chances at the start of one trick, and what came of them."""

    is_last_round: bool  # An extra round counts too.
    tricks_left: int
    chances: Sequence[float]
    baseline: Sequence[float]
    next_chances: Sequence[float]
    outcome: Sequence[float]


PARTS: dict[str, Callable[[Guess], bool]] = {
    "whole games": lambda guess: True,
    "the last round": lambda guess: guess.is_last_round,
    "four to six tricks left": lambda guess: guess.is_last_round and 4 <= guess.tricks_left <= 6,
    "the last three tricks": lambda guess: guess.is_last_round and guess.tricks_left <= 3,
}


def play(rules: xy.Rules, bot: bots.Bot, seed: str) -> xy.State:
    return play_game(rules, [bot] * rules.players, seed)


def starts_of_tricks(end: xy.State, viewer: int | None) -> list[xy.View]:
    return [xy.view_for(s, viewer) for s in xy.replay(end) if not s.trick and not s.is_over]


def guesses(end: xy.State, viewer: int | None) -> Iterator[Guess]:
    views = starts_of_tricks(end, viewer)
    outcome = [win_share(end.winners, player) for player in range(end.rules.players)]
    line = [*map(bots.win_chances, views), outcome]
    for view, chances, next_chances in zip(views, line, line[1:], strict=False):
        rounds = max(end.rules.rounds - view.round_number, 0) + 1
        baseline = from_totals(table_of(view).round, view.scores, rounds)
        yield Guess(rounds == 1, view.tricks_left, chances, baseline, next_chances, outcome)


def brier(chances: Sequence[float], outcome: Sequence[float]) -> float:
    return sum([(chance - share) ** 2 for chance, share in zip(chances, outcome, strict=True)])


def step(guess: Guess) -> float:
    return max([abs(b - a) for a, b in zip(guess.chances, guess.next_chances, strict=True)])


def print_scores(found: Sequence[Guess]) -> None:
    print("\n                         Brier  baseline  ratio")
    for name, is_in in PARTS.items():
        part = list(filter(is_in, found))
        ours = fmean([brier(guess.chances, guess.outcome) for guess in part])
        baseline = fmean([brier(guess.baseline, guess.outcome) for guess in part])
        print(f"{name:24} {ours:5.3f} {baseline:9.3f} {ours / baseline:6.2f}")


def print_calibration(found: Sequence[Guess]) -> None:
    bins: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for guess in found:
        for chance, share in zip(guess.chances, guess.outcome, strict=True):
            bins[int(10 * chance)].append((chance, share))
    print("\nchance  outcome  guesses")
    gaps, sizes = [], []
    for _, pairs in sorted(bins.items()):
        chance, share = map(fmean, zip(*pairs, strict=True))
        gaps.append(abs(chance - share))
        sizes.append(len(pairs))
        print(f"{chance:6.3f} {share:8.3f} {len(pairs):8}")
    print(f"mean gap {fmean(gaps, sizes):.3f}, or {fmean(gaps):.3f} if every bin counts alike")


def print_steps(found: Sequence[Guess]) -> None:
    steps = defaultdict(list)
    for guess in filter(PARTS["the last round"], found):
        steps[guess.tricks_left].append(step(guess))
    print("\ntricks left  mean step in that trick")
    for left in sorted(steps, reverse=True):
        print(f"{left:11} {fmean(steps[left]):6.3f}")


def print_constants(games: Iterable[xy.State]) -> None:
    errors, rounds = [], []
    for end in games:
        players = end.rules.players
        for view in starts_of_tricks(end, None):
            won = end.results[view.round_number - 1].tricks_won
            for forecast, tricks in zip(forecasts(deduce(view)), won, strict=False):
                errors.append((tricks - forecast.tricks) ** 2 / view.tricks_left)
        for result in end.results:
            won, hit = result.tricks_won[:players], [float(hit) for hit in result.hit]
            rounds.append((variance(won), covariance(won, hit), variance(hit)))
    means = [f"{fmean(column):.3f}" for column in zip(*rounds, strict=True)]
    print(f"FORECAST_VARIANCE = {fmean(errors):.3f}")
    print(f"TRICKS_VARIANCE, COVARIANCE, HIT_VARIANCE = {', '.join(means)}")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.chances", description=__doc__)
    add = parser.add_argument
    add("--fit", action="store_true", help="print the constants")
    add("--games", type=int, default=300, help="default %(default)s")
    add("--bot", choices=KINDS, default="policy", help="plays every seat; default %(default)s")
    add("--players", type=int, choices=(2, 3, 4, 5), help="default: 3, 4 and 5 in turn")
    add("--rounds", type=int, default=3, help="default %(default)s")
    add("--bid-bonus", type=int, default=5, help="default %(default)s")
    add("--no-lead-ban", action="store_true")
    add("--seed", default="report", help="chooses the deals; tune with any but the default")
    args = parser.parse_args(arguments)
    if args.games < 1:
        parser.error("--games must be 1 or more")
    options = {"rounds": args.rounds, "bid_bonus": args.bid_bonus, "lead_ban": not args.no_lead_ban}
    counts = [args.players] if args.players else [3, 4, 5]
    try:
        rules = [xy.Rules(n, two_player="house" if n == 2 else None, **options) for n in counts]
    except xy.SetupError as error:
        parser.error(str(error))
    bot, seed = bot_of(args.bot, seconds=0.1), f"fit {args.seed}" if args.fit else args.seed
    games = (play(rules[n % len(rules)], bot, f"{seed} {n}") for n in range(args.games))
    if args.fit:
        print_constants(games)
        return
    found: list[Guess] = []
    for number, end in enumerate(games):
        viewers = [None, *range(end.rules.players)]
        found += guesses(end, viewers[number // len(rules) % len(viewers)])
    print(f"{args.games} games of {args.bot}, seed {args.seed!r}")
    print_scores(found)
    print_calibration(found)
    print_steps(found)


if __name__ == "__main__":
    main()
