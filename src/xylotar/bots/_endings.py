"""The last tricks of a round, solved exactly in every deal that fits a view."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import chain, product
from typing import NamedTuple

from .. import Action, Card, Deal, View
from .._engine.position import table_of
from .._engine.table import Table
from .._rulebook.cards import CARDS
from .._rulebook.scoring import can_share_win, score
from .._solver import MISS, Finishes, Goal, OwnGoal, Solver, all_met, finishes_at, is_ending
from ..deduction import Beliefs, deduce

# All that one decision may search, in all its deals and whatever its budget. A count, unlike a
# time, keeps the answer repeatable.
MOST_POSITIONS = 100_000
FEWEST_POSITIONS = 200  # These are searched even if time is up. Most last two tricks need fewer.
MOST_DEALS = 32  # Very few endings have more, and little is sure in those.


def can_end_game(table: Table) -> bool:
    """Whether this round may turn out to be the last."""
    return table.round.number >= table.round.rules.rounds


class Win(IntEnum):
    """How much of a win is sure."""

    NONE = 0
    SHARED = 1
    ALONE = 2


class Proof(NamedTuple):
    """What solving has shown about the actions at one table, with the best score first."""

    sound: Sequence[Action]  # those that keep the most that is sure; all, if nothing is
    hits: Sequence[Action]  # the same, if that includes a hit
    wins: Sequence[Action] = ()  # those that keep the best win that is sure, with a hit or not
    gives_up_win: Sequence[Action] = ()  # those that are known to throw that win away


class Ending:
    """Looks for what the player to act can be sure of: winning alone, a shared win, a hit.

    Among the actions that keep a win, one that also keeps a hit is better. While a win is possible
    but not sure, no hit is looked for. It could cost a likely win, so the simulations decide.
    Nothing is looked for before the last tricks, or if too many deals fit.
    """

    def __init__(self, beliefs: Beliefs, is_late: Callable[[], bool] = lambda: False) -> None:
        self._positions, self._is_spent, self._is_late = 0, False, is_late
        self._wins: dict[Win, Solver] = {}
        self._hits: dict[Win, Solver] = {}  # for a hit together with so much of a win
        table = table_of(beliefs.view)
        if not is_ending(table) or beliefs.count > MOST_DEALS:
            return
        deals, player = _deals_that_fit(beliefs), table.round.variant.controllers[table.seat]
        goals = _wins_in_reach(table, deals, player)
        self._wins = {win: Solver(table, deals, goal, self._spend) for win, goal in goals.items()}
        if _is_hit_worth_most(table, player):
            hit = OwnGoal(player, lambda _, hit: hit)
            for win, goal in goals.items():
                self._hits[win] = Solver(table, deals, Both(goal, hit), self._spend)
            if not goals:
                self._hits[Win.NONE] = Solver(table, deals, hit, self._spend)

    def prove(self, table: Table, scores: Mapping[Action, float]) -> Proof:
        """Solve each action at the view's table, best score first, while the budget lasts."""
        actions = sorted(scores, key=scores.__getitem__, reverse=True)
        for win, solver in self._wins.items():
            wins, refuted = [], []
            for action in actions:
                if solver.is_sure(table, action, ()):
                    wins.append(action)
                elif not self._is_spent:
                    refuted.append(action)
            if wins:
                hits = list(_sure(self._hits.get(win), table, wins))
                return Proof(hits or wins, hits, wins, refuted)
        hits = list(_sure(self._hits.get(Win.NONE), table, actions))
        return Proof(hits or actions, hits)

    def best(self, table: Table, scores: Mapping[Action, float], deal: Deal = ()) -> Action:
        """The first action that `prove` would call sound, with no more solving than that needs.

        A table later than the view's needs the `deal` that led there, for what the player has seen.
        """
        actions = sorted(scores, key=scores.__getitem__, reverse=True)
        for win, solver in self._wins.items():
            for action in _sure(solver, table, actions, deal):
                rest = actions[actions.index(action) :]
                return next(_sure(self._hits.get(win), table, rest, deal), action)
        return next(_sure(self._hits.get(Win.NONE), table, actions, deal), actions[0])

    def keeps(self, win: Win, table: Table, action: Action) -> bool:
        """Whether the action at the view's table is proved to keep at least this much of a win."""
        return action in _sure(self._wins.get(win), table, [action])

    def _spend(self) -> bool:
        self._positions += 1
        may_stop = self._positions > FEWEST_POSITIONS
        self._is_spent = self._positions > MOST_POSITIONS or (may_stop and self._is_late())
        return not self._is_spent


