"""The errors that the library raises. None of them quotes a hidden value."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Literal, Self, TypeAlias

Detail: TypeAlias = str | bool | int | list[int] | None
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
    """A refusal: a stable `code`, a message for people, and `details` as plain data.

    >>> import xylotar as xy
    >>> try:
    ...     xy.new_game(6)
    ... except xy.XylotarError as error:
    ...     print(error.code, error.details)
    bad_players {'players': 6}
    """

    __module__ = "xylotar"  # A traceback then names the error as users import it.

    def __init__(
        self, code: str, message: str, details: Mapping[str, Detail] | None = None
    ) -> None:
        super().__init__(message)
        self.code = code
        self.details: dict[str, Detail] = dict(details or {})

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...], dict[str, object]]:
        return type(self), (self.code, str(self), self.details), vars(self)


class IllegalActionError(XylotarError, ValueError):
    """The rules do not allow this action now.

    >>> import xylotar as xy
    >>> error = xy.why_illegal(xy.new_game(5), xy.Play(0))
    >>> error.code, error.slot, error.allowed
    ('cannot_lead_highest', 0, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])
    """

    __module__ = "xylotar"
    code: IllegalActionCode

    @property
    def slot(self) -> int | None:
        """The slot that was refused, if the fault lies with one."""
        slot = self.details.get("slot")
        return slot if isinstance(slot, int) else None

    @property
    def allowed(self) -> list[int]:
        """The slots that may be chosen instead; empty unless the fault lies with a slot or two."""
        allowed = self.details.get("allowed")
        return allowed if isinstance(allowed, list) else []


class SetupError(XylotarError, ValueError):
    """These rules, cards or deals do not make a game.

    >>> import xylotar as xy
    >>> xy.Rules(6)
    Traceback (most recent call last):
    xylotar.SetupError: players must be 2, 3, 4 or 5, not 6
    """

    __module__ = "xylotar"


class FormatError(XylotarError, ValueError):
    """This text or data cannot be read.

    >>> import xylotar as xy
    >>> xy.parse_action("fold")
    Traceback (most recent call last):
    xylotar.FormatError: 'fold' is not an action; write 'play 3', ...
    """

    __module__ = "xylotar"


class TrackingError(XylotarError, ValueError):
    """What a tracker was told cannot be so. The tracker is unchanged.

    >>> import xylotar as xy
    >>> from xylotar.tracking import Tracker
    >>> Tracker(4, player=0).act(xy.Play(3), 7)
    Traceback (most recent call last):
    xylotar.tracking.TrackingError: the round has not been dealt yet; ...
    """

    __module__ = "xylotar.tracking"


class ArgumentError(XylotarError, ValueError):
    """An argument is out of range. A server can refuse it as it does anything else."""


def bad_argument(place: str, words: str, most: int | None = None) -> ArgumentError:
    """The error for an argument of the right type that the game, or a limit `most`, rules out."""
    return ArgumentError("bad_argument", f"{place} {words}", {"place": place, "most": most})


@contextmanager
def needs_extra(extra: str, module: str) -> Iterator[None]:
    """Turn a failed import inside the block into an error that names the extra to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"{module} needs {error.name}: install the extra, as xylotar[{extra}]"
        raise ModuleNotFoundError(message, name=error.name) from error


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """The items for a message, as in "a, b and c"."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last
