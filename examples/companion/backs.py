"""Asking for a round's backs, and mending them. A refusal is a `ValueError`."""

from collections import deque
from collections.abc import Callable

import attrs

import xylotar as xy
from xylotar.tracking import Tracker, TrackingError

from ..console.screen import Screen
from .history import moves_in
from .moves import enter
from .notebook import Notebook
from .shorthand import Entry, Row, Seen, key, read_row, write_entries, write_row


def take_row(book: Notebook, screen: Screen, ask: Callable[[str], str]) -> Notebook:
    """The notebook with one more row, or with the round laid out once it has them all."""
    seating = book.rules.seating
    if len(book.rows) == len(seating):
        try:
            return attrs.evolve(book, tracker=_laid_out(book, book.rows, screen), rows=())
        except ValueError as refusal:
            screen.refuse(refusal)
            return attrs.evolve(book, rows=_retyped(book, book.rows, screen, ask))
    if not book.rows:
        screen.say("Type each row's backs from its high end, a letter to a card, like yygtb vk.")
        screen.say(key(book.rules))
    return attrs.evolve(
        book, rows=(*book.rows, _ask_row(book, seating[len(book.rows)], screen, ask))
    )


def mend(book: Notebook, screen: Screen) -> Notebook:
    """The notebook with this round's backs typed again, and its moves made on the new ones."""
    rows = book.dealt_rows()
    while True:
        rows = _retyped(book, rows, screen, screen.ask)
        try:
            return attrs.evolve(book, tracker=_replayed(book, rows, screen))
        except ValueError as refusal:
            screen.refuse(refusal)
        if screen.ask("Type 'again' to go on mending, or Enter to keep the old backs") != "again":
            return book


def _laid_out(book: Notebook, rows: tuple[Row, ...], screen: Screen) -> Tracker:
    try:
        return book.laid_out(rows)
    except TrackingError as error:
        message = str(error)
        for seat, name in enumerate(screen.seat_names):
            message = message.replace(f"seat {seat}", name)
        raise ValueError(message) from None


def _replayed(book: Notebook, rows: tuple[Row, ...], screen: Screen) -> Tracker:
    tracker = _laid_out(book, rows, screen)
    events = book.round_events()
    assert tracker.view
    new_rows = tracker.view.rows
    seats = {event.ply: event.seat for event in events if hasattr(event, "seat")}
    for ply, entries in moves_in(events):
        row = new_rows[seats[ply]]
        moved = deque(
            Entry(verb, tuple(_moved(seen, row) for seen in cards)) for verb, cards in entries
        )
        try:
            tracker = enter(tracker, moved, screen)
        except ValueError as refusal:
            fault = f"with these backs, the move {write_entries(entries)} cannot be: {refusal}"
            raise ValueError(fault) from None
    return tracker


def _moved(seen: Seen, row: tuple[xy.Slot, ...]) -> Seen:
    """A card whose slot now has another color must have come from somewhere else."""
    if seen.card and seen.slot is not None and row[seen.slot].color != seen.card.color:
        return Seen(seen.card)
    return seen


def _retyped(
    book: Notebook, rows: tuple[Row, ...], screen: Screen, ask: Callable[[str], str]
) -> tuple[Row, ...]:
    screen.say("For each row, press Enter to keep it, type it again, or 'flip' it end for end.")
    seats = zip(book.rules.seating, rows, strict=True)
    return tuple(_ask_row(book, seat, screen, ask, row) for seat, row in seats)


def _ask_row(
    book: Notebook, seat: int, screen: Screen, ask: Callable[[str], str], old: Row = ()
) -> Row:
    recalled = book.recalls(seat)
    question = f"{screen.seat_names[seat]}'s " + ("cards, like y8 g7" if recalled else "backs")
    while True:
        line = ask(f"{question} [{write_row(old)}]" if old else question)
        if old and line in ("", "flip"):
            return old[::-1] if line else old
        try:
            return read_row(line, book.rules, recalled=recalled)
        except ValueError as refusal:
            screen.refuse(refusal)
