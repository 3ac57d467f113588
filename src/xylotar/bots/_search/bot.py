"""A player that looks ahead from the learned player's choices, and gives advice."""

import math
import random
from collections.abc import Iterator
from numbers import Real
from typing import SupportsIndex, final

import attrs

from ... import Action, View
from ..._engine.history import tables_since
from ..._engine.position import table_of
from ..._engine.table import Table
from ..._engine.views import check_view, view_then
from ..._support.arguments import check_rng, integer, integer_up_to, wrong_type
from ..._support.errors import bad_argument
from .._play import choices
from .estimates import Decision, Estimate
from .trial import USUAL_SIMULATIONS, Trial


def _to_simulations(value: SupportsIndex | None) -> int | None:
    count = None if value is None else integer("simulations", value)
    if count is not None and count < 1:
        raise bad_argument("simulations", f"must be 1 or more, not {count}")
    return count


def _to_seconds(value: float | None) -> float | None:
    if value is not None and (isinstance(value, bool) or not isinstance(value, Real)):
        raise wrong_type("seconds", "a number or None", value)
    if value is not None and not 0 < value < math.inf:
        raise bad_argument("seconds", f"must be more than 0 and finite, not {value}")
    return value


@final
@attrs.frozen(kw_only=True)
class SearchBot:
    """A bot with a budget for each decision: `simulations`, `seconds`, or whichever ends first.

    A simulation tries one action in one sampled deal. Without `seconds`, the same generator gives
    the same answer. With neither budget it is 150 simulations. Solving an ending has a fixed budget
    of its own, and counts against `seconds` too. However short the time, the search works out the
    odds, asks the network once and solves a very short ending, and `analyze` and `review` take a
    rough look at each action.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar.bots import SearchBot
    >>> view = xy.view_for(xy.new_game(4, seed=1), 0)
    >>> SearchBot(simulations=20)(view, random.Random(0))
    Play(slot=...)
    """

    simulations: int | None = attrs.field(default=None, converter=_to_simulations)
    seconds: float | None = attrs.field(default=None, converter=_to_seconds)

    def __attrs_post_init__(self) -> None:
        if self.simulations is None and self.seconds is None:
            object.__setattr__(self, "simulations", USUAL_SIMULATIONS)

    def __call__(self, view: View, rng: random.Random) -> Action:
        """The action that does best against the other players.

        Raises an `IllegalActionError` if it is not the viewer's turn.
        """
        legal = choices(view)
        check_rng(rng)
        if len(legal) == 1:
            return legal[0]
        return self._trial(view, rng).choice()

    def analyze(self, view: View, rng: random.Random) -> dict[Action, Estimate]:
        """An estimate for each legal action, with the one that the search prefers first.

        The actions are tried on the same deals, and one that is plainly worse is tried no further.
        So some of the budget may be left. Each gets one simulation even if that passes the budget.
        Raises an `IllegalActionError` if it is not the viewer's turn.

        >>> import random
        >>> import xylotar as xy
        >>> from xylotar.bots import SearchBot
        >>> view = xy.view_for(xy.new_game(4, seed=1), 0)
        >>> estimates = SearchBot(simulations=28).analyze(view, random.Random(0))
        >>> len(estimates), {estimate.simulations for estimate in estimates.values()}
        (14, {2})
        """
        choices(view)
        check_rng(rng)
        return self._trial(view, rng).estimates()

    def review(
        self,
        view: View,
        rng: random.Random,
        *,
        since: SupportsIndex = 0,
        until: SupportsIndex | None = None,
    ) -> tuple[Decision, ...]:
        """A verdict on each of the viewer's decisions, from ply `since` to just before `until`.

        Each is judged on what the player knew then, and by the same measure as a hint. The budget
        is the most that one decision may use, though the actions compared always get a simulation
        each. A decision with one legal action is left out. Raises a `ValueError` for a spectator's
        view, or a ply that the game has not reached.

        >>> import random
        >>> import xylotar as xy
        >>> from xylotar import bots
        >>> end = bots.play_out(xy.new_game(3, seed=1), [bots.random_bot] * 3, random.Random(0))
        >>> bot = bots.SearchBot(simulations=24)
        >>> [d.ply for d in bot.review(xy.view_for(end, 0), random.Random(0), until=2)]
        [0, 1]
        """
        check_view(view)
        check_rng(rng)
        # A decision's luck depends on its ply alone, and not on what else is reviewed.
        seed, verdicts = rng.getrandbits(128), []
        for table, played in decisions(view, since, until):
            trial = self._trial(view_then(view, table.ply), random.Random(f"{seed} {table.ply}"))
            verdicts.append(trial.verdict(played))
        return tuple(verdicts)

    def _trial(self, view: View, rng: random.Random) -> Trial:
        return Trial(view, rng, self.simulations, self.seconds)


def decisions(
    view: View, since: SupportsIndex, until: SupportsIndex | None
) -> Iterator[tuple[Table, Action]]:
    """Each table in this range of plies at which the viewer had a choice, and what they chose."""
    player, first = player_of(view), integer_up_to("since", since, view.ply)
    end = view.ply if until is None else integer_up_to("until", until, view.ply)
    for after in tables_since(table_of(view), lambda table: table.ply > first):
        if after.ply > end:
            break
        table, played = after.before, after.action
        if table and played and table.to_act == player and len(table.legal) > 1:
            yield table, played


def player_of(view: View) -> int:
    """Whose view it is. Advice has nothing to say to a spectator."""
    check_view(view)
    if view.player is None:
        raise bad_argument("view", "must be a player's, since a spectator makes no decisions")
    return view.player
