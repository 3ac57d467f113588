"""What commands have in common. Words are slow to load, so they load when first asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

import attrs

from ... import IllegalActionError
from ..._support.errors import bad_argument, listed
from ...wire._type_hints import Tagged
from .._games import OpenGames

Id: TypeAlias = int | str | None


@attrs.frozen
class BaseCommand(Tagged):
    """A command's fields are its JSON, and its docstring is its description in the schema."""

    id: Id = attrs.field(default=None, kw_only=True)

    def run(self, games: OpenGames) -> object:
        """The result. An error must leave every game as it was."""
        raise NotImplementedError


@attrs.frozen(kw_only=True, slots=False)  # So that a command can have another base too.
class WordedCommand(BaseCommand):
    """A command whose words may be for a player who reads another language."""

    language: str | None = None

    def checked_language(self) -> str:
        """The language that was asked for, or else English. One that does not ship is refused."""
        if self.language is None:
            return "en"
        from ...render._language import LANGUAGES, Language

        try:
            Language(self.language)
        except ValueError:
            codes = listed([f'"{code}"' for code in LANGUAGES], "or")
            raise bad_argument("language", f"must be {codes}") from None
        return self.language

    @contextmanager
    def explaining_refusals(self) -> Iterator[None]:
        """If a language was asked for, an illegal action gets a message for the player."""
        language = self.checked_language()
        try:
            yield
        except IllegalActionError as error:
            if self.language is None:
                raise
            from ...render import explain_refusal

            message = explain_refusal(error, language=language)
            raise IllegalActionError(error.code, message, error.details) from None
