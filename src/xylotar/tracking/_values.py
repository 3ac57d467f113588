"""Whether a value that someone reports can be so."""

from .. import Rows, Rules, Slot
from .._rulebook.cards import TOP
from .._support.errors import TrackingError, listed
from .._support.values import replaced
from ..deduction._lattice import fits


def with_value(rules: Rules, rows: Rows, seat: int, slot: int, value: int) -> Rows:
    """The rows once this card is seen; a `TrackingError` if no deal that fits has it there."""
    before = rows[seat][slot]
    if before.value == value:
        return rows
    candidates = range(TOP[before.color] + 1) if before.value is None else [before.value]
    if value in candidates and fits(rules, after := _put(rows, seat, slot, value)):
        return after
    allowed = [other for other in candidates if fits(rules, _put(rows, seat, slot, other))]
    card = f"the {before.color} card in slot {slot} of seat {seat} cannot be {value}"
    instead = f"it is {listed(allowed, 'or')}" if allowed else "no value fits there"
    message = (
        f"{card}: by the backs and the values seen, {instead}. Check its slot and its "
        "value, then the earlier values, then the order of the backs as they were given, and then "
        "that each row was sorted from high to low"
    )
    raise TrackingError(
        "impossible_value", message, {"seat": seat, "slot": slot, "allowed": allowed}
    )


def _put(rows: Rows, seat: int, slot: int, value: int) -> Rows:
    seen = Slot(rows[seat][slot].color, rows[seat][slot].status, value)
    return replaced(rows, seat, replaced(rows[seat], slot, seen))
