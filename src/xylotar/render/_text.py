"""A view as plain text."""

import unicodedata
from collections.abc import Iterator, Sequence

import wcwidth

from .. import Color, Slot, SlotStatus, Trick, View
from .._engine.views import check_view
from ._captions import heading, house_rules, peeked_slots, status, tally
from ._columns import cut, wrap
from ._names import seat_names
from ._voice import voice_for

_WIDTH, _MARGIN, _CELL = 80, 20, 4
_SHORT = dict(zip(Color, ("red", "org", "yel", "grn", "tea", "blu", "pur", "pnk"), strict=True))
_LEGEND = "RED ? face down   RED (7) seen by you   red 7 played   red =7 the bid"
_PEEK_LEGEND = "RED [?] peeked at by the row's player"


def text(view: View, names: Sequence[str] | None = None) -> str:
    """The table as `view` shows it, in at most 80 columns. `names` are the players'.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> state = xy.apply(xy.apply(xy.new_game(5, seed=1), xy.Play(2)), xy.Peek(0, 1))
    >>> print(render.text(xy.view_for(state, 1)))
    Round 1 of 3, trick 1 of 11. Trump is red.
    ...
       won 0, no bid     [?] [?] ...
    Player 0 to choose a bid.
    """
    check_view(view)
    rules, name = view.rules, seat_names(view.rules, names)
    lines = [heading(view), *house_rules(rules)]
    lines.append("  ".join(f"{_SHORT[color]} 0-{rules.top(color)}" for color in rules.colors))
    lines += ["", _line("slot (high to low)", [str(slot) for slot in range(rules.row_length)])]
    for seat in rules.seating:
        lines += _row(view, seat, _composed(name[seat]))
    lines.append(_LEGEND)
    if any(_peeked_by_another(view, seat) for seat in rules.seating):
        lines.append(_PEEK_LEGEND)
    lines.append("")
    notes = [status(view, voice_for(view, names))]
    if view.trick:
        notes.insert(0, f"This trick: {_plays(view.trick, name, 'winning')}")
    if view.last_trick:
        notes.insert(0, f"Last trick: {_plays(view.last_trick, name, 'won')}")
    for note in notes:
        lines += wrap(_composed(note), _WIDTH, indent="  ")
    return "\n".join(line.rstrip() for line in lines).replace("\N{NO-BREAK SPACE}", " ")


def _composed(words: str) -> str:
    """The words with each accent joined to its letter, which more terminals measure rightly."""
    return unicodedata.normalize("NFC", words)


def _peeked_by_another(view: View, seat: int) -> list[int]:
    return [] if seat == view.player else peeked_slots(view, seat)


def _row(view: View, seat: int, name: str) -> Iterator[str]:
    row, peeked = view.rows[seat], _peeked_by_another(view, seat)
    score = f": {view.scores[seat]}pt" if not view.rules.is_ghost(seat) else ""
    marker = ">" if seat == view.seat_to_act else " "
    label = cut(marker + name, _MARGIN - len(score)) + score
    yield _line(label, [_color(slot) for slot in row])
    values = [_value(slot, number in peeked) for number, slot in enumerate(row)]
    yield _line(f"   {tally(view, seat)}", values)


def _color(slot: Slot) -> str:
    return _SHORT[slot.color].upper() if slot.status is SlotStatus.DOWN else _SHORT[slot.color]


def _value(slot: Slot, peeked: bool) -> str:
    if peeked:
        return "[?]" if slot.value is None else f"[{slot.value}]"
    if slot.status is SlotStatus.DOWN:
        return "?" if slot.value is None else f"({slot.value})"
    return f"={slot.value}" if slot.status is SlotStatus.BID else str(slot.value)


def _line(label: str, cells: list[str]) -> str:
    padding = " " * (_MARGIN - wcwidth.width(label))
    return label + padding + "".join(cell.center(3).rjust(_CELL) for cell in cells)


def _plays(trick: Trick, name: Sequence[str], mark: str) -> str:
    plays = [
        f"{name[play.seat]} {play.card}" + (f" ({mark})" if play.seat == trick.winner else "")
        for play in trick.plays
    ]
    return ", ".join(play.replace(" ", "\N{NO-BREAK SPACE}") for play in plays)
