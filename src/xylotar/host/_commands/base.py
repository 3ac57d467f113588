"""What every command has in common."""

from typing import TypeAlias

import attrs

from ...wire._type_hints import Tagged
from .._games import Games

Id: TypeAlias = int | str | None


@attrs.frozen
class BaseCommand(Tagged):
    """A command's fields are its JSON, and its docstring is its description in the schema."""

    id: Id = attrs.field(default=None, kw_only=True)

    def run(self, games: Games) -> object:
        """The result. An error must leave every game as it was."""
        raise NotImplementedError
