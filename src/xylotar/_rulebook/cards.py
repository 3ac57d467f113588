"""Colors, cards and the deck."""

import reprlib
from enum import StrEnum
from typing import SupportsIndex, TypeAlias, final

import attrs

from .._support.arguments import integer, wrong_type
from .._support.errors import FormatError, SetupError


class Color(StrEnum):
    """The eight colors, from the one with the most cards to the one with the fewest.

    >>> import xylotar as xy
    >>> xy.Color("teal") is xy.Color.TEAL
    True
    """

    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    TEAL = "teal"
    BLUE = "blue"
    PURPLE = "purple"
    PINK = "pink"


COLOR_INDEX = {color: index for index, color in enumerate(Color)}
TOP = dict(zip(Color, (10, 9, 8, 7, 6, 5, 4, 3), strict=True))


def to_color(color: Color) -> Color:
    """The member of `Color`, given the member or its name in lower case."""
    if not isinstance(color, str):
        raise wrong_type("color", "a Color", color)
    if color not in TOP:
        message = f"there is no color {reprlib.repr(color)}; the colors are {', '.join(Color)}"
        raise SetupError("no_such_color", message)
    return Color(color)


def _to_value(value: SupportsIndex) -> int:
    return integer("value", value)


@final
@attrs.frozen
class Card:
    """One of the 60 cards. Any other color or value is a `SetupError`.

    >>> import xylotar as xy
    >>> card = xy.Card(xy.Color.RED, 7)
    >>> str(card), xy.Card.parse("red 7") == card
    ('red 7', True)
    """

    color: Color = attrs.field(converter=to_color)
    value: int = attrs.field(converter=_to_value)

    def __attrs_post_init__(self) -> None:
        if not 0 <= self.value <= TOP[self.color]:
            message = f"{self.color} cards have values from 0 to {TOP[self.color]}"
            raise SetupError("no_such_card", message, {"color": self.color.value})

    def __str__(self) -> str:
        return f"{self.color} {self.value}"

    def __repr__(self) -> str:
        return f"Card(Color.{self.color.name}, {self.value})"

    @staticmethod
    def parse(text: str) -> "Card":
        """The card that `str` writes as `text`, in any case and spacing, or a `FormatError`."""
        if not isinstance(text, str):
            raise wrong_type("text", "a str", text)
        card = _BY_NAME.get(text) or _BY_NAME.get(" ".join(text.lower().split()))
        if card is None:
            ranges = ", ".join(f"{color} 0-{top}" for color, top in TOP.items())
            raise FormatError("bad_card", f"write a card like 'red 7'; the deck has {ranges}")
        return card


Deal: TypeAlias = tuple[tuple[Card, ...], ...]
"""The cards of one round: `deal[seat][slot]`."""

# A game holds only these instances, so equal games are also alike in what a pickle can see.
CARDS = {color: tuple(Card(color, value) for value in range(TOP[color] + 1)) for color in Color}
_BY_NAME = {str(card): card for suit in CARDS.values() for card in suit}
