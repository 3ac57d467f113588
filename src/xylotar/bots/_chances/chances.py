"""The chances at any moment of a view's game."""

from typing import SupportsIndex

from ... import RoundResult, View
from ..._engine.position import table_of
from ..._engine.table import Round
from ..._engine.views import check_view, view_then
from ..._rulebook.scoring import win_share
from ..._support.arguments import integer_up_to
from ...deduction import deduce
from .._endings import can_end_game
from .curves import from_forecasts, from_totals
from .playouts import endings, forecasts

# By tricks left, how far playing the round out is believed. That grows by steps, so that the
# chances do not jump, and is never whole, since real players are not the network.
TRUST = {3: 0.45, 2: 0.75, 1: 0.9}
TRUST_IN_LAST_ROUND = {6: 0.25, 5: 0.45, 4: 0.65, 3: 0.8, 2: 0.85, 1: 0.9}  # It is worth more work.
DOUBT = 0.002  # The players share this much evenly, so that nobody is ruled out before the end.


def win_chances(view: View, *, ply: SupportsIndex | None = None) -> tuple[float, ...]:
    """Each player's chance of winning the game, if everyone goes on like `policy_bot`.

    A shared win counts as a fraction, so the chances add up to 1. Only a finished game has a 0 or
    a 1. Any view will do, and the same view gives the same answer. `ply` asks about an earlier
    moment, as this viewer knew it then. Raises a `ValueError` if the game has not reached it.

    >>> import xylotar as xy
    >>> from xylotar.bots import win_chances
    >>> chances = win_chances(xy.view_for(xy.new_game(4, seed=1), None))
    >>> len(chances), round(sum(chances), 9)
    (4, 1.0)
    """
    check_view(view)
    if ply is not None:
        view = view_then(view, integer_up_to("ply", ply, view.ply))
    table, players = table_of(view), view.rules.players
    if table.result:
        return tuple(_after(table.round, table.result))
    beliefs = deduce(view)
    trust = (TRUST_IN_LAST_ROUND if can_end_game(table) else TRUST).get(table.tricks_left, 0)
    opinions = [(1 - trust, from_forecasts(table, forecasts(beliefs)))]
    if trust:
        opinions += [(trust * weight, _after(table.round, end)) for end, weight in endings(beliefs)]
    mixed = [sum([weight * chances[p] for weight, chances in opinions]) for p in range(players)]
    return tuple([(1 - DOUBT) * chance + DOUBT / players for chance in mixed])


def _after(round_: Round, result: RoundResult) -> list[float]:
    """The chances once a round has its result. If that is a tie, an extra round is to go."""
    if result.winners:
        return [win_share(result.winners, player) for player in range(round_.rules.players)]
    return from_totals(round_, result.totals, rounds=max(round_.rules.rounds - round_.number, 1))
