"""Every card at its expected value, and the heuristic's rough chances that follow.

The network has chances of its own. These stay as they are, since strength is measured by them.
"""

from functools import lru_cache

from ... import Card
from ..._engine.table import Table
from ..._rulebook.cards import CARDS, COLOR_INDEX
from ..._rulebook.tricks import beats, may_follow
from ..._support.slot_sets import SlotSet, slots_in
from ...deduction import Beliefs
from ...deduction._beliefs import all_odds

SURVIVAL = 0.7  # Each card left that beats a card scales its chance of a trick by this.
SIDE_SUIT, TOP_SIDE_SUIT = 0.1, 0.4  # A card that is not trump must also wait for its color.
RESTRAINT = 0.35  # How often a player who could take the trick does not.

slots = lru_cache(maxsize=4096)(slots_in)


class ExpectedCards:
    """Each card at its expected value, from one view.

    A set of slots across all rows is an integer with 16 bits for each seat.
    """

    def __init__(self, beliefs: Beliefs) -> None:
        self.trump = beliefs.view.rules.trump
        self.cards = [
            [
                CARDS[slot.color][round(sum([value * chance for value, chance in odds.items()]))]
                for slot, odds in zip(*row, strict=True)
            ]
            for row in zip(beliefs.view.rows, all_odds(beliefs), strict=True)
        ]
        self._beaters: dict[int, int] = {}
        self._values: dict[tuple[int, SlotSet], int] = {}

    def power(self, table: Table) -> dict[int, float]:
        """For each card of the seat to act, its chance of taking some later trick."""
        seat, others, power = table.seat, 0, {}
        for other, row in enumerate(table.down):
            others |= row << 16 * other if other != seat else 0
        for slot in slots(table.down[seat]):
            card = self.cards[seat][slot]
            threats = (self.beaters(card) & others).bit_count()
            share = 1 if card.color is self.trump else SIDE_SUIT if threats else TOP_SIDE_SUIT
            power[slot] = share * SURVIVAL**threats
        return power

    def holds(self, table: Table, card: Card) -> float:
        """The chance that `card`, ahead for the seat to act, stays ahead in this trick."""
        variant, seat, chance = table.round.variant, table.seat, 1.0
        led = COLOR_INDEX[(table.trick[0].card if table.trick else card).color]
        for _ in range(table.waiting):
            seat = variant.left_of[seat]
            playable = may_follow(table.down[seat], table.round.suits[seat][led])
            if playable << 16 * seat & self.beaters(card):
                chance *= RESTRAINT
        return chance

    def beaters(self, card: Card) -> int:
        """The slots, across all rows, that would take a trick from `card`."""
        if (found := self._beaters.get(id(card))) is None:
            found = self._beaters[id(card)] = sum(
                1 << 16 * seat + slot
                for seat, row in enumerate(self.cards)
                for slot, other in enumerate(row)
                if beats(other, card, self.trump)
            )
        return found

    def values(self, seat: int, row: SlotSet) -> int:
        """The values in these slots, as bits."""
        if (found := self._values.get((seat, row))) is None:
            found = sum({1 << self.cards[seat][slot].value for slot in slots(row)})
            self._values[seat, row] = found
        return found
