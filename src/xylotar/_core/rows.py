"""Rows as players see them, and sets of slots."""

from enum import StrEnum
from functools import lru_cache
from typing import TypeAlias, final

import attrs

from .cards import CARDS, COLOR_INDEX, Card, Color


class SlotStatus(StrEnum):
    """Where the card dealt to a slot is now."""

    DOWN = "down"
    PLAYED = "played"
    BID = "bid"


@final
@attrs.frozen
class Slot:
    """One position in a row. `value` is `None` unless the viewer has seen it."""

    color: Color
    status: SlotStatus
    value: int | None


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

SlotSet: TypeAlias = int
"""Some slots of one row, as bits: slot `n` is in the set if `1 << n` is."""


def slots_in(slots: SlotSet) -> list[int]:
    """The members of the set, from the high end of the row to the low end."""
    return [slot for slot in range(slots.bit_length()) if slots >> slot & 1]


def slots_by_color(row: tuple[Card, ...]) -> tuple[SlotSet, ...]:
    """Where each color lies in `row`, by `COLOR_INDEX`."""
    suits = [0] * len(COLOR_INDEX)
    bit = 1
    for card in row:
        suits[COLOR_INDEX[card.color]] += bit
        bit += bit
    return tuple(suits)


@lru_cache(maxsize=512)
def backs(suits: tuple[tuple[SlotSet, ...], ...]) -> Rows:
    """The rows with every card face down and unseen, from `slots_by_color` of each."""
    rows = []
    for row in suits:
        slots = _BACKS[:1] * sum(row).bit_length()
        for back, suit in zip(_BACKS, row, strict=True):
            while suit:
                slot = suit.bit_length() - 1
                slots[slot], suit = back, suit ^ 1 << slot
        rows.append(tuple(slots))
    return tuple(rows)
