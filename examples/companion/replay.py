"""Making a round's moves again, once a card or the backs are mended. A refusal is a `ValueError`.

A slot was often worked out rather than typed, and so may rest on the very mistake that is being
mended. So it is worked out afresh. A slot that the person gave is kept while its card fits there.
"""

from collections import deque
from collections.abc import Collection, Sequence
from contextlib import suppress

import attrs

import xylotar as xy
from xylotar.tracking import Tracker

from ..console.screen import Screen
from .asking import ask_slot
from .history import Move
from .notebook import Notebook
from .shorthand import Entry, Seen, write_entries
from .turn import Misfit, Turn


def replay(
    book: Notebook, start: Tracker, moves: Sequence[Move], screen: Screen, told: Seen | None = None
) -> Notebook:
    """The notebook after these moves. A card that is `told` with its slot must come from there."""
    sure = {told} if told and told.slot is not None else set()
    placed = book.placed | sure
    trackers = [start]  # one for each way in which the moves so far can have been made
    for move in moves:
        ways, faults = [], []
        for tracker in trackers:
            try:
                ways += _ways(tracker, move, screen.seat_names, placed, sure)
            except ValueError as refusal:
                faults.append(refusal.fault if isinstance(refusal, Misfit) else str(refusal))
        if not ways:
            words = f"the move {write_entries(move.entries)} cannot be, in trick {move.trick}"
            raise ValueError(f"{words}: {faults[0]}")
        trackers = ways
    tracker, answers = _ask_which(trackers, screen)
    return attrs.evolve(book, tracker=tracker, placed=placed | answers)


def _ways(
    tracker: Tracker,
    move: Move,
    names: Sequence[str],
    placed: Collection[Seen],
    sure: Collection[Seen],
) -> list[Tracker]:
    """The trackers that one move can lead to; at least one."""
    turn = Turn(tracker, move.entries[0].verb, names)
    if turn.seat == move.seat:  # It is another row's move if an earlier trick has changed hands.
        with suppress(ValueError):
            return _made(turn, _loosened(move, keep=placed))
    return _made(turn, _loosened(move, keep=sure))


def _loosened(move: Move, keep: Collection[Seen]) -> list[Entry]:
    """The move's entries without their cards' slots, except for the cards to `keep`."""

    def loose(seen: Seen) -> Seen:
        return seen if seen.card is None or seen in keep else Seen(seen.card)

    return [Entry(verb, tuple(map(loose, cards))) for verb, cards in move.entries]


def _made(turn: Turn, entries: Sequence[Entry]) -> list[Tracker]:
    ways, refusals = [], []
    for place in turn.places(entries[0].cards):
        last_card = deque(entries[1:])
        try:
            tracker = turn.take(place, last_card)
            if last_card:
                raise ValueError(f"it does not turn up {turn.name}'s last card")
            ways.append(tracker)
        except ValueError as refusal:
            refusals.append(refusal)
    if not ways:
        raise refusals[0]
    return ways


def _ask_which(trackers: list[Tracker], screen: Screen) -> tuple[Tracker, set[Seen]]:
    """The true one, and the answers. It asks only about slots that the later moves leave open."""
    answers = set()
    while len(trackers) > 1:
        layouts = [_layout(tracker) for tracker in trackers]
        card = next(card for card in layouts[0] if len({each[card] for each in layouts}) > 1)
        places = sorted({layout[card] for layout in layouts})  # all in one row
        labels = {slot: f"of {screen.seat_names[seat]}'s row" for seat, slot in places}
        slot = ask_slot(screen, f"Which slot held {card}", labels)
        answers.add(Seen(card, slot))
        trackers = [tracker for tracker in trackers if _layout(tracker)[card][1] == slot]
    return trackers[0], answers


def _layout(tracker: Tracker) -> dict[xy.Card, tuple[int, int]]:
    """The seat and the slot of each card of the last round that has been seen."""
    view = tracker.view
    rows: Sequence[Sequence[xy.Slot | xy.Card]] = view.rows if view else tracker.results[-1].deal
    return {
        xy.Card(each.color, each.value): (seat, slot)
        for seat, row in enumerate(rows)
        for slot, each in enumerate(row)
        if each.value is not None
    }
