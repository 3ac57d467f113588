"""The learned player: one look at the table, and no search until the game is nearly over."""

import random

from ... import Action, View
from ..._engine.position import table_of
from ..._support.arguments import check_rng
from ...deduction import Beliefs, deduce
from .._endings import Ending, can_end_game
from .._play import choices
from .inputs import card_odds, facts_at
from .model import Evaluation

SOLVED_TRICKS = 2  # Solving one more can take longer than the rest of a game.


def policy_bot(view: View, rng: random.Random) -> Action:
    """The action that a small network, trained by playing itself, likes best.

    In the last two tricks of a round that can end the game, it takes a sure win if there is one,
    and a sure hit with it. It draws nothing from `rng`. Raises an `IllegalActionError` if it is not
    the viewer's turn.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar.bots import policy_bot
    >>> policy_bot(xy.view_for(xy.new_game(4, seed=1), 0), random.Random(0))
    Play(slot=...)
    """
    legal = choices(view)
    check_rng(rng)
    if len(legal) == 1:
        return legal[0]
    table, beliefs = table_of(view), deduce(view)
    scores = scores_for(beliefs)
    if can_end_game(table) and table.tricks_left <= SOLVED_TRICKS:
        return Ending(beliefs).best(table, scores)
    return max(scores, key=scores.__getitem__)


def scores_for(beliefs: Beliefs) -> dict[Action, float]:
    """The network's score for each action of the viewer, who is to act."""
    table = table_of(beliefs.view)
    scores = Evaluation(facts_at(table, card_odds(beliefs))).scores()
    return dict(zip(table.legal, scores, strict=True))
