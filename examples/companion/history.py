"""From the tracker's events back to what was typed, for 'undo' and for mending the backs."""

from collections.abc import Sequence
from typing import NamedTuple

import xylotar as xy

from .shorthand import Entry, Seen


class Move(NamedTuple):
    """One step of 'undo': an entry, with the last card if it turned that up too."""

    ply: int  # after the move
    entries: list[Entry]


def moves_in(events: Sequence[xy.Event]) -> list[Move]:
    """A round's events, from its deal on, as they could be typed again."""
    moves: list[Move] = []
    for event in events:
        match event:
            case xy.Dealt():
                rows = event.rows
            case xy.Played(_, slot, card):
                moves.append(Move(event.ply, [Entry("play", (Seen(card, slot),))]))
            case xy.BidMade(_, slot, card, forced):
                if not forced:
                    moves.append(Move(event.ply, []))
                moves[-1].entries.append(Entry("bid", (Seen(card, slot),)))
            # Another player's peek is part of their bid, once that is made.
            case xy.Peeked(seat, left, right, values) if values or event is events[-1]:
                cards = [
                    Seen(None if value is None else xy.Card(rows[seat][slot].color, value), slot)
                    for slot, value in zip((left, right), values or (None, None), strict=True)
                ]
                moves.append(Move(event.ply, [Entry("peek", tuple(cards))]))
    return moves
