"""What is wrong with some JSON, and where."""

import re
from types import NoneType

from .. import FormatError

KINDS = {
    NoneType: "null",
    bool: "true or false",
    int: "a number",
    float: "a number",
    str: "a string",
    list: "a list",
    dict: "an object",
}


class Fault(Exception):
    """What is wrong with a value. Each container that it leaves adds to the place."""

    def __init__(self, words: str, place: str = "", code: str = "bad_value") -> None:
        self.words, self.place, self.code = words, place, code

    def inside(self, key: str | int) -> "Fault":
        """The same fault, as the list or object that holds the value under `key` sees it."""
        step = f"[{key}]" if isinstance(key, int) else f".{key}"
        return Fault(self.words, step + self.place, self.code)

    def error(self, what: str) -> FormatError:
        """The error for a caller, who knows the whole text as `what`."""
        place = self.place.removeprefix(".")
        subject = f"{what}: {place}" if place else what
        return FormatError(self.code, f"{subject} {self.words}", {"place": place})


def wrong_kind(expected: str, data: object) -> Fault:
    """The fault of a value of another kind. It names the kind alone: the value may be a secret."""
    return Fault(f"must be {expected}, not {KINDS.get(type(data), type(data).__name__)}")


def shown_key(key: object) -> str:
    """A key as an error may quote it. One that is not a plain word could be a misplaced secret."""
    return key if isinstance(key, str) and re.fullmatch(r"[A-Za-z_]{1,24}", key) else "<key>"
