"""The last tricks of a round, solved exactly in every deal that fits a view."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain, product
from typing import NamedTuple

from .. import Action, Card, Deal
from .._engine.position import table_of
from .._engine.table import Table
from .._rulebook.cards import CARDS
from .._rulebook.scoring import can_share_win, score
from .._solver import MISS, Finishes, Goal, OwnGoal, Solver, finishes_at, is_ending
from ..deduction import Beliefs

# All that one decision may search, in all its deals and whatever its budget. It takes about as long
# as the usual simulations of a first lead. A count, unlike a time, keeps the answer repeatable.
MOST_POSITIONS = 100_000
FEWEST_POSITIONS = 200  # These are searched even if time is up. Most last two tricks need fewer.
MOST_DEALS = 32  # Very few endings have more, and little is sure in those.


def can_end_game(table: Table) -> bool:
    """Whether this round may turn out to be the last."""
    return table.round.number >= table.round.rules.rounds


class Proof(NamedTuple):
    """What solving has shown about the actions at one table, with the best score first."""

    sound: Sequence[Action]  # those that keep the best goal that is sure; all, if none is
    wins: Sequence[Action] = ()  # the same, if that goal is to win the game
    gives_up_win: Sequence[Action] = ()  # those that are known to throw away a sure win


class Ending:
    """Looks for what the player to act can be sure of: a win, or else a hit.

    While the game might still be won, no hit is looked for. It could cost a likely win, so the
    simulations decide. Nothing is looked for before the last tricks, or if too many deals fit.
    """

    def __init__(self, beliefs: Beliefs, is_late: Callable[[], bool] = lambda: False) -> None:
        table = table_of(beliefs.view)
        can_solve = is_ending(table) and beliefs.count <= MOST_DEALS
        deals = deals_that_fit(beliefs) if can_solve else []
        goals = _goals(table, deals) if can_solve else []
        self._solvers = [(goal, Solver(table, deals, goal, self._spend)) for goal in goals]
        self._positions, self._is_spent, self._is_late = 0, False, is_late

    def prove(self, table: Table, scores: Mapping[Action, float], deal: Deal = ()) -> Proof:
        """Solve each of the player's actions, best score first, for as long as the budget lasts.

        A table later than the view's needs the `deal` that led there, for what the player has seen.
        """
        actions = sorted(scores, key=scores.__getitem__, reverse=True)
        for goal, solver in self._solvers:
            sound, refuted = [], []
            for action in actions:
                if solver.is_sure(table, action, deal):
                    sound.append(action)
                elif not self._is_spent:
                    refuted.append(action)
            if sound:
                return Proof(sound, sound, refuted) if isinstance(goal, WinGoal) else Proof(sound)
        return Proof(actions)

    def _spend(self) -> bool:
        self._positions += 1
        may_stop = self._positions > FEWEST_POSITIONS
        self._is_spent = self._positions > MOST_POSITIONS or (may_stop and self._is_late())
        return not self._is_spent


def deals_that_fit(beliefs: Beliefs) -> list[Deal]:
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


def _goals(table: Table, deals: Sequence[Deal]) -> list[Goal]:
    """What is worth being sure of, the best first."""
    variant = table.round.variant
    player = variant.controllers[table.seat]
    if can_end_game(table):
        win = WinGoal(table, deals, player, alone=True)
        starts = [[finishes_at(table, deal, seat) for seat in win.seats] for deal in deals]
        if any(win.is_met(finishes) is not False for finishes in starts):
            if can_share_win(table.round.rules, table.round.number):
                return [win, WinGoal(table, deals, player, alone=False)]
            return [win]
    # With a small bonus, the tricks that a sure hit gives up could be worth more than it.
    won = table.tricks_won[player]
    if variant.points(won, True) >= variant.points(won + table.tricks_left, False):
        return [OwnGoal(player, lambda _, hit: hit)]
    return []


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
