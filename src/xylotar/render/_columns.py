"""Measuring, cutting and wrapping words by the columns that they take on a terminal.

A *letter* here is what a reader takes for one: a character with its accents, or a whole emoji.
Terminals disagree about emoji and some scripts, so for those a width is a good guess.
"""

import unicodedata
from collections.abc import Callable
from itertools import accumulate

_JOINER, _EMOJI_STYLE = "\N{ZERO WIDTH JOINER}", "\N{VARIATION SELECTOR-16}"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_HALVES = range(0x1F1E6, 0x1F200)
_NEW_EMOJI, _NEW_IDEOGRAPHS = range(0x1F300, 0x1FB00), range(0x20000, 0x40000)


def columns(words: str) -> int:
    """How wide the words are."""
    return len(words) if words.isascii() else sum(map(_width, letters(words)))


def cut(words: str, most: int, measure: Callable[[str], int] = columns) -> str:
    """The longest start of the words that fits, with no letter split."""
    parts = letters(words)
    fitting = sum([width <= most for width in accumulate(map(measure, parts))])
    return "".join(parts[:fitting])


def wrap(words: str, most: int, indent: str = "") -> list[str]:
    """Lines of at most so many columns, broken at spaces where that is possible."""
    lines, line = [], ""
    for word in filter(None, words.split(" ")):
        if line and columns(f"{line} {word}") > most:
            lines.append(line)
            line = indent
        elif line:
            line += " "
        used = columns(line)
        for letter in letters(word):
            if used + _width(letter) > most:
                lines.append(line)
                line, used = indent, len(indent)
            line, used = line + letter, used + _width(letter)
    return [*lines, line]


def letters(words: str) -> list[str]:
    """The words, split into letters."""
    found: list[list[str]] = []
    for char in words:
        if found and _continues(found[-1], char):
            found[-1].append(char)
        else:
            found.append([char])
    return ["".join(letter) for letter in found]


def _continues(letter: list[str], char: str) -> bool:
    if _takes_no_room(char):
        return True
    if ord(char) in _FLAG_HALVES:
        return len(letter) == 1 and ord(letter[0]) in _FLAG_HALVES
    joined = letter[-1] == _JOINER or ord(char) in _SKIN_TONES
    return joined and _is_picture(letter[0]) and _is_picture(char)


def _width(letter: str) -> int:
    first = letter[0]
    if _takes_no_room(first):
        return 0
    if ord(first) in _FLAG_HALVES:
        return len(letter[:2])
    if unicodedata.category(first) == "Cn":  # Newer than Python's tables, so go by its block.
        return 2 if ord(first) in _NEW_EMOJI or ord(first) in _NEW_IDEOGRAPHS else 1
    is_emoji = _EMOJI_STYLE in letter and not first.isalpha()
    return 2 if is_emoji or unicodedata.east_asian_width(first) in "WF" else 1


def _takes_no_room(char: str) -> bool:
    return unicodedata.category(char) in ("Mn", "Me", "Cf")


def _is_picture(char: str) -> bool:
    return unicodedata.category(char) in ("So", "Sm") or ord(char) in _NEW_EMOJI
