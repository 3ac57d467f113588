"""How far a tracked game has come. It steps the same table as `apply`, so it states no rule."""

from itertools import chain
from typing import NamedTuple

from .. import Action, Card, Deal, Event, Rules, ScorePad, View
from .._engine.events import events_at, events_since
from .._engine.history import (
    event_count,
    first_leader,
    next_round,
    past_rounds,
    results,
    tables_since,
)
from .._engine.position import table_of
from .._engine.table import Table, lay_out, lay_out_again
from .._engine.turn import step
from .._engine.views import rows_seen, stand_in
from .._rulebook.score_pad import pad_of


class Progress(NamedTuple):
    """A game as one player has been told it."""

    player: int | None
    pad: ScorePad  # It also has the rules, and knows who leads the next round.
    table: Table | None = None  # None before the first deal
    deal: Deal = ()  # this round's values as far as seen, with zeros standing in for the rest
    # The events that were fed or implied. They are kept in parts, so that adding one copies few.
    earlier: tuple[tuple[Event, ...], ...] = ()
    recent: tuple[Event, ...] = ()
    half_fed: bool = False  # whether the last event is a play whose forced bid is still to come
    owed: tuple[Event, ...] = ()  # events that the table has had, but that were not fed yet

    @property
    def rules(self) -> Rules:
        return self.pad.rules

    @property
    def told(self) -> int:
        """How many events were fed or implied."""
        return self.recent[-1].index + 1 if self.recent else 0

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(chain(*self.earlier, self.recent))

    @property
    def needs_deal(self) -> bool:
        return self.table is None or (self.table.result is not None and not self.pad.is_over)

    def dealt(self, deal: Deal) -> "Progress":
        """With a round laid out: the next one, or again the one that has not begun."""
        events = self.recent + self.owed
        if self.table is None:
            table = lay_out(self.rules, deal, self.pad.next_leader or 0)
        elif self.table.result:
            table = next_round(self.table, self.table.result, deal)
        else:
            table, events = lay_out_again(self.table, deal), events[:-1]
        opening = tuple(events_at(table, self.player, deal))
        return Progress(self.player, self.pad, table, deal, (*self.earlier, events), opening)

    def stepped(self, table: Table, action: Action, deal: Deal) -> "Progress":
        """After a legal action at `table`. It owes that action's events."""
        table, pad = step(table, action, deal), self.pad
        if table.result:
            pad = pad.add(table.result.tricks_won, table.result.bids)
        before = self.recent[:-1] if self.half_fed else self.recent + self.owed
        owed = tuple(events_at(table, self.player, deal))
        return Progress(self.player, pad, table, deal, self.earlier, before, False, owed)

    def paid(self, count: int) -> "Progress":
        """With this many of the events that it owes now told."""
        return self._replace(recent=self.recent + self.owed[:count], owed=self.owed[count:])

    def rewound(self, ply: int) -> "Progress":
        """As it was after `ply` actions. All that was seen since is forgotten."""
        if self.table is None or ply == self.table.ply:
            return self._replace(recent=self.recent[:-1], half_fed=False) if self.half_fed else self
        tables = tables_since(self.table, lambda table: table.ply >= ply)
        table = next(table for table in tables if not table.result)  # Skip to the next opening.
        rows = rows_seen(table, self.player, _deals(self.table, self.deal)[table.round.number - 1])
        events = self.events[: event_count(table)]
        return _progress_at(table, self.player, stand_in(rows), events)


def progress_of(view: View) -> Progress:
    """The progress of a player who has followed the game as far as their view."""
    table, deal = table_of(view), stand_in(view.rows)
    deals = _deals(table, deal)
    events = events_since(table, view.player, lambda number: deals[number - 1], 0)
    return _progress_at(table, view.player, deal, events)


def _deals(table: Table, deal: Deal) -> list[Deal]:
    return [*[past.result.deal for past in past_rounds(table)], deal]


def _progress_at(
    table: Table, player: int | None, deal: Deal, events: tuple[Event, ...]
) -> Progress:
    rounds = [(result.tricks_won, result.bids) for result in results(table)]
    pad = pad_of(table.round.rules, first_leader(table), rounds)
    return Progress(player, pad, table, deal, (events[:-1],), events[-1:])


def with_card(deal: Deal, seat: int, slot: int, card: Card) -> Deal:
    """The deal with this card in place of its stand-in."""
    row = deal[seat]
    return (*deal[:seat], (*row[:slot], card, *row[slot + 1 :]), *deal[seat + 1 :])