def _sure(
    solver: Solver | None, table: Table, actions: Sequence[Action], deal: Deal = ()
) -> Iterator[Action]:
    """The actions that are sure of the solver's goal, solved as they are asked for."""
    return (action for action in actions if solver and solver.is_sure(table, action, deal))


def win_kept(view: View, action: Action) -> Win:
    """The best win that this action of the viewer is proved to keep."""
    table, beliefs = table_of(view), deduce(view)
    for win in Win.ALONE, Win.SHARED:
        # Each has a whole budget, so that no proof of a review is lost.
        if Ending(beliefs).keeps(win, table, action):
            return win
    return Win.NONE


def _deals_that_fit(beliefs: Beliefs) -> list[Deal]:
    """Every way to give each card a value that it can have, with sorted rows and no card twice."""
    deals: list[Deal] = [()]
    for seat, slots in enumerate(beliefs.view.rows):
        rows: list[tuple[Card, ...]] = [()]
        for slot, seen in enumerate(slots):
            cards = [CARDS[seen.color][value] for value in beliefs.odds(seat, slot)]
            rows = [(*row, c) for row in rows for c in cards if not row or row[-1].value >= c.value]
        longer = [(*deal, row) for deal in deals for row in rows]
        deals = [deal for deal in longer if len(set(chain(*deal))) == len(deal) * len(slots)]
    return deals


def _wins_in_reach(table: Table, deals: Sequence[Deal], player: int) -> dict[Win, Goal]:
    """The wins that this round might still bring, the best first."""
    if not can_end_game(table):
        return {}
    alone = WinGoal(table, deals, player, alone=True)
    starts = [[finishes_at(table, deal, seat) for seat in alone.seats] for deal in deals]
    if all(alone.is_met(finishes) is False for finishes in starts):
        return {}
    if can_share_win(table.round.rules, table.round.number):
        return {Win.ALONE: alone, Win.SHARED: WinGoal(table, deals, player, alone=False)}
    return {Win.ALONE: alone}


def _is_hit_worth_most(table: Table, player: int) -> bool:
    """With a small bonus, the tricks that a sure hit gives up could be worth more than it."""
    won, points = table.tricks_won[player], table.round.variant.points
    return points(won, True) >= points(won + table.tricks_left, False)


class Both:
    """To meet a goal and one of the same player's own, by the same play."""

    def __init__(self, goal: Goal, own: OwnGoal) -> None:
        self.player, self.seats, self._goal, self._own = goal.player, goal.seats, goal, own

    def is_met(self, finishes: Sequence[Finishes]) -> bool | None:
        """Whether both are met, or `None` while that is open."""
        own = [finishes[self.seats.index(self.player)]]
        return all_met([self._goal.is_met(finishes), self._own.is_met(own)])


class WinGoal:
    """To win the game with a round that can end it: `alone`, or else with any share."""

    def __init__(self, table: Table, deals: Sequence[Deal], player: int, *, alone: bool) -> None:
        self.player, self._round, self._alone = player, table.round, alone
        players = range(table.round.rules.players)
        totals: list[list[int]] = [[] for _ in players]
        for seat, deal in product(players, deals):
            totals[seat] += self._totals(seat, finishes_at(table, deal, seat))
        # Whoever cannot catch up with the player makes no difference.
        self.seats = [seat for seat in players if max(totals[seat]) >= min(totals[player])]

    def is_met(self, finishes: Sequence[Finishes]) -> bool | None:
        """The rulebook's answer at the end. Before then there is one if a lead is out of reach."""
        by_seat = dict(zip(self.seats, finishes, strict=True))
        if all(len(ways) == 1 for ways in finishes):
            return self._wins({seat: finish for seat, (finish,) in by_seat.items()})
        own = self._totals(self.player, by_seat.pop(self.player))
        rivals = [self._totals(seat, ways) for seat, ways in by_seat.items()]
        if all(max(totals) < min(own) for totals in rivals):
            return True
        return False if any(min(totals) > max(own) for totals in rivals) else None

    def _totals(self, seat: int, finishes: Finishes) -> list[int]:
        before, points = self._round.scores[seat], self._round.variant.points
        return [before + points(tricks, hit) for tricks, hit in finishes]

    def _wins(self, finishes: Mapping[int, tuple[int, bool]]) -> bool:
        round_ = self._round
        ends = [finishes.get(seat, (0, False)) for seat in range(round_.variant.seats)]
        won = tuple([tricks for tricks, _ in ends])
        bids = [tricks if hit else MISS for tricks, hit in ends]
        winners = score(round_.rules, round_.number, round_.scores, won, bids).winners
        return winners == (self.player,) if self._alone else self.player in winners
