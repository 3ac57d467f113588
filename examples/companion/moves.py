"""Entering a move, with questions about what it leaves unclear. A refusal is a `ValueError`."""

from collections import deque

import attrs

from ..console.drawing import face_down
from ..console.screen import Screen
from .asking import ask_slot, insist
from .history import moves_in
from .notebook import Notebook
from .shorthand import Entry, read_entries
from .turn import Place, Turn

_ORDINALS = ("1st", "2nd", "3rd", *[f"{number}th" for number in range(4, 12)])


def enter(book: Notebook, entries: deque[Entry], screen: Screen) -> Notebook:
    """The notebook after the first of `entries`, which is taken off with any values that follow."""
    verb, cards = entries.popleft()
    turn = Turn(book.tracker, verb, screen.seat_names)
    places = {min(place): place for place in turn.places(cards)}
    question = "is the left one of the two" if verb == "peek" else f"held {cards[0].card}"
    labels = {slot: _label(turn, slot) for slot in places}
    place = places[ask_slot(screen, f"Which slot {question}", labels)]
    tracker = turn.take(place, entries, lambda slot: _ask_value(turn, slot, place, screen))
    book = attrs.evolve(book, tracker=tracker)

    *earlier, move = moves_in(book.round_events())
    placed = book.placed & {seen for each in earlier for seen in each.entries[0].cards}
    if len(places) > 1 or any(seen.slot is not None for seen in cards):
        placed |= {seen for seen in move.entries[0].cards if seen.card}
    return attrs.evolve(book, placed=placed)


def _label(turn: Turn, slot: int) -> str:
    """How to find a slot in a row that has gaps, such as "2nd red"."""
    color = turn.row[slot].color
    return f"{_ORDINALS[face_down(turn.view, color).index(slot)]} {color}"


def _ask_value(turn: Turn, slot: int, place: Place, screen: Screen) -> int:
    def read(line: str) -> int:
        entries = read_entries(line)
        if len(entries) != 1:  # "4 8" is a move of its own, and must not pass for a 4.
            raise ValueError("type just this card's value")
        return turn.value_in(entries[0], slot, place)

    return insist(screen, f"Value of {turn.card_in(slot, place)}?", read)
