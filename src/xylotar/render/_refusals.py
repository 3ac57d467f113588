"""An illegal action, explained to the player who tried it."""

from collections.abc import Mapping
from gettext import NullTranslations

from .. import Color, IllegalActionError
from .._support.arguments import check_type
from ._colors import color_words
from ._language import Language


def explain_refusal(error: IllegalActionError, *, language: str | NullTranslations = "en") -> str:
    """Why an action was refused, and what the player may do instead.

    It reads only the error's `code` and `details`, so an error that was rebuilt from JSON will do.
    For a code or details that it does not know, it says only that the action is not allowed.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> error = xy.why_illegal(xy.new_game(4), xy.Pass())
    >>> render.explain_refusal(error)
    'You must play a card now.'
    >>> render.explain_refusal(error, language="ru")
    'Сейчас нужно положить карту.'
    """
    check_type("error", error, IllegalActionError, "an IllegalActionError")
    words = Language(language)
    why, allowed = reason(error.code, error.details, words), error.allowed
    if error.slot is None or not allowed:
        return why
    advice = words.say_plural(
        "Choose slot {slots}.",
        "Choose from slots {slots}.",
        "count",
        count=len(allowed),
        slots=words.one_of(allowed),
    )
    return f"{why} {advice}"


def reason(code: str, details: Mapping[str, object], words: Language) -> str:
    """One sentence on why. A `slot` of `None` stands for the card that the player points at."""
    match code, details:
        case "game_over", _:
            return words.say("The game is over.")
        case "stale_ply", _:
            return words.say("The game has moved on. Look at the table and choose again.")
        case "not_your_turn", {"player": None}:
            return words.say("You are only watching this game.")
        case "not_your_turn", _:
            return words.say("It is not your turn.")
        case "wrong_phase", {"is_sorting": True}:
            return words.say("The rows are still being sorted.")
        case "wrong_phase", {"phase": "play"}:
            return words.say("You must play a card now.")
        case "wrong_phase", {"phase": "may_bid"}:
            return words.say("You must pass now, or peek at two neighboring cards.")
        case ("wrong_phase", {"phase": "choose_bid"}) | ("not_peeked", {"slot": None}):
            return words.say("You must bid one of the two cards that you have just seen.")
        case "no_such_slot", {"slot": slot}:
            return words.say("There is no slot {slot}.", slot=slot)
        case "card_gone", {"slot": None}:
            return words.say("That card has left the row.")
        case "card_gone", {"slot": slot}:
            return words.say("The card in slot {slot} has left the row.", slot=slot)
        case "cannot_lead_highest", _:
            return words.say("The highest card of a row may lead only the last trick.")
        case "must_follow", {"color": str(color)} if color in list(Color):
            return words.say("You must follow {color}.", color=color_words(Color(color), words))
        case "not_peeked", {"slot": slot}:
            return words.say("Slot {slot} is not one of the two that you peeked at.", slot=slot)
        case "not_adjacent", {"left": left, "right": right} if left == right:
            return words.say("Peek at two different cards.")
        case "not_adjacent", {"left": int(left), "right": int(right)} if left > right:
            return words.say("Peek at two neighboring cards, and choose the left one first.")
        case "not_adjacent", _:
            return words.say("Peek at two cards that have no face-down card between them.")
        case _:
            return words.say("That action is not allowed.")
