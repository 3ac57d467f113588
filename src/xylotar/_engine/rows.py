"""Rows as players see them."""

from enum import StrEnum
from functools import lru_cache
from typing import TypeAlias, final

import attrs

from .._rulebook.cards import CARDS, COLOR_INDEX, Card, Color, Deal
from .._support.slot_sets import SlotSet, group_slots, size, slots_in


class SlotStatus(StrEnum):
    """Where the card dealt to a slot is now: face `DOWN` in the row, `PLAYED`, or the `BID`.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.new_game(4), xy.Play(2))
    >>> xy.view_for(state, 0).rows[0][2].status is xy.SlotStatus.PLAYED
    True
    """

    DOWN = "down"
    PLAYED = "played"
    BID = "bid"


@final
@attrs.frozen(repr=False)
class Slot:
    """One position in a row. `value` is `None` unless the viewer has seen it.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.apply(xy.new_game(4, seed=1), xy.Play(2)), xy.Peek(1, 3))
    >>> xy.view_for(state, 0).rows[0][:3]
    (<red ?>, <orange 8>, <red 8 played>)
    """

    color: Color
    status: SlotStatus
    value: int | None

    def __repr__(self) -> str:
        value = "?" if self.value is None else self.value
        place = "" if self.status is SlotStatus.DOWN else f" {self.status}"
        return f"<{self.color} {value}{place}>"


Rows: TypeAlias = tuple[tuple[Slot, ...], ...]
"""What one viewer knows of the cards: `rows[seat][slot]`."""


def _faces(status: SlotStatus) -> dict[Color, tuple[Slot, ...]]:
    return {
        color: tuple(Slot(color, status, card.value) for card in CARDS[color]) for color in Color
    }


# Every possible slot is made once. The last three are looked up by color and then value.
_BACKS = [Slot(color, SlotStatus.DOWN, None) for color in Color]
SEEN_FACES = _faces(SlotStatus.DOWN)
PLAYED_FACES = _faces(SlotStatus.PLAYED)
BID_FACES = _faces(SlotStatus.BID)


def with_every_value(rows: Rows, deal: Deal) -> Rows:
    """The rows as someone would know them who had seen all of `deal`."""
    return tuple(
        tuple(Slot(slot.color, slot.status, card.value) for slot, card in zip(*both, strict=True))
        for both in zip(rows, deal, strict=True)
    )


def slots_by_color(row: tuple[Card, ...]) -> tuple[SlotSet, ...]:
    """Where each color lies in `row`, by `COLOR_INDEX`."""
    return group_slots([COLOR_INDEX[card.color] for card in row], len(COLOR_INDEX))


@lru_cache(maxsize=512)
def backs(suits: tuple[tuple[SlotSet, ...], ...]) -> Rows:
    """The rows with every card face down and unseen, from `slots_by_color` of each."""
    rows = []
    for row in suits:
        slots = _BACKS[:1] * sum(map(size, row))
        for back, suit in zip(_BACKS, row, strict=True):
            for slot in slots_in(suit):
                slots[slot] = back
        rows.append(tuple(slots))
    return tuple(rows)
