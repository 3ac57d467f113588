"""The search at one decision: how it spends its budget, and the one measure that it judges by.

A choice, a hint and a review try different actions, but all rank them with `Trial._rank`.
"""

import math
import random
from collections.abc import Sequence
from contextlib import suppress
from operator import attrgetter, sub

from ... import Action, View
from .clock import Clock, OutOfTime
from .estimates import Decision, Estimate, Gap, estimate, gap, mean, standard_error
from .simulation import Outcome, Simulator

USUAL_SIMULATIONS = 150
SIMULATIONS_A_SECOND = 1000  # Roughly. It only says how careful a timed search can afford to be.
# With the usual budget, a race drops no action before the fewest deals, and gives the best and
# those close to it enough for their figures. Both grow with the budget.
FEWEST_DEALS, ENOUGH_DEALS = 2, 10
SLIGHT = 0.08  # Of a surprise. No more deals go to an action that can be no more than that better.
# To choose, the search tries the few actions with the best scores, if so near to the top score.
# Where the simulations reach the round's end it tries them all, and so does a review.
MOST_CANDIDATES, SCORE_MARGIN = 5, 12.0
CHALLENGERS = 3  # A review sets so many of those against the action that was played.
# A unit of score is worth TRUST points of lead, and CAUTION more over the root of the simulations.
TRUST, CAUTION = 0.02, 0.08
CLOSE_POINTS = 0.1  # A smaller gap is close, however sure it is.
FAR_POINTS = 0.2  # A larger gap is not close, however unsure it is.
MISTAKE_POINTS = 0.75  # A smaller loss is no mistake, unless it gave up a sure win.


