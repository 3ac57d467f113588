"""Whole games that cost Hypothesis only a few draws each, so that a test can have hundreds."""

import random
from functools import cache

import attrs
from hypothesis import strategies as st

import xylotar as xy
from tests.games import any_rules


@attrs.frozen
class Playthrough:
    """A game of random legal play. Paste one from a failure's report to play it again."""

    rules: xy.Rules
    seed: int
    leader: int = 0
    eagerness: float = 0.15  # The chance that a player who is asked to bid does so.
    disorder: int | None = None  # For a stacked first deal. With `None` the seed deals it.

    def rounds(self):
        """For each round: its opening state, its steps, and the state that follows it.

        A step is an action between the states before and after it.
        """
        # Hypothesis often varies one field and keeps the seed, so every field goes into the deal.
        rng, rules = random.Random(repr(self)), self.rules
        deals = [] if self.disorder is None else [stacked_deal(rules, self.disorder, rng)]
        state = xy.new_game(rules, seed=repr(self), leader=self.leader, deals=deals)
        while not state.is_over:
            opening, steps = state, []
            assert opening.round_number <= rules.rounds + rules.max_extra_rounds
            while not state.is_over and state.round_number == opening.round_number:
                assert len(steps) < 200, "the round does not end"
                action = self.choose(xy.legal_actions(state), rng)
                before, state = state, xy.apply(state, action)
                steps.append((before, action, state))
            yield opening, steps, state

    def choose(self, actions, rng):
        if isinstance(actions[0], xy.Pass):
            actions = actions[1:] if rng.random() < self.eagerness else actions[:1]
        return rng.choice(actions)


def stacked_deal(rules, disorder, rng):
    """A deal in which one row has most of the strong cards, the more so the less `disorder`.

    A fair shuffle almost never lets a seat take every trick, or leaves a row with few colors.
    """

    def strength(card):
        return card.value + 11 * (card.color is rules.trump) + disorder * rng.random()

    deck, length = sorted(rules.deck, key=strength, reverse=True), rules.row_length
    hands = [deck[start : start + length] for start in range(0, len(deck), length)]
    rng.shuffle(hands)
    return [sorted(hand, key=lambda card: card.value, reverse=True) for hand in hands]


@cache
def playthroughs(players):
    """A strategy for games under any rules, with bids that come early, late and by force."""
    return st.builds(
        Playthrough,
        rules=any_rules(players),
        seed=st.integers(0, 2**32),
        leader=st.integers(0, players - 1),
        eagerness=st.sampled_from([0.15, 0.5, 0.05, 1, 0]),
        disorder=st.none() | st.sampled_from([1, 10, 20, 40]),
    )
