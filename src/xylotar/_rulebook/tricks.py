"""A trick: what may be led, what may follow, and who wins."""

from collections.abc import Sequence
from typing import SupportsIndex, final

import attrs

from .._support.arguments import check_sequence, check_type
from .._support.errors import SetupError
from .._support.slot_sets import (
    HALF_ROWS,
    LEFT_HALF,
    RIGHT_HALF,
    SlotSet,
    highest,
    slots_in,
    without,
)
from .actions import PLAYS, SLOTS, Action
from .cards import CARDS, Card, Color, Deal
from .options import Rules, to_rules, variant_of
from .variant import MOST_SEATS


@final
@attrs.frozen
class PlayedCard:
    """A card that has been turned up, and where it lay.

    >>> import xylotar as xy
    >>> xy.apply(xy.new_game(4, seed=1), xy.Play(2)).trick.plays[0]
    PlayedCard(seat=0, slot=2, card=Card(Color.RED, 8))
    """

    seat: int
    slot: int
    card: Card


@final
@attrs.frozen
class Trick:
    """One or more plays in order. `winner` is the seat that is winning so far.

    >>> import xylotar as xy
    >>> trick = xy.apply(xy.new_game(4, seed=1), xy.Play(2)).trick
    >>> print(trick.led_color, trick.winner, len(trick.plays))
    red 0 1
    """

    plays: tuple[PlayedCard, ...]
    winner: int

    @property
    def led_color(self) -> Color:
        """The color that must be followed."""
        return self.plays[0].card.color


# Each of these is made once, because building one costs a tenth of a decision.
_TURNED_UP = [
    [
        {color: [PlayedCard(seat, slot, card) for card in CARDS[color]] for color in Color}
        for slot in SLOTS
    ]
    for seat in range(MOST_SEATS)
]


def turn_up(deal: Deal, seat: int, slot: int) -> PlayedCard:
    """The one way in which a value gets from the deal to the public table."""
    card = deal[seat][slot]
    return _TURNED_UP[seat][slot][card.color][card.value]


def may_lead(rules: Rules, row: SlotSet, tricks_left: int) -> SlotSet:
    """Any card but the highest. There is no such ban in the last trick, or by a house rule."""
    return without(row, highest(row)) if rules.lead_ban and tricks_left > 1 else row


def may_follow(row: SlotSet, led_color: SlotSet) -> SlotSet:
    """A card of the led color if the row has one, and otherwise any."""
    return row & led_color or row


_PLAYS_IN = {half: tuple([PLAYS[slot] for slot in slots_in(half)]) for half in HALF_ROWS}


def plays_of(slots: SlotSet) -> tuple[Action, ...]:
    """The actions that play one of these slots, by rising slot."""
    return _PLAYS_IN[slots & LEFT_HALF] + _PLAYS_IN[slots & RIGHT_HALF]


def beats(card: Card, best: Card, trump: Color) -> bool:
    """Whether `card` takes the trick from `best`, the card that is winning it so far."""
    return card.value > best.value if card.color is best.color else card.color is trump


def winning_play(plays: tuple[PlayedCard, ...], trump: Color) -> PlayedCard:
    """The highest trump, or else the highest card of the led color."""
    best = plays[0]
    for play in plays[1:]:
        if beats(play.card, best.card, trump):
            best = play
    return best


def winning_index(rules: Rules | SupportsIndex, cards: Sequence[Card]) -> int:
    """Which of a trick's cards, given in the order of play, is winning so far.

    Raises a `SetupError` with the code `bad_trick` for cards that no trick could hold.

    >>> import xylotar as xy
    >>> cards = [xy.Card.parse(text) for text in ("teal 2", "green 7", "teal 4")]
    >>> xy.winning_index(xy.Rules(4), cards)
    2
    """
    variant = variant_of(to_rules(rules))
    check_sequence("cards", cards, "a sequence of cards")
    if not 1 <= len(cards) <= variant.seats:
        message = f"a trick has from 1 to {variant.seats} cards, not {len(cards)}"
        raise SetupError("bad_trick", message, {"place": "cards"})
    for index, card in enumerate(cards):
        place = f"cards[{index}]"
        check_type(place, card, Card, "a Card, such as Card.parse('red 7')")
        if card.color not in variant.colors or cards.index(card) < index:
            message = f"{place} is given twice, or is not in this game's deck"
            raise SetupError("bad_trick", message, {"place": place})
    plays = tuple([PlayedCard(index, 0, card) for index, card in enumerate(cards)])
    return winning_play(plays, variant.trump).seat


def count_tricks(tricks: tuple[Trick, ...], seats: int) -> tuple[int, ...]:
    """How many of `tricks` each seat won."""
    won = [0] * seats
    for trick in tricks:
        won[trick.winner] += 1
    return tuple(won)
