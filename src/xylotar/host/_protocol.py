"""All the commands and replies. To add a command, write its class in the module of its kind."""

from functools import reduce
from itertools import chain
from operator import or_
from types import ModuleType
from typing import TYPE_CHECKING, Literal, TypeAlias, get_args

import attrs

from .. import __version__
from ..wire._messages import ErrorMessage
from ..wire._type_hints import Tagged, tag_of
from ._commands import advising, playing, showing, tracking
from ._commands.advising import BotName
from ._commands.base import BaseCommand, Id
from ._games import OpenGames


@attrs.frozen
class Greeting(Tagged):
    """The library's version, and the commands, bots and languages that this host has."""

    TAG = "hello"
    version: str
    commands: tuple[str, ...]
    bots: tuple[BotName, ...]
    languages: tuple[str, ...]


@attrs.frozen
class Hello(BaseCommand):
    """Get a `Greeting`, which also shows that the host has started."""

    def run(self, games: OpenGames) -> Greeting:
        from ..render._language import LANGUAGES

        commands = tuple([str(tag_of(command)) for command in COMMANDS])
        return Greeting(__version__, commands, get_args(BotName), LANGUAGES)


def _commands_in(module: ModuleType) -> list[type[BaseCommand]]:
    classes = [item for item in vars(module).values() if isinstance(item, type)]
    runnable = [cls for cls in classes if cls is not BaseCommand and "run" in vars(cls)]
    return [cls for cls in runnable if issubclass(cls, BaseCommand)]


_MODULES = [playing, showing, advising, tracking]
COMMANDS: list[type[BaseCommand]] = [Hello, *chain(*map(_commands_in, _MODULES))]
RESULTS: dict[type[BaseCommand], type] = {
    command: command.run.__annotations__["return"] for command in COMMANDS
}

if TYPE_CHECKING:
    Command: TypeAlias = BaseCommand
    Result: TypeAlias = object
else:  # The unions of every command, and of all that their `run` methods return.
    Command = reduce(or_, COMMANDS)
    Result = reduce(or_, RESULTS.values())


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
