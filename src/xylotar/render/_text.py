"""A view as plain text."""

import textwrap
import unicodedata
from collections.abc import Iterator, Sequence

from .. import Color, Slot, SlotStatus, Trick, View
from .._core.internal import check_view
from ._captions import heading, house_rules, status, tally
from ._names import seat_names
from ._voice import voice_for

_WIDTH, _MARGIN, _CELL = 80, 20, 4
_SHORT = dict(zip(Color, ("red", "org", "yel", "grn", "tea", "blu", "pur", "pnk"), strict=True))
_KEY = "RED ? face down   RED (7) seen by you   red 7 played   red =7 the bid"


def text(view: View, names: Sequence[str] | None = None) -> str:
    """The table as `view` shows it, in at most 80 columns. `names` are the players'."""
    check_view(view)
    rules, given = view.rules, names
    names = [_measured(name) for name in seat_names(rules, names)]
    lines = [heading(view), *house_rules(rules)]
    lines.append("  ".join(f"{_SHORT[color]} 0-{rules.top(color)}" for color in rules.colors))
    lines += ["", _line("slot (high to low)", [str(slot) for slot in range(rules.row_length)])]
    for seat in rules.seating:
        lines += _row(view, seat, names[seat])
    lines += [_KEY, ""]
    notes = [_measured(status(view, voice_for(view, given)))]
    if view.trick:
        notes.insert(0, f"This trick: {_plays(view.trick, names, 'winning')}")
    if view.last_trick:
        notes.insert(0, f"Last trick: {_plays(view.last_trick, names, 'won')}")
    for note in notes:
        lines += textwrap.wrap(note, _WIDTH, subsequent_indent="  ")
    shown = "\n".join(line.rstrip() for line in lines)
    return shown.replace("\N{NO-BREAK SPACE}", " ").replace("\0", "")


def _measured(words: str) -> str:
    """Put a NUL before each double-width character, so that `len` counts columns."""
    letters = unicodedata.normalize("NFC", words)
    return "".join(["\0" * (unicodedata.east_asian_width(x) in "WF") + x for x in letters])


def _row(view: View, seat: int, name: str) -> Iterator[str]:
    row = view.rows[seat]
    score = f": {view.scores[seat]}pt" if not view.rules.is_ghost(seat) else ""
    marker = ">" if seat == view.seat_to_act else " "
    shortened = name[: _MARGIN - 1 - len(score)].rstrip("\0")
    label = f"{marker}{shortened}{score}"
    yield _line(label, [_color(slot) for slot in row])
    yield _line(f"   {tally(view, seat)}", [_value(slot) for slot in row])


def _color(slot: Slot) -> str:
    return _SHORT[slot.color].upper() if slot.status is SlotStatus.DOWN else _SHORT[slot.color]


def _value(slot: Slot) -> str:
    if slot.status is SlotStatus.DOWN:
        return "?" if slot.value is None else f"({slot.value})"
    return f"={slot.value}" if slot.status is SlotStatus.BID else str(slot.value)


def _line(label: str, cells: list[str]) -> str:
    return label.ljust(_MARGIN) + "".join(cell.center(3).rjust(_CELL) for cell in cells)


def _plays(trick: Trick, name: Sequence[str], mark: str) -> str:
    plays = [
        f"{name[play.seat]} {play.card}" + (f" ({mark})" if play.seat == trick.winner else "")
        for play in trick.plays
    ]
    return ", ".join(play.replace(" ", "\N{NO-BREAK SPACE}") for play in plays)
