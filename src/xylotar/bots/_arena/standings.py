"""An arena's results. Games on the same cards are not independent, so a deal is the unit."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import final

import attrs

from ... import State
from ..._rulebook.scoring import win_share
from .._search.estimates import student


@final
@attrs.frozen
class Interval:
    """A measured mean, with the ends of its 95% confidence interval.

    >>> from xylotar import bots
    >>> f"{bots.Interval(0.25, 0.2, 0.3):.0%}"
    '25% (20% to 30%)'
    """

    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return format(self)

    def __format__(self, spec: str) -> str:
        spec = spec or ".3f"
        return f"{self.mean:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


@final
@attrs.frozen
class Standing:
    """How one bot did. A shared win counts as a fraction.

    >>> from xylotar import bots
    >>> first = bots.arena([bots.random_bot] * 3, games=3, seed=0).bots[0]
    >>> first.name, 0 <= first.win_rate.mean <= 1
    ('random_bot', True)
    """

    name: str
    win_rate: Interval
    points_per_round: Interval
    hit_rate: Interval


@final
@attrs.frozen
class Standings:
    """How each of `bots` did, in the order given. `str` gives a table.

    >>> from xylotar import bots
    >>> print(bots.arena([bots.random_bot] * 3, games=6, seed=0))
    6 games     wins ... points a round ... bids hit
    random_bot  ...
    """

    games: int
    bots: tuple[Standing, ...]

    def __str__(self) -> str:
        rows = [(f"{self.games} games", "wins", "points a round", "bids hit")]
        for bot in self.bots:
            rates = f"{bot.win_rate:.1%}", f"{bot.points_per_round:.2f}", f"{bot.hit_rate:.1%}"
            rows.append((bot.name, *rates))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


@attrs.define
class Tally:
    """One bot's sums over the games of one deal."""

    games: int = 0
    wins: float = 0
    rounds: int = 0
    points: int = 0
    hits: int = 0

    def add(self, end: State, player: int) -> None:
        self.games += 1
        self.wins += win_share(end.winners, player)
        self.rounds += end.round_number
        self.points += end.scores[player]
        self.hits += sum([result.hit[player] for result in end.results])


def standings(names: Sequence[str], deals: Sequence[Sequence[Tally]]) -> Standings:
    """The standings from `deals[deal][bot]`."""
    bots = [
        Standing(
            name,
            _rate([(tally.wins, tally.games) for tally in tallies]),
            _mean([(tally.points, tally.rounds) for tally in tallies]),
            _rate([(tally.hits, tally.rounds) for tally in tallies]),
        )
        for name, tallies in zip(names, zip(*deals, strict=True), strict=True)
    ]
    return Standings(len(deals) * len(names), tuple(bots))


def _mean(deals: Sequence[tuple[float, int]]) -> Interval:
    """Student's interval for a ratio of sums, from each deal's sum and count."""
    if len(deals) == 1:
        return Interval(deals[0][0] / deals[0][1], 0, inf)
    mean, variance = _ratio(deals)
    reach = student(len(deals) - 1) * sqrt(variance)
    return Interval(mean, max(0, mean - reach), mean + reach)


def _rate(deals: Sequence[tuple[float, int]]) -> Interval:
    """Wilson's interval, for as many independent trials as would vary this much."""
    if len(deals) == 1:
        return Interval(deals[0][0] / deals[0][1], 0, 1)
    rate, variance = _ratio(deals)
    trials = rate * (1 - rate) / variance if variance > 1e-18 else len(deals)
    pull = student(len(deals) - 1) ** 2 / trials
    middle, reach = rate + pull / 2, sqrt(pull * rate * (1 - rate) + pull**2 / 4)
    low, high = (middle - reach) / (1 + pull), (middle + reach) / (1 + pull)
    return Interval(rate, max(0, min(low, rate)), min(1, max(high, rate)))


def _ratio(deals: Sequence[tuple[float, int]]) -> tuple[float, float]:
    """The overall mean, and the variance of that mean."""
    total = sum([count for _, count in deals])
    mean = sum([amount for amount, _ in deals]) / total
    spread = sum([(amount - mean * count) ** 2 for amount, count in deals])
    return mean, spread / total**2 * len(deals) / (len(deals) - 1)
