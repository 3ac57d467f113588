"""From forecasts to chances, by bell curves."""

from collections.abc import Sequence
from itertools import pairwise
from math import erf, exp, hypot, prod, sqrt

from ..._engine.position import table_of
from ..._support.slot_sets import slots_in
from ...deduction import Beliefs
from .._network.inputs import usual_bonus
from .playouts import Forecast


def by_curves(beliefs: Beliefs, forecasts: Sequence[Forecast]) -> list[float]:
    """Each player's chance of ending with the highest total."""
    table = table_of(beliefs.view)
    variant, later = table.round.variant, max(table.round.rules.rounds - table.round.number, 0)
    one_round = hypot(1.8, 0.45 * usual_bonus(variant))
    spread = sqrt(later * one_round**2 + 0.1 * table.tricks_left)
    totals = [_totals(beliefs, player, each) for player, each in enumerate(forecasts)]
    return _highest(totals, spread)


def _totals(beliefs: Beliefs, player: int, forecast: Forecast) -> list[tuple[int, float]]:
    table = table_of(beliefs.view)
    won, left, bid = table.tricks_won[player], table.tricks_left, table.bids[player]
    slots = [bid.slot] if bid else slots_in(table.down[player])
    values = {value for slot in slots for value in beliefs.odds(player, slot)}
    counts = range(won, won + left + 1)
    bell = {n: exp(-((n - forecast.tricks) ** 2) / (0.2 * left + 0.2)) for n in counts}
    hits = [n for n in counts if n in values]
    misses = [n for n in counts if values != {n}]
    hit_chance = forecast.hit_chance if hits else 0
    totals = []
    for hit, ways, chance in (True, hits, hit_chance), (False, misses, 1 - hit_chance):
        whole = sum([bell[n] for n in ways])
        for n in ways:
            total = table.round.scores[player] + table.round.variant.points(n, hit)
            totals.append((total, chance * bell[n] / whole))
    return totals


def _highest(totals: Sequence[Sequence[tuple[int, float]]], spread: float) -> list[float]:
    low = max([min(each)[0] for each in totals]) - 4 * spread
    high = max([max(each)[0] for each in totals]) + 4 * spread
    edges = [low + n * spread for n in range(int((high - low) / spread) + 2)]
    scale = spread * sqrt(2)
    below = [
        [sum([p * (1 + erf((edge - total) / scale)) for total, p in each]) / 2 for each in totals]
        for edge in edges
    ]
    wins = [0.0] * len(totals)
    for lower, upper in pairwise(below):
        middle = [(a + b) / 2 for a, b in zip(lower, upper, strict=True)]
        for player in range(len(totals)):
            others = middle[:player] + middle[player + 1 :]
            wins[player] += (upper[player] - lower[player]) * prod(others)
    return [each / sum(wins) for each in wins]
