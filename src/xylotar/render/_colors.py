"""What colors and cards are called."""

from gettext import NullTranslations

from .. import Card, Color, Slot
from .._rulebook.cards import to_color
from .._support.arguments import check_type
from ._language import Language, Message

# The short form in small letters is for a card that is face up. It is a message in that context.
# A card has a message for each color, since in many languages the color agrees with the number.
WORDS = {
    # Translators: A color, its short form for a face-down card in at most 3 columns, and a card.
    Color.RED: (Message("red"), Message("RED"), "red", Message("red {value}")),
    Color.ORANGE: (Message("orange"), Message("ORG"), "org", Message("orange {value}")),
    Color.YELLOW: (Message("yellow"), Message("YEL"), "yel", Message("yellow {value}")),
    Color.GREEN: (Message("green"), Message("GRN"), "grn", Message("green {value}")),
    Color.TEAL: (Message("teal"), Message("TEA"), "tea", Message("teal {value}")),
    Color.BLUE: (Message("blue"), Message("BLU"), "blu", Message("blue {value}")),
    Color.PURPLE: (Message("purple"), Message("PUR"), "pur", Message("purple {value}")),
    Color.PINK: (Message("pink"), Message("PNK"), "pnk", Message("pink {value}")),
}


def color_name(color: Color, *, language: str | NullTranslations = "en") -> str:
    """What a color is called.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> render.color_name(xy.Color.RED, language="ru")
    'красный'
    """
    return color_words(to_color(color), Language(language))


def card_name(card: Card, *, language: str | NullTranslations = "en") -> str:
    """What a card is called.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> render.card_name(xy.Card.parse("red 7"), language="ru")
    'красная 7'
    """
    check_type("card", card, Card, "a Card, such as Card.parse('red 7')")
    return card_words(card, Language(language))


def color_words(color: Color, language: Language) -> str:
    """Such as "orange"."""
    name, *_ = WORDS[color]
    return language.say(name)


def short_name(color: Color, language: Language, *, face_up: bool = False) -> str:
    """Such as "ORG", or "org" for a card that is face up."""
    _, down, up, _ = WORDS[color]
    return language.say_form(up, down, "face up") if face_up else language.say(down)


def card_words(card: Card | Slot, language: Language) -> str:
    """Such as "orange 7", or "orange" while the value is unknown."""
    if card.value is None:
        return language.say_in_context("card", _message(card))
    return language.say(_message(card), value=card.value)


def card_as_object(card: Card | Slot, language: Language) -> str:
    """The same after a verb such as "play", where some languages give it another ending."""
    return language.say_in_context("object", _message(card), value=card.value)


def _message(card: Card | Slot) -> Message:
    color, *_, with_value = WORDS[card.color]
    return color if card.value is None else with_value
