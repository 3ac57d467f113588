"""Games for the benchmarks to measure."""

import random

import xylotar as xy


def play(state: xy.State, rng: random.Random, until_round: int | None = None) -> xy.State:
    """Play at random to the end, or to the opening of a round. Bids come both early and late."""
    while not state.is_over and state.round_number != until_round:
        actions = xy.legal_actions(state)
        waits = state.phase is xy.Phase.MAY_BID and rng.random() < 0.85
        state = xy.apply(state, actions[0] if waits else rng.choice(actions))
    return state
