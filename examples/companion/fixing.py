"""Correcting an earlier card of the round, as in 'fix b1 b0'. A refusal is a `ValueError`."""

from collections.abc import Sequence

import xylotar as xy

from ..console.screen import Screen
from .history import Move, moves_in
from .notebook import Notebook
from .replay import replay
from .shorthand import Entry, Seen, read_entries


def fix(book: Notebook, screen: Screen, words: str) -> Notebook:
    """The notebook with the right card for the wrong one. If both were typed, they are swapped."""
    wrong, right = _read(words)
    events = book.round_events()
    if book.score_only or not events:
        raise ValueError("no cards are laid out now")
    start, moves = book.tracker.rewind(events[0].ply), moves_in(events)
    assert right.card
    changes: dict[xy.Card | None, Seen] = {right.card: Seen(wrong), wrong: right}
    turned_up = [move for move in moves if move.entries[0].verb != "peek"]
    # A card that was peeked at and then turned up was typed twice. Trust the peek if that fits.
    attempts = [some for some in (turned_up, moves) if _mention(some, wrong)]
    if not attempts:
        raise ValueError(f"{wrong} was not typed in this round; 'log' lists the cards that were")
    for some in attempts:
        changed = [_changed(move, changes) if move in some else move for move in moves]
        try:
            return replay(book, start, changed, screen, told=right)
        except ValueError as refusal:
            fault = refusal
    if right.card == wrong:
        what = f"{wrong} from slot {right.slot}"
    elif _mention(moves, right.card):
        what = f"{wrong} and {right.card} swapped"
    else:
        what = f"{right.card} for {wrong}"
    raise ValueError(
        f"with {what}, {fault}.\nNothing was changed. If that move is wrong too, "
        "fix it first, or 'undo' back to it"
    )


def _read(words: str) -> tuple[xy.Card, Seen]:
    match read_entries(words):
        case [Entry(_, [Seen(xy.Card() as wrong)]), Entry(_, [Seen(xy.Card()) as right])]:
            return wrong, right
    raise ValueError("type the wrong card and then the right one, like 'fix b1 b0' or 'fix b1 9b0'")


def _mention(moves: Sequence[Move], card: xy.Card) -> bool:
    return any(seen.card == card for move in moves for _, cards in move.entries for seen in cards)


def _changed(move: Move, changes: dict[xy.Card | None, Seen]) -> Move:
    entries = [
        Entry(verb, tuple(changes.get(seen.card, seen) for seen in cards))
        for verb, cards in move.entries
    ]
    return move._replace(entries=entries)
