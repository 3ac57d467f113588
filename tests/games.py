"""Games for tests to look at."""

import random
from collections import defaultdict
from functools import cache, reduce
from pathlib import Path

import attrs
import hypothesis
from hypothesis import strategies as st

import xylotar as xy
from xylotar import testing

ROOT = Path(__file__).parent.parent


def rules_for(players, **options):
    return xy.Rules(players, two_player="house" if players == 2 else None, **options)


@cache  # Building a strategy costs more than drawing from it.
def any_rules(players=None):
    """A strategy for short games with every option, house rules included."""
    return st.builds(
        attrs.evolve,
        testing.rules(players),
        bid_bonus=st.sampled_from([5, 0, 100]) | st.integers(0, 100),
        lead_ban=st.sampled_from([True, False]),
    )


@cache
def varied_rules(players):
    """A few of `any_rules`, with up to four values of each option, for tests too slow for many."""
    kept, met = [], defaultdict(set)

    @hypothesis.seed(players)
    @hypothesis.settings(max_examples=30, database=None, phases=[hypothesis.Phase.generate])
    @hypothesis.given(any_rules(players))
    def keep_if_new(rules):
        options = attrs.asdict(rules).items()
        if any(value not in met[name] and len(met[name]) < 4 for name, value in options):
            kept.append(rules)
            for name, value in options:
                met[name].add(value)

    keep_if_new()
    return kept


def varied_games(players, count, rounds=1):
    """At least `count` games that use all of `varied_rules`. Each stops after so many rounds."""
    varied = varied_rules(players)
    for seed in range(max(count, len(varied))):
        start = xy.new_game(varied[seed % len(varied)], seed=seed)
        yield play(start, random.Random(seed), until=lambda state: len(state.results) == rounds)


def any_states(players=None, phase=None):
    """A strategy for states that legal play reaches under `any_rules`."""
    return testing.states(any_rules(players), phase=phase)


def viewers(position):
    return [None, *range(position.rules.players)]


def act(state, *actions):
    """The state after actions written as text."""
    return reduce(xy.apply, map(xy.parse_action, actions), state)


def play(state, rng, until=lambda state: False):
    """Random play in which bids come early, late and by force."""
    while not state.is_over and not until(state):
        actions = xy.legal_actions(state)
        waits = state.phase is xy.Phase.MAY_BID and rng.random() < 0.85
        state = xy.apply(state, actions[0] if waits else rng.choice(actions))
    return state


def game(players, seed=0, until=lambda state: False, **options):
    start = xy.new_game(rules_for(players, **options), seed=seed)
    return play(start, random.Random(seed), until)


def choosing(state):
    return state.phase is xy.Phase.CHOOSE_BID


def twin(state, player, rng):
    """A game with another seed, which differs from `state` only in cards unseen by `player`.

    It swaps unseen cards of one color wherever the rows stay sorted.
    """
    rows, deal = xy.view_for(state, player).rows, [list(row) for row in state.deal]
    unseen = [(s, n) for s, row in enumerate(rows) for n, x in enumerate(row) if x.value is None]
    pairs = [(a, b) for a in unseen for b in unseen if rows[a[0]][a[1]] == rows[b[0]][b[1]]]
    for (s, n), (t, m) in rng.sample(pairs, len(pairs)) * 3:
        if rng.random() < 0.5:
            deal[s][n], deal[t][m] = deal[t][m], deal[s][n]
            if not (is_sorted(deal[s]) and is_sorted(deal[t])):
                deal[s][n], deal[t][m] = deal[t][m], deal[s][n]
    earlier = [result.deal for result in state.results[: state.round_number - 1]]
    leader = xy.rewind(state, 0).round_leader
    start = xy.new_game(state.rules, seed="another seed", leader=leader, deals=[*earlier, deal])
    return reduce(xy.apply, state.history, start)


def is_sorted(row):
    values = [card.value for card in row]
    return values == sorted(values, reverse=True)


def steady(state, until=lambda state: False):
    """Play by a fixed pattern, which no release of `random` can change. Every bid is forced."""
    while (actions := xy.legal_actions(state)) and not until(state):
        passing = state.phase is xy.Phase.MAY_BID
        state = xy.apply(state, actions[0 if passing else state.ply * 7 % len(actions)])
    return state
