"""Ten strengths of the learned player, from a beginner up."""

import random
from math import exp
from typing import SupportsIndex, final

import attrs

from ... import Action, Bid, Peek, View
from ..._engine.position import table_of
from ..._support.arguments import check_rng, integer
from ..._support.errors import bad_argument
from ...deduction import deduce
from .._play import choices
from .policy import policy_bot, scores_for

# By level, how far a choice strays from the network's favorite. They are tuned, with
# `tools.strength`, so that the steps in strength are even. New weights need new ones.
TEMPERATURES = {1: 20.0, 2: 15.5, 3: 12.3, 4: 9.7, 5: 7.3, 6: 5.8, 7: 4.8, 8: 3.8, 9: 2.4}
TOP_LEVEL = 10


def _to_level(value: SupportsIndex) -> int:
    level = integer("level", value)
    if not 1 <= level <= TOP_LEVEL:
        raise bad_argument("level", f"must be from 1 to {TOP_LEVEL}, not {level}", TOP_LEVEL)
    return level


@final
@attrs.frozen
class LevelBot:
    """A bot of a chosen strength, from 1 (a beginner) to 10 (which plays as `policy_bot` does).

    A lower level picks a poorer card more often. It still peeks at a sensible time, and takes no
    bid that is already lost if the other card could hit. Any other level is a `ValueError`.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar.bots import LevelBot
    >>> LevelBot(3)(xy.view_for(xy.new_game(4, seed=1), 0), random.Random(0))
    Play(slot=...)
    """

    level: int = attrs.field(converter=_to_level)

    def __call__(self, view: View, rng: random.Random) -> Action:
        """An action for the viewer. Raises an `IllegalActionError` if it is not their turn."""
        legal = choices(view)
        check_rng(rng)
        if self.level == TOP_LEVEL or len(legal) == 1:
            return policy_bot(view, rng)
        scores = scores_for(deduce(view))
        favorite = max(scores, key=scores.__getitem__)
        actions = _plausible(view, legal, favorite)
        temperature = TEMPERATURES[self.level]
        weights = [exp((scores[action] - scores[favorite]) / temperature) for action in actions]
        return rng.choices(actions, weights)[0]


def _plausible(view: View, legal: tuple[Action, ...], favorite: Action) -> list[Action]:
    """The actions that even a beginner might take."""
    if isinstance(favorite, Bid):
        hopes = {bid: _hope(view, bid) for bid in legal if isinstance(bid, Bid)}
        return [bid for bid, hope in hopes.items() if hope == max(hopes.values())]
    # Whether to peek now is left to the network: by chance alone, a bot would peek at once.
    return [action for action in legal if isinstance(action, Peek) == isinstance(favorite, Peek)]


def _hope(view: View, bid: Bid) -> int:
    """2 if this bid can be hit, 1 if only the trick in play rules that out, and otherwise 0."""
    table = table_of(view)
    value = view.rows[table.seat][bid.slot].value
    assert value is not None  # The player has just peeked at it.
    needed = value - table.tricks_won[table.seat]
    may_take_this = table.ahead is not None and table.ahead.seat == table.seat
    fewest = 1 if may_take_this and table.waiting == 0 else 0
    most = table.tricks_left if may_take_this else table.tricks_left - 1
    return (0 <= needed <= table.tricks_left) + (fewest <= needed <= most)
