"""What several benchmarks measure. It uses public names only, so it runs on a release too."""

import random
import tracemalloc

import numpy as np

import xylotar as xy
from xylotar import bots, saves, wire
from xylotar.adapters import batch

from .timing import Work, each

RULES = xy.Rules(4)
ONE_ROUND = xy.Rules(4, rounds=1, max_extra_rounds=0)
ADVISER = bots.SearchBot(simulations=100)


def decisions(games: int = 10) -> int:
    """Random four-player games, dealing included."""
    apply, legal_actions, choice, count = xy.apply, xy.legal_actions, random.Random(0).choice, 0
    for seed in range(games):
        state = xy.new_game(RULES, seed=seed)
        while actions := legal_actions(state):
            state = apply(state, choice(actions))
        count += state.ply
    return count


def random_states(state: xy.State, rounds: int = 3) -> list[xy.State]:
    """`state`, and every state of so many rounds of random play from it."""
    states, last, rng = [state], state.round_number + rounds, random.Random(0)
    while state.round_number < last and (actions := xy.legal_actions(state)):
        states.append(state := xy.apply(state, rng.choice(actions)))
    return states


def views(opening: xy.State) -> Work:
    """A view of each state of the round that begins with `opening`."""
    return each(lambda state: xy.view_for(state, 0), random_states(opening, 1) * 20)


def reading_views() -> Work:
    """Views from all through a game, read from their JSON data."""
    states = random_states(xy.new_game(RULES, seed=0))[::40]
    return each(wire.view_from_json, [wire.to_json(xy.view_for(state, 0)) for state in states])


def reading_saves() -> Work:
    """Finished games, read from their text."""
    ends = [random_states(xy.new_game(RULES, seed=seed))[-1] for seed in range(3)]
    return each(saves.loads, [saves.dumps(end) for end in ends])


def batch_decisions(count: int, observe: bool = False) -> Work:
    """Deal a batch, and replay random choices until its longest game ends."""
    rng, games, steps = np.random.default_rng(0), batch.new_games(RULES, range(count)), []
    while not games.is_over.all():
        masks = batch.legal_masks(games)
        draws = rng.integers(1, 2**16, masks.shape, np.uint16)
        steps.append(np.where(games.is_over, -1, (draws * masks).argmax(axis=1)))
        games = batch.apply(games, steps[-1])
    made = sum(int((indices >= 0).sum()) for indices in steps)

    def replay() -> int:
        games = batch.new_games(RULES, range(count))
        for indices in steps:
            batch.legal_masks(games)
            if observe:
                batch.observations(games)
            games = batch.apply(games, indices)
        return made

    return replay


def policy_games(games: int) -> int:
    """One-round games between four of `policy_bot`, which solves the last tricks of each."""
    for seed in range(games):
        bots.play_out(xy.new_game(ONE_ROUND, seed=seed), [bots.policy_bot] * 4, random.Random(0))
    return games


def advised_game(seed: int, careless: bool) -> xy.State:
    """A one-round game in which player 0 follows every hint, or else is careless."""

    def hinted(view: xy.View, rng: random.Random) -> xy.Action:
        return next(iter(ADVISER.analyze(view, rng)))

    players = [bots.random_bot if careless else hinted, *[bots.policy_bot] * 3]
    return bots.play_out(xy.new_game(ONE_ROUND, seed=seed), players, random.Random(seed))


def review(save: str) -> int:
    """Player 0's decisions in a saved game."""
    return len(ADVISER.review(xy.view_for(saves.loads(save), 0), random.Random("review")))


def bytes_per_state() -> float:
    """The memory that it takes to keep every state of a game."""

    def games() -> list[list[xy.State]]:
        return [random_states(xy.new_game(RULES, seed=seed)) for seed in range(50)]

    games()  # What the library caches for them is no part of a state.
    tracemalloc.start()
    kept = games()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / sum(map(len, kept))
