"""The JSON of the rules."""

from typing import Literal, Self

import attrs

from .. import Color, Rules
from .._core.internal import TOP, layout_of

_USUAL = Rules(4)


@attrs.frozen
class Options:
    """The rules that a host chose."""

    players: int
    rounds: int
    max_extra_rounds: int | None
    sorter_recall: bool
    two_player: Literal["house"] | None

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(*[getattr(rules, name) for name in _OPTIONS])

    def restore(self) -> Rules:
        return Rules(**{name: getattr(self, name) for name in _OPTIONS})


_OPTIONS = tuple(attrs.fields_dict(Options))


@attrs.frozen
class Setup(Options):
    """The rules of a new game. Two players need `"two_player": "house"`, a house ruling."""

    rounds: int = _USUAL.rounds
    max_extra_rounds: int | None = _USUAL.max_extra_rounds
    sorter_recall: bool = _USUAL.sorter_recall
    two_player: Literal["house"] | None = _USUAL.two_player


@attrs.frozen
class Suit:
    """A color in play. Its cards have the values from 0 to `top`."""

    color: Color
    top: int


_SUITS = {color: Suit(color, top) for color, top in TOP.items()}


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

    @classmethod
    def of(cls, rules: Rules) -> Self:
        layout = layout_of(rules)
        return cls(
            **{name: getattr(rules, name) for name in _OPTIONS},
            trump=rules.trump,
            colors=tuple([_SUITS[color] for color in rules.colors]),
            row_length=rules.row_length,
            tricks_per_round=rules.tricks_per_round,
            bid_bonus=rules.bid_bonus,
            seating=layout.seating,
            controllers=layout.controllers,
            sorters=layout.sorters,
        )
