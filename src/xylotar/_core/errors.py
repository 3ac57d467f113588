"""The errors that the library raises. None of them quotes a hidden value."""

from collections.abc import Mapping
from typing import Literal, Self, TypeAlias

Detail: TypeAlias = str | int | list[int] | None
SlotCode: TypeAlias = Literal["card_gone", "cannot_lead_highest", "must_follow", "not_peeked"]
IllegalActionCode: TypeAlias = Literal[
    "game_over",
    "stale_ply",
    "not_your_turn",
    "wrong_phase",
    "no_such_slot",
    "not_adjacent",
    SlotCode,
]
"""Every reason for which the rules refuse an action."""


class XylotarError(Exception):
    """A refusal: a stable `code`, a message for people, and `details` as plain data."""

    def __init__(
        self, code: str, message: str, details: Mapping[str, Detail] | None = None
    ) -> None:
        super().__init__(message)
        self.code = code
        self.details: dict[str, Detail] = dict(details or {})

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...], dict[str, object]]:
        return type(self), (self.code, str(self), self.details), vars(self)


class IllegalActionError(XylotarError, ValueError):
    """The rules do not allow this action now."""


class SetupError(XylotarError, ValueError):
    """These rules, cards or deals do not make a game."""


class FormatError(XylotarError, ValueError):
    """This text or data cannot be read."""
