"""The end of a round, as in the rulebook's `scoring.py`: points, who wins, and the next leader."""

from functools import cache

import numpy as np

from ... import Rules
from ..._rulebook.options import variant_of
from ..._rulebook.variant import Variant
from ._arrays import OVER, Batch, Flags, Numbers, Small, to_flags


def score_rounds(batch: Batch, games: Numbers) -> Numbers:
    """Score the round that each of these games has played out. Returns those that go on."""
    rules, rounds, tables = batch.rules, batch.rounds, batch.tables
    rows = batch.rows(games[:, None], np.arange(rules.players))  # Ghosts score nothing.
    tricks = tables.tricks_won.take(rows).astype(np.intp)
    bid_slots = to_flags(tables.bid.take(rows)).argmax(axis=-1)
    hit = tricks == rounds.values[rows, bid_slots]
    points = _points(variant_of(rules))[hit.astype(np.intp), tricks]
    totals = rounds.scores.take(games, axis=0) + points
    rounds.scores[games] = totals

    best = _tie_break(totals, hit, tricks)
    over = _is_over(rules, rounds.number[games], best)
    rounds.winners[games[over]] = best[over]
    tables.phase[games[over]] = OVER
    going_on: Numbers = games[~over]
    rounds.leader[going_on] = _next_leader(totals[~over], rounds.leader[going_on])
    return going_on


@cache
def _points(variant: Variant) -> Numbers:
    return np.array(variant.points_table(), np.int64)


def _tie_break(totals: Numbers, hit: Flags, tricks: Numbers) -> Flags:
    """Of those with the highest total, who hit with the fewest tricks; all of them if none hit."""
    contenders = totals == totals.max(axis=1, keepdims=True)
    place = np.where(contenders & hit, tricks, np.inf)
    best: Flags = contenders & (place == place.min(axis=1, keepdims=True))
    return best


def _is_over(rules: Rules, number: Numbers, best: Flags) -> Flags:
    """After the regular rounds, a game ends with one best player, or with no extra round left."""
    extra_rounds = number - rules.rounds
    over: Flags = (extra_rounds >= 0) & (best.sum(axis=1) == 1)
    if rules.max_extra_rounds is not None:
        over |= extra_rounds == rules.max_extra_rounds
    return over


def _next_leader(totals: Numbers, leader: Small) -> Numbers:
    """The player with the lowest total; of several, the nearest to the last leader's left."""
    players = totals.shape[1]
    distance = (np.arange(players) - leader[:, None] - 1) % players
    lowest: Numbers = (totals * players + distance).argmin(axis=1)
    return lowest
