"""Whether a player can be sure of a goal in the last tricks, with every card known to all.

The others are taken to act as one, against the player. The engine's tables are too slow to search,
so a position here is a few plain values, moved by the rulebook's own functions. Only the order of a
turn is written again, and the tests hold it to the engine.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeAlias

from ._engine.table import MAY_BID, PLAY, Table
from ._rulebook.bidding import forced_bid, is_asked
from ._rulebook.cards import COLOR_INDEX, Deal
from ._rulebook.scoring import hits
from ._rulebook.tricks import beats, may_follow, may_lead
from ._support.slot_sets import SlotSet, slots_in, without
from ._support.values import replaced

LAST_TRICKS = 3
MISS = -1  # Stands for any bid that cannot be hit, or that the goal does not depend on.

Finishes: TypeAlias = frozenset[tuple[int, bool]]
"""The ways in which a seat might end the round: its tricks, and whether it hit."""
Budget: TypeAlias = Callable[[], bool]
"""Is asked before each new position is searched. Once it says no, it must go on saying so."""

# A position, by seat: the cards still down, the value of the bid, and the tricks won.
_Rows: TypeAlias = tuple[SlotSet, ...]
_Bids: TypeAlias = tuple[int | None, ...]
_Won: TypeAlias = tuple[int, ...]
# The trick in play: its leader, the index of its color, and the seat and slot of the card ahead.
_Trick: TypeAlias = tuple[int, int, int, int]

_slots = lru_cache(maxsize=4096)(slots_in)


def is_ending(table: Table) -> bool:
    """Whether so few tricks are left that the round can be solved."""
    return table.tricks_left <= LAST_TRICKS


class Goal(Protocol):
    """What a player wants of the round."""

    @property
    def player(self) -> int:
        """Whose goal it is."""

    @property
    def seats(self) -> Sequence[int]:
        """The seats whose tricks and bids it depends on."""

    def is_met(self, finishes: Sequence[Finishes]) -> bool | None:
        """The answer, given how each of `seats` might end. It may be `None` while that is open."""


class OwnGoal(NamedTuple):
    """To end the round with tricks, and a hit or a miss, that are `wanted`."""

    player: int
    wanted: Callable[[int, bool], bool]

    @property
    def seats(self) -> Sequence[int]:
        """The player's own alone."""
        return (self.player,)

    def is_met(self, finishes: Sequence[Finishes]) -> bool | None:
        """The answer, if every way of ending gives the same."""
        answers = {self.wanted(tricks, hit) for tricks, hit in finishes[0]}
        return answers.pop() if len(answers) == 1 else None


def finishes_at(table: Table, deal: Deal, seat: int) -> Finishes:
    """How a seat might end the round from this table. Some of the ways may be out of reach."""
    made = table.bids[seat]
    cards = [made.card] if made else [deal[seat][slot] for slot in _slots(table.down[seat])]
    values = tuple([card.value for card in cards])
    return _finishes(table.tricks_won[seat], table.tricks_left, values)


@lru_cache(maxsize=4096)
def _finishes(won: int, tricks_left: int, bids: tuple[int, ...]) -> Finishes:
    counts = range(won, won + tricks_left + 1)
    return frozenset([(tricks, hits(tricks, bid)) for tricks in counts for bid in bids])


