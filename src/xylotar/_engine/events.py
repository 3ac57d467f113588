"""What happened, in order, as one viewer may know it. Events are read off the tables on demand."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import SupportsIndex, TypeAlias, assert_never, final

import attrs

from .._rulebook.actions import Bid, Pass, Peek, Play
from .._rulebook.bidding import was_forced
from .._rulebook.cards import Card, Deal
from .._rulebook.options import Rules, to_viewer
from .._rulebook.scoring import RoundResult
from .._rulebook.tricks import Trick
from .game import State, check_state, deal_of_round
from .history import tables_since
from .legality import validate_since
from .rows import Rows
from .table import Table
from .views import View, placeholder_deal, rows_seen


@attrs.frozen(kw_only=True)
class _Event:
    # Keywords only, so that `case Played(seat, slot, card)` binds what it names.
    index: int
    """The event's place in the game, from 0. It is the same for every viewer."""
    ply: int
    """The state's ply after the action that caused the event."""
    revision: int = attrs.field(default=0, eq=False, repr=False)
    """How often the game had been taken back when the event was asked for. `==` ignores it."""


@final
@attrs.frozen
class Dealt(_Event):
    """A round begins. `leader` is to lead, and `rows` are as the viewer knows them.

    >>> import xylotar as xy
    >>> (dealt,) = xy.events_for(xy.new_game(4, seed=1), 0)
    >>> dealt.round_number, dealt.leader, dealt.rows[0][:2]
    (1, 0, (<red ?>, <orange ?>))
    """

    rules: Rules
    round_number: int
    leader: int
    rows: Rows = attrs.field(repr=lambda rows: f"<{len(rows)} rows>")


@final
@attrs.frozen
class Played(_Event):
    """A card is turned up and played to the trick.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.new_game(4, seed=1), xy.Play(2))
    >>> xy.events_for(state, 0)[-1]
    Played(index=1, ply=1, seat=0, slot=2, card=Card(Color.RED, 8))
    """

    seat: int
    slot: int
    card: Card


@final
@attrs.frozen
class Passed(_Event):
    """A seat does not bid yet.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.new_game(4, seed=1), xy.Play(2))
    >>> xy.events_for(xy.apply(state, xy.Pass()), 0)[-1]
    Passed(index=2, ply=2, seat=0)
    """

    seat: int


@final
@attrs.frozen
class Peeked(_Event):
    """A seat looks at two cards. `values` is `None` for everyone else.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.new_game(4, seed=1), xy.Play(2))
    >>> state = xy.apply(state, xy.Peek(1, 3))
    >>> [xy.events_for(state, player)[-1].values for player in (0, 1)]
    [(8, 6), None]
    """

    seat: int
    left: int
    right: int
    values: tuple[int, int] | None


@final
@attrs.frozen
class BidMade(_Event):
    """A card is turned up as a bid: chosen after a peek, or `forced` as the row's last.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.new_game(4, seed=1), xy.Play(2))
    >>> state = xy.apply(xy.apply(state, xy.Peek(1, 3)), xy.Bid(1))
    >>> xy.events_for(state, None)[-1]
    BidMade(index=3, ply=3, seat=0, slot=1, card=Card(Color.ORANGE, 8), forced=False)
    """

    seat: int
    slot: int
    card: Card
    forced: bool


@final
@attrs.frozen
class TrickWon(_Event):
    """A trick is collected.

    >>> import xylotar as xy
    >>> state = xy.new_game(xy.Rules(3, rounds=1), seed=1)
    >>> while actions := xy.legal_actions(state):
    ...     state = xy.apply(state, actions[0])
    >>> events = xy.events_for(state, 0)
    >>> len([event for event in events if isinstance(event, xy.TrickWon)])
    12
    """

    trick: Trick


@final
@attrs.frozen
class RoundScored(_Event):
    """A round ends. Its `result` has the points, and shows every card of the deal.

    >>> import xylotar as xy
    >>> state = xy.new_game(xy.Rules(3, rounds=1), seed=1)
    >>> while actions := xy.legal_actions(state):
    ...     state = xy.apply(state, actions[0])
    >>> xy.events_for(state, 0)[-2].result == state.results[-1]
    True
    """

    result: RoundResult


