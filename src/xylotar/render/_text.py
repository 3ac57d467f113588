"""A view or a frame as plain text."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from gettext import NullTranslations

import wcwidth

from .. import Color, Slot, SlotStatus, View
from .._engine.views import check_view
from ._captions import (
    heading,
    house_rules,
    is_to_act,
    peeked_slots,
    status,
    tally,
    trick_lines,
)
from ._colors import short_name
from ._columns import cut, wrap
from ._frames import Frame
from ._language import Message
from ._voice import Voice, voice_for

_WIDTH, _MARGIN, _CELL = 80, 20, 4


def text(
    view: View | Frame,
    names: Sequence[str] | None = None,
    *,
    language: str | NullTranslations = "en",
) -> str:
    """The table as a view or a frame shows it, in at most 80 columns. `names` are the players'.

    Wide letters, accents and emoji are measured. A terminal that does not join emoji, or that
    reorders right-to-left text, may still shift the line that has such a name.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> state = xy.apply(xy.apply(xy.new_game(5, seed=1), xy.Play(2)), xy.Peek(0, 1))
    >>> print(render.text(xy.view_for(state, 1)))
    Round 1 of 3, trick 1 of 11. Trump is red.
    ...
       won 0, no bid     [?] [?] ...
    Waiting for Player 0 to choose a bid.
    """
    if not isinstance(view, Frame):
        check_view(view)
    rules, voice = view.rules, voice_for(view, names, language, brief=True)
    deck = "  ".join(
        f"{_short(color, voice, face_up=True)} 0-{rules.top(color)}" for color in rules.colors
    )
    lines = [*_wrapped(heading(view, voice), *house_rules(rules, voice), deck), ""]
    # Translators: The text table has 20 columns for this.
    lines.append(_line(voice.say("slot (high to low)"), map(str, range(rules.row_length))))
    for seat in rules.seating:
        lines += _row(view, seat, voice)
    lines += [
        *_wrapped(*_legend(view, voice)),
        "",
        *_wrapped(*trick_lines(view, voice), status(view, voice)),
    ]
    return "\n".join(line.rstrip() for line in lines).replace("\N{NO-BREAK SPACE}", " ")


def _legend(view: View | Frame, voice: Voice) -> Iterator[str]:
    down, up = [_short(view.rules.trump, voice, face_up=each) for each in (False, True)]
    hidden = [slot for row in view.rows for slot in row if slot.status is SlotStatus.DOWN]
    # Translators: {down} and {up} are a color's short forms, for a card face down and face up.
    legend = Message(
        "{down} ? face down   {down} (7) seen by you   {up} 7 played   {up} =7 the bid"
    )
    if view.player is None and all(slot.value is None for slot in hidden):
        legend = Message("{down} ? face down   {up} 7 played   {up} =7 the bid")
    yield voice.say(legend, down=down, up=up)
    if any(_peeked_by_another(view, seat) for seat in view.rules.seating):
        yield voice.say("{down} [?] peeked at by the row's player", down=down)


def _wrapped(*notes: str) -> list[str]:
    return [line for note in notes for line in wrap(_composed(note), _WIDTH, indent="  ")]


def _composed(words: str) -> str:
    """The words with each accent joined to its letter, which more terminals measure rightly."""
    return unicodedata.normalize("NFC", words)


def _peeked_by_another(view: View | Frame, seat: int) -> list[int]:
    return [] if seat == view.player else peeked_slots(view, seat)


def _row(view: View | Frame, seat: int, voice: Voice) -> Iterator[str]:
    row, peeked = view.rows[seat], _peeked_by_another(view, seat)
    score = ""
    if not view.rules.is_ghost(seat):
        points = view.scores[seat]
        # Translators: This follows a name, and the text table has 19 columns for both.
        score = voice.say_counted(": {points}pt", "points", points=points)
    marker = ">" if is_to_act(view, seat) else " "
    label = cut(marker + _composed(voice.name(seat)), _MARGIN - wcwidth.width(score)) + score
    colors = [_short(slot.color, voice, face_up=slot.status is not SlotStatus.DOWN) for slot in row]
    yield _line(label, colors)
    tricks = tally(view, seat, voice)
    indent = " " * min(3, _MARGIN - wcwidth.width(tricks))
    yield _line(
        indent + tricks, [_value(slot, number in peeked) for number, slot in enumerate(row)]
    )


def _short(color: Color, voice: Voice, *, face_up: bool) -> str:
    return cut(short_name(color, voice, face_up=face_up), _CELL - 1)


def _value(slot: Slot, peeked: bool) -> str:
    if peeked:
        return "[?]" if slot.value is None else f"[{slot.value}]"
    if slot.status is SlotStatus.DOWN:
        return "?" if slot.value is None else f"({slot.value})"
    return f"={slot.value}" if slot.status is SlotStatus.BID else str(slot.value)


def _line(label: str, cells: Iterable[str]) -> str:
    margin = wcwidth.ljust(cut(label, _MARGIN), _MARGIN)
    return margin + "".join(wcwidth.rjust(wcwidth.center(cell, 3), _CELL) for cell in cells)
