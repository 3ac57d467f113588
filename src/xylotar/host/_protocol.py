"""All the commands and replies. To add a command, write its class in one of these modules."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Literal, TypeAlias

import attrs

from ..wire.internal import ErrorMessage
from . import _playing
from ._games import BaseCommand, Id

COMMANDS = [
    cls
    for module in (_playing,)
    for cls in vars(module).values()
    if isinstance(cls, type) and issubclass(cls, BaseCommand) and cls.__module__ == module.__name__
]

if TYPE_CHECKING:
    Command: TypeAlias = BaseCommand
    Result: TypeAlias = object
else:  # The unions of every command, and of all that their `run` methods return.
    Command = reduce(or_, COMMANDS)
    Result = reduce(or_, [cls.run.__annotations__["return"] for cls in COMMANDS])


@attrs.frozen
class Success:
    """The reply to a command that was carried out."""

    id: Id
    ok: Literal[True]
    result: Result


@attrs.frozen
class Failure:
    """The reply to a line that changed nothing. `id` is `null` if none could be read."""

    id: Id
    ok: Literal[False]
    error: ErrorMessage


Reply: TypeAlias = Success | Failure
