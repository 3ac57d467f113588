"""Cutting and wrapping words by the columns that they take on a terminal."""

from collections.abc import Callable
from itertools import accumulate

import wcwidth


def cut(words: str, most: int, measure: Callable[[str], int] = wcwidth.width) -> str:
    """The longest start of the words that fits, with no accent or emoji split."""
    letters = list(wcwidth.iter_graphemes(words))
    fitting = sum([width <= most for width in accumulate(map(measure, letters))])
    return "".join(letters[:fitting])


def wrap(words: str, most: int, indent: str = "") -> list[str]:
    """Lines of at most so many columns, broken at spaces where that is possible."""
    return wcwidth.wrap(
        words, most, subsequent_indent=indent, break_on_hyphens=False, line_break="ascii"
    )
