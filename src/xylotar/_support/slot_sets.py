"""Sets of slots in one row. A set is an integer's bits, and only this file knows which bit is what.

As with Python's own sets, `a & b` is the slots in both, and an empty set is false.
"""

from collections.abc import Iterable
from typing import TypeAlias

SlotSet: TypeAlias = int
"""Slot `n` is in the set if the bit `1 << n` is."""

NO_SLOTS: SlotSet = 0
# A table with an entry for every set is too large to be quick, so tables go by half a row.
LEFT_HALF: SlotSet = 0x00FF
RIGHT_HALF: SlotSet = 0x7F00
HALF_ROWS = (*range(LEFT_HALF + 1), *range(0, RIGHT_HALF + 1, LEFT_HALF + 1))
"""Every set that lies within one half."""

size = int.bit_count
"""How many slots a set has."""


def full_row(length: int) -> SlotSet:
    """Every slot of a row of this length."""
    return (1 << length) - 1


def set_of(slots: Iterable[int]) -> SlotSet:
    """The set of these slots."""
    found = NO_SLOTS
    for slot in slots:
        found |= 1 << slot
    return found


def group_slots(groups: Iterable[int], count: int) -> tuple[SlotSet, ...]:
    """The slots of each of `count` groups, given the group of each slot in turn."""
    sets, bit = [NO_SLOTS] * count, 1
    for group in groups:
        sets[group] += bit
        bit += bit
    return tuple(sets)


def has(slots: SlotSet, slot: int) -> bool:
    """Whether `slot` is in the set."""
    return slots >> slot & 1 == 1


def without(slots: SlotSet, slot: int) -> SlotSet:
    """The set less one of its slots."""
    return slots ^ 1 << slot


def highest(slots: SlotSet) -> int:
    """The slot of the highest card, which is the leftmost. The set must not be empty."""
    return (slots & -slots).bit_length() - 1


def slots_in(slots: SlotSet) -> list[int]:
    """The members of the set, from the high end of the row to the low end."""
    members = []
    while slots:
        leftmost = slots & -slots
        members.append(leftmost.bit_length() - 1)
        slots -= leftmost
    return members
