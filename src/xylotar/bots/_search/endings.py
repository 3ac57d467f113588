"""The last tricks of a round, solved exactly when every card can be deduced."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ... import Action, Deal
from ..._engine.table import Table
from ..._engine.turn import step
from ..._rulebook.scoring import score
from ..._solver import MISS, Finishes, Goal, OwnGoal, Solver, finishes_at
from .clock import Clock

# All that one decision may search, whatever its budget. It takes about as long as the usual
# simulations of a first lead. A count, unlike a time, keeps the answer repeatable.
MOST_POSITIONS = 100_000


def can_end_game(table: Table) -> bool:
    """Whether this round may turn out to be the last."""
    return table.round.number >= table.round.rules.rounds


class Proof(NamedTuple):
    """What solving has shown about the actions at one table."""

    sound: Sequence[Action]  # those that keep the best goal that is sure; all, if none is
    wins: Sequence[Action] = ()  # the same, if that goal is to win the game
    gives_up_win: Sequence[Action] = ()  # those that are known to throw away a sure win


class Ending:
    """Looks for what the player to act at `table` can be sure of: a win, or else a hit.

    While the game might still be won, no hit is looked for. It could cost a likely win, so the
    simulations decide.
    """

    def __init__(self, table: Table, deal: Deal, clock: Clock) -> None:
        variant, rules = table.round.variant, table.round.rules
        player = variant.controllers[table.seat]
        goals: list[Goal] = []
        won = table.tricks_won[player]
        if can_end_game(table) and (win := WinGoal(table, deal, player, alone=True)).is_in_reach:
            goals.append(win)
            if table.round.number - rules.rounds == rules.max_extra_rounds:
                goals.append(WinGoal(table, deal, player, alone=False))
        # With a small bonus, the tricks that a sure hit gives up could be worth more than it.
        elif variant.points(won, True) >= variant.points(won + table.tricks_left, False):
            goals.append(OwnGoal(player, lambda _, hit: hit))
        self._solvers = [(goal, Solver(table, deal, goal, self._spend)) for goal in goals]
        self._deal, self._clock = deal, clock
        self._positions, self._is_spent = 0, False

    def prove(self, table: Table, actions: Sequence[Action]) -> Proof:
        """Solve each of the player's actions, in this order for as long as the budget lasts."""
        tables = {action: step(table, action, self._deal) for action in actions}
        for goal, solver in self._solvers:
            sound, refuted = [], []
            for action in actions:
                if solver.is_sure(tables[action]):
                    sound.append(action)
                elif not self._is_spent:
                    refuted.append(action)
            if sound:
                return Proof(sound, sound, refuted) if isinstance(goal, WinGoal) else Proof(sound)
        return Proof(actions)

    def _spend(self) -> bool:
        self._positions += 1
        self._is_spent = self._positions > MOST_POSITIONS or self._clock.is_up()
        return not self._is_spent


class WinGoal:
    """To win the game with a round that can end it: `alone`, or else with any share."""

    def __init__(self, table: Table, deal: Deal, player: int, *, alone: bool) -> None:
        self.player, self._round, self._alone = player, table.round, alone
        players = range(table.round.rules.players)
        totals = [self._totals(seat, finishes_at(table, deal, seat)) for seat in players]
        # Whoever cannot catch up with the player makes no difference.
        self.seats = [seat for seat in players if max(totals[seat]) >= min(totals[player])]
        self.is_in_reach = max(totals[player]) >= max(map(min, totals))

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
