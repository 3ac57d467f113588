"""The one measure by which a choice, a hint and a review all compare actions."""

import math
from collections.abc import Sequence
from operator import attrgetter, sub
from typing import Literal, TypeAlias

from ... import Action
from .estimates import Gap, gap, mean
from .simulation import Outcome, Simulator

# A unit of score is worth TRUST points of lead, and CAUTION more over the root of the simulations.
TRUST, CAUTION = 0.02, 0.08
CLOSE_POINTS = 0.1  # A smaller gap is close, however sure it is.
FAR_POINTS = 0.2  # A larger gap is not close, however unsure it is.

Figure: TypeAlias = Literal["lead", "worth"]  # A field of an `Outcome`.


class Ranking:
    """What is known of each action. Two are compared only in the deals that both have had."""

    def __init__(self, simulator: Simulator) -> None:
        self._scores = simulator.scores
        self._sound, self._wins = set(simulator.proof.sound), set(simulator.proof.wins)
        self.outcomes: dict[Action, list[Outcome]] = {action: [] for action in self._scores}
        """By action, one for each of the first so many deals."""

    def rank(self, actions: Sequence[Action], beside: Action | None = None) -> list[Action]:
        """The actions, best first: by what they are proved to keep, and then by merit.

        If they have had different numbers of deals, set them `beside` one that has had them all.
        """
        sound, wins = self._sound, self._wins
        merits = {action: self._merit(action, beside or actions[0]) for action in actions}
        return sorted(actions, key=lambda a: (a in sound, a in wins, merits[a]), reverse=True)

    def is_close(self, action: Action, best: Action) -> bool:
        """Whether it trails by little, in lead and in worth, and is not shown to be worse."""
        behind = max(mean(self.gaps(action, best, "lead")), mean(self.gaps(action, best, "worth")))
        return behind <= FAR_POINTS and not self.is_worse(action, best)

    def is_worse(self, action: Action, best: Action) -> bool:
        """Whether a proof shows it to be worse, or a gap that luck cannot explain."""
        if action not in self._sound:
            return True
        return self.gap(action, best, "worth").exceeds(CLOSE_POINTS)

    def gap(self, action: Action, best: Action, field: Figure) -> Gap:
        """How far `action` trails `best` in this field of their outcomes, and how sure that is."""
        outcomes = (*self.outcomes[best], *self.outcomes[action])
        is_predicted = action != best and any(outcome.error for outcome in outcomes)
        return gap(self.gaps(action, best, field), is_predicted=is_predicted)

    def gaps(self, action: Action, best: Action, field: Figure) -> list[float]:
        """How far it trails in each deal."""
        figure, ahead, behind = attrgetter(field), self.outcomes[best], self.outcomes[action]
        return list(map(sub, map(figure, ahead), map(figure, behind)))

    def _merit(self, action: Action, beside: Action) -> float:
        """The points by which it is better. With few simulations, its score counts for more."""
        score, deals = self._scores[action] - self._scores[beside], len(self.outcomes[action])
        if deals < 2:
            return score
        trust = TRUST + CAUTION / math.sqrt(deals)
        return trust * score - mean(self.gaps(action, beside, "worth"))
