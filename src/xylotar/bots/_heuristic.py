"""A quick player: forecast the tricks to come, and choose what scores best by that forecast."""

import random
from collections.abc import Sequence
from functools import lru_cache
from math import exp

from .. import Action, Slot, View
from .._engine.position import table_of
from .._engine.table import MAY_BID, PLAY, Table
from .._rulebook.actions import BIDS, PASS, PEEKS, PLAYS
from .._rulebook.bidding import neighbors
from .._rulebook.tricks import beats, winning_play
from .._support.slots import size, without
from ..deduction import deduce
from ._hunch import Hunch, slots
from ._play import choices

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
    table = table_of(view)
    if len(legal) == 1 or (table.phase is MAY_BID and size(table.choices) > LATE):
        return legal[0]
    return _choose(Hunch(deduce(view)), table, view.tricks_won[table.seat], view.rows[table.seat])


def _choose(hunch: Hunch, table: Table, won: int, row: Sequence[Slot]) -> Action:
    """The action for a seat that has `won` tricks. `row` is read only where it just peeked."""
    seat, options = table.seat, slots(table.choices)
    bonus = table.round.rules.bid_bonus
    cards, power = hunch.cards[seat], hunch.power(table)
    total, tricks_left = sum(power.values()), table.round.layout.tricks - len(table.tricks) - 1
    ahead = winning_play(table.trick, hunch.trump) if table.trick else None

    def forecast(slot: int, takes: float, bids: int) -> tuple[float, float]:
        """Without `slot`: the tricks still to be won, and the chance of ending on one of `bids`."""
        later = min(total - power[slot], tricks_left)
        tenths, wanted = round(10 * later), bids >> won
        hit = takes * _chance(tenths, wanted >> 1) + (1 - takes) * _chance(tenths, wanted)
        return takes + later, hit

    def playing(slot: int) -> float:
        overtakes = not ahead or beats(cards[slot], ahead.card, hunch.trump)
        takes = hunch.holds(table, cards[slot]) if overtakes else 0
        if seat in table.round.layout.ghosts:  # A ghost's tricks score for nobody.
            return -takes
        if bid := table.bids[seat]:
            tricks, hit = forecast(slot, takes, 1 << bid.card.value)
            return tricks + bonus * hit
        tricks, hit = forecast(slot, takes, hunch.values(seat, without(table.down[seat], slot)))
        return tricks + bonus * hit * KEPT

    if table.phase is PLAY:
        return PLAYS[max(options, key=playing)]
    takes = hunch.holds(table, ahead.card) if ahead and ahead.seat == seat else 0
    if table.phase is MAY_BID:
        hit = {slot: forecast(slot, takes, 1 << cards[slot].value)[1] for slot in options}
        pair = max(
            neighbors(table.choices), key=lambda pair: sum([hit[slot] ** 2 for slot in pair])
        )
        return PEEKS[pair] if max(hit.values()) >= SURE else PASS
    outcomes = {slot: forecast(slot, takes, 1 << (row[slot].value or 0)) for slot in options}
    return BIDS[max(options, key=lambda slot: outcomes[slot][0] + bonus * outcomes[slot][1])]


@lru_cache(maxsize=16384)
def _chance(tenths: int, wanted: int) -> float:
    """How likely a count of tricks in `wanted`, as bits, is when `tenths` / 10 are expected."""
    weights = _bell(tenths / 10)
    return sum([weights[count] for count in slots(wanted)]) / sum(weights)


@lru_cache(maxsize=256)
def _bell(mean: float) -> list[float]:
    return [exp(-((count - mean) ** 2) / (0.6 + 0.9 * mean)) for count in range(15)]
