"""How far a tracked game has come. It steps the same table as `apply`, so it states no rule."""

from itertools import chain
from typing import NamedTuple

import attrs

from .. import Action, Card, Deal, Event, Rules, ScorePad, View
from .._engine.events import events_at, events_of
from .._engine.history import next_round, table_at
from .._engine.position import table_of
from .._engine.table import Table, lay_out
from .._engine.turn import step
from .._engine.views import placeholder_deal, rows_seen
from .._rulebook.score_pad import pad_of, with_round
from .._support.values import replaced


class Progress(NamedTuple):
    """A game as one player has been told it."""

    player: int | None
    pad: ScorePad  # It also has the rules, and knows who leads the next round.
    table: Table | None = None  # None before the first deal
    deal: Deal = ()  # this round's values as far as seen, with zeros for the rest
    # The events that were fed or implied. They are kept in parts, so that adding one copies few.
    earlier: tuple[tuple[Event, ...], ...] = ()
    recent: tuple[Event, ...] = ()
    awaits_forced_bid: bool = False  # whether the last event is a play that forces a bid
    unfed: tuple[Event, ...] = ()  # events that the table has had, but that were not fed yet
    undos: int = 0  # how often the tracker itself has dropped events

    @property
    def rules(self) -> Rules:
        return self.pad.rules

    @property
    def event_count(self) -> int:
        """How many events were fed or implied."""
        return self.recent[-1].index + 1 if self.recent else 0

    @property
    def revision(self) -> int:
        """That of the events so far, which all have the same."""
        return self.recent[-1].revision if self.recent else 0

    @property
    def hosts_revision(self) -> int:
        """That of the events that may be fed. Their host knows nothing of the tracker's undos."""
        return self.revision - self.undos

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(chain(*self.earlier, self.recent))

    @property
    def needs_deal(self) -> bool:
        return self.table is None or (self.table.result is not None and not self.pad.is_over)

    @property
    def to_act(self) -> int | None:
        """Who acts next, or leads next while a deal is due."""
        return self.table.to_act if self.table and not self.needs_deal else self.pad.next_leader

    def dealt(self, deal: Deal, hosts_revision: int) -> "Progress":
        """With a round laid out: the next one, or again the one that has not begun."""
        events, is_replaced = self.recent + self.unfed, not self.needs_deal
        if self.table is None:
            table = lay_out(self.rules, deal, self.pad.next_leader or 0)
        elif self.table.result:
            table = next_round(self.table, self.table.result, deal)
        else:
            table, events = self.table.with_backs_of(deal), events[:-1]
        opening = tuple(events_at(table, self.player, deal, hosts_revision + self.undos))
        earlier = (*self.earlier, events)
        after = self._replace(table=table, deal=deal, earlier=earlier, recent=opening, unfed=())
        return _revised(after, self) if is_replaced else after

    def stepped(self, table: Table, action: Action, deal: Deal) -> "Progress":
        """After a legal action at `table`. That action's events are then `unfed`."""
        table, pad = step(table, action, deal), self.pad
        if result := table.result:  # It goes unchecked, since a bid may still be a placeholder.
            pad = with_round(pad, result.tricks_won, [bid.value for bid in result.bids])
        before = self.recent[:-1] if self.awaits_forced_bid else self.recent + self.unfed
        unfed = tuple(events_at(table, self.player, deal, self.revision))
        return self._replace(
            pad=pad, table=table, deal=deal, recent=before, awaits_forced_bid=False, unfed=unfed
        )

    def fed(self, count: int) -> "Progress":
        """With this many of the `unfed` events now fed."""
        return self._replace(recent=self.recent + self.unfed[:count], unfed=self.unfed[count:])

    def rewound(self, ply: int) -> "Progress":
        """As it was after `ply` actions. All that was seen since is forgotten."""
        if self.table is None or ply == self.table.ply:
            if not self.awaits_forced_bid:
                return self
            return _revised(self._replace(recent=self.recent[:-1], awaits_forced_bid=False), self)
        table, deal = table_at(self.table, ply, self.deal)
        rows, events = rows_seen(table, self.player, deal), self.events[: table.event_count]
        return _revised(_progress_at(table, self.player, placeholder_deal(rows), events), self)


def _revised(after: Progress, before: Progress) -> Progress:
    """`after`, which has none `unfed` and lacks some event of `before`, at the next revision."""

    def stamped(events: tuple[Event, ...]) -> tuple[Event, ...]:
        return tuple([attrs.evolve(event, revision=before.revision + 1) for event in events])

    earlier = tuple(map(stamped, after.earlier))
    return after._replace(earlier=earlier, recent=stamped(after.recent), undos=before.undos + 1)


def progress_of(view: View) -> Progress:
    """The progress of a player who has followed the game as far as their view."""
    return _progress_at(table_of(view), view.player, placeholder_deal(view.rows), events_of(view))


def _progress_at(
    table: Table, player: int | None, deal: Deal, events: tuple[Event, ...]
) -> Progress:
    rounds = [(result.tricks_won, result.bids) for result in table.results()]
    pad = pad_of(table.round.rules, table.first_leader(), rounds)
    return Progress(player, pad, table, deal, (events[:-1],), events[-1:])


def with_card(deal: Deal, seat: int, slot: int, card: Card) -> Deal:
    """The deal with this card in place of its placeholder."""
    return replaced(deal, seat, replaced(deal[seat], slot, card))
