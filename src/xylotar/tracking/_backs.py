"""The backs of a new round, as someone reports them, and why they may be impossible."""

import reprlib
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from .. import Card, Color, Deal, Rows, Rules, Slot, SlotStatus
from .._engine.views import placeholder_deal
from .._rulebook.cards import TOP
from .._rulebook.options import recalled_seats, variant_of
from .._support.arguments import check_sequence, check_type
from .._support.errors import Detail, TrackingError
from .._support.values import replaced
from ..deduction._lattice import fits, misplaced_slot


def read_backs(rules: Rules, player: int | None, backs: Sequence[Sequence[Color | Card]]) -> Rows:
    """The rows that a person typed. Those that `player` recalls must be cards, and no others."""
    check_sequence("backs", backs, "a sequence of rows (backs[seat][slot])")
    for seat, row in enumerate(backs):
        check_sequence(f"backs[{seat}]", row, "a sequence of colors")
    _check_shape(rules, backs)
    recalled = recalled_seats(rules, player)
    return tuple([_read_row(seat, row, seat in recalled) for seat, row in enumerate(backs)])


def deal_behind(rules: Rules, rows: Rows) -> Deal:
    """A placeholder for the deal that has these backs, or a `TrackingError` if none has."""
    _check_shape(rules, rows)
    _check_counts(rules, rows)
    _check_recalled(rows)
    if fits(rules, rows):
        return placeholder_deal(rows)
    advice = "Check that each row is given from its high end, and that it was sorted rightly"
    for seat, row in enumerate(rows):
        if (slot := misplaced_slot(row)) is not None:
            fault = f"the {row[slot].color} card in slot {slot} is too low for the cards after it"
            raise _impossible(f"in the row of seat {seat}, {fault}. {advice}", seat=seat)
    turned = [replaced(rows, seat, row[::-1]) for seat, row in enumerate(rows)]
    backwards = [seat for seat, other in enumerate(turned) if fits(rules, other)]
    if len(backwards) == 1:
        fault = f"the row of seat {backwards[0]} fits only the other way round"
        raise _impossible(f"{fault}. {advice}", seat=backwards[0])
    raise _impossible(f"each row could be sorted, but no one deal has them all. {advice}")


def _read_row(seat: int, row: Sequence[Color | Card], recalled: bool) -> tuple[Slot, ...]:
    slots = tuple([_read_back(seat, slot, back) for slot, back in enumerate(row)])
    expected = len(row) if recalled else 0
    if sum([slot.value is not None for slot in slots]) != expected:
        if recalled:
            message = f"this player recalls the row of seat {seat}, so give it as cards"
        else:
            message = f"this player has not seen the row of seat {seat}, so give only its colors"
        raise TrackingError("wrong_values", message, {"expected": expected, "seat": seat})
    return slots


def _read_back(seat: int, slot: int, back: Color | Card) -> Slot:
    if isinstance(back, Card):
        return Slot(back.color, SlotStatus.DOWN, back.value)
    check_type(f"backs[{seat}][{slot}]", back, str, "a Color or a Card")
    if back not in TOP:
        fault = f"{reprlib.repr(back)}, in slot {slot} of seat {seat}, is no color"
        raise _impossible(f"{fault}; the colors are {', '.join(Color)}", seat=seat)
    return Slot(Color(back), SlotStatus.DOWN, None)


def _check_shape(rules: Rules, rows: Sequence[Sequence[object]]) -> None:
    variant = variant_of(rules)
    if len(rows) != variant.seats:
        raise _impossible(f"there are {len(rows)} rows; give {variant.seats}, one for each seat")
    for seat, row in enumerate(rows):
        if len(row) != variant.row_length:
            fault = f"the row of seat {seat} has {len(row)} cards, not {variant.row_length}"
            raise _impossible(f"{fault}; look for a card left out or given twice", seat=seat)


def _check_counts(rules: Rules, rows: Rows) -> None:
    expected = Counter([card.color for card in rules.deck])
    given = Counter([slot.color for row in rows for slot in row])
    if wrong := [color for color in Color if given[color] != expected[color]]:
        faults = [f"{given[color]} {color} where the deck has {expected[color]}" for color in wrong]
        message = f"the backs show {', and '.join(faults)}; look for one color taken for another"
        first = wrong[0]
        raise _impossible(message, color=first.value, expected=expected[first], given=given[first])


def _check_recalled(rows: Rows) -> None:
    """Where the values are given, a typo can be named exactly."""
    places: dict[Slot, str] = {}
    for seat, row in enumerate(rows):
        for slot, card in enumerate(row):
            if card.value is None:
                continue
            name, place = f"{card.color} {card.value}", f"slot {slot} of seat {seat}"
            if card in places:
                raise _impossible(
                    f"{name} is given twice: in {places[card]} and {place}", seat=seat
                )
            places[card] = place
    for seat, row in enumerate(rows):
        for slot, (left, right) in enumerate(pairwise(row)):
            if left.value is not None and right.value is not None and left.value < right.value:
                fault = f"slot {slot} has a {left.value}, and slot {slot + 1} a {right.value}"
                raise _impossible(f"the row of seat {seat} is not sorted: {fault}", seat=seat)


def _impossible(message: str, **details: Detail) -> TrackingError:
    return TrackingError("impossible_backs", message, details)
