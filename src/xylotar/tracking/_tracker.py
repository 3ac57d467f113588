"""The tracker: a game followed from one seat."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial, reduce
from typing import SupportsIndex, final

import attrs

from .. import Action, Card, Color, RoundResult, Rules, ScorePad, View
from .._engine.events import BidMade, Event, Peeked, Played, events_at
from .._engine.legality import validate
from .._engine.table import Table
from .._engine.turn import step
from .._engine.views import check_view, rows_seen, view_at
from .._rulebook.actions import to_action
from .._rulebook.cards import CARDS
from .._rulebook.options import to_viewer
from .._support.arguments import check_type, integer, integer_up_to
from .._support.errors import TrackingError
from .._support.values import Value
from ._backs import deal_behind, read_backs
from ._feed import take
from ._progress import Progress, progress_of, with_card
from ._values import with_value


@final
@attrs.frozen(init=False, eq=False, repr=False, getstate_setstate=False, match_args=False)
class Tracker(Value):
    """A game that is dealt elsewhere, as `player` is told it. `None` is a spectator.

    Tell it a host's events with `feed`, or a real table's cards with `lay_out` and `act`. Each
    gives a new tracker. `rules` may be just a number of players, and `leader` leads first.

    >>> import xylotar as xy
    >>> from xylotar.tracking import Tracker
    >>> state = xy.apply(xy.new_game(4), xy.Play(3))
    >>> tracker = Tracker(4, player=1).feed(*xy.events_for(state, 1))
    >>> tracker.view == xy.view_for(state, 1)
    True
    """

    _progress: Progress

    def __init__(
        self,
        rules: Rules | SupportsIndex,
        player: SupportsIndex | None,
        *,
        leader: SupportsIndex = 0,
    ) -> None:
        pad = ScorePad(rules, leader=leader)
        object.__setattr__(self, "_progress", Progress(to_viewer(pad.rules, player), pad))

    @staticmethod
    def from_view(view: View) -> "Tracker":
        """A tracker that goes on from a view, as after a reconnect."""
        check_view(view)
        return _at(progress_of(view))

    def feed(self, *events: Event) -> "Tracker":
        """The tracker after these events from a host. They must be this player's, and in order.

        The view moves on when an action's last value has arrived. Raises a `TrackingError` for an
        event that is skipped, repeated or from across an undo, or that cannot be so.
        """
        progress = self._progress
        for event in events:
            check_type("each event", event, Event, "an event (for a list, write feed(*events))")
            progress = take(progress, event)
        return _at(progress)

    def lay_out(self, backs: Sequence[Sequence[Color | Card]]) -> "Tracker":
        """The tracker after a deal at a real table, where `backs[seat][slot]` is a card's `Color`.

        Under `sorter_recall`, give the rows that this player sorted as `Card`s. Until the round's
        first card it may be called again, which raises the revision. Raises a `TrackingError` if
        no deal has these backs.
        """
        progress = self._progress
        if (table := progress.table) and not self.needs_deal and not table.is_opening:
            fault = "the game is over" if table.result else "this round is still in play"
            advice = "to mend a round's backs, rewind to before its first card"
            raise TrackingError("out_of_order", f"{fault}; {advice}")
        rows = read_backs(self.rules, self.player, backs)
        return _at(progress.dealt(deal_behind(self.rules, rows), progress.hosts_revision))

    def reveals(self, action: Action) -> tuple[tuple[int, int], ...]:
        """The seat and slot of each value that this action shows the player, which `act` needs."""
        return self._revealed(*self._ready_for(action))

    def act(self, action: Action, *values: SupportsIndex) -> "Tracker":
        """The tracker after the seat to act takes `action`, which showed the player `values`.

        Raises an `IllegalActionError` as `apply` does, or a `TrackingError` for too many values,
        too few, or one that no deal allows.
        """
        table, action = self._ready_for(action)
        shown = self._revealed(table, action)
        numbers = [integer("each value", value) for value in values]
        if len(numbers) != len(shown):
            raise _wrong_values(action, shown, len(numbers))
        deal = self._progress.deal
        rows = rows_seen(table, self.player, deal)
        for (seat, slot), value in zip(shown, numbers, strict=True):
            rows = with_value(self.rules, rows, seat, slot, value)
            deal = with_card(deal, seat, slot, CARDS[rows[seat][slot].color][value])
        after = self._progress.stepped(table, action, deal)
        return _at(after.fed(len(after.unfed)))

    def rewind(self, ply: SupportsIndex) -> "Tracker":
        """The tracker as it was after `ply` actions; a `ValueError` if there were not that many.

        If that drops an event, its view and events have the next revision. `feed` still takes the
        events of the host's.
        """
        return _at(self._progress.rewound(integer_up_to("ply", ply, self.ply)))

    @property
    def view(self) -> View | None:
        """What `view_for` would give this player; `None` while a deal is due."""
        progress = self._progress
        if progress.table is None or progress.needs_deal:
            return None
        return view_at(progress.table, self.player, progress.deal, progress.revision)

    @property
    def events(self) -> tuple[Event, ...]:
        """The events so far. Feed them to a new tracker to restore this one.

        That one takes their revision for its host's. So to follow a host again after a `rewind`,
        feed this tracker, or feed a new one the host's own events.
        """
        return self._progress.events

    @property
    def score_pad(self) -> ScorePad:
        """The scores of the finished rounds."""
        return self._progress.pad

    @property
    def results(self) -> tuple[RoundResult, ...]:
        """The finished rounds, in order. Built on each call."""
        return table.results() if (table := self._progress.table) else ()

    @property
    def rules(self) -> Rules:
        """How the game was set up."""
        return self._progress.rules

    @property
    def player(self) -> int | None:
        """Whose knowledge this is; `None` is a spectator."""
        return self._progress.player

    @property
    def ply(self) -> int:
        """How many actions the game has had."""
        return table.ply if (table := self._progress.table) else 0

    @property
    def needs_deal(self) -> bool:
        """Whether it waits for the next round's backs, from `lay_out` or a `Dealt` event."""
        return self._progress.needs_deal

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tracker):
            return NotImplemented
        return hash(self) == hash(other) and self._record() == other._record()

    def __hash__(self) -> int:
        return hash((self.rules, self.player, self._progress.event_count, self._progress.deal))

    def __repr__(self) -> str:
        waits = " needs_deal" if self.needs_deal else ""
        return f"<Tracker player={self.player} players={self.rules.players} ply={self.ply}{waits}>"

    def __reduce__(self) -> tuple[Callable[..., "Tracker"], tuple[object, ...]]:
        return _restore, (*self._record(), self._progress.undos)

    def _record(self) -> tuple[object, ...]:
        events = self.events
        leader = 0 if events else self.score_pad.next_leader  # The first event names the leader.
        return self.rules, self.player, leader, events

    def _ready_for(self, action: Action) -> tuple[Table, Action]:
        """The table and the action, if the action is legal there."""
        action, progress = to_action(action), self._progress
        if progress.table is None or progress.needs_deal:
            message = "the round has not been dealt yet; call lay_out, or feed its Dealt event"
            raise TrackingError("out_of_order", message)
        if progress.awaits_forced_bid:
            message = "the last play that was fed forces a bid; feed its BidMade event first"
            raise TrackingError("out_of_order", message)
        return progress.table, validate(progress.table, action)

    def _revealed(self, table: Table, action: Action) -> tuple[tuple[int, int], ...]:
        deal, shown = self._progress.deal, []
        for event in events_at(step(table, action, deal), self.player, deal):
            if isinstance(event, Played | BidMade):
                shown.append((event.seat, event.slot))
            elif isinstance(event, Peeked) and event.values:
                shown += [(event.seat, event.left), (event.seat, event.right)]
        return tuple(shown)


def progress_in(tracker: Tracker) -> Progress:
    """How far a tracker has come, which the host reads at less cost than by its view."""
    return tracker._progress


def _at(progress: Progress) -> Tracker:
    tracker = object.__new__(Tracker)
    object.__setattr__(tracker, "_progress", progress)
    return tracker


def _restore(
    rules: Rules, player: int | None, leader: int, events: Iterable[Event], undos: int
) -> Tracker:
    start = Tracker(rules, player, leader=leader)._progress
    return _at(reduce(partial(take, is_trusted=True), events, start)._replace(undos=undos))


def _wrong_values(action: Action, shown: Sequence[tuple[int, int]], given: int) -> TrackingError:
    cards = " and then of ".join([f"slot {slot} of seat {seat}" for seat, slot in shown])
    wanted = f"the value of {cards}" if shown else "no value"
    message = f"'{action}' needs {wanted}, but {given} {'was' if given == 1 else 'were'} given"
    return TrackingError("wrong_values", message, {"expected": len(shown)})
