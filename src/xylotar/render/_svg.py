"""A view as a picture, with each row drawn as the keys of a xylophone."""

import textwrap
from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate
from unicodedata import east_asian_width

from .. import Color, Slot, SlotStatus, Trick, View
from .._core.internal import check_view
from ._captions import heading, house_rules, status, tally
from ._names import seat_names
from ._voice import voice_for

# Each color also has a shape, for those who cannot tell the paints apart.
_PAINT = {
    Color.RED: ("#f4695f", "★"),
    Color.ORANGE: ("#f79a3e", "▲"),
    Color.YELLOW: ("#f5d547", "●"),
    Color.GREEN: ("#6cc551", "♣\ufe0e"),
    Color.TEAL: ("#36c5c0", "◆"),
    Color.BLUE: ("#6aa3f8", "■"),
    Color.PURPLE: ("#b58af0", "✚"),
    Color.PINK: ("#f9a8d0", "♥\ufe0e"),
}
_FELT, _RAIL, _CREAM, _DIM, _GOLD = "#1b2330", "#6b5138", "#f6efe0", "#aab4c4", "#ffd98a"
_WIDTH, _LEFT, _KEYS, _ROW = 840, 24, 210, 92


def svg(view: View, names: Sequence[str] | None = None) -> str:
    """The table as `view` shows it, as an SVG document. `names` are the players'."""
    check_view(view)
    rules, name = view.rules, seat_names(view.rules, names)
    parts = [_text(_LEFT, 36, heading(view), 18)]
    for place, color in enumerate(rules.colors):
        paint, shape = _PAINT[color]
        parts.append(
            _text(_LEFT + 100 * place, 62, f"{shape} {color} 0-{rules.top(color)}", 12, paint)
        )
    y = 78
    for seat in rules.seating:
        parts += _row(view, seat, name[seat], y + _ROW // 2)
        y += _ROW
    for title, trick in (("This trick", view.trick), ("Last trick", view.last_trick)):
        if trick:
            parts += _trick(title, trick, name, y + 28)
            y += 50
    notes = [status(view, voice_for(view, names)), *house_rules(rules)]
    for line in [line for note in notes for line in textwrap.wrap(note, 90)]:
        parts.append(_text(_LEFT, y := y + 26, line, 15, _GOLD))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{y + 20}" '
            f'viewBox="0 0 {_WIDTH} {y + 20}" font-family="sans-serif" role="img">',
            f"<title>{escape(f'Xylotar. {heading(view)} {notes[0]}')}</title>",
            _box(_WIDTH / 2, y / 2 + 10, _WIDTH, y + 20, _FELT),
            *parts,
            "</svg>\n",
        ]
    )


def _row(view: View, seat: int, name: str, y: int) -> Iterator[str]:
    acts, row = seat == view.seat_to_act, view.rows[seat]
    score = f"{view.scores[seat]} pt, " if not view.rules.is_ghost(seat) else ""
    yield _text(_LEFT, y - 4, "▸ " * acts + _cut(name, 19), 15, _GOLD if acts else _CREAM)
    yield _text(_LEFT, y + 16, score + tally(view, seat), 13, _DIM)
    right = _WIDTH - _LEFT
    for side in (-1, 1):
        rail = f"M{_KEYS - 4} {y + side * 33}L{right + 4} {y + side * 19}"
        yield f'<path d="{rail}" stroke="{_RAIL}" stroke-width="4" stroke-linecap="round"/>'
    pitch = (right - _KEYS) / len(row)
    for number, slot in enumerate(row):
        height = 82 - 28 * number / (len(row) - 1)
        yield from _key(slot, _KEYS + pitch * (number + 0.5), y, pitch - 6, height)


def _key(slot: Slot, x: float, y: int, width: float, height: float) -> Iterator[str]:
    """A solid key if face down, an outline if played, and a cream one if it is the bid."""
    paint, shape = _PAINT[slot.color]
    value = "" if slot.value is None else str(slot.value)
    if slot.status is SlotStatus.DOWN:
        yield _box(x, y, width, height, paint)
        for side in (-1, 1):
            nail = y + side * (height / 2 - 8)
            yield f'<circle cx="{x:.1f}" cy="{nail:.1f}" r="2" opacity=".4"/>'
        value, ink = value and f"({value})", _FELT
    elif slot.status is SlotStatus.BID:
        yield _box(x, y, width, 54, _CREAM, paint)
        yield _text(x, y + 23, "bid", 10, _FELT, "middle")
        y, ink = y - 6, _FELT
    else:
        yield _box(x, y, width, 42, _FELT, paint)
        ink = paint
    yield _text(x, y - 3 if value else y + 6, shape, 13 if value else 17, ink, "middle")
    if value:
        yield _text(x, y + 14, value, 15, ink, "middle")


def _trick(title: str, trick: Trick, name: Sequence[str], y: int) -> Iterator[str]:
    yield _text(_LEFT, y + 5, title, 13, _DIM)
    for place, play in enumerate(trick.plays):
        x, (paint, shape) = 134 + 140 * place, _PAINT[play.card.color]
        ahead = play.seat == trick.winner
        yield _box(x, y, 48, 34, paint, _CREAM if ahead else "none")
        yield _text(x, y + 5, f"{shape} {play.card.value}", 15, _FELT, "middle")
        lines = textwrap.wrap("✓" * ahead + name[play.seat], 10, max_lines=2, placeholder="…")
        for number, line in enumerate(lines):
            yield _text(x + 30, y + 12 - 7 * len(lines) + 14 * number, _cut(line, 12), 12)


def _box(x: float, y: float, width: float, height: float, fill: str, edge: str = "none") -> str:
    """A rounded rectangle with its middle at `x`, `y`."""
    return (
        f'<rect x="{x - width / 2:.1f}" y="{y - height / 2:.1f}" width="{width:.1f}" '
        f'height="{height:.1f}" rx="7" fill="{fill}" stroke="{edge}" stroke-width="1.5"/>'
    )


def _text(x: float, y: int, words: str, size: int, ink: str = _CREAM, anchor: str = "start") -> str:
    place = f'x="{x:.1f}" y="{y}" text-anchor="{anchor}"'
    return f'<text {place} font-size="{size}" fill="{ink}">{escape(words)}</text>'


def _cut(name: str, most: int) -> str:
    """The name, shortened to about the width of this many ordinary letters."""
    widths = accumulate([1 + (x in "MWmw" or east_asian_width(x) in "WF") for x in name])
    fitting = sum([width <= most for width in widths])
    return name if fitting == len(name) else name[: fitting - 1] + "…"
