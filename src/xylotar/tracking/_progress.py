"""How far a tracked game has come. It steps the same table as `apply`, so it states no rule."""

from typing import NamedTuple

from .. import Action, Card, Deal, Event, Rules, ScorePad
from .._core.internal import (
    Table,
    event_count,
    events_since,
    first_leader,
    is_opening,
    lay_out,
    lay_out_again,
    next_round,
    pad_of,
    past_rounds,
    results,
    rows_seen,
    stand_in,
    step,
    tables_since,
)


class Progress(NamedTuple):
    """A game as one player has been told it."""

    player: int | None
    pad: ScorePad  # It also has the rules, and knows who leads the next round.
    table: Table | None = None  # None before the first deal
    deal: Deal = ()  # this round's values as far as seen, with zeros standing in for the rest
    told: int = 0  # how many events were fed or implied
    half_fed: tuple[Event, ...] = ()  # the start of an action that lacks its last value
    owed: tuple[Event, ...] = ()  # events that the table has had, but that were not fed yet

    @property
    def rules(self) -> Rules:
        return self.pad.rules

    @property
    def needs_deal(self) -> bool:
        return self.table is None or (self.table.result is not None and not self.pad.is_over)

    def dealt(self, deal: Deal) -> "Progress":
        """With a round laid out: the next one, or again the one that has not begun."""
        if self.table is None:
            table = lay_out(self.rules, deal, self.pad.next_leader or 0)
        elif self.table.result:
            table = next_round(self.table, self.table.result, deal)
        else:
            assert is_opening(self.table)
            table = lay_out_again(self.table, deal)
        return Progress(self.player, self.pad, table, deal, event_count(table))

    def stepped(self, table: Table, action: Action, deal: Deal) -> "Progress":
        """After a legal action at `table`, with all of its events implied."""
        table, pad = step(table, action, deal), self.pad
        if table.result:
            pad = pad.add(table.result.tricks_won, table.result.bids)
        return Progress(self.player, pad, table, deal, event_count(table))

    def rewound(self, ply: int) -> "Progress":
        """As it was after `ply` actions. All that was seen since is forgotten."""
        if self.table is None or ply == self.table.ply:
            return self._replace(told=self.told - len(self.half_fed), half_fed=())
        tables = tables_since(self.table, lambda table: table.ply >= ply)
        table = next(table for table in tables if not table.result)  # Skip to the next opening.
        rows = rows_seen(table, self.player, self._deals()[table.round.number - 1])
        return progress_at(table, self.player, stand_in(rows))

    def events(self) -> tuple[Event, ...]:
        if self.table is None:
            return ()
        deals = self._deals()
        events = events_since(self.table, self.player, lambda number: deals[number - 1], 0)
        return (events + self.half_fed)[: self.told]

    def _deals(self) -> list[Deal]:
        earlier = past_rounds(self.table) if self.table else []
        return [*[past.result.deal for past in earlier], self.deal]


def progress_at(table: Table, player: int | None, deal: Deal) -> Progress:
    """The progress of a player who has followed the game as far as `table`."""
    rounds = [(result.tricks_won, result.bids) for result in results(table)]
    pad = pad_of(table.round.rules, first_leader(table), rounds)
    return Progress(player, pad, table, deal, event_count(table))


def with_card(deal: Deal, seat: int, slot: int, card: Card) -> Deal:
    """The deal with this card in place of its stand-in."""
    row = deal[seat]
    return (*deal[:seat], (*row[:slot], card, *row[slot + 1 :]), *deal[seat + 1 :])
