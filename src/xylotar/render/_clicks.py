"""What a click on a card means."""

from collections.abc import Collection
from gettext import NullTranslations
from typing import SupportsIndex

from .. import Action, Rules, View, action_for, legal_actions, why_illegal
from .._engine.views import check_view
from .._support.arguments import check_type, integer_up_to
from ._language import Language
from ._prompts import blocked
from ._refusals import explain_refusal


def pick(
    view: View,
    picked: Collection[SupportsIndex],
    seat: SupportsIndex,
    slot: SupportsIndex,
    *,
    language: str | NullTranslations = "en",
) -> tuple[tuple[int, ...], Action | None, str | None]:
    """After a click on a card: the slots now picked, a legal action or `None`, and why not.

    `picked` is what the last click gave, or `()`. The first click of a peek picks a card, and
    another on that card lets it go. A pick that is out of date counts for nothing. Raises a
    `ValueError` for a seat or a slot that does not exist.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> view = xy.view_for(xy.apply(xy.new_game(4, seed=1), xy.Play(2)), 0)
    >>> render.pick(view, (), 0, 3)
    ((3,), None, None)
    >>> render.pick(view, (3,), 0, 2)
    ((3,), None, 'That card has left the row.')
    >>> render.pick(view, (3,), 0, 1)
    ((), Peek(left=1, right=3), None)
    """
    check_view(view)
    before = checked_slots("picked", picked, view.rules)
    seat = integer_up_to("seat", seat, len(view.rows) - 1)
    slot = integer_up_to("slot", slot, view.rules.row_length - 1)
    words = Language(language)
    if legal_actions(view) and seat != view.seat_to_act:
        if view.seat_to_act == view.player:
            return before, None, words.say("That card is in another row. Choose from your own.")
        return before, None, words.say("That card is in another row. Choose from your ghost's.")
    reasons = blocked(view, words)
    if reasons[slot]:
        return before, None, reasons[slot]
    if slot in before and action_for(view, slot) is None:
        return (), None, None
    action = action_for(view, *[each for each in before if not reasons[each]], slot)
    if action is None:
        return (slot,), None, None
    if error := why_illegal(view, action):
        return (), None, explain_refusal(error, language=language)
    return (), action, None


def checked_slots(name: str, slots: Collection[SupportsIndex], rules: Rules) -> tuple[int, ...]:
    """The argument as plain ints. Raises a `ValueError` for a slot that no row has."""
    check_type(name, slots, Collection, "some slots, such as (3,) or ()")
    return tuple([integer_up_to(name, slot, rules.row_length - 1) for slot in slots])
