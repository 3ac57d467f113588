"""The JSON of the small values. Most have just their Python fields; the rest are here."""

from typing import Literal, NewType, Self, get_args

import attrs

from .. import Action, Color, Event, PlayedCard, Rules, Slot, SlotStatus, Trick
from .._core.internal import ACTIONS, TOP, Detail, integer, layout_of, to_action
from ._codec import Fault, converter, names, tagged, travels_as

for _member in (*get_args(Action), *get_args(Event)):
    tagged(_member)

ActionText = NewType("ActionText", str)
CardText = NewType("CardText", str)
names(ActionText, ACTIONS, 'an action such as "play 3", "pass", "peek 2 5" or "bid 2"')
names(CardText, Rules(4).deck, "a card of the deck, as its color, a space and its value")


def _to_ply(value: int) -> int:
    return integer("ply", value)


@attrs.frozen
class Request:
    """A client's action, and the ply of the view that it was chosen from."""

    action: Action = attrs.field(validator=lambda _, __, action: to_action(action))
    ply: int = attrs.field(converter=_to_ply)


@attrs.frozen
class ErrorMessage:
    """A refusal. `code` is stable, and `details` has the facts for a message of your own."""

    code: str
    message: str
    details: dict[str, Detail]


tagged(ErrorMessage, "error")


@attrs.frozen
class Options:
    """The rules that a host chose."""

    players: int
    rounds: int
    max_extra_rounds: int | None
    sorter_recall: bool
    two_player: Literal["house"] | None

    @classmethod
    def of(cls, rules: Rules, *derived: object) -> Self:
        return cls(*[getattr(rules, name) for name in _OPTIONS], *derived)

    def rules(self) -> Rules:
        return Rules(**{name: getattr(self, name) for name in _OPTIONS})


_OPTIONS = tuple(attrs.fields_dict(Options))


@attrs.frozen
class Suit:
    """A color in play. Its cards have the values from 0 to `top`."""

    color: Color
    top: int


@attrs.frozen
class RulesForm(Options):
    """The options and all that follows. `seating` is clockwise; the last two lists are by seat."""

    trump: Color
    colors: tuple[Suit, ...]
    row_length: int
    tricks_per_round: int
    bid_bonus: int
    seating: tuple[int, ...]
    controllers: tuple[int, ...]
    sorters: tuple[int, ...]


_SUITS = {color: Suit(color, top) for color, top in TOP.items()}


def _rules_form(rules: Rules) -> RulesForm:
    layout = layout_of(rules)
    cards = rules.trump, tuple([_SUITS[color] for color in rules.colors]), rules.row_length
    seats = layout.seating, layout.controllers, layout.sorters
    return RulesForm.of(rules, *cards, rules.tricks_per_round, rules.bid_bonus, *seats)


@attrs.define
class TrickForm:
    """One or more plays in order. `winner` is the seat that is winning so far."""

    plays: tuple[PlayedCard, ...]
    winner: int
    led_color: Color


def _trick(form: TrickForm) -> Trick:
    if form.winner not in [play.seat for play in form.plays]:
        raise Fault("must be the seat of one of the plays", ".winner")
    return Trick(form.plays, form.winner)


_read_slot = converter.get_structure_hook(Slot)


def _slot(data: object, _: object) -> Slot:
    slot: Slot = _read_slot(data, Slot)
    unseen = slot.value is None and slot.status is SlotStatus.DOWN
    if not unseen and slot.value not in range(TOP[slot.color] + 1):
        raise Fault("must be a value that this color has, or null if face down", ".value")
    return slot


converter.register_structure_hook(Slot, _slot)
travels_as(Rules, RulesForm, _rules_form, RulesForm.rules)
travels_as(Trick, TrickForm, lambda t: TrickForm(t.plays, t.winner, t.led_color), _trick)
