"""The commands that take a language. Words are slow to load, so they load when first asked for."""

from collections.abc import Iterator
from contextlib import contextmanager

import attrs

from ... import IllegalActionError
from ..._support.errors import bad_argument, listed
from .base import BaseCommand


@attrs.frozen(kw_only=True)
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
