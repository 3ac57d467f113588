"""The learned player: one look at the table, and no search."""

import random

from ... import Action, View, legal_actions
from ..._engine.position import table_of
from ...deduction import deduce
from .._play import choices
from .inputs import card_odds, facts_at
from .model import Evaluation


def policy_bot(view: View, rng: random.Random) -> Action:
    """The action that a small network, trained by playing itself, likes best.

    It draws nothing from `rng`. Raises an `IllegalActionError` if it is not the viewer's turn.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar.bots import policy_bot
    >>> policy_bot(xy.view_for(xy.new_game(4, seed=1), 0), random.Random(0))
    Play(slot=...)
    """
    legal = choices(view)
    if len(legal) == 1:
        return legal[0]
    scores = scores_for(view)
    return max(scores, key=scores.__getitem__)


def scores_for(view: View) -> dict[Action, float]:
    """The network's score for each action of the viewer, who is to act."""
    scores = Evaluation(facts_at(table_of(view), card_odds(deduce(view)))).scores()
    return dict(zip(legal_actions(view), scores, strict=True))
