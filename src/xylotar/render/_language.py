"""The catalogs, and the one way in which a message becomes words.

`python -m tools.catalogs` finds the messages by the methods whose names begin with `say`, so give
those literal strings. It copies each "Translators:" comment to the template.
"""

import re
import reprlib
from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from gettext import GNUTranslations, NullTranslations
from importlib import resources
from string import Formatter
from typing import NewType

from .._support.arguments import check_type, integer
from .._support.errors import bad_argument

_FOLDER = resources.files("xylotar") / "locale"
# A bundled program that left out the package's data has no such folder, and still speaks English.
_FILES = sorted(file.name for file in _FOLDER.iterdir()) if _FOLDER.is_dir() else []

LANGUAGES = ("en", *[name.removesuffix(".mo") for name in _FILES if name.endswith(".mo")])
"""The codes of the languages that ship."""

# Controls other than the line break, and whatever else XML cannot hold.
_CONTROLS = r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"

Message = NewType("Message", str)
"""Marks a message for the template, where it is written apart from the call that says it."""


class Language:
    """Messages in the language that a caller asked for, with their fields filled in."""

    def __init__(self, language: str | NullTranslations) -> None:
        expected = "a code such as 'ru', or a gettext.NullTranslations"
        check_type("language", language, str | NullTranslations, expected)
        self.catalog = _shipped(language) if isinstance(language, str) else language

    @property
    def tag(self) -> str | None:
        """The code for a web page, such as "pt-BR"; `None` if the catalog does not say."""
        code = "en" if self.catalog is _catalog("en") else self.catalog.info().get("language", "")
        found = re.match("[A-Za-z0-9-]+", code.replace("_", "-"))
        return found[0] if found else None

    def say(self, message: str, /, **fields: object) -> str:
        """The message, translated."""
        return _usable(self.catalog.gettext(message), message).format_map(fields)

    def say_form(self, form: str, plain: str, purpose: str = "", /, **fields: object) -> str:
        """A special form of the message `plain`, whose translation serves if the form has none."""
        words = self.catalog.pgettext(purpose, form) if purpose else self.catalog.gettext(form)
        if words == form and (translation := self.catalog.gettext(plain)) != plain:
            words = translation
        return _usable(words, form).format_map(fields)

    def say_in_context(self, purpose: str, message: str, /, **fields: object) -> str:
        """A message whose translation may depend on its purpose. If not, the plain one serves."""
        return self.say_form(message, message, purpose, **fields)

    def say_counted(self, message: str, counted: str, /, **fields: object) -> str:
        """As `say_plural`, where English has but one form."""
        return self.say_plural(message, message, counted, **fields)

    def say_plural(self, one: str, many: str, counted: str, /, **fields: object) -> str:
        """The form that goes with the number in the field `counted`, which it need not show."""
        count = integer(counted, fields[counted])
        english, other = (one, many) if count == 1 else (many, one)
        words = self.catalog.ngettext(one, many, count)
        return _usable(words, english, other, counted).format_map(fields)

    def tenths(self, number: float) -> str:
        """Such as "7.5"."""
        whole, tenths = f"{number:.1f}".split(".")
        # Translators: A number such as 7.5. The points of a hint or a review always have this form.
        return self.say("{whole}.{tenths}", whole=whole, tenths=tenths)

    def commas(self, items: Iterable[object]) -> str:
        """One or more items, as in "a, b, c"."""
        return reduce(self._comma, map(str, items))

    def listed(self, items: Iterable[object]) -> str:
        """One or more items, as in "a, b and c"."""
        *most, last = items
        if not most:
            return str(last)
        return self.say_in_context("list", "{items} and {last}", items=self.commas(most), last=last)

    def one_of(self, items: Iterable[object]) -> str:
        """Items to choose from, which some languages join with "or"."""
        *most, last = items
        if not most:
            return str(last)
        first = self.commas(most)
        return self.say_in_context("choice", "{items} and {last}", items=first, last=last)

    def either(self, items: Iterable[object]) -> str:
        """One or more items, as in "a, b or c"."""
        *most, last = items
        if not most:
            return str(last)
        return self.say("{items} or {last}", items=self.commas(most), last=last)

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


@lru_cache(maxsize=4096)
def _usable(
    translation: str, english: str, other_form: str = "", counted: str | None = None
) -> str:
    """The translation with no control character, or the English if it has the wrong fields."""
    # Babel fills an untranslated plural with English forms, which the catalog's rule then picks.
    if translation in (english, other_form) or not translation.strip():
        return english
    if _fields(translation, counted) != _fields(english, counted):
        return english
    return re.sub(_CONTROLS, " ", translation)


def _fields(message: str, counted: str | None) -> set[tuple[str | None, ...]] | None:
    """Each field's name, format and conversion, but for the plain count; `None` if malformed."""
    try:
        fields = [parts[1:] for parts in Formatter().parse(message) if parts[1] is not None]
    except ValueError:
        return None
    return {field for field in fields if field != (counted, "", None)}
