"""The catalogs, and the one way in which a message becomes words.

`python -m tools.catalogs` finds the messages by the methods whose names begin with `say`, so give
those literal strings. It copies each "Translators:" comment to the template.
"""

import re
import reprlib
from collections.abc import Iterable
from functools import cache, reduce
from gettext import GNUTranslations, NullTranslations
from importlib import resources
from typing import NewType

from .._support.arguments import check_type
from .._support.errors import bad_argument

_FOLDER = resources.files("xylotar") / "locale"
# A bundled program that left out the package's data has no such folder, and still speaks English.
_FILES = sorted(file.name for file in _FOLDER.iterdir()) if _FOLDER.is_dir() else []

LANGUAGES = ("en", *[name.removesuffix(".mo") for name in _FILES if name.endswith(".mo")])
"""The codes of the languages that ship."""

Message = NewType("Message", str)
"""Marks a message for the template, where it is written apart from the call that says it."""


class Language:
    """Messages in the language that a caller asked for, with their fields filled in."""

    def __init__(self, language: str | NullTranslations) -> None:
        expected = "a code such as 'ru', or a gettext.NullTranslations"
        check_type("language", language, str | NullTranslations, expected)
        self.catalog = _shipped(language) if isinstance(language, str) else language

    def say(self, message: str, /, **fields: object) -> str:
        """The message, translated."""
        return _filled(self.catalog.gettext(message), fields)

    def say_in_context(self, purpose: str, message: str, /, **fields: object) -> str:
        """A message that is too short to translate without knowing its purpose."""
        return _filled(self.catalog.pgettext(purpose, message), fields)

    def say_counted(self, one: str, many: str, count: int, /, **fields: object) -> str:
        """The form of a message that goes with `count`, even where English has but one form."""
        return _filled(self.catalog.ngettext(one, many, count), fields)

    def commas(self, items: Iterable[object]) -> str:
        """One or more items, as in "a, b, c"."""
        return reduce(self._comma, map(str, items))

    def listed(self, items: Iterable[object]) -> str:
        """One or more items, as in "a, b and c"."""
        *most, last = items
        if not most:
            return str(last)
        return self.say_in_context("list", "{items} and {last}", items=self.commas(most), last=last)

    def _comma(self, items: str, item: str) -> str:
        return self.say_in_context("list", "{items}, {item}", items=items, item=item)


def _shipped(language: str) -> NullTranslations:
    code = re.split("[-_.]", language)[0].lower()  # As in "ru-RU" or "ru_RU.UTF-8".
    if code not in LANGUAGES:
        codes = ", ".join(map(repr, LANGUAGES))
        raise bad_argument("language", f"must be one of {codes}, not {reprlib.repr(language)}")
    return _catalog(code)


@cache
def _catalog(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    with (_FOLDER / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def _filled(words: str, fields: dict[str, object]) -> str:
    try:
        return words.format_map(fields)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        allowed = ", ".join(f"{{{field}}}" for field in fields) or "none"
        message = f"the translation {words!r} has a bad field; its fields are {allowed}"
        raise ValueError(message) from error