class Trial:
    """The simulations of one decision. It answers one question, and is then used up."""

    def __init__(
        self, view: View, rng: random.Random, simulations: int | None, seconds: float | None
    ) -> None:
        self._ply, self._is_timed = view.ply, seconds is not None
        self._left = simulations or math.inf
        most = min(self._left, (seconds or math.inf) * SIMULATIONS_A_SECOND)
        self._care = max(1, most / USUAL_SIMULATIONS)
        self._simulator = Simulator(view, rng, Clock(seconds))
        self._scores, self._proof = self._simulator.scores, self._simulator.proof
        self._outcomes: dict[Action, list[Outcome]] = {action: [] for action in self._scores}

    def choice(self) -> Action:
        """The best of the few actions that are worth trying."""
        candidates = self._candidates()
        return self._race(candidates)[0] if len(candidates) > 1 else candidates[0]

    def estimates(self) -> dict[Action, Estimate]:
        """An estimate for every legal action, best first, from one or more deals."""
        legal = list(self._outcomes)
        self._try_once(legal)
        ranked = self._race(legal)
        return {action: self._estimate(action, ranked[0]) for action in ranked}

    def verdict(self, played: Action) -> Decision:
        """How `played` compares with the best action."""
        best = self._challenge(played)
        loss = self._gap(played, best, "lead")
        is_costly = loss.exceeds(MISTAKE_POINTS) and self._is_worse(played, best)
        gave_up_win = played in self._proof.gives_up_win
        is_mistake = gave_up_win or (is_costly and played not in self._proof.wins)
        size = max(0.0, loss.size)
        return Decision(self._ply, played, best, size, loss.standard_error, is_mistake, gave_up_win)

    def _race(self, actions: Sequence[Action]) -> list[Action]:
        """The actions, best first, found by trying each for only as long as it may be the best."""
        racing, enough = list(actions), ENOUGH_DEALS * self._care
        fewest = enough if self._simulator.plays_to_the_end else FEWEST_DEALS * self._care
        while self._try_again(racing):
            if (deals := len(self._outcomes[racing[0]])) >= fewest:
                best, *others = self._rank(racing)
                racing = [best, *[each for each in others if self._stays(each, best, enough)]]
            if len(racing) == 1 and deals >= enough:
                break
        ranked = self._rank(racing)
        return ranked + self._rank([each for each in actions if each not in racing], ranked[0])

    def _stays(self, action: Action, best: Action, enough: float) -> bool:
        """Whether more deals could show that the action is better, or whether it is close."""
        if action not in self._proof.sound:
            return False
        gaps = self._gaps(action, best, "worth")
        if len(gaps) < enough and mean(gaps) <= FAR_POINTS:
            return True
        surprise = self._simulator.surprise + self._simulator.prize / 4
        luck = math.hypot(standard_error(gaps) or 0, surprise / len(gaps))
        behind = mean(gaps) + TRUST * (self._scores[best] - self._scores[action])
        return 2 * luck - behind > SLIGHT * surprise / self._care

    def _challenge(self, played: Action) -> Action:
        """The best action, found by trying others for only as long as they rank above `played`."""
        others = [action for action in self._candidates() if action != played]
        # A small budget is better spent on fewer of them, so that each has three deals.
        room = int(max(1, min(CHALLENGERS, self._left / 3 - 1)))
        actions = [played, *(others if self._simulator.plays_to_the_end else others[:room])]
        # They are first compared after an eighth of the budget or so, then as the deals double.
        next_look = int(max(2, min(10, self._left / 30)))
        self._try_once(actions)
        while self._try_again(actions):
            if len(self._outcomes[played]) == next_look:
                ranked = self._rank(actions)
                if ranked[0] == played:
                    break
                actions, next_look = [played, *ranked[: ranked.index(played)]], 2 * next_look
        return self._rank(actions)[0]

    def _candidates(self) -> list[Action]:
        """The actions that the search would consider taking."""
        if self._simulator.plays_to_the_end:
            return list(self._proof.sound)
        best = self._proof.sound[:MOST_CANDIDATES]
        lowest = self._scores[best[0]] - SCORE_MARGIN
        return [action for action in best if self._scores[action] >= lowest]

    def _try_once(self, actions: Sequence[Action]) -> None:
        """Give each action a first outcome, even if that passes the budget."""
        # Rough figures are taken first, since taking them once the time is up would overrun it.
        outcomes = self._simulator.glance_at_each(actions) if self._is_timed else []
        with suppress(OutOfTime):
            outcomes = self._simulator.try_each(actions)
        self._record(actions, outcomes)

    def _try_again(self, actions: Sequence[Action]) -> bool:
        """Try the actions in one more deal if the budget allows, and say whether it did."""
        if len(actions) <= self._left:
            with suppress(OutOfTime):
                self._record(actions, self._simulator.try_each(actions))
                return True
        return False

    def _record(self, actions: Sequence[Action], outcomes: Sequence[Outcome]) -> None:
        self._left -= len(actions)
        for action, outcome in zip(actions, outcomes, strict=True):
            self._outcomes[action].append(outcome)

    def _rank(self, actions: Sequence[Action], beside: Action | None = None) -> list[Action]:
        """The actions, best first: by what they are proved to keep, and then by merit.

        If some have had fewer deals, all are set `beside` one that has had every deal.
        """
        sound, wins, _ = self._proof
        merits = {action: self._merit(action, beside or actions[0]) for action in actions}
        return sorted(actions, key=lambda a: (a in sound, a in wins, merits[a]), reverse=True)

    def _merit(self, action: Action, beside: Action) -> float:
        """The points by which it is better. With few simulations, its score counts for more."""
        score, deals = self._scores[action] - self._scores[beside], len(self._outcomes[action])
        if deals < 2:
            return score
        trust = TRUST + CAUTION / math.sqrt(deals)
        return trust * score - mean(self._gaps(action, beside, "worth"))

    def _estimate(self, action: Action, best: Action) -> Estimate:
        own, bests = self._outcomes[action], self._outcomes[best]
        lead, worth = (
            mean(self._gaps(action, best, "lead")),
            mean(self._gaps(action, best, "worth")),
        )
        return estimate(
            own,
            lead=mean([outcome.lead for outcome in bests]) - lead,
            allowance=2 * self._simulator.surprise * (1 / len(own) - 1 / len(bests)),
            is_close=max(lead, worth) <= FAR_POINTS and not self._is_worse(action, best),
            is_sure_win=action in self._proof.wins,
        )

    def _is_worse(self, action: Action, best: Action) -> bool:
        """Whether a proof shows it to be worse, or a gap that luck cannot explain."""
        if action not in self._proof.sound:
            return True
        return self._gap(action, best, "worth").exceeds(CLOSE_POINTS)

    def _gap(self, action: Action, best: Action, field: str) -> Gap:
        """How far `action` trails `best` in this field of their outcomes, and how sure that is."""
        outcomes = (*self._outcomes[best], *self._outcomes[action])
        is_predicted = action != best and any(outcome.error for outcome in outcomes)
        return gap(self._gaps(action, best, field), is_predicted=is_predicted)

    def _gaps(self, action: Action, best: Action, field: str) -> list[float]:
        """The same in each deal that both have had."""
        figure, ahead, behind = attrgetter(field), self._outcomes[best], self._outcomes[action]
        return list(map(sub, map(figure, ahead), map(figure, behind)))
