"""How the search spends its budget at one decision: on a choice, a hint or a verdict."""

import math
import random
from collections.abc import Sequence
from contextlib import suppress

from ... import Action, View
from .clock import Clock, OutOfTime
from .estimates import Decision, Estimate, estimate, mean, standard_error
from .ranking import FAR_POINTS, TRUST, Ranking
from .simulation import Outcome, Simulator

USUAL_SIMULATIONS = 150
SIMULATIONS_A_SECOND = 1000  # Roughly. It only says how careful a timed search can afford to be.
# With the usual budget, a race drops no action before the fewest deals, and gives the best and
# those close to it enough for their figures. Both grow with the budget.
FEWEST_DEALS, ENOUGH_DEALS = 2, 10
FEWEST_LATE = {4: 5, 3: 16, 2: 16, 1: 16}  # By tricks left. Near a round's end, luck is coarser.
PRIZE_SURPRISE = 0.25  # The part of the prize for a win that may also hide behind a deal or two.
SLIGHT = 0.08  # A gain of this part of a surprise is not worth more deals.
# To choose, the search tries the few actions with the best scores, if so near to the top score.
# Where the simulations reach the round's end it tries them all, and so does a review.
MOST_CANDIDATES, SCORE_MARGIN = 5, 12.0
CHALLENGERS = 3  # A review sets so many of those against the action that was played.
MISTAKE_POINTS = 0.75  # A smaller loss is no mistake, unless it gave up a sure win.


class Trial:
    """The simulations of one decision. It answers one question, and is then used up."""

    def __init__(
        self, view: View, rng: random.Random, simulations: int | None, seconds: float | None
    ) -> None:
        self._ply, self._tricks_left = view.ply, view.tricks_left
        self._is_timed = seconds is not None
        self._left = simulations or math.inf
        most = min(self._left, (seconds or math.inf) * SIMULATIONS_A_SECOND, 1e9)
        self._care = max(1, int(most / USUAL_SIMULATIONS))  # how many usual budgets it has
        self._simulator = Simulator(view, rng, Clock(seconds))
        self._scores, self._proof = self._simulator.scores, self._simulator.proof
        self._ranking = Ranking(self._simulator)

    def choice(self) -> Action:
        """The best of the few actions that are worth trying."""
        candidates = self._candidates()
        return self._race(candidates)[0] if len(candidates) > 1 else candidates[0]

    def estimates(self) -> dict[Action, Estimate]:
        """An estimate for every legal action, best first, from one or more deals."""
        legal = list(self._scores)
        self._try_once(legal)
        ranked = self._race(legal)
        return {action: self._estimate(action, ranked[0]) for action in ranked}

    def verdict(self, played: Action) -> Decision:
        """How `played` compares with the best action."""
        best = self._challenge(played)
        loss = self._ranking.gap(played, best, "lead")
        is_costly = loss.exceeds(MISTAKE_POINTS) and self._ranking.is_worse(played, best)
        gave_up_win = played in self._proof.gives_up_win
        is_mistake = gave_up_win or (is_costly and played not in self._proof.wins)
        size = max(0.0, loss.size)
        return Decision(self._ply, played, best, size, loss.standard_error, is_mistake, gave_up_win)

    def _race(self, actions: Sequence[Action]) -> list[Action]:
        """The actions, best first, found by trying each for only as long as it may be the best."""
        racing, rank = list(actions), self._ranking.rank
        fewest = FEWEST_LATE.get(self._tricks_left, FEWEST_DEALS)
        next_look, enough = fewest * self._care, max(fewest, ENOUGH_DEALS) * self._care
        while (len(racing) > 1 or self._deals(racing[0]) < enough) and self._try_again(racing):
            if self._deals(racing[0]) == next_look:
                best, *others = rank(racing)
                racing = [best, *[each for each in others if self._stays(each, best, enough)]]
                next_look += self._care
        ranked, left = rank(racing), set(racing)
        return ranked + rank([each for each in actions if each not in left], beside=ranked[0])

    def _stays(self, action: Action, best: Action, enough: int) -> bool:
        """Whether more deals could show that the action is better, or whether it is close."""
        if action not in self._proof.sound:
            return False
        gaps = self._ranking.gaps(action, best, "worth")
        if len(gaps) < enough and mean(gaps) <= FAR_POINTS:
            return True
        surprise = self._simulator.surprise + PRIZE_SURPRISE * self._simulator.prize
        luck = math.hypot(standard_error(gaps) or 0, surprise / len(gaps))
        behind = mean(gaps) + TRUST * (self._scores[best] - self._scores[action])
        return 2 * luck - behind > SLIGHT * surprise / self._care

    def _estimate(self, action: Action, best: Action) -> Estimate:
        own, bests = self._ranking.outcomes[action], self._ranking.outcomes[best]
        # One that was dropped early trailed some action, whatever its few deals say of the best.
        has_stayed = len(own) >= min(len(bests), ENOUGH_DEALS)
        return estimate(
            own,
            bests,
            allowance=0 if action in self._proof.hits else self._simulator.surprise / len(own),
            is_close=has_stayed and self._ranking.is_close(action, best),
            is_sure_win=action in self._proof.wins,
        )

    def _challenge(self, played: Action) -> Action:
        """The best action, found by trying others for only as long as they rank above `played`."""
        others = [action for action in self._candidates() if action != played]
        # A small budget is better spent on fewer of them, so that each has three deals.
        room = int(max(1, min(CHALLENGERS, self._left / 3 - 1)))
        actions = [played, *(others if self._simulator.plays_to_the_end else others[:room])]
        # They are first compared after a few deals, and then as the deals double.
        next_look = int(max(2, min(10, self._left / 30)))
        self._try_once(actions)
        while self._try_again(actions):
            if self._deals(played) == next_look:
                ranked = self._ranking.rank(actions)
                if ranked[0] == played:
                    break
                actions, next_look = [played, *ranked[: ranked.index(played)]], 2 * next_look
        return self._ranking.rank(actions)[0]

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
            self._ranking.outcomes[action].append(outcome)

    def _deals(self, action: Action) -> int:
        return len(self._ranking.outcomes[action])
