"""Trying actions in sampled deals, with the network choosing for every seat.

A simulation plays out the trick, runs until the player next has a choice of card, and takes the
network's prediction from there. In the last tricks it runs to the end of the round. The sampled
deal is read only to turn a card up or to peek, so no seat plays as if it knew its own cards.
"""

import random
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from math import exp, hypot
from typing import NamedTuple

from ... import Action, Deal, RoundResult, View
from ..._engine.position import table_of
from ..._engine.table import MAY_BID, PLAY, Table
from ..._engine.turn import step
from ..._rulebook.actions import PASS
from ..._rulebook.scoring import win_share
from ..._solver import LAST_TRICKS, is_ending
from ..._support.slot_sets import has
from ...deduction import deduce
from ...deduction._beliefs import sample_deal
from .._endings import Ending, can_end_game
from .._network.inputs import card_odds, facts_at, situation, usual_bonus, with_odds
from .._network.model import Evaluation, Prediction
from .clock import Clock

WHIM = 0.1  # How often a simulated rival acts at random: real ones are not the network.
# How far the network's prediction is off, as a root mean square. It was measured by playing 60
# positions out 30 times each, against rivals who choose as the simulated ones do.
TRICKS_ERROR, HIT_CHANCE_ERROR = 0.4, 0.1


class Outcome(NamedTuple):
    """How one simulation expects the round to end."""

    points: float
    hit_chance: float
    lead: float  # the player's points, less the average rival's
    worth: float  # what the search goes by: the lead, and a prize if it won the game
    error: float = 0.0  # in the points, from the network; 0 only if it reached the round's end
    took_trick: bool = False  # whether the player's own seat took the trick that was in play


class Simulator:
    """The simulations of one decision. They raise `OutOfTime` once `clock` runs out."""

    def __init__(self, view: View, rng: random.Random, clock: Clock) -> None:
        self._table, self._rng, self._clock = table_of(view), rng, clock
        self._player = view.rules.controller(self._table.seat)
        self._beliefs = deduce(view)
        self._odds = card_odds(self._beliefs)
        # Simulations often meet the same situation, so the network's answers are kept.
        self._scores_seen: dict[Hashable, list[float]] = {}
        self._predictions: dict[Hashable, Prediction] = {}
        self.prize = _prize_at(self._table)
        """What winning the game adds to a simulation's worth."""
        self.plays_to_the_end = is_ending(self._table) or self.prize > 0
        """Whether every simulation reaches the end of the round."""
        self.surprise = _surprise_at(self._table)
        """How many points of luck may hide behind a deal or two that show none."""
        scores = Evaluation(facts_at(self._table, self._odds)).scores()
        self.scores = dict(zip(self._table.legal, scores, strict=True))
        """The network's score for each legal action."""
        self._ending = Ending(self._beliefs, clock.is_up)
        self.proof = self._ending.prove(self._table, self.scores)
        """What is sure of those actions. Its sound ones come with the network's favorite first."""

    def try_each(self, actions: Sequence[Action]) -> list[Outcome]:
        """Simulate each action in one new deal, in which the rivals also have the same luck."""
        deal = sample_deal(self._beliefs, self._rng)
        luck: dict[Hashable, float] = defaultdict(self._rng.random)
        return [self._simulate(action, deal, luck) for action in actions]

    def glance_at_each(self, actions: Sequence[Action]) -> list[Outcome]:
        """A rough `try_each` that ignores the clock: every later action is the first legal one."""
        deal, outcomes = sample_deal(self._beliefs, self._rng), []
        for action in actions:
            table = step(self._table, action, deal)
            while not self._is_far_enough(table):
                table = step(table, table.legal[0], deal)
            outcomes.append(self._outcome(table, deal))
        return outcomes

    def _simulate(self, action: Action, deal: Deal, luck: Mapping[Hashable, float]) -> Outcome:
        table = step(self._table, action, deal)
        while not self._is_far_enough(table):
            self._clock.check()
            table = step(table, self._choose(table, deal, luck), deal)
        self._clock.check()
        return self._outcome(table, deal)

    def _is_far_enough(self, table: Table) -> bool:
        if table.result:
            return True
        if len(table.tricks) == len(self._table.tricks):
            return False
        has_choice = table.seat == self._player and table.phase is PLAY and len(table.legal) > 1
        return has_choice and not is_ending(table) and not self.prize

    def _choose(self, table: Table, deal: Deal, luck: Mapping[Hashable, float]) -> Action:
        legal = table.legal
        if len(legal) == 1:
            return legal[0]
        if table.to_act == self._player:
            scores = dict(zip(legal, self._scores_at(table, deal), strict=True))
            return self._ending.best(table, scores, deal)
        if table.phase is MAY_BID and not is_ending(table):
            return PASS  # It halves the work, and a bid that waits a turn is about as good.
        draw = luck[table.seat, table.phase, len(table.tricks)]
        if draw < WHIM:
            return legal[int(draw / WHIM * len(legal))]
        return _pick(legal, self._scores_at(table, deal), (draw - WHIM) / (1 - WHIM))

    def _scores_at(self, table: Table, deal: Deal) -> list[float]:
        key, peeked = _known(table, deal)
        if key not in self._scores_seen:
            evaluation = self._evaluate(table, peeked)
            self._clock.check()
            self._scores_seen[key] = evaluation.scores()
        return self._scores_seen[key]

    def _outcome(self, table: Table, deal: Deal) -> Outcome:
        if table.result:
            outcome = _scored(table.result, self._player, self.prize)
        else:
            key, peeked = _known(table, deal)
            if key not in self._predictions:
                self._predictions[key] = self._evaluate(table, peeked).prediction()
            outcome = _expected(table, self._predictions[key], self._player)
        trick = table.tricks[len(self._table.tricks)]
        return outcome._replace(took_trick=trick.winner == self._player)

    def _evaluate(self, table: Table, peeked: Mapping[int, int]) -> Evaluation:
        certain = {card: {value: 1.0} for card, value in peeked.items()}
        return Evaluation(
            facts_at(table, with_odds(self._odds, certain) if certain else self._odds)
        )


