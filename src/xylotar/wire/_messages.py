"""The messages, and the parts of them, whose JSON is not just the fields of a library class."""

from typing import Annotated, Self, TypeAlias

import attrs

from .. import Action, Card, Color, Event, PlayedCard, Rules, Slot, SlotStatus, Trick
from .._engine.prompts import Choice
from .._rulebook.actions import ACTIONS, parse_action, to_action
from .._rulebook.cards import TOP
from .._support.arguments import integer
from .._support.errors import Detail, IllegalActionCode, XylotarError
from ._faults import Fault
from ._type_hints import AsText, Tagged

_AN_ACTION = 'an action such as "play 3", "pass", "peek 2 5" or "bid 2"'
_A_CARD = "a card of the deck, as its color, a space and its value"
ActionText: TypeAlias = Annotated[Action, AsText("ActionText", ACTIONS, parse_action, _AN_ACTION)]
CardText: TypeAlias = Annotated[Card, AsText("CardText", Rules(4).deck, Card.parse, _A_CARD)]
DealText: TypeAlias = tuple[tuple[CardText, ...], ...]
ReturnedEvent: TypeAlias = Annotated[Event, "as a generated client sends it back"]


def _to_ply(value: int) -> int:
    return integer("ply", value)


def _to_revision(value: int) -> int:
    return integer("revision", value)


@attrs.frozen
class Request:
    """A client's action, and the `ply` and `revision` of the view that it was chosen from.

    >>> import xylotar as xy
    >>> from xylotar import wire
    >>> wire.to_json(wire.Request(xy.Pass(), ply=12))
    {'action': {'type': 'pass'}, 'ply': 12, 'revision': 0}
    """

    action: Action = attrs.field(validator=lambda _, __, action: to_action(action))
    ply: int = attrs.field(converter=_to_ply)
    revision: int = attrs.field(default=0, converter=_to_revision)


@attrs.frozen
class ErrorMessage(Tagged):
    """A refusal. `code` is stable, and `details` has the facts for a message of your own."""

    TAG = "error"
    code: str
    message: str
    details: dict[str, Detail]

    @classmethod
    def of(cls, error: XylotarError) -> Self:
        return cls(error.code, str(error), error.details)


@attrs.frozen
class Refusal(Tagged):
    """The error for an illegal action."""

    TAG = "error"
    code: IllegalActionCode
    message: str
    details: dict[str, Detail]


@attrs.define
class PromptChoiceForm:
    """A legal action, what to write on its button, and the slots that a player picks for it."""

    action: Action
    label: str
    slots: tuple[int, ...]

    @classmethod
    def of(cls, choice: Choice) -> Self:
        return cls(choice.action, choice.label, choice.action.slots)

    def restore(self) -> Choice:
        return Choice(self.action, self.label)


@attrs.define
class TrickForm:
    """One or more plays in order. `winner` is the seat that is winning so far."""

    plays: tuple[PlayedCard, ...]
    winner: int
    led_color: Color

    @classmethod
    def of(cls, trick: Trick) -> Self:
        return cls(trick.plays, trick.winner, trick.led_color)

    def restore(self) -> Trick:
        if self.winner not in [play.seat for play in self.plays]:
            raise Fault("must be the seat of one of the plays", ".winner")
        return Trick(self.plays, self.winner)


def check_slot(slot: Slot) -> Slot:
    """The slot, or a `Fault` if no row could hold it."""
    unseen = slot.value is None and slot.status is SlotStatus.DOWN
    if not unseen and slot.value not in range(TOP[slot.color] + 1):
        raise Fault("must be a value that this color has, or null if face down", ".value")
    return slot
