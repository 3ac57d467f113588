"""A view or a frame as a picture, with each row drawn as the keys of a xylophone."""

from collections.abc import Collection, Iterator, Sequence
from gettext import NullTranslations
from html import escape
from typing import SupportsIndex

import wcwidth

from .. import Rules, Slot, SlotStatus, Trick, View, legal_actions
from .._engine.views import check_view
from ._captions import (
    heading,
    house_rules,
    is_to_act,
    last_trick,
    peeked_slots,
    standing,
    status,
    value_ranges,
)
from ._clicks import checked_slots
from ._colors import card_words
from ._columns import cut, wrap
from ._description import description
from ._frames import Frame
from ._language import Language, Message
from ._shapes import (
    CREAM,
    DIM,
    EYE,
    FELT,
    GOLD,
    PALETTE,
    POINTER,
    RAIL,
    TICK,
    box,
    label,
    mark,
    numerals,
    ring,
    shape,
    slot_number,
    veil,
)
from ._voice import Voice, voice_for

_WIDTH, _LEFT, _KEYS, _RIGHT, _ROW = 840, 24, 210, 816, 92
_TOOLTIPS = {
    # Translators: {card} is only a color while the value is unknown.
    "down": Message("Slot {slot}: {card}, face down"),
    "peeked": Message("Slot {slot}: {card}, face down, peeked at"),
    "played": Message("Slot {slot}: {card}, played"),
    "bid": Message("Slot {slot}: {card}, the bid"),
}
_GHOSTS_TOOLTIPS = _TOOLTIPS | {"bid": Message("Slot {slot}: {card}, left over")}


