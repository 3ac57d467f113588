"""The short forms of colors, rows and cards. What cannot be read is a `ValueError`."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import xylotar as xy

from ..console.drawing import SHORT_NAMES

# Purple and pink start alike, so neither is "p": one is violet, and the other ends in k.
LETTERS = dict(zip(xy.Color, "roygtbvk", strict=True))
_CARD = r"(\d{1,2})?([a-z]+) ?(\d{1,2})(?!\d)"
_ENTRY = re.compile(rf"(?:(peek) ?|(bid ?|= ?))?(?:{_CARD}|(\d{{1,2}})(?= |$)) ?")

Row = Sequence[xy.Color | xy.Card]


class Seen(NamedTuple):
    """What was typed of one card: its face, its slot, or both."""

    card: xy.Card | None
    slot: int | None = None


class Entry(NamedTuple):
    """One thing that happened at the table. A peek has two cards, and the others have one.

    A bare number is a slot, unless a value is due.
    """

    verb: Literal["play", "peek", "bid"]
    cards: tuple[Seen, ...]


def key(rules: xy.Rules) -> str:
    """Each color's letter, and its values, by which a real deck's colors can be recognized."""
    cells = [f"  {LETTERS[color]} {color} 0-{rules.top(color)}".ljust(16) for color in rules.colors]
    half = len(cells) // 2
    return "\n".join("".join(line).rstrip() for line in (cells[:half], cells[half:]))


def read_color(word: str) -> xy.Color:
    """A color from its letter, its short name on the table, or the start of its name."""
    colors = [
        color
        for color in xy.Color
        if word in (LETTERS[color], SHORT_NAMES[color]) or color.startswith(word)
    ]
    if len(colors) > 1:
        raise ValueError("p could be purple or pink; type v for purple (violet) and k for pink")
    if not colors:
        raise ValueError(f"{word!r} is no color; the letters are {' '.join(LETTERS.values())}")
    return colors[0]


def read_row(line: str, rules: xy.Rules, *, recalled: bool) -> Row:
    """A row from its high end: a letter for each back, or each whole card if it is `recalled`."""
    row: list[xy.Color | xy.Card] = []
    for word, value in re.findall(r"([^\s\d,]+|\d) ?(\d{0,2})", line):
        if bool(value) != recalled:
            form = "each card, like y8 g7" if recalled else "only the colors, like yygtb"
            raise ValueError(f"for this row, type {form}")
        if recalled:
            row.append(_card(word, value))
        elif word in list(xy.Color):
            row.append(xy.Color(word))
        else:  # Always a letter to a card: "org" is orange, red and green.
            row += [read_color(letter) for letter in word]
    for back in row:
        color = back.color if isinstance(back, xy.Card) else back
        if color not in rules.colors:
            raise ValueError(f"{color} is left out of the deck with {rules.players} players")
    if len(row) != rules.row_length:
        raise ValueError(f"that is {len(row)} cards, and a row has {rules.row_length}")
    return row


def write_row(row: Row) -> str:
    """What `read_row` reads, with backs in fives."""
    if cards := [back for back in row if isinstance(back, xy.Card)]:
        return " ".join(write_card(Seen(card)) for card in cards)
    letters = "".join(LETTERS[back] for back in row if isinstance(back, xy.Color))
    return " ".join(letters[start : start + 5] for start in range(0, len(letters), 5))


def read_entries(line: str) -> list[Entry]:
    """All that a line tells, such as "r8 =4g2 peek 3 4"."""
    entries, parts = [], _parts(line)
    for entry in parts:
        if entry.verb == "peek":
            second = next(parts, None)
            if second is None or second.verb != "play":
                raise ValueError("a peek is at two cards, like 'peek r5 o4' or 'peek 3 4'")
            entry = Entry("peek", entry.cards + second.cards)
        entries.append(entry)
    return entries


def write_entries(entries: Sequence[Entry]) -> str:
    """What `read_entries` reads."""
    marks = {"play": "", "peek": "peek ", "bid": "="}
    return " ".join(marks[verb] + " ".join(map(write_card, cards)) for verb, cards in entries)


def write_card(seen: Seen) -> str:
    slot = "" if seen.slot is None else str(seen.slot)
    return f"{slot}{LETTERS[seen.card.color]}{seen.card.value}" if seen.card else slot


def _parts(line: str) -> Iterator[Entry]:
    """Each card of the line, with the word that stands before it."""
    rest = " ".join(line.replace(",", " ").split())
    while rest:
        if not (match := _ENTRY.match(rest)):
            raise ValueError(f"{rest!r} is not a card, like r8, or a command; type 'help'")
        peek, bid, slot, color, value, bare_slot = match.groups()
        slot = slot or bare_slot
        seen = Seen(_card(color, value) if color else None, int(slot) if slot else None)
        yield Entry("peek" if peek else "bid" if bid else "play", (seen,))
        rest = rest[match.end() :]


def _card(color: str, value: str) -> xy.Card:
    return xy.Card(read_color(color), int(value))
