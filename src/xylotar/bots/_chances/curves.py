"""Chances of ending with the highest total, with bell curves for whatever is still to be played."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, erfc, exp, prod, sqrt
from typing import TypeAlias

from ..._engine.table import Round, Table
from .._network.inputs import usual_bonus
from .playouts import Forecast

# Measured in games of `policy_bot`. After training, take new ones from `tools.chances --fit`.
FORECAST_VARIANCE = 0.065  # of a player's tricks about their forecast, for each trick left
TRICKS_VARIANCE, COVARIANCE, HIT_VARIANCE = 3.721, -0.158, 0.167  # among the players, in a round

_Totals: TypeAlias = Sequence[tuple[int, float]]  # those that a player may have, with their chances


def from_forecasts(table: Table, forecasts: Sequence[Forecast]) -> list[float]:
    """Each player's chance in the middle of a round."""
    round_ = table.round
    later_rounds = max(round_.rules.rounds - round_.number, 0)
    # A trick that one seat gains, another loses. That widens their gaps as this much luck would.
    rivalry = FORECAST_VARIANCE * table.tricks_left / (round_.variant.seats - 1)
    totals = [_after_round(table, player, forecast) for player, forecast in enumerate(forecasts)]
    return _highest(totals, rivalry + later_rounds * _variance_of(round_))


def from_totals(round_: Round, totals: Sequence[int], rounds: int) -> list[float]:
    """Each player's chance with so many whole `rounds` to go, but at least one, not yet dealt."""
    return _highest([[(total, 1.0)] for total in totals], max(rounds, 1) * _variance_of(round_))


def _variance_of(round_: Round) -> float:
    bonus = usual_bonus(round_.variant)
    return TRICKS_VARIANCE + 2 * bonus * COVARIANCE + bonus**2 * HIT_VARIANCE


def _after_round(table: Table, player: int, forecast: Forecast) -> _Totals:
    """Spread the forecast over the hits and the misses that are still possible."""
    won, variance = table.tricks_won[player], FORECAST_VARIANCE * table.tricks_left
    counts = range(won, won + table.tricks_left + 1)
    bell = {tricks: exp(-((tricks - forecast.tricks) ** 2) / (2 * variance)) for tricks in counts}
    hits = [tricks for tricks in counts if tricks in forecast.bids]
    misses = [tricks for tricks in counts if forecast.bids != {tricks}]
    hit_chance = forecast.hit_chance if hits else 0
    before, points, totals = table.round.scores[player], table.round.variant.points, []
    for hit, ways, chance in (True, hits, hit_chance), (False, misses, 1 - hit_chance):
        whole = sum([bell[tricks] for tricks in ways])
        totals += [(before + points(tricks, hit), chance * bell[tricks] / whole) for tricks in ways]
    return totals


def _highest(players: Sequence[_Totals], variance: float) -> list[float]:
    """Who ends highest, once each total has had luck of this `variance` added to it.

    Go up through bands of totals. A player wins in a band if every rival is below its middle.
    """
    spread, scale = sqrt(variance), sqrt(2 * variance)
    margin, width = ceil(4 * spread), ceil(spread / 2)
    lowest = max([total for total, _ in map(min, players)]) - margin
    highest = max([total for total, _ in map(max, players)]) + margin
    edges = [edge - 0.5 for edge in range(lowest, highest + width + 1, width)]
    below = [[_below(edge, totals, scale) for totals in players] for edge in edges]
    wins = [0.0] * len(players)
    for bottom, top in pairwise(below):
        middle = [(low + high) / 2 for low, high in zip(bottom, top, strict=True)]
        for player in range(len(players)):
            rivals = middle[:player] + middle[player + 1 :]
            wins[player] += (top[player] - bottom[player]) * prod(rivals)
    return [win / sum(wins) for win in wins]


def _below(edge: float, totals: _Totals, scale: float) -> float:
    return sum([chance * erfc((total - edge) / scale) for total, chance in totals]) / 2
