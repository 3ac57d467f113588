"""The table after each event, for a frontend that animates."""

from collections.abc import Iterator
from typing import SupportsIndex, final

import attrs

from .. import Card, Event, Played, RoundScored, Trick, TrickWon, View
from .._engine.events import events_at
from .._engine.history import tables_since
from .._engine.position import table_of
from .._engine.rows import Rows
from .._engine.table import Table
from .._engine.views import check_view, stand_in, view_at
from .._rulebook.cards import Deal
from .._support.arguments import integer_up_to
from .._support.values import replaced


@final
@attrs.frozen(repr=False)
class Frame:
    """The table just after `event`, as the view's player knew it then. `frames` makes them.

    The other fields are like a view's. But `trick` keeps all its cards until `TrickWon`, and a
    round's last table stays, with the new `scores`, until the next `Dealt`.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> render.frames(xy.view_for(xy.new_game(3), 0))
    (<Frame of Dealt index=0 round=1 tricks_won=(0, 0, 0) scores=(0, 0, 0)>,)
    """

    event: Event
    round_number: int
    rows: Rows
    trick: Trick | None
    tricks_won: tuple[int, ...]
    bids: tuple[Card | None, ...]
    peeks: tuple[tuple[int, int] | None, ...]
    scores: tuple[int, ...]

    def __repr__(self) -> str:
        return (
            f"<Frame of {type(self.event).__name__} index={self.event.index} "
            f"round={self.round_number} tricks_won={self.tricks_won} scores={self.scores}>"
        )


def frames(view: View, *, since: SupportsIndex = 0) -> tuple[Frame, ...]:
    """A frame for each event after the first `since`. The last one agrees with the view.

    Raises a `ValueError` for more events than the game has had.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> before = xy.new_game(4, seed=1)
    >>> view = xy.view_for(xy.apply(before, xy.Play(2)), 1)
    >>> (frame,) = render.frames(view, since=before.event_count)
    >>> frame.event.card, frame.rows[0][2]
    (Card(Color.RED, 8), <red 8 played>)
    """
    check_view(view)
    seen = integer_up_to("since", since, view.event_count)
    tables = list(tables_since(table_of(view), lambda table: table.event_count > seen))
    # The last table of a finished round has its deal. So no other round is looked at.
    deals = {table.round.number: table.result.deal for table in tables if table.result}
    deals[view.round_number] = stand_in(view.rows)
    return tuple(
        [
            frame
            for table in tables
            for frame in _frames_at(table, view.player, deals[table.round.number])
            if frame.event.index >= seen
        ]
    )


def _frames_at(table: Table, player: int | None, deal: Deal) -> Iterator[Frame]:
    """The frames of one action. The table has all its effects, so each is held back until told."""
    before, after = table.before or table, view_at(table, player, deal)
    collected = len(table.tricks) > len(before.tricks)
    trick = table.tricks[-1] if collected else after.trick
    tricks_won, scores = before.tricks_won, table.round.scores
    for event in events_at(table, player, deal):
        rows, bids = after.rows, after.bids
        match event:
            case Played() if table.bids != before.bids:  # A forced bid is the next event.
                earlier, seat, slot = view_at(before, player, deal), event.seat, event.slot
                rows = replaced(rows, seat, replaced(earlier.rows[seat], slot, rows[seat][slot]))
                bids = earlier.bids
            case TrickWon():
                trick, tricks_won = None, after.tricks_won
            case RoundScored():
                scores = after.scores
        yield Frame(event, after.round_number, rows, trick, tricks_won, bids, after.peeks, scores)
