"""What colors and cards are called."""

from .. import Card, Color
from ._language import Language, Message

# A card has a message for each color, since in many languages the color agrees with the number.
_WORDS = {
    # Translators: A color, its short form of at most 3 columns, and a card of that color.
    Color.RED: (Message("red"), Message("RED"), Message("red {value}")),
    Color.ORANGE: (Message("orange"), Message("ORG"), Message("orange {value}")),
    Color.YELLOW: (Message("yellow"), Message("YEL"), Message("yellow {value}")),
    Color.GREEN: (Message("green"), Message("GRN"), Message("green {value}")),
    Color.TEAL: (Message("teal"), Message("TEA"), Message("teal {value}")),
    Color.BLUE: (Message("blue"), Message("BLU"), Message("blue {value}")),
    Color.PURPLE: (Message("purple"), Message("PUR"), Message("purple {value}")),
    Color.PINK: (Message("pink"), Message("PNK"), Message("pink {value}")),
}


def color_name(color: Color, language: Language) -> str:
    """Such as "orange"."""
    name, _, _ = _WORDS[color]
    return language.say(name)


def short_name(color: Color, language: Language) -> str:
    """Such as "ORG"."""
    _, name, _ = _WORDS[color]
    return language.say(name)


def card_name(card: Card, language: Language) -> str:
    """Such as "orange 7"."""
    _, _, name = _WORDS[card.color]
    return language.say(name, value=card.value)
