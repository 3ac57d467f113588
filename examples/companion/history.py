"""From the tracker's events back to what was typed, for 'undo' and for mending a round."""

from collections.abc import Sequence
from typing import NamedTuple

import xylotar as xy

from .shorthand import Entry, Seen


class Move(NamedTuple):
    """One step of 'undo': an entry, with the last card if it turned that up too."""

    ply: int  # after the move
    trick: int  # counted from 1
    seat: int
    entries: list[Entry]


def moves_in(events: Sequence[xy.Event]) -> list[Move]:
    """A round's events, from its deal on, as they could be typed again."""
    moves: list[Move] = []
    trick = 1
    for event in events:
        match event:
            case xy.Dealt():
                rows = event.rows
            case xy.TrickWon():
                trick += 1
            case xy.Played(seat, slot, card):
                moves.append(Move(event.ply, trick, seat, [Entry("play", (Seen(card, slot),))]))
            case xy.BidMade(seat, slot, card, forced):
                if not forced:
                    moves.append(Move(event.ply, trick, seat, []))
                moves[-1].entries.append(Entry("bid", (Seen(card, slot),)))
            # Another player's peek is part of their bid, once that is made.
            case xy.Peeked(seat, left, right, values) if values or event is events[-1]:
                cards = [
                    Seen(None if value is None else xy.Card(rows[seat][slot].color, value), slot)
                    for slot, value in zip((left, right), values or (None, None), strict=True)
                ]
                moves.append(Move(event.ply, trick, seat, [Entry("peek", tuple(cards))]))
    return moves
