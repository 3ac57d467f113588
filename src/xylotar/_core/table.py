"""The public table, and how each action changes it.

A table holds only what everyone has seen. The functions here read the deal for its backs, and
for a value only when they turn that card up. They trust that an action is legal.
The positions that wrap a table do its comparing, hashing and pickling.
"""

from enum import StrEnum
from typing import TypeVar, assert_never

import attrs

from .actions import BIDS, PASS, PEEKS, PLAYS, Action, Bid, Pass, Peek, Play
from .cards import COLOR_INDEX, Deal
from .drafts import draft_of
from .rows import SlotSet, slots_by_color
from .rules import LAYOUTS, Layout, Rules
from .scoring import RoundResult, score_round
from .tricks import PlayedCard, Trick, may_follow, may_lead, turn_up, winning_play

T = TypeVar("T")


class Phase(StrEnum):
    """What kind of decision is due."""

    PLAY = "play"
    MAY_BID = "may_bid"
    CHOOSE_BID = "choose_bid"
    OVER = "over"


# Python 3.11 is slow to look up a member on its enum.
PLAY, MAY_BID, CHOOSE_BID, OVER = Phase.PLAY, Phase.MAY_BID, Phase.CHOOSE_BID, Phase.OVER


@attrs.frozen(eq=False, repr=False)
class PastRound:
    """A finished round: enough to report it, and to play it through again."""

    opening: "Table"
    actions: tuple[Action, ...]
    result: RoundResult
    last_trick: Trick
    event_count: int


@attrs.frozen(eq=False, repr=False)
class Round:
    """What stays the same from one deal to the next."""

    rules: Rules
    layout: Layout
    number: int
    leader: int
    scores: tuple[int, ...]
    suits: tuple[tuple[SlotSet, ...], ...]  # the backs: by seat, where each color lies
    previous: PastRound | None


@attrs.frozen(eq=False, repr=False, weakref_slot=False)
class Table:
    """One moment of a round. Once the round is played out, it is `OVER` and has a result."""

    round: Round
    before: "Table | None"  # None at the opening of a round
    action: Action | None  # what led here from `before`
    ply: int
    phase: Phase
    seat: int
    choices: SlotSet  # the slots that `seat` may play, peek at or bid
    down: tuple[SlotSet, ...]
    trick: tuple[PlayedCard, ...]
    tricks: tuple[Trick, ...]
    bids: tuple[PlayedCard | None, ...]
    peeks: tuple[tuple[int, int] | None, ...]
    result: RoundResult | None


_Draft = draft_of(Table)


def lay_out(
    rules: Rules, deal: Deal, leader: int, previous: PastRound | None = None, ply: int = 0
) -> Table:
    """The opening table of a round."""
    layout = LAYOUTS[rules.players]
    round_ = Round(
        rules,
        layout,
        previous.opening.round.number + 1 if previous else 1,
        leader,
        previous.result.totals if previous else (0,) * rules.players,
        tuple(map(slots_by_color, deal)),
        previous,
    )
    row = (1 << layout.row_length) - 1
    down, nobody = (row,) * layout.seats, (None,) * layout.seats
    choices = may_lead(row, last_trick=False)
    return Table(round_, None, None, ply, PLAY, leader, choices, down, (), (), nobody, nobody, None)


def step(table: Table, action: Action, deal: Deal) -> Table:
    """The table after a legal action."""
    round_, seat, down = table.round, table.seat, [*table.down]
    trick, tricks = table.trick, table.tricks
    bids, peeks = table.bids, table.peeks
    layout, row = round_.layout, down[seat]
    phase, result = PLAY, None

    # The seat acts. (`isinstance` is quicker than `match`.)
    if isinstance(action, Play):
        slot = action.slot
        action, row = PLAYS[slot], row ^ 1 << slot
        trick += (turn_up(deal, seat, slot),)
        if bids[seat] is None:
            if row.bit_count() == 1:  # The last card is the forced bid.
                slot, row = row.bit_length() - 1, 0
                bids = _put(bids, seat, turn_up(deal, seat, slot))
            elif seat < round_.rules.players:  # An imaginary seat is never asked.
                phase, choices = MAY_BID, row
    elif isinstance(action, Pass):
        action = PASS
    elif isinstance(action, Peek):
        pair = action.left, action.right
        action, peeks = PEEKS[pair], _put(peeks, seat, pair)
        phase, choices = CHOOSE_BID, 1 << action.left | 1 << action.right
    elif isinstance(action, Bid):
        slot = action.slot
        action, row = BIDS[slot], row ^ 1 << slot
        bids = _put(bids, seat, turn_up(deal, seat, slot))
    else:
        assert_never(action)
    down[seat] = row

    # Unless it has a bid to think about, the turn moves on.
    if phase is PLAY:
        if len(trick) < layout.seats:
            seat = layout.left_of[seat]
            choices = may_follow(down[seat], round_.suits[seat][COLOR_INDEX[trick[0].card.color]])
        else:
            seat = winning_play(trick, layout.trump).seat
            trick, tricks = (), (*tricks, Trick(trick, seat))
            choices = may_lead(down[seat], len(tricks) == layout.tricks - 1)
            if len(tricks) == layout.tricks:
                phase, result = OVER, _score(round_, deal, tricks, bids)

    after = _Draft()
    after.round, after.before, after.action = round_, table, action
    after.ply, after.phase, after.seat = table.ply + 1, phase, seat
    after.choices, after.down, after.trick = choices, tuple(down), trick
    after.tricks, after.bids, after.peeks = tricks, bids, peeks
    after.result, after.__class__ = result, Table
    return after  # type: ignore[no-any-return]  # The draft has become a table.


def player_to_act(table: Table) -> int | None:
    """The player who decides now, if anyone does."""
    return None if table.phase is OVER else table.round.layout.controllers[table.seat]


def count_tricks(tricks: tuple[Trick, ...], seats: int) -> tuple[int, ...]:
    """How many of `tricks` each seat won."""
    won = [0] * seats
    for trick in tricks:
        won[trick.winner] += 1
    return tuple(won)


def _score(
    round_: Round, deal: Deal, tricks: tuple[Trick, ...], bids: tuple[PlayedCard | None, ...]
) -> RoundResult:
    # Every card is face up by now, so the result may hold the deal.
    won = count_tricks(tricks, round_.layout.seats)
    cards = tuple([bid.card for bid in bids if bid])
    return score_round(round_.rules, round_.number, round_.leader, round_.scores, deal, won, cards)


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    copy = [*items]
    copy[index] = item
    return tuple(copy)
