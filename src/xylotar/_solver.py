"""Whether a player can be sure of a goal in the last tricks, when one deal fits or a few do.

The others are taken to see every card, and to act as one against the player. The engine's tables
are too slow to search, so a position here is a few plain values, moved by the rulebook's own
functions. Only the order of a turn is written again, and the tests hold it to the engine.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple, Protocol, TypeAlias

from ._engine.table import MAY_BID, PLAY, Table
from ._engine.turn import step
from ._rulebook.actions import Action
from ._rulebook.bidding import forced_bid, is_asked, neighbors
from ._rulebook.cards import COLOR_INDEX, Card, Deal
from ._rulebook.scoring import hits
from ._rulebook.tricks import beats, may_follow, may_lead
from ._support.slot_sets import SlotSet, full_row, has, highest, set_of, slots_in, without
from ._support.values import replaced

LAST_TRICKS = 3
MISS = -1  # Stands for any bid that cannot be hit, or that the goal does not depend on.

Finishes: TypeAlias = frozenset[tuple[int, bool]]
"""The ways in which a seat might end the round: its tricks, and whether it hit."""
Budget: TypeAlias = Callable[[], bool]
"""Is asked before each new position is searched. Once it says no, it must go on saying so."""

_Deals: TypeAlias = int  # Those that the player still thinks possible, by number, as bits.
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


def all_met(answers: Collection[bool | None]) -> bool | None:
    """No if any answer is no, and otherwise open while any is."""
    return False if False in answers else None if None in answers else True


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
    """Answers for one goal at any table of the round of `table`, and remembers what it finds.

    The player knows only that the cards lie as in one of `deals`. Each card that they see splits
    the deals that are still possible by its value, and the goal must be met in every part.
    """

    def __init__(
        self, table: Table, deals: Sequence[Deal], goal: Goal, budget: Budget = lambda: True
    ) -> None:
        self._round, self._variant, self._deals = table.round, table.round.variant, deals
        self._goal, self._budget = goal, budget
        self._is_watched = [seat in goal.seats for seat in range(self._variant.seats)]
        self._is_ours = [player == goal.player for player in self._variant.controllers]
        self._split = cache(partial(_split, deals))
        self._in_doubt = [
            (seat, slot)
            for seat, row in enumerate(table.down)
            for slot in _slots(row)
            if any(deal[seat][slot] != deals[0][seat][slot] for deal in deals)
        ]
        self._solved: dict[Hashable, bool] = {}
        # By seat and choices, the card that last decided them. It often does so again.
        self._decided: dict[tuple[int, SlotSet], int] = {}
        self._settled: dict[Hashable, bool | None] = {}

    def is_sure(self, table: Table, action: Action, deal: Deal) -> bool:
        """Whether the goal can be met after this action, whatever the others do.

        `table` was reached in `deal`, which tells only what the player has seen on the way.
        A yes is always proved. Once the budget is spent, a no may only mean that it is not known.
        """
        for number in _slots(self._alike(table, deal)):
            after = step(table, action, self._deals[number])
            if not self._resume(after, self._alike(after, self._deals[number])):
                return False
        return True

    def _alike(self, table: Table, deal: Deal) -> _Deals:
        """The deals that the player cannot tell from this one at this table."""
        player, deals = self._goal.player, full_row(len(self._deals))
        peeked = [(player, slot) for slot in table.peeks[player] or ()]
        for seat, slot in self._in_doubt:
            if not has(table.down[seat], slot) or (seat, slot) in peeked:
                parts = self._split(deals, seat, slot)
                deals = next(part for part, card in parts if card == deal[seat][slot])
        return deals

    def _resume(self, table: Table, deals: _Deals) -> bool:
        """Take up the search wherever in a turn the table stands."""
        rows, left, seat = table.down, table.tricks_left, table.seat
        # What the goal does not depend on is left out, so that more positions are alike.
        won = tuple([n * self._is_watched[each] for each, n in enumerate(table.tricks_won)])
        bids = tuple([bid and self._bid(bid.seat, bid.card, won, left) for bid in table.bids])
        if (best := table.ahead) is None:
            return self._lead(deals, rows, bids, won, left, seat)
        first = table.trick[0]
        trick = first.seat, COLOR_INDEX[first.card.color], best.seat, best.slot
        if table.phase is PLAY:
            return self._play(deals, rows, bids, won, left, seat, trick)
        if table.phase is MAY_BID:
            return self._may_bid(deals, rows, bids, won, left, seat, trick)
        return self._choose_bid(deals, rows, bids, won, left, seat, trick, table.choices)

    def _lead(
        self, deals: _Deals, rows: _Rows, bids: _Bids, won: _Won, left: int, seat: int
    ) -> bool:
        """A trick is to begin, unless the answer is plain already."""
        settled = self._settle(deals, rows, bids, won, left)
        return self._play(deals, rows, bids, won, left, seat, None) if settled is None else settled

    def _play(
        self,
        deals: _Deals,
        rows: _Rows,
        bids: _Bids,
        won: _Won,
        left: int,
        seat: int,
        trick: _Trick | None,
    ) -> bool:
        """The seat is to play a card."""
        key = deals, rows, bids, won, seat, trick
        if (answer := self._solved.get(key)) is not None:
            return answer
        if not self._budget():
            return False
        row, is_ours = rows[seat], self._is_ours[seat]
        if trick is None:
            choices = may_lead(self._round.rules, row, left)
        else:
            choices = may_follow(row, self._round.suits[seat][trick[1]])
            ahead = self._deals[highest(deals)][trick[2]][trick[3]]  # It is alike in all of them.
        for slot in _starting_with(self._decided.get((seat, choices)), choices):
            rest = without(row, slot)
            rows_after = replaced(rows, seat, rest)
            for part, card in self._split(deals, seat, slot):
                if trick is None:
                    after = seat, COLOR_INDEX[card.color], seat, slot
                elif beats(card, ahead, self._variant.trump):
                    after = trick[0], trick[1], seat, slot
                else:
                    after = trick
                if bids[seat] is not None:
                    answer = self._end_turn(part, rows_after, bids, won, left, seat, after)
                elif forced_bid(rest) is not None:
                    answer = self._choose_bid(part, rows_after, bids, won, left, seat, after, rest)
                elif is_asked(self._variant, seat):
                    answer = self._may_bid(part, rows_after, bids, won, left, seat, after)
                else:
                    answer = self._end_turn(part, rows_after, bids, won, left, seat, after)
                if not answer:
                    break
            if answer is is_ours:  # The seat has found what it wants.
                self._decided[seat, choices] = slot
                break
        self._solved[key] = answer = bool(answer)
        return answer

    def _may_bid(
        self,
        deals: _Deals,
        rows: _Rows,
        bids: _Bids,
        won: _Won,
        left: int,
        seat: int,
        trick: _Trick,
    ) -> bool:
        """The seat has played, and may pass or peek."""
        is_ours = self._is_ours[seat]
        if self._end_turn(deals, rows, bids, won, left, seat, trick) is is_ours:
            return is_ours
        if not is_ours:  # Its peek shows the player nothing, and can lead to any bid.
            return self._choose_bid(deals, rows, bids, won, left, seat, trick, rows[seat])
        return any(
            all(
                self._choose_bid(part, rows, bids, won, left, seat, trick, set_of((high, low)))
                for half_seen, _ in self._split(deals, seat, high)
                for part, _ in self._split(half_seen, seat, low)
            )
            for high, low in neighbors(rows[seat])
        )

    def _choose_bid(
        self,
        deals: _Deals,
        rows: _Rows,
        bids: _Bids,
        won: _Won,
        left: int,
        seat: int,
        trick: _Trick,
        choices: SlotSet,
    ) -> bool:
        """The seat is to turn up one of `choices` as its bid."""
        is_ours = self._is_ours[seat]
        for slot in _slots(choices):
            rows_after = replaced(rows, seat, without(rows[seat], slot))
            for part, card in self._split(deals, seat, slot):
                bids_after = replaced(bids, seat, self._bid(seat, card, won, left))
                answer = None
                if self._is_watched[seat] and left > 1:
                    answer = self._settle(part, rows_after, bids_after, won, left)
                if answer is None:
                    answer = self._end_turn(part, rows_after, bids_after, won, left, seat, trick)
                if not answer:
                    break
            if answer is is_ours:
                return is_ours
        return not is_ours

    def _end_turn(
        self,
        deals: _Deals,
        rows: _Rows,
        bids: _Bids,
        won: _Won,
        left: int,
        seat: int,
        trick: _Trick,
    ) -> bool:
        """The seat on the left follows, or else the winner collects the trick."""
        leader, _, winner, _ = trick
        if (follower := self._variant.left_of[seat]) != leader:
            return self._play(deals, rows, bids, won, left, follower, trick)
        if self._is_watched[winner]:
            won = replaced(won, winner, won[winner] + 1)
        return self._lead(deals, rows, bids, won, left - 1, winner)

    def _bid(self, seat: int, card: Card, won: _Won, left: int) -> int:
        value = card.value
        return value if self._is_watched[seat] and 0 <= value - won[seat] <= left else MISS

    def _settle(self, deals: _Deals, rows: _Rows, bids: _Bids, won: _Won, left: int) -> bool | None:
        """The answer, if no play can change it. There always is one after the last trick."""
        seats = self._goal.seats
        key = deals, bids, won, left, *[rows[seat] for seat in seats if bids[seat] is None]
        if key not in self._settled:
            answers = set()
            for number in _slots(deals):
                finishes = []
                for seat in seats:
                    cards, bid = self._deals[number][seat], bids[seat]
                    values = [cards[n].value for n in _slots(rows[seat])] if bid is None else [bid]
                    finishes.append(_finishes(won[seat], left, tuple(values)))
                answers.add(self._goal.is_met(finishes))
            self._settled[key] = all_met(answers)
        return self._settled[key]


@lru_cache(maxsize=4096)
def _starting_with(first: int | None, slots: SlotSet) -> list[int]:
    return sorted(slots_in(slots), key=lambda slot: slot != first)


def _split(every: Sequence[Deal], deals: _Deals, seat: int, slot: int) -> list[tuple[_Deals, Card]]:
    """Each card that this slot holds in any of `deals`, after those of them in which it does."""
    numbers = defaultdict(list)
    for number in _slots(deals):
        numbers[every[number][seat][slot]].append(number)
    return [(set_of(numbers[card]), card) for card in numbers]
