"""The public table: all that everyone has seen of a round, and nothing else.

The positions that wrap a table do its comparing, hashing and pickling. A table has no secret,
but is sealed all the same: it links to every earlier one, so in full it would print as megabytes.
"""

from enum import StrEnum

import attrs

from .._rulebook.actions import Action
from .._rulebook.bidding import was_forced
from .._rulebook.cards import Deal
from .._rulebook.options import Rules, variant_of
from .._rulebook.scoring import RoundResult
from .._rulebook.tricks import PlayedCard, Trick, count_tricks, may_lead, plays_of, winning_play
from .._rulebook.variant import Variant
from .._support.secrecy import sealed
from .._support.slot_sets import NO_SLOTS, SlotSet, full_row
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


@sealed
@attrs.frozen(eq=False)
class PastRound:
    """A finished round: enough to report it, and to play it through again."""

    opening: "Table"
    actions: tuple[Action, ...]
    result: RoundResult
    last_trick: Trick
    event_count: int


@sealed
@attrs.frozen(eq=False)
class Round:
    """What stays the same from one deal to the next."""

    rules: Rules
    variant: Variant
    number: int
    leader: int
    scores: tuple[int, ...]
    suits: tuple[tuple[SlotSet, ...], ...]  # the backs: by seat, where each color lies
    previous: PastRound | None


@sealed
@attrs.define(eq=False, weakref_slot=False)
class Table:
    """One moment of a round. Once the round is played out, it is `OVER` and has a result.

    Nothing changes a table. It is not frozen only because that would make each move far slower.
    """

    round: Round
    before: "Table | None"  # None at the opening of a round
    action: Action | None  # what led here from `before`
    ply: int
    phase: Phase
    seat: int
    choices: SlotSet  # the slots that `seat` may play, peek at or bid
    legal: tuple[Action, ...]  # the same as actions, by rising slot
    down: tuple[SlotSet, ...]  # by seat, the cards still in the row
    trick: tuple[PlayedCard, ...]
    tricks: tuple[Trick, ...]
    bids: tuple[PlayedCard | None, ...]
    peeks: tuple[tuple[int, int] | None, ...]
    result: RoundResult | None

    @property
    def is_opening(self) -> bool:
        """Whether the round's first card is still to be played."""
        return self.before is None

    @property
    def is_sorting(self) -> bool:
        """Whether the round waits for its sorters. Only then has an opening no legal action."""
        return self.before is None and not self.legal

    @property
    def to_act(self) -> int | None:
        """The player who decides now, if anyone does."""
        return None if self.phase is OVER else self.round.variant.controllers[self.seat]

    @property
    def ahead(self) -> PlayedCard | None:
        """The card that is winning the trick in play; `None` until one is led."""
        return winning_play(self.trick, self.round.variant.trump) if self.trick else None

    @property
    def waiting(self) -> int:
        """How many seats after this one are still to play in this trick."""
        return self.round.variant.seats - len(self.trick) - (self.phase is PLAY)

    @property
    def tricks_left(self) -> int:
        """How many tricks are still to be collected, counting the one in play."""
        return self.round.variant.tricks_per_round - len(self.tricks)

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """How many tricks each seat has collected."""
        return count_tricks(self.tricks, self.round.variant.seats)

    @property
    def event_count(self) -> int:
        """How many events the game has had. It counts what `events` builds."""
        past = self.round.previous
        earlier = past.event_count if past else 0
        dealt = not self.is_sorting
        actions = self.ply - (past.opening.ply + len(past.actions) if past else 0)
        forced_bids = sum([was_forced(self.peeks[bid.seat]) for bid in self.bids if bid])
        scored = self.result is not None
        ended = self.result is not None and bool(self.result.winners)
        return earlier + dealt + actions + forced_bids + len(self.tricks) + scored + ended

    def past_rounds(self) -> list[PastRound]:
        """The rounds before this one, in order."""
        rounds, table = [], self
        while past := table.round.previous:
            rounds.append(past)
            table = past.opening
        return rounds[::-1]

    def past_deals(self) -> tuple[Deal, ...]:
        """The deals of those rounds, which everyone has seen in full."""
        return tuple([past.result.deal for past in self.past_rounds()])

    def results(self) -> tuple[RoundResult, ...]:
        """The result of each finished round, in order."""
        earlier = tuple([past.result for past in self.past_rounds()])
        return (*earlier, self.result) if self.result else earlier

    def first_leader(self) -> int:
        """The player who led the first trick of the game."""
        earlier = self.past_rounds()
        return (earlier[0].opening if earlier else self).round.leader

    def with_backs_of(self, deal: Deal, *, is_sorting: bool = False) -> "Table":
        """This opening of a round, laid out again."""
        round_ = self.round
        return lay_out(round_.rules, deal, round_.leader, round_.previous, self.ply, is_sorting)


def lay_out(
    rules: Rules,
    deal: Deal,
    leader: int,
    previous: PastRound | None = None,
    ply: int = 0,
    is_sorting: bool = False,
) -> Table:
    """The opening table of a round. It takes only the backs from `deal`."""
    variant = variant_of(rules)
    round_ = Round(
        rules=rules,
        variant=variant,
        number=previous.opening.round.number + 1 if previous else 1,
        leader=leader,
        scores=previous.result.totals if previous else (0,) * rules.players,
        suits=tuple(map(slots_by_color, deal)),
        previous=previous,
    )
    row, nobody = full_row(variant.row_length), (None,) * variant.seats
    choices = NO_SLOTS if is_sorting else may_lead(rules, row, variant.tricks_per_round)
    return Table(
        round=round_,
        before=None,
        action=None,
        ply=ply,
        phase=PLAY,
        seat=leader,
        choices=choices,
        legal=plays_of(choices),
        down=(row,) * variant.seats,
        trick=(),
        tricks=(),
        bids=nobody,
        peeks=nobody,
        result=None,
    )
