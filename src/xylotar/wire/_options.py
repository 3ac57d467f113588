"""The JSON of the rules. Each class here takes its options from the fields of `Rules`."""

from collections.abc import Callable, Container
from typing import Any, Self, TypeAlias

import attrs

from .. import Color, Rules, SetupError
from .._rulebook.cards import TOP
from .._rulebook.options import OPTIONS, variant_of
from ._faults import Fault

_Fields: TypeAlias = "list[attrs.Attribute[Any]]"


def _with_options(required: Container[str]) -> Callable[[type, _Fields], _Fields]:
    """Puts the options before a class's own fields. `Rules` alone checks their values."""

    def add_options(_: type, own_fields: _Fields) -> _Fields:
        options = []
        for name, option in OPTIONS.items():
            default = attrs.NOTHING if name in required else option.default
            options.append(option.evolve(default=default, converter=None, validator=None))
        return options + own_fields

    return add_options


def options_of(rules: Rules) -> dict[str, Any]:
    """The value of each option, by name."""
    return {name: getattr(rules, name) for name in OPTIONS}


def setup_fault(error: SetupError) -> Fault:
    """A refusal by `Rules`, placed at the option that the error's details or its code name."""
    fault = Fault(f"is not possible: {error}")
    for name in (*error.details, error.code.removeprefix("bad_")):
        if name in OPTIONS:
            return fault.inside(name)
    return fault


class _HasOptions:
    __slots__ = ()

    def restore(self) -> Rules:
        """The rules with these options, or a `SetupError`."""
        return Rules(**{name: getattr(self, name) for name in OPTIONS})


@attrs.frozen(field_transformer=_with_options(required=["players"]))
class Setup(_HasOptions):
    """The rules of a new game. Two players need `"two_player": "house"`, a house rule."""


@attrs.frozen(field_transformer=_with_options(required=OPTIONS))
class Options(_HasOptions):
    """The rules that a host chose. A save of an older version lacks the later options."""


@attrs.frozen
class Suit:
    """A color in play. Its cards have the values from 0 to `top`."""

    color: Color
    top: int


_SUITS = {color: Suit(color, top) for color, top in TOP.items()}


@attrs.define(kw_only=True, field_transformer=_with_options(required=OPTIONS))
class RulesForm(_HasOptions):
    """The options and all that follows. `seating` is clockwise; the last two lists are by seat."""

    trump: Color
    colors: tuple[Suit, ...]
    row_length: int
    tricks_per_round: int
    seating: tuple[int, ...]
    controllers: tuple[int, ...]
    sorters: tuple[int, ...]

    @classmethod
    def of(cls, rules: Rules) -> Self:
        variant = variant_of(rules)
        return cls(
            **options_of(rules),
            trump=rules.trump,
            colors=tuple([_SUITS[color] for color in rules.colors]),
            row_length=rules.row_length,
            tricks_per_round=rules.tricks_per_round,
            seating=variant.seating,
            controllers=variant.controllers,
            sorters=variant.sorters,
        )


_DERIVED = attrs.fields_dict(RulesForm).keys() - OPTIONS.keys()


def is_rules_form(data: object) -> bool:
    """Whether this is meant as a `RulesForm`. One derived key is likelier a slip in a `Setup`."""
    return isinstance(data, dict) and len(_DERIVED & data.keys()) > 1
