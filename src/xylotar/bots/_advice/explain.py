"""The checks before a hint or a verdict. Those are imported late, as `render` is slow to load."""

from collections.abc import Mapping
from gettext import NullTranslations

from ... import Action, View
from ..._engine.views import view_then
from ..._support.arguments import check_type
from ..._support.errors import bad_argument
from .._play import choices
from .._search.bot import decisions, player_of
from .._search.estimates import Decision, Estimate


def explain_hint(
    view: View, estimates: Mapping[Action, Estimate], *, language: str | NullTranslations = "en"
) -> str:
    """What to do and why, from `analyze(view, ...)`. The first sentence can stand alone.

    Raises a `ValueError` for a spectator's view, or estimates of other actions than its legal
    ones, and an `IllegalActionError` if it is not the viewer's turn.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar import bots
    >>> view = xy.view_for(xy.new_game(4, seed=1), 0)
    >>> bots.explain_hint(view, bots.SearchBot(simulations=28).analyze(view, random.Random(0)))
    'Hint: play ... points this round...'
    """
    from ...render._language import Language
    from .hint import hint

    player = player_of(view)
    check_type("estimates", estimates, Mapping, "the dict from SearchBot.analyze")
    if set(choices(view)) != set(estimates):
        raise bad_argument("estimates", "must be those of this view, one for each legal action")
    for estimate in estimates.values():
        check_type("each of estimates", estimate, Estimate, "an Estimate")
    return " ".join(hint(view, player, estimates, Language(language)))


def explain_decision(
    view: View, decision: Decision, *, language: str | NullTranslations = "en"
) -> str:
    """A verdict from `review`, told to the player who decided. `view` is theirs, at any later ply.

    Cards are named as the player knew them then. Raises a `ValueError` for a spectator's view, or
    a decision that the viewer has not made.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar import bots
    >>> view = xy.view_for(xy.apply(xy.new_game(4, seed=1), xy.Play(3)), 0)
    >>> (decision,) = bots.SearchBot(simulations=28).review(view, random.Random(0))
    >>> bots.explain_decision(view, decision)
    'Round 1, trick 1: you chose to play ... (slot 3). ...'
    """
    from ...render._language import Language
    from .verdict import verdict

    player = player_of(view)
    check_type("decision", decision, Decision, "a Decision from SearchBot.review")
    if 0 <= decision.ply < view.ply:
        for table, played in decisions(view, decision.ply, decision.ply + 1):
            if played == decision.played and decision.best in table.legal:
                then = view_then(view, table.ply)
                return " ".join(verdict(then, player, decision, Language(language)))
    raise bad_argument("decision", f"must be one that player {player} has made in this game")
