"""How large a text may be. The checks come before parsing, which is where the cost lies."""

from collections.abc import Iterator
from itertools import accumulate

from .. import FormatError

MAX_SIZE = 32_000_000
MAX_DEPTH = 32
MAX_VALUES = 6_000_000
"""Of keys and values in all, which is more than any message or save of `MAX_SIZE` has.

Size alone is no guard: `[]` is two bytes of text and some seventy of memory.
"""


def check_size(size: int, most: int = MAX_SIZE) -> None:
    """Refuse a text of this length if it is past the limit."""
    if size > most:
        raise FormatError("too_large", f"the JSON is longer than the limit of {most:,}")


def check_shape(text: str, most_values: int, most_costly: int) -> None:
    """Refuse a text that is nested too deep, or has too many values. It need not be JSON.

    A *costly* one is any but a string in a list or an object.
    """
    if len(text) <= most_costly and text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    depth = values = keys = quotes = 0
    for marks, quotes_here in _punctuation(text):
        steps = map(_STEPS.__getitem__, marks.translate(None, b",:"))
        depths = list(accumulate(steps, initial=depth))
        if max(depths) > MAX_DEPTH:
            raise FormatError("too_deep", f"the JSON is nested more than {MAX_DEPTH} deep")
        if (depth := depths[-1]) < 0:
            return  # The parser stops here at the latest, and says what is wrong.
        values += len(marks.translate(None, b"]}"))  # Each of the other marks begins a value.
        keys, quotes = keys + marks.count(b":"), quotes + quotes_here
        if values > most_values:
            raise _too_many(most_values, "keys and values")
        if values - (quotes // 2 - keys) > most_costly:
            raise _too_many(most_costly, "keys, numbers, lists and objects")


def _too_many(most: int, things: str) -> FormatError:
    return FormatError("too_large", f"the JSON has more than the limit of {most:,} {things}")


_STEPS = dict(zip(b"[]{}", (1, -1, 1, -1), strict=True))
_NOT_MARKS = bytes(set(range(256)) - set(b'[]{},:"'))
_CHUNK = 1 << 16


def _punctuation(text: str) -> Iterator[tuple[bytes, int]]:
    """A chunk at a time: the brackets, commas and colons outside strings, and how many quotes."""
    unescaped = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _NOT_MARKS)
    in_string = 0
    for start in range(0, len(marks), _CHUNK):
        chunk = marks[start : start + _CHUNK]
        pieces = chunk.replace(b'""', b"").split(b'"')  # Outside and inside a string, by turns.
        quotes = chunk.count(b'"')
        yield b"".join(pieces[in_string::2]), quotes
        in_string = (in_string + quotes) % 2
