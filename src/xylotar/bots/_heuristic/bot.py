"""A quick player: forecast the tricks to come, and choose what scores best by that forecast."""

import random
from collections.abc import Sequence
from functools import lru_cache
from math import exp

from ... import Action, Slot, View
from ..._engine.position import table_of
from ..._engine.table import MAY_BID, PLAY, Table
from ..._rulebook.actions import BIDS, PASS, PEEKS, PLAYS
from ..._rulebook.bidding import neighbors
from ..._rulebook.tricks import beats
from ..._support.arguments import check_rng
from ..._support.slot_sets import size, without
from ...deduction import deduce
from .._play import choices
from .expected_cards import ExpectedCards, slots

KEPT = 0.4  # How often a card that would make a good bid is still there when it is wanted.
LATE, SURE = 5, 0.6  # Peek with at most this many cards left, and this chance of a hit.


def heuristic_bot(view: View, rng: random.Random) -> Action:
    """Take tricks while keeping cards that could be the bid; bid late; then steer toward it.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar.bots import heuristic_bot
    >>> heuristic_bot(xy.view_for(xy.new_game(4, seed=1), 0), random.Random(0))
    Play(slot=...)
    """
    legal = choices(view)
    check_rng(rng)
    table = table_of(view)
    if len(legal) == 1 or (table.phase is MAY_BID and size(table.choices) > LATE):
        return legal[0]
    return _choose(ExpectedCards(deduce(view)), table, view.rows[table.seat])


def _choose(expected: ExpectedCards, table: Table, row: Sequence[Slot]) -> Action:
    """The action for the seat to act, whose `row` is read only where it just peeked."""
    seat, options = table.seat, slots(table.choices)
    variant, won = table.round.variant, table.tricks_won[seat]
    cards, power = expected.cards[seat], expected.power(table)
    total, tricks_left = sum(power.values()), table.tricks_left - 1
    ahead = table.ahead

    def forecast(slot: int, takes: float, bids: int) -> tuple[float, float]:
        """Without `slot`: the tricks at the end, and the chance of ending on one of `bids`."""
        later = min(total - power[slot], tricks_left)
        tenths, wanted = round(10 * later), bids >> won
        hit = takes * _chance(tenths, wanted >> 1) + (1 - takes) * _chance(tenths, wanted)
        return won + takes + later, hit

    def playing(slot: int) -> float:
        overtakes = not ahead or beats(cards[slot], ahead.card, expected.trump)
        takes = expected.holds(table, cards[slot]) if overtakes else 0
        if seat in variant.ghosts:  # A ghost's tricks score for nobody.
            return -takes
        if bid := table.bids[seat]:
            tricks, hit = forecast(slot, takes, 1 << bid.card.value)
            return variant.expected_points(tricks, hit, bid.card.value)
        tricks, hit = forecast(slot, takes, expected.values(seat, without(table.down[seat], slot)))
        return variant.expected_points(tricks, hit * KEPT, None)

    if table.phase is PLAY:
        return PLAYS[max(options, key=playing)]
    takes = expected.holds(table, ahead.card) if ahead and ahead.seat == seat else 0

    def bidding(slot: int) -> float:
        value = row[slot].value or 0
        return variant.expected_points(*forecast(slot, takes, 1 << value), value)

    if table.phase is MAY_BID:
        hit = {slot: forecast(slot, takes, 1 << cards[slot].value)[1] for slot in options}
        pair = max(neighbors(table.choices), key=lambda two: hit[two[0]] ** 2 + hit[two[1]] ** 2)
        return PEEKS[pair] if max(hit.values()) >= SURE else PASS
    return BIDS[max(options, key=bidding)]


@lru_cache(maxsize=16384)
def _chance(tenths: int, wanted: int) -> float:
    """How likely a count of tricks in `wanted`, as bits, is when `tenths` / 10 are expected."""
    weights = _bell(tenths / 10)
    return sum([weights[count] for count in slots(wanted)]) / sum(weights)


@lru_cache(maxsize=256)
def _bell(mean: float) -> list[float]:
    return [exp(-((count - mean) ** 2) / (0.6 + 0.9 * mean)) for count in range(15)]