@final
@attrs.frozen
class GameEnded(_Event):
    """The game ends.

    >>> import xylotar as xy
    >>> state = xy.new_game(xy.Rules(3, rounds=1), seed=1)
    >>> while actions := xy.legal_actions(state):
    ...     state = xy.apply(state, actions[0])
    >>> xy.events_for(state, 0)[-1].winners == state.winners
    True
    """

    winners: tuple[int, ...]


Event: TypeAlias = Dealt | Played | Passed | Peeked | BidMade | TrickWon | RoundScored | GameEnded


def events_for(
    state: State,
    player: SupportsIndex | None,
    *,
    since: SupportsIndex = 0,
    revision: SupportsIndex = 0,
) -> tuple[Event, ...]:
    """The events after the first `since`, as `player` may know them; `None` is a spectator.

    `since` and `revision` are the `event_count` and the `revision` of the player's last view. A
    count from before an undo is an `IllegalActionError` with the code `stale_ply`; start from 0.
    Raises a `ValueError` for a number that is no player, or more events than the game has had.

    >>> import xylotar as xy
    >>> before = xy.new_game(4)
    >>> after = xy.apply(before, xy.Play(2))
    >>> [type(event).__name__ for event in xy.events_for(after, 1, since=before.event_count)]
    ['Played']
    """
    check_state(state)
    latest, viewer = state._table, to_viewer(state.rules, player)
    seen = validate_since(
        since, revision, ply=state.ply, event_count=state.event_count, game_revision=state.revision
    )
    return _events_since(latest, viewer, partial(deal_of_round, state), seen, state.revision)


def events_of(view: View) -> tuple[Event, ...]:
    """All the events that led to a view, as its player knew them."""
    deals = (*view._table.past_deals(), placeholder_deal(view.rows))
    return _events_since(
        view._table, view.player, lambda number: deals[number - 1], 0, view.revision
    )


def _events_since(
    latest: Table, viewer: int | None, deal_of: Callable[[int], Deal], seen: int, revision: int
) -> tuple[Event, ...]:
    """The events up to `latest`, after the first `seen`. `deal_of` gives each round's cards."""
    events: list[Event] = []
    round_ = None
    for table in tables_since(latest, lambda table: table.event_count > seen):
        if table.round is not round_:
            round_, deal = table.round, deal_of(table.round.number)
        events += events_at(table, viewer, deal, revision)
    return tuple([event for event in events if event.index >= seen])


def events_at(table: Table, viewer: int | None, deal: Deal, revision: int = 0) -> Iterator[Event]:
    """The events that brought the game to `table` from the one before."""
    before, round_ = table.before, table.round
    when = {"ply": table.ply, "revision": revision}
    if before is None:
        if not table.is_sorting:
            rows, first = rows_seen(table, viewer, deal), table.event_count - 1
            yield Dealt(round_.rules, round_.number, round_.leader, rows, index=first, **when)
        return

    index, seat = count(before.event_count), before.seat
    match table.action:
        case Play(slot):
            plays = table.trick or table.tricks[-1].plays
            yield Played(seat, slot, plays[-1].card, index=next(index), **when)
        case Pass():
            yield Passed(seat, index=next(index), **when)
        case Peek(left, right):
            values = None
            if viewer == seat:
                row = deal[seat]
                values = row[left].value, row[right].value
            yield Peeked(seat, left, right, values, index=next(index), **when)
        case Bid() | None:
            pass
        case _:
            assert_never(table.action)
    if (bid := table.bids[seat]) and not before.bids[seat]:
        forced = was_forced(table.peeks[seat])
        yield BidMade(seat, bid.slot, bid.card, forced, index=next(index), **when)
    if len(table.tricks) > len(before.tricks):
        yield TrickWon(table.tricks[-1], index=next(index), **when)
    if table.result:
        yield RoundScored(table.result, index=next(index), **when)
        if table.result.winners:
            yield GameEnded(table.result.winners, index=next(index), **when)