class Solver:
    """Answers for one goal at any table of the round of `table`, and remembers what it finds."""

    def __init__(self, table: Table, deal: Deal, goal: Goal, budget: Budget = lambda: True) -> None:
        self._round, self._variant, self._deal = table.round, table.round.variant, deal
        self._goal, self._budget = goal, budget
        self._is_watched = [seat in goal.seats for seat in range(self._variant.seats)]
        self._is_ours = [player == goal.player for player in self._variant.controllers]
        self._solved: dict[Hashable, bool] = {}
        self._settled: dict[Hashable, bool | None] = {}

    def is_sure(self, table: Table) -> bool:
        """Whether the goal can be met whatever the others do.

        A yes is always proved. Once the budget is spent, a no may only mean that it is not known.
        """
        rows, left, seat = table.down, table.tricks_left, table.seat
        # What the goal does not depend on is left out, so that more positions are alike.
        won = tuple([n * self._is_watched[each] for each, n in enumerate(table.tricks_won)])
        bids = tuple([bid and self._bid(bid.seat, bid.slot, won, left) for bid in table.bids])
        if (best := table.ahead) is None:
            return self._lead(rows, bids, won, left, seat)
        first = table.trick[0]
        trick = first.seat, COLOR_INDEX[first.card.color], best.seat, best.slot
        if table.phase is PLAY:
            return self._play(rows, bids, won, left, seat, trick)
        may_pass = table.phase is MAY_BID
        return self._choose_bid(rows, bids, won, left, seat, trick, table.choices, may_pass)

    def _lead(self, rows: _Rows, bids: _Bids, won: _Won, left: int, seat: int) -> bool:
        """A trick is to begin, unless the answer is plain already."""
        settled = self._settle(rows, bids, won, left)
        return self._play(rows, bids, won, left, seat, None) if settled is None else settled

    def _play(
        self, rows: _Rows, bids: _Bids, won: _Won, left: int, seat: int, trick: _Trick | None
    ) -> bool:
        """The seat is to play a card."""
        key = rows, bids, won, seat, trick
        if (answer := self._solved.get(key)) is not None:
            return answer
        if not self._budget():
            return False
        row, cards, is_ours = rows[seat], self._deal[seat], self._is_ours[seat]
        if trick is None:
            choices = may_lead(self._round.rules, row, left)
        else:
            choices = may_follow(row, self._round.suits[seat][trick[1]])
        for slot in _slots(choices):
            if trick is None:
                after = seat, COLOR_INDEX[cards[slot].color], seat, slot
            elif beats(cards[slot], self._deal[trick[2]][trick[3]], self._variant.trump):
                after = trick[0], trick[1], seat, slot
            else:
                after = trick
            rest = without(row, slot)
            rows_after = replaced(rows, seat, rest)
            if bids[seat] is not None:
                answer = self._end_turn(rows_after, bids, won, left, seat, after)
            elif forced_bid(rest) is not None:
                answer = self._choose_bid(rows_after, bids, won, left, seat, after, rest, False)
            elif is_asked(self._variant, seat):
                answer = self._choose_bid(rows_after, bids, won, left, seat, after, rest, True)
            else:
                answer = self._end_turn(rows_after, bids, won, left, seat, after)
            if answer is is_ours:  # The seat has found what it wants.
                break
        self._solved[key] = answer = bool(answer)
        return answer

    def _choose_bid(
        self,
        rows: _Rows,
        bids: _Bids,
        won: _Won,
        left: int,
        seat: int,
        trick: _Trick,
        choices: SlotSet,
        may_pass: bool,
    ) -> bool:
        """The seat has played, and may bid. A peek shows nothing new, so it is no step here."""
        is_ours = self._is_ours[seat]
        if may_pass and self._end_turn(rows, bids, won, left, seat, trick) is is_ours:
            return is_ours
        for slot in _slots(choices):
            rows_after = replaced(rows, seat, without(rows[seat], slot))
            bids_after = replaced(bids, seat, self._bid(seat, slot, won, left))
            answer = None
            if self._is_watched[seat] and left > 1:
                answer = self._settle(rows_after, bids_after, won, left)
            if answer is None:
                answer = self._end_turn(rows_after, bids_after, won, left, seat, trick)
            if answer is is_ours:
                return is_ours
        return not is_ours

    def _end_turn(
        self, rows: _Rows, bids: _Bids, won: _Won, left: int, seat: int, trick: _Trick
    ) -> bool:
        """The seat on the left follows, or else the winner collects the trick."""
        leader, _, winner, _ = trick
        if (follower := self._variant.left_of[seat]) != leader:
            return self._play(rows, bids, won, left, follower, trick)
        if self._is_watched[winner]:
            won = replaced(won, winner, won[winner] + 1)
        return self._lead(rows, bids, won, left - 1, winner)

    def _bid(self, seat: int, slot: int, won: _Won, left: int) -> int:
        value = self._deal[seat][slot].value
        return value if self._is_watched[seat] and 0 <= value - won[seat] <= left else MISS

    def _settle(self, rows: _Rows, bids: _Bids, won: _Won, left: int) -> bool | None:
        """The answer, if no play can change it. There always is one after the last trick."""
        seats = self._goal.seats
        key = bids, won, left, *[rows[seat] for seat in seats if bids[seat] is None]
        if key not in self._settled:
            finishes = []
            for seat in seats:
                cards, bid = self._deal[seat], bids[seat]
                values = [cards[n].value for n in _slots(rows[seat])] if bid is None else [bid]
                finishes.append(_finishes(won[seat], left, tuple(values)))
            self._settled[key] = self._goal.is_met(finishes)
        return self._settled[key]
