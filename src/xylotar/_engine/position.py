"""What the host's state and a player's view both tell."""

import attrs

from .._rulebook.actions import Action
from .._rulebook.bidding import is_asked_again
from .._rulebook.cards import Card
from .._rulebook.options import Rules
from .._rulebook.scoring import RoundResult
from .._rulebook.tricks import Trick
from .._support.values import Value
from .history import all_actions
from .table import MAY_BID, OVER, Phase, Table


@attrs.frozen(eq=False, repr=False, match_args=False)
class Position(Value):
    """The public facts of a game at one moment: the base of `State` and `View`."""

    _table: Table

    @property
    def rules(self) -> Rules:
        """How the game was set up."""
        return self._table.round.rules

    @property
    def phase(self) -> Phase:
        """What kind of decision is due."""
        return self._table.phase

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._table.phase is OVER

    @property
    def ply(self) -> int:
        """How many actions the game has had. A new game is at ply 0."""
        return self._table.ply

    @property
    def event_count(self) -> int:
        """How many events the game has had."""
        return self._table.event_count

    @property
    def round_number(self) -> int:
        """The round in play, from 1; the last one once the game is over."""
        return self._table.round.number

    @property
    def round_leader(self) -> int:
        """The player who led, or is to lead, this round's first trick."""
        return self._table.round.leader

    @property
    def to_act(self) -> int | None:
        """The player who decides now; `None` once the game is over."""
        return self._table.to_act

    @property
    def seat_to_act(self) -> int | None:
        """The seat that `to_act` decides for. They differ only in the two-player game."""
        return None if self._table.phase is OVER else self._table.seat

    @property
    def can_wait(self) -> bool:
        """Whether the player to act may pass, and that seat will be asked again this round."""
        table = self._table
        return table.phase is MAY_BID and is_asked_again(table.down[table.seat])

    @property
    def trick(self) -> Trick | None:
        """The trick in play; `None` until a card is led."""
        ahead = self._table.ahead
        return Trick(self._table.trick, ahead.seat) if ahead else None

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """This round's collected tricks."""
        return self._table.tricks

    @property
    def tricks_left(self) -> int:
        """How many tricks this round still has, counting the one in play; 0 once it is all over."""
        return self._table.tricks_left

    @property
    def last_trick(self) -> Trick | None:
        """The last collected trick, even if it was the round before's."""
        if self._table.tricks:
            return self._table.tricks[-1]
        previous = self._table.round.previous
        return previous.last_trick if previous else None

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """How many tricks each seat has collected this round."""
        return self._table.tricks_won

    @property
    def bids(self) -> tuple[Card | None, ...]:
        """Each seat's bid this round, once it is made."""
        return tuple([bid.card if bid else None for bid in self._table.bids])

    @property
    def peeks(self) -> tuple[tuple[int, int] | None, ...]:
        """The two slots that each seat has looked at this round, if it has."""
        return self._table.peeks

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's total over the finished rounds."""
        result = self._table.result
        return result.totals if result else self._table.round.scores

    @property
    def results(self) -> tuple[RoundResult, ...]:
        """The finished rounds, in order. Built on each call."""
        return self._table.results()

    @property
    def winners(self) -> tuple[int, ...]:
        """The players who won; empty until the game is over."""
        return self._table.result.winners if self._table.result else ()

    @property
    def history(self) -> tuple[Action, ...]:
        """Every action so far. Built on each call."""
        return all_actions(self._table)

    def _summary(self) -> str:
        turn = f"winners={self.winners}" if self.is_over else f"to_act={self.to_act}"
        due = "is_sorting" if self._table.is_sorting else f"phase={self.phase} {turn}"
        return (
            f"players={self.rules.players} round={self.round_number} ply={self.ply} "
            f"{due} scores={self.scores}"
        )


def table_of(position: Position) -> Table:
    """The public table of a state or a view."""
    return position._table
