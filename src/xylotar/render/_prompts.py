"""The turn in words, for a frontend that has no rule and no sentence of its own."""

from collections.abc import Sequence
from gettext import NullTranslations

from .. import Action, Bid, Pass, Peek, Play, View, legal_actions, why_illegal
from .._engine.legality import slot_code, turn_at
from .._engine.position import table_of
from .._engine.prompts import Choice, Prompt
from .._engine.views import check_view
from .._rulebook.actions import to_action
from .._support.errors import bad_argument
from ._captions import heading, house_rules, status, tally
from ._colors import card_as_object
from ._language import Language, Message
from ._refusals import reason
from ._voice import Voice

_ACTIONS = {
    # Translators: A button, and then the same inside a sentence, as in "Hint: {action}." Leave the
    # second if it is no different. A {card} is only a color while its value is unknown.
    Play: (Message("Play {card} (slot {slot})"), Message("play {card} (slot {slot})")),
    Pass: (Message("Pass"), Message("pass")),
    Peek: (
        Message("Peek at {card} and {other} (slots {left}, {right})"),
        Message("peek at {card} and {other} (slots {left}, {right})"),
    ),
    Bid: (Message("Bid {card} (slot {slot})"), Message("bid {card} (slot {slot})")),
}


def prompt(
    view: View, names: Sequence[str] | None = None, *, language: str | NullTranslations = "en"
) -> Prompt:
    """What to tell the view's player, what they may do, and why not the rest.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> prompt = render.prompt(xy.view_for(xy.new_game(4, seed=1), 0))
    >>> prompt.status, prompt.blocked[:2]
    ('Your lead.', ('The highest card of a row may lead only the last trick.', None))
    """
    check_view(view)
    voice = Voice(view.rules, names, view.player, language)
    return Prompt(
        heading=heading(view, voice),
        status=status(view, voice),
        notes=tuple(house_rules(view.rules, voice)),
        tallies=tuple([tally(view, seat, voice) for seat in range(len(view.rows))]),
        choices=tuple([Choice(each, _label(each, view, voice)) for each in legal_actions(view)]),
        blocked=blocked(view, voice),
    )


def label(action: Action, view: View, *, language: str | NullTranslations = "en") -> str:
    """A few words for an action's button, whether or not it is legal.

    A card's value is given only if the view knows it. Raises a `ValueError` for a slot that the
    row to act does not have.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> render.label(xy.Peek(0, 1), xy.view_for(xy.new_game(4, seed=1), 0))
    'Peek at red and orange (slots 0, 1)'
    """
    check_view(view)
    return _label(to_action(action), view, Language(language))


def _label(action: Action, view: View, language: Language) -> str:
    button, _ = _ACTIONS[type(action)]
    return language.say(button, **_fields(action, view, language))


def action_words(action: Action, view: View, language: Language) -> str:
    """The action's label as it stands inside a sentence."""
    button, inside = _ACTIONS[type(action)]
    return language.say_form(inside, button, **_fields(action, view, language))


def _fields(action: Action, view: View, language: Language) -> dict[str, object]:
    def card(slot: int) -> str:
        seat = view.seat_to_act
        if seat is None:
            raise bad_argument("action", "names a slot, but no row is to act: the game is over")
        row = view.rows[seat]
        if not 0 <= slot < len(row):
            last = len(row) - 1
            raise bad_argument("action", f"must name slots from 0 to {last}, not {slot}", last)
        return card_as_object(row[slot], language)

    match action:
        case Play(slot) | Bid(slot):
            return {"card": card(slot), "slot": slot}
        case Peek(left, right):
            return {"card": card(left), "other": card(right), "left": left, "right": right}
        case Pass():
            return {}


def blocked(view: View, language: Language) -> tuple[str | None, ...]:
    """For each slot of the row to act, why the viewer cannot pick it; `None` if they can."""
    if not legal_actions(view) and (error := why_illegal(view, Pass())):
        return (reason(error.code, error.details, language),) * view.rules.row_length
    turn = turn_at(table_of(view))
    codes = [slot_code(turn, slot) for slot in range(turn.row_length)]
    details = {"color": turn.led_color, "slot": None}
    reasons = {code: code and reason(code, details, language) for code in set(codes)}
    return tuple([reasons[code] for code in codes])