def svg(
    view: View | Frame,
    names: Sequence[str] | None = None,
    *,
    marked: Collection[SupportsIndex] | None = None,
    language: str | NullTranslations = "en",
) -> str:
    """The table as a view or a frame shows it, as an SVG document in ASCII.

    `names` are the players'. Each key of a row is a group with `data-seat`, `data-slot`, and
    classes for its color and its status. A `desc` tells the table to a screen reader.

    With `marked`, even an empty one, the picture is for picking, as with `pick`. On the viewer's
    turn, those keys of the row to act are ringed, and the others that cannot be picked are dimmed.
    Raises a `ValueError` for a slot that does not exist.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> print(render.svg(xy.view_for(xy.new_game(4, seed=1), 0)))
    <svg ...
    <g class="key red down" data-seat="0" data-slot="0" ...
    """
    if not isinstance(view, Frame):
        check_view(view)
    rules, voice = view.rules, voice_for(view, names, language, brief=True)
    picked = None if marked is None else checked_slots("marked", marked, rules)
    kinds = {seat: _kinds(view, seat, picked) for seat in rules.seating}
    title, due = heading(view, voice), status(view, voice)
    parts = [label(_LEFT, 36, title, 18), *_deck(view.rules, voice)]
    y = 78
    for seat in rules.seating:
        parts += _player(view, seat, voice, y + _ROW // 2)
        parts += _row(view, seat, kinds[seat], voice, y + _ROW // 2)
        y += _ROW
    tricks = (voice.say("This trick"), view.trick), (voice.say("Last trick"), last_trick(view))
    for caption, trick in tricks:
        if trick:
            parts += _trick(caption, trick, voice, y + 28)
            y += 50
    for note in (due, *house_rules(rules, voice)):
        for line in wrap(note, 90):
            y += 26
            parts.append(label(_LEFT, y, line, 15, GOLD))
    told = "\n".join([title, *description(view, kinds, voice), due])
    return _document(f"Xylotar. {title} {due}", told, voice.tag, parts, y + 20)


def _kinds(view: View | Frame, seat: int, picked: Sequence[int] | None) -> list[list[str]]:
    """For each key of a row, the classes that decide how it is drawn, and how it is told."""
    kinds: list[list[str]] = [[slot.status] for slot in view.rows[seat]]
    for number in peeked_slots(view, seat):
        kinds[number].append("peeked")
    if picked is not None and isinstance(view, View) and seat == view.seat_to_act:
        free = {slot for action in legal_actions(view) for slot in action.slots}
        for number, kind in enumerate(kinds):
            if free and "down" in kind and (number in picked or number not in free):
                kind.append("marked" if number in picked else "blocked")
    return kinds


def _document(title: str, told: str, tag: str | None, parts: list[str], height: int) -> str:
    size = f'width="{_WIDTH}" height="{height}"'
    lang = f' lang="{tag}" xml:lang="{tag}"' if tag else ""
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" class="xylotar"{lang} {size} '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="sans-serif" direction="ltr" role="img">',
        f"<title>{escape(title)}</title>",
        f"<desc>{escape(told)}</desc>",
        f'<rect class="felt" {size} rx="7" fill="{FELT}"/>',
        *parts,
        "</svg>\n",
    ]
    # In ASCII, the picture survives being written in any encoding, such as Windows' default.
    return "\n".join(lines).encode("ascii", "xmlcharrefreplace").decode("ascii")


def _deck(rules: Rules, language: Language) -> Iterator[str]:
    ranges = value_ranges(rules, language)
    size = min(12, 132 // max(map(wcwidth.width, ranges.values())))  # Long words get smaller type.
    for place, (color, words) in enumerate(ranges.items()):
        x, paint = _LEFT + 100 * place, PALETTE[color]
        yield mark(color, x + 7, 58, paint)
        yield label(x + 18, 62, words, size, paint)


def _player(view: View | Frame, seat: int, voice: Voice, y: int) -> Iterator[str]:
    acts = is_to_act(view, seat)
    if acts:
        yield shape("turn", POINTER, _LEFT - 10, y - 9, GOLD)
    yield label(_LEFT, y - 4, _shortened(voice.name(seat), 19), 15, GOLD if acts else CREAM)
    for number, line in enumerate(standing(view, seat, voice).splitlines()):
        yield label(_LEFT, y + 16 + 16 * number, line, 13, DIM)


def _row(
    view: View | Frame, seat: int, kinds: list[list[str]], language: Language, y: int
) -> Iterator[str]:
    for side in (-1, 1):
        rail = f"M{_KEYS - 4} {y + side * 33}L{_RIGHT + 4} {y + side * 19}"
        pen = f'stroke="{RAIL}" stroke-width="4" stroke-linecap="round"'
        yield f'<path class="rail" d="{rail}" {pen}/>'
    # Translators: This is written on the card that is the bid, in at most 5 letters.
    tooltips, caption = _TOOLTIPS, language.say("bid")
    if view.rules.is_ghost(seat):
        # Translators: This is written on a ghost's last card, in at most 5 letters.
        tooltips, caption = _GHOSTS_TOOLTIPS, language.say("last")
    row = view.rows[seat]
    pitch = (_RIGHT - _KEYS) / len(row)
    for number, (slot, kind) in enumerate(zip(row, kinds, strict=True)):
        x, height = _KEYS + pitch * (number + 0.5), 82 - 28 * number / (len(row) - 1)
        message = tooltips["peeked" if "peeked" in kind else slot.status]
        tooltip = language.say(message, slot=number, card=card_words(slot, language))
        yield _key_opening(seat, number, slot, kind, tooltip)
        yield from _key(slot, "peeked" in kind, x, y, pitch - 6, height, caption)
        if "marked" in kind:
            yield ring(x, y, pitch - 6, height)
        elif "blocked" in kind:
            yield veil(x, y, pitch - 6, height)
        yield slot_number(number, x, y + _ROW // 2)
        yield "</g>"


def _key_opening(seat: int, number: int, slot: Slot, kind: list[str], tooltip: str) -> str:
    """A key's group and tooltip. It is solid if face down, an outline if played, cream if bid."""
    classes = " ".join(["key", slot.color, *kind])
    data = f'data-seat="{seat}" data-slot="{number}"'
    if slot.value is not None:
        data += f' data-value="{slot.value}"'
    if slot.status is SlotStatus.DOWN:
        fill, edge = PALETTE[slot.color], "none"
    else:
        fill, edge = CREAM if slot.status is SlotStatus.BID else FELT, PALETTE[slot.color]
    return f'<g class="{classes}" {data} {_paints(fill, edge)}><title>{escape(tooltip)}</title>'


def _key(
    slot: Slot, peeked: bool, x: float, y: int, width: float, height: float, caption: str
) -> Iterator[str]:
    value, ink = str(slot.value), FELT
    if slot.status is SlotStatus.DOWN:
        yield box(x, y, width, height)
        reach = height / 2 - 6
        yield shape("eye", EYE, x, y - reach, ink) if peeked else _nail(x, y - reach)
        yield _nail(x, y + reach)
        value = f"({value})"
    elif slot.status is SlotStatus.BID:
        yield box(x, y, width, 54)
        yield label(x, y + 23, caption, 10, ink, "middle")
        y -= 6
    else:
        yield box(x, y, width, 42)
        ink = PALETTE[slot.color]
    if slot.value is None:
        yield mark(slot.color, x, y, ink)
    else:
        yield mark(slot.color, x, y - 9, ink)
        yield numerals(value, x, y + 9, ink)


def _nail(x: float, y: float) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2" fill="#000" stroke="none" opacity=".4"/>'


def _trick(caption: str, trick: Trick, voice: Voice, y: int) -> Iterator[str]:
    yield from _block(_LEFT, y, wrap(caption, 11), 13, DIM)
    for place, play in enumerate(trick.plays):
        x, card, winning = 134 + 140 * place, play.card, play.seat == trick.winner
        classes = f"card {card.color} winning" if winning else f"card {card.color}"
        paints = _paints(PALETTE[card.color], CREAM if winning else "none")
        yield f'<g class="{classes}" {paints}><title>{escape(card_words(card, voice))}</title>'
        yield box(x, y, 48, 34)
        yield mark(card.color, x - 11, y, FELT)
        yield numerals(str(card.value), x + 9, y, FELT)
        if winning:
            yield f'<circle cx="{x + 21}" cy="{y - 16}" r="7" fill="{CREAM}"/>'
            yield shape("tick", TICK, x + 21, y - 15.5, FELT)
        yield "</g>"
        lines = wrap(voice.name(play.seat), 10)
        if len(lines) > 2:
            lines = [lines[0], lines[1] + "…"]
        yield from _block(x + 30, y, [_shortened(line, 12) for line in lines], 12, CREAM)


def _block(x: float, y: int, lines: list[str], size: int, ink: str) -> Iterator[str]:
    """Lines of text with their middle at the height `y`."""
    for number, line in enumerate(lines):
        yield label(x, y + 12 - 7 * len(lines) + 14 * number, line, size, ink)


def _paints(fill: str, edge: str) -> str:
    return f'fill="{fill}" stroke="{edge}" stroke-width="1.5"'


def _shortened(name: str, most: int) -> str:
    """The name, cut to about the width of this many ordinary letters."""
    return name if cut(name, most, _breadth) == name else cut(name, most - 1, _breadth) + "…"


def _breadth(letter: str) -> int:
    return 2 if letter in "MWmw" else wcwidth.width(letter)
