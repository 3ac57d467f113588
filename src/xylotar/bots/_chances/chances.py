"""The chances at any moment of a view's game."""

from typing import SupportsIndex

from ... import RoundResult, View
from ..._engine.position import table_of
from ..._engine.views import check_view, view_then
from ..._rulebook.scoring import win_share
from ..._support.arguments import integer_up_to
from ...deduction import deduce
from .._endings import can_end_game
from .curves import from_forecasts, from_totals
from .playouts import endings, forecasts

# By tricks left, how far playing the round out is believed. That grows by steps, so that the
# chances do not jump, and is never whole, since real players are not the network.
TRUST = {6: 0.25, 5: 0.4, 4: 0.55, 3: 0.65, 2: 0.75, 1: 0.9}
# People upset the network's plans, so the bare points count this much for each trick to come.
UPSET, MOST_UPSET = 0.02, 0.08
DOUBT = 0.0005  # Each player gets this much, so that nobody is ruled out before the end.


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
    table, players, left = table_of(view), view.rules.players, view.tricks_left
    if table.result:
        return tuple(_after(view, table.result))
    beliefs, upset = deduce(view), min(UPSET * (left - 1), MOST_UPSET)
    trust = TRUST.get(left, 0) if can_end_game(table) or left <= 3 else 0  # Playing out is slow.
    points = [view.scores[player] + view.tricks_won[player] for player in range(players)]
    bare = from_totals(table.round, points, view.rules.rounds - view.round_number + 1)
    opinions = [(upset, bare), (1 - trust, from_forecasts(table, forecasts(beliefs)))]
    if trust:
        opinions += [(trust * weight, _after(view, end)) for end, weight in endings(beliefs)]
    mixed = [DOUBT + sum([weight * each[p] for weight, each in opinions]) for p in range(players)]
    return tuple([chance / sum(mixed) for chance in mixed])


def _after(view: View, result: RoundResult) -> list[float]:
    """The chances once the round has its result. If that is a tie, an extra round is to go."""
    if result.winners:
        return [win_share(result.winners, player) for player in range(view.rules.players)]
    return from_totals(table_of(view).round, result.totals, view.rules.rounds - view.round_number)
