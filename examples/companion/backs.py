"""Asking for a round's backs, and mending them. A refusal is a `ValueError`."""

from collections.abc import Callable
from functools import partial

import attrs

from xylotar.tracking import Tracker, TrackingError

from ..console.screen import Screen
from .asking import Cancelled, insist
from .history import moves_in
from .notebook import Notebook
from .replay import replay
from .shorthand import Row, key, read_row, write_row


def take_row(book: Notebook, screen: Screen, ask: Callable[[str], str]) -> Notebook:
    """The notebook with one more row, or with the round laid out once it has them all."""
    seating = book.rules.seating
    if len(book.rows) == len(seating):
        return _dealt(book, screen)
    if not book.rows:
        screen.say("Type each row's backs from its high end, a letter to a card, like yygtb vk.")
        screen.say(key(book.rules))
    seat = seating[len(book.rows)]
    row = read_row(ask(_question(book, seat, screen)), book.rules, recalled=book.recalls(seat))
    return attrs.evolve(book, rows=(*book.rows, row))


def mend(book: Notebook, screen: Screen) -> Notebook:
    """The notebook with this round's backs typed again, and its moves made on the new ones."""
    if book.score_only or book.tracker.needs_deal:
        raise ValueError("no cards are laid out now; 'undo' takes back the last thing typed")
    screen.say("Give each row as it should have been dealt, with its played cards in their places.")
    rows, moves = book.dealt_rows(), moves_in(book.round_events())
    while True:
        rows = _retyped(book, rows, screen)
        try:
            return replay(book, _laid_out(book, rows, screen), moves, screen)
        except ValueError as refusal:
            screen.refuse(refusal)
            screen.say("Go on mending, or type 'cancel' to keep the old backs.")


def _dealt(book: Notebook, screen: Screen) -> Notebook:
    try:
        return attrs.evolve(book, tracker=_laid_out(book, book.rows, screen), rows=())
    except ValueError as refusal:
        screen.refuse(refusal)
    try:
        return attrs.evolve(book, rows=_retyped(book, book.rows, screen))
    except Cancelled:  # With every row kept, the same questions would come straight back.
        screen.say(f"Not entered: {write_row(book.rows[-1])}")
        return attrs.evolve(book, rows=book.rows[:-1])


def _laid_out(book: Notebook, rows: tuple[Row, ...], screen: Screen) -> Tracker:
    try:
        return book.laid_out(rows)
    except TrackingError as error:
        message = str(error)
        for seat, name in enumerate(screen.seat_names):
            message = message.replace(f"seat {seat}", name)
        raise ValueError(message) from None


def _retyped(book: Notebook, rows: tuple[Row, ...], screen: Screen) -> tuple[Row, ...]:
    def read(seat: int, old: Row, line: str) -> Row:
        if line in ("", "flip"):
            return old[::-1] if line else old
        return read_row(line, book.rules, recalled=book.recalls(seat))

    screen.say("For each row, press Enter to keep it, type it again, or 'flip' it end for end.")
    retyped = []
    for seat, old in zip(book.rules.seating, rows, strict=True):
        question = f"{_question(book, seat, screen)} [{write_row(old)}]"
        retyped.append(insist(screen, question, partial(read, seat, old)))
    return tuple(retyped)


def _question(book: Notebook, seat: int, screen: Screen) -> str:
    what = "cards, like y8 g7" if book.recalls(seat) else "backs"
    return f"{screen.seat_names[seat]}'s {what}"
