"""Cutting and wrapping words by the columns that they take on a terminal."""

from collections.abc import Callable
from itertools import accumulate

import wcwidth

from ._names import END_ISOLATE, ISOLATE


def cut(words: str, most: int, measure: Callable[[str], int] = wcwidth.width) -> str:
    """The longest start of the words that fits, with no accent or emoji split."""
    letters = list(wcwidth.iter_graphemes(words))
    fitting = sum([width <= most for width in accumulate(map(measure, letters))])
    return _closed("".join(letters[:fitting]))


def wrap(words: str, most: int, indent: str = "") -> list[str]:
    """Lines of at most so many columns, broken at spaces where that is possible."""
    lines, amid_name = [], False
    for line in wcwidth.wrap(
        words, most, subsequent_indent=indent, break_on_hyphens=False, line_break="ascii"
    ):
        if amid_name:
            line = indent + ISOLATE + line.removeprefix(indent)
        lines.append(_closed(line))
        amid_name = lines[-1] != line
    return lines


def _closed(line: str) -> str:
    """The line with an end to the isolation of a name that it breaks off."""
    return line + END_ISOLATE * (line.count(ISOLATE) - line.count(END_ISOLATE))
