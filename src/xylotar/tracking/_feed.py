"""Following a host's events. Each is accepted if the table, once stepped, gives that very event."""

from collections.abc import Iterator

import attrs

from .. import Action, Bid, Deal, IllegalActionError, Pass, Peek, Play, ScorePad
from .._engine.events import BidMade, Dealt, Event, Passed, Peeked, Played
from .._engine.legality import validate
from .._engine.table import Table
from .._engine.views import has_seen, rows_seen
from .._rulebook.cards import CARDS, TOP
from .._support.errors import TrackingError
from ._backs import deal_behind
from ._progress import Progress, with_card
from ._values import with_value


def take(progress: Progress, event: Event, *, is_trusted: bool = False) -> Progress:
    """The progress after one more event, or a `TrackingError`. Trusted values fit some deal."""
    if progress.event_count and event.revision != progress.hosts_revision:
        message = (
            f"event {event.index} is of revision {event.revision}, and this tracker follows "
            f"revision {progress.hosts_revision}: the game was taken back, so start a new tracker"
        )
        raise TrackingError("out_of_order", message)
    if event.index != progress.event_count:
        fault = "is repeated" if event.index < progress.event_count else "comes too early"
        raise _out_of_order(progress, f"event {event.index} {fault}")
    if isinstance(event, Dealt):
        return _take_deal(progress, event)
    if progress.unfed:
        _compare(event, progress.unfed[0])
        return progress.fed(1)
    if progress.table is None or progress.needs_deal:
        raise _out_of_order(progress, "the round has not been dealt yet")
    fed = (progress.recent[-1], event) if progress.awaits_forced_bid else (event,)
    after = _take_action(progress, progress.table, fed)
    if not is_trusted:  # This comes last, so that another player's event is refused as that.
        _check_values(progress, progress.table, fed)
    return after


def _take_deal(progress: Progress, event: Dealt) -> Progress:
    if not progress.needs_deal or progress.unfed:
        raise _out_of_order(progress, "no deal is due")
    rules = progress.rules
    if event.rules != rules:
        raise _wrong(event, "has other rules than the tracker was given")
    if progress.table is None:
        if event.leader not in range(rules.players):
            raise _wrong(event, "has a leader who is not a player")
        progress = progress._replace(pad=ScorePad(rules, leader=event.leader))
    for row in event.rows:
        if any(slot.value not in (None, *range(TOP[slot.color] + 1)) for slot in row):
            raise _wrong(event, "has a value that its color does not have")
    after = progress.dealt(deal_behind(rules, event.rows), event.revision)
    _compare(event, after.recent[-1])
    return after


def _take_action(progress: Progress, table: Table, fed: tuple[Event, ...]) -> Progress:
    """`fed` is the events of one action so far: a second only if a play forces the bid."""
    event, deal = fed[-1], progress.deal
    try:
        action = validate(table, _action_of(fed[0]))
    except IllegalActionError as error:
        raise _wrong(event, f"is against the rules: {error}") from None
    for each in fed:
        deal = _with_values(progress, table, deal, each)
    after = progress.stepped(table, action, deal)
    _compare(event, after.unfed[len(fed) - 1])
    rest = after.unfed[len(fed) :]
    if rest and isinstance(rest[0], BidMade):  # The forced bid's value is still to come.
        return progress._replace(recent=(*progress.recent, after.unfed[0]), awaits_forced_bid=True)
    return after.fed(len(fed))


def _action_of(event: Event) -> Action:
    match event:
        case Played():
            return Play(event.slot)
        case Passed():
            return Pass()
        case Peeked():
            return Peek(event.left, event.right)
        case BidMade():
            return Bid(event.slot)
    raise _wrong(event, "comes where a player's action is due")


def _with_values(progress: Progress, table: Table, deal: Deal, event: Event) -> Deal:
    """The deal with the values that `event` shows, all of which lie in the row of the turn."""
    seat, row = table.seat, deal[table.seat]
    for slot, value in _values_in(event):
        if slot not in range(len(row)) or value not in range(TOP[row[slot].color] + 1):
            raise _wrong(event, f"has a card that cannot lie in slot {slot} of seat {seat}")
        if value != row[slot].value:
            if has_seen(table, progress.player, seat, slot):
                raise _wrong(event, f"has another value than was seen in slot {slot}")
            deal = with_card(deal, seat, slot, CARDS[row[slot].color][value])
    return deal


def _check_values(progress: Progress, table: Table, fed: tuple[Event, ...]) -> None:
    """Raise a `TrackingError` unless some deal has the values that these events show."""
    if shown := [pair for event in fed for pair in _values_in(event)]:
        rows = rows_seen(table, progress.player, progress.deal)
        for slot, value in shown:
            rows = with_value(progress.rules, rows, table.seat, slot, value)


def _values_in(event: Event) -> Iterator[tuple[int, int]]:
    if isinstance(event, Played | BidMade):
        yield event.slot, event.card.value
    elif isinstance(event, Peeked) and event.values:
        yield from zip((event.left, event.right), event.values, strict=False)


def _compare(event: Event, implied: Event) -> None:
    if event == implied:
        return
    if type(event) is not type(implied):
        raise _wrong(event, f"comes where {type(implied).__name__} is due")
    names = attrs.fields_dict(type(event))
    name = next(name for name in names if getattr(event, name) != getattr(implied, name))
    raise _wrong(event, f"contradicts the game so far, in its {name}")


def _wrong(event: Event, fault: str) -> TrackingError:
    message = (
        f"event {event.index} ({type(event).__name__}) {fault}. Check that the events are of this "
        "game, and for this tracker's player"
    )
    return TrackingError("wrong_event", message, {"index": event.index})


def _out_of_order(progress: Progress, fault: str) -> TrackingError:
    message = f"{fault}; feed the events since {progress.event_count}, in order"
    return TrackingError("out_of_order", message, {"expected": progress.event_count})
