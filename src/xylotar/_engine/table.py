"""The public table: all that everyone has seen of a round, and nothing else.

The positions that wrap a table do its comparing, hashing and pickling.
"""

from enum import StrEnum

import attrs

from .._rulebook.actions import Action
from .._rulebook.cards import Deal
from .._rulebook.options import Rules, layout_of
from .._rulebook.scoring import RoundResult
from .._rulebook.tricks import PlayedCard, Trick, may_lead
from .._rulebook.variant import Layout
from .._support.quick import quick_constructor
from .._support.slots import SlotSet, full_row
from .rows import slots_by_color


class Phase(StrEnum):
    """What kind of decision is due.

    `PLAY` takes a `Play`, `MAY_BID` a `Pass` or a `Peek`, and `CHOOSE_BID` a `Bid`. Once the phase
    is `OVER`, no action is legal.

    >>> import xylotar as xy
    >>> xy.apply(xy.new_game(4), xy.Play(2)).phase is xy.Phase.MAY_BID
    True
    """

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
    down: tuple[SlotSet, ...]  # by seat, the cards still in the row
    trick: tuple[PlayedCard, ...]
    tricks: tuple[Trick, ...]
    bids: tuple[PlayedCard | None, ...]
    peeks: tuple[tuple[int, int] | None, ...]
    result: RoundResult | None


new_table = quick_constructor(Table)


def lay_out(
    rules: Rules, deal: Deal, leader: int, previous: PastRound | None = None, ply: int = 0
) -> Table:
    """The opening table of a round. It takes only the backs from `deal`."""
    layout = layout_of(rules)
    round_ = Round(
        rules=rules,
        layout=layout,
        number=previous.opening.round.number + 1 if previous else 1,
        leader=leader,
        scores=previous.result.totals if previous else (0,) * rules.players,
        suits=tuple(map(slots_by_color, deal)),
        previous=previous,
    )
    row, nobody = full_row(layout.row_length), (None,) * layout.seats
    return new_table(
        round=round_,
        before=None,
        action=None,
        ply=ply,
        phase=PLAY,
        seat=leader,
        choices=may_lead(rules, row, layout.tricks),
        down=(row,) * layout.seats,
        trick=(),
        tricks=(),
        bids=nobody,
        peeks=nobody,
        result=None,
    )


def lay_out_again(opening: Table, deal: Deal) -> Table:
    """The opening of the same round, with other backs."""
    round_ = opening.round
    return lay_out(round_.rules, deal, round_.leader, round_.previous, opening.ply)


def is_opening(table: Table) -> bool:
    """Whether the round's first card is still to be played."""
    return table.before is None


def player_to_act(table: Table) -> int | None:
    """The player who decides now, if anyone does."""
    return None if table.phase is OVER else table.round.layout.controllers[table.seat]
