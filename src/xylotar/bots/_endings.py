"""The last tricks of a round, solved exactly when every card can be deduced."""

from collections.abc import Hashable, Sequence

from .. import Action, Deal
from .._engine.legality import legal_at
from .._engine.table import Table
from .._engine.turn import step
from .._support.slots import slots_in
from ._clock import Clock
from ._facts import situation

LAST_TRICKS = 3


def is_ending(table: Table) -> bool:
    """Whether so few tricks are left that a search goes through to the end of the round."""
    return table.tricks_left <= LAST_TRICKS


class Ending:
    """Tells whether `player` can hit their bid in this deal, whatever the others do."""

    def __init__(self, deal: Deal, player: int, clock: Clock) -> None:
        self._deal, self._player, self._clock = deal, player, clock
        self._solved: dict[Hashable, bool] = {}

    def sound_actions(self, table: Table) -> Sequence[Action]:
        """The player's actions that keep a sure hit, or all of them if none does."""
        legal = legal_at(table)
        sure = [action for action in legal if self._is_sure(step(table, action, self._deal))]
        return sure or legal

    def _is_sure(self, table: Table) -> bool:
        player = self._player
        bid, won = table.bids[player], table.tricks_won[player]
        row = [self._deal[player][slot] for slot in slots_in(table.down[player])]
        possible_bids = [bid.card] if bid else row
        if not any(won <= card.value <= won + table.tricks_left for card in possible_bids):
            return False
        if table.result:
            return True
        key = situation(table, seats=[player])
        if key not in self._solved:
            self._clock.check()
            outcomes = (self._is_sure(step(table, a, self._deal)) for a in legal_at(table))
            self._solved[key] = any(outcomes) if table.to_act == player else all(outcomes)
        return self._solved[key]
