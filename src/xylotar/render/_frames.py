"""The table after each event, for a frontend that animates."""

from collections.abc import Iterator
from typing import SupportsIndex, final

import attrs

from .. import Card, Event, Played, RoundScored, Rules, Trick, TrickWon, View
from .._engine.events import events_at
from .._engine.history import tables_since
from .._engine.legality import validate_since
from .._engine.position import table_of
from .._engine.rows import Rows, with_every_value
from .._engine.table import Table
from .._engine.views import check_view, placeholder_deal, view_at
from .._rulebook.cards import Deal
from .._support.arguments import check_type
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
    rules: Rules
    player: int | None
    """Whose frame it is; `None` for a spectator."""

    @property
    def revision(self) -> int:
        """That of the view that it was made from."""
        return self.event.revision

    def __repr__(self) -> str:
        return (
            f"<Frame of {type(self.event).__name__} index={self.event.index} "
            f"round={self.round_number} tricks_won={self.tricks_won} scores={self.scores}>"
        )


def frames(
    view: View, *, since: SupportsIndex = 0, revision: SupportsIndex = 0, face_up: bool = False
) -> tuple[Frame, ...]:
    """A frame for each event after the first `since`. The last one agrees with the view.

    With `face_up`, the rows of each finished round show every value, since everyone has seen them
    by now. `since` and `revision` are as for `events_for`, and are refused as they are there.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> before = xy.new_game(4, seed=1)
    >>> view = xy.view_for(xy.apply(before, xy.Play(2)), 1)
    >>> (frame,) = render.frames(view, since=before.event_count)
    >>> frame.event.card, frame.rows[0][2]
    (Card(Color.RED, 8), <red 8 played>)
    """
    check_view(view)
    check_type("face_up", face_up, bool, "True or False")
    seen = validate_since(
        since, revision, ply=view.ply, event_count=view.event_count, game_revision=view.revision
    )
    tables = list(tables_since(table_of(view), lambda table: table.event_count > seen))
    # The last table of a finished round has its deal. So no other round is looked at.
    deals = {table.round.number: table.result.deal for table in tables if table.result}
    finished = set(deals)
    deals[view.round_number] = placeholder_deal(view.rows)
    shown = []
    for table in tables:
        deal, is_open = deals[table.round.number], face_up and table.round.number in finished
        for frame in _frames_at(table, view.player, deal, view.revision):
            if is_open:
                frame = attrs.evolve(frame, rows=with_every_value(frame.rows, deal))
            if frame.event.index >= seen:
                shown.append(frame)
    return tuple(shown)


def _frames_at(table: Table, player: int | None, deal: Deal, revision: int) -> Iterator[Frame]:
    """The frames of one action. The table has all its effects, so each is held back until told."""
    before, after = table.before or table, view_at(table, player, deal)
    collected = len(table.tricks) > len(before.tricks)
    trick = table.tricks[-1] if collected else after.trick
    tricks_won, scores = before.tricks_won, table.round.scores
    number, peeks, rules = after.round_number, after.peeks, after.rules
    for event in events_at(table, player, deal, revision):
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
        yield Frame(event, number, rows, trick, tricks_won, bids, peeks, scores, rules, player)