def _known(table: Table, deal: Deal) -> tuple[Hashable, dict[int, int]]:
    """A key for all that the player to act goes by, and the values that they have peeked at."""
    player = table.round.variant.controllers[table.seat]
    slots = [slot for slot in table.peeks[player] or () if has(table.down[player], slot)]
    first = player * table.round.variant.row_length
    peeked = {first + slot: deal[player][slot].value for slot in slots}
    return (situation(table, range(table.round.rules.players)), *peeked.items()), peeked


def _pick(actions: Sequence[Action], scores: Sequence[float], draw: float) -> Action:
    """The action that a `draw` from 0 to 1 lands on, when each is as likely as its score says."""
    best = max(scores)
    weights = [exp(score - best) for score in scores]
    left = draw * sum(weights)
    for action, weight in zip(actions, weights, strict=True):
        left -= weight
        if left < 0:
            return action
    return actions[-1]


def _prize_at(table: Table) -> float:
    """What winning the game adds to a simulation's worth: more than any two leads differ by.

    The network does not predict winners, so there is no prize until every simulation can finish.
    """
    if not can_end_game(table) or table.tricks_left > LAST_TRICKS + 1:
        return 0
    variant = table.round.variant
    return 2 * variant.points(variant.tricks_per_round, True)


def _surprise_at(table: Table) -> float:
    """A rare deal costs a trick and a hit. The network blurs that, unless the end is near."""
    if table.tricks_left == 1:  # So little can happen that the deals show all of it.
        return 0
    swing = 1 + usual_bonus(table.round.variant)
    return swing / 2 if table.tricks_left <= LAST_TRICKS + 1 else swing / 6


def _scored(result: RoundResult, player: int, prize: float) -> Outcome:
    points = result.points[player]
    lead = points - (sum(result.points) - points) / (len(result.points) - 1)
    # Those who tie, and so play an extra round, are taken to have even chances in it.
    share = win_share(result.winners or result.contenders, player)
    return Outcome(float(points), float(result.hit[player]), lead, lead + prize * share)


def _expected(table: Table, prediction: Prediction, player: int) -> Outcome:
    """The prediction in points, held to what is still possible."""
    variant, left = table.round.variant, table.tricks_left
    won = table.tricks_won[: table.round.rules.players]
    bid = made.card.value if (made := table.bids[player]) else None
    is_lost = bid is not None and not 0 <= bid - won[player] <= left
    hit_chance = 0.0 if is_lost else prediction.hit_chance
    tricks = won[player] + min(max(prediction.tricks, 0), left)
    points = variant.expected_points(tricks, hit_chance, bid)
    rivals_tricks = (sum(won) - won[player]) / (len(won) - 1) + prediction.rivals_tricks
    rivals = variant.expected_points(rivals_tricks, prediction.rivals_hit_chance, None)
    error = hypot(TRICKS_ERROR, 0 if is_lost else HIT_CHANCE_ERROR * usual_bonus(variant))
    return Outcome(points, hit_chance, lead=points - rivals, worth=points - rivals, error=error)
