"""A view as a picture, with each row drawn as the keys of a xylophone."""

from collections.abc import Iterator, Sequence
from html import escape

import wcwidth

from .. import Slot, SlotStatus, Trick, View
from .._engine.views import check_view
from ._captions import heading, house_rules, peeked_slots, status, tally
from ._columns import cut, wrap
from ._names import seat_names
from ._shapes import (
    CREAM,
    DIM,
    EYE,
    FELT,
    GOLD,
    PAINT,
    POINTER,
    RAIL,
    TICK,
    box,
    label,
    mark,
    numerals,
    shape,
)
from ._voice import voice_for

_WIDTH, _LEFT, _KEYS, _RIGHT, _ROW = 840, 24, 210, 816, 92
_WHERE = {SlotStatus.DOWN: "face down", SlotStatus.PLAYED: "played", SlotStatus.BID: "the bid"}


def svg(view: View, names: Sequence[str] | None = None) -> str:
    """The table as `view` shows it, as an SVG document in ASCII. `names` are the players'.

    Each key of a row is a group with `data-seat`, `data-slot`, and classes for its color and
    its status.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> print(render.svg(xy.view_for(xy.new_game(4, seed=1), 0)))
    <svg ...
    <g class="key red down" data-seat="0" data-slot="0" ...
    """
    check_view(view)
    rules, name = view.rules, seat_names(view.rules, names)
    parts = [label(_LEFT, 36, heading(view), 18)]
    for place, color in enumerate(rules.colors):
        x, paint = _LEFT + 100 * place, PAINT[color]
        parts.append(mark(color, x + 7, 58, paint))
        parts.append(label(x + 18, 62, f"{color} 0-{rules.top(color)}", 12, paint))
    y = 78
    for seat in rules.seating:
        parts += _player(view, seat, name[seat], y + _ROW // 2)
        parts += _row(view, seat, y + _ROW // 2)
        y += _ROW
    for title, trick in (("This trick", view.trick), ("Last trick", view.last_trick)):
        if trick:
            parts += _trick(title, trick, name, y + 28)
            y += 50
    due = status(view, voice_for(view, names))
    for note in (due, *house_rules(rules)):
        for line in wrap(note, 90):
            y += 26
            parts.append(label(_LEFT, y, line, 15, GOLD))
    return _document(f"Xylotar. {heading(view)} {due}", parts, y + 20)


def _document(title: str, parts: list[str], height: int) -> str:
    size = f'width="{_WIDTH}" height="{height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" class="xylotar" {size} '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="sans-serif" role="img">',
        f"<title>{escape(title)}</title>",
        f'<rect class="felt" {size} rx="7" fill="{FELT}"/>',
        *parts,
        "</svg>\n",
    ]
    # In ASCII, the picture survives being written in any encoding, such as Windows' default.
    return "\n".join(lines).encode("ascii", "xmlcharrefreplace").decode("ascii")


def _player(view: View, seat: int, name: str, y: int) -> Iterator[str]:
    acts = seat == view.seat_to_act
    score = f"{view.scores[seat]} pt, " if not view.rules.is_ghost(seat) else ""
    if acts:
        yield shape("turn", POINTER, _LEFT - 10, y - 9, GOLD)
    yield label(_LEFT, y - 4, _shortened(name, 19), 15, GOLD if acts else CREAM)
    yield label(_LEFT, y + 16, score + tally(view, seat), 13, DIM)


def _row(view: View, seat: int, y: int) -> Iterator[str]:
    for side in (-1, 1):
        rail = f"M{_KEYS - 4} {y + side * 33}L{_RIGHT + 4} {y + side * 19}"
        pen = f'stroke="{RAIL}" stroke-width="4" stroke-linecap="round"'
        yield f'<path class="rail" d="{rail}" {pen}/>'
    row, peeks = view.rows[seat], peeked_slots(view, seat)
    pitch = (_RIGHT - _KEYS) / len(row)
    for number, slot in enumerate(row):
        x, height = _KEYS + pitch * (number + 0.5), 82 - 28 * number / (len(row) - 1)
        peeked = number in peeks
        yield _key_opening(seat, number, slot, peeked)
        yield from _key(slot, peeked, x, y, pitch - 6, height)
        yield "</g>"


def _key_opening(seat: int, number: int, slot: Slot, peeked: bool) -> str:
    """A key's group and tooltip. It is solid if face down, an outline if played, cream if bid."""
    classes = f"key {slot.color} {slot.status}"
    data = f'data-seat="{seat}" data-slot="{number}"'
    tooltip = f"Slot {number}: {slot.color}"
    if slot.value is not None:
        data += f' data-value="{slot.value}"'
        tooltip += f" {slot.value}"
    tooltip += f", {_WHERE[slot.status]}"
    if peeked:
        classes += " peeked"
        tooltip += ", peeked at"
    if slot.status is SlotStatus.DOWN:
        fill, edge = PAINT[slot.color], "none"
    else:
        fill, edge = CREAM if slot.status is SlotStatus.BID else FELT, PAINT[slot.color]
    return f'<g class="{classes}" {data} {_paints(fill, edge)}><title>{tooltip}</title>'


def _key(slot: Slot, peeked: bool, x: float, y: int, width: float, height: float) -> Iterator[str]:
    value, ink = str(slot.value), FELT
    if slot.status is SlotStatus.DOWN:
        yield box(x, y, width, height)
        reach = height / 2 - 6
        yield shape("eye", EYE, x, y - reach, ink) if peeked else _nail(x, y - reach)
        yield _nail(x, y + reach)
        value = f"({value})"
    elif slot.status is SlotStatus.BID:
        yield box(x, y, width, 54)
        yield label(x, y + 23, "bid", 10, ink, "middle")
        y -= 6
    else:
        yield box(x, y, width, 42)
        ink = PAINT[slot.color]
    if slot.value is None:
        yield mark(slot.color, x, y, ink)
    else:
        yield mark(slot.color, x, y - 9, ink)
        yield numerals(value, x, y + 9, ink)


def _nail(x: float, y: float) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2" fill="#000" stroke="none" opacity=".4"/>'


def _trick(title: str, trick: Trick, name: Sequence[str], y: int) -> Iterator[str]:
    yield label(_LEFT, y + 5, title, 13, DIM)
    for place, play in enumerate(trick.plays):
        x, card, winning = 134 + 140 * place, play.card, play.seat == trick.winner
        classes = f"card {card.color} winning" if winning else f"card {card.color}"
        paints = _paints(PAINT[card.color], CREAM if winning else "none")
        yield f'<g class="{classes}" {paints}><title>{card}</title>'
        yield box(x, y, 48, 34)
        yield mark(card.color, x - 11, y, FELT)
        yield numerals(str(card.value), x + 9, y, FELT)
        if winning:
            yield f'<circle cx="{x + 21}" cy="{y - 16}" r="7" fill="{CREAM}"/>'
            yield shape("tick", TICK, x + 21, y - 15.5, FELT)
        yield "</g>"
        lines = wrap(name[play.seat], 10)
        if len(lines) > 2:
            lines = [lines[0], lines[1] + "…"]
        for number, line in enumerate(lines):
            yield label(x + 30, y + 12 - 7 * len(lines) + 14 * number, _shortened(line, 12), 12)


def _paints(fill: str, edge: str) -> str:
    return f'fill="{fill}" stroke="{edge}" stroke-width="1.5"'


def _shortened(name: str, most: int) -> str:
    """The name, cut to about the width of this many ordinary letters."""
    return name if cut(name, most, _breadth) == name else cut(name, most - 1, _breadth) + "…"


def _breadth(letter: str) -> int:
    return 2 if letter in "MWmw" else wcwidth.width(letter)
