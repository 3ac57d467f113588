"""The batch beside a C++ engine changed in place: python -m tools.benchmarks.batch

Every contestant replays choices that were made beforehand, and deals its own cards.
"""

import random
import tracemalloc
from functools import partial
from typing import Any  # The peer ships no types.

import numpy as np
import pyspiel
from numpy.typing import NDArray

import xylotar as xy
from xylotar.adapters import batch, encoding

from .timing import Contestant, race, report

RULES = xy.Rules(4)
COUNTS = (1, 10, 30, 100, 300, 2000, 20_000)


def peer(count: int) -> Contestant:
    """Random games of `oh_hell`, which deals by chance nodes. Those are not decisions."""
    game = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 12})
    rng, histories, decisions = random.Random(0), [], 0
    for _ in range(count):
        state: Any = game.new_initial_state()
        while actions := state.legal_actions():
            decisions += not state.is_chance_node()
            state.apply_action(rng.choice(actions))
        histories.append(state.history())

    def replay() -> int:
        for history in histories:
            state = game.new_initial_state()
            for action in history:
                state.legal_actions()
                state.apply_action(action)
        return decisions

    return replay


def choose(count: int) -> list[NDArray[np.int64]]:
    """For each step, a random legal index for each game, or -1 for one that is over."""
    rng, games, steps = np.random.default_rng(0), batch.new_games(RULES, range(count)), []
    while not games.is_over.all():
        masks = batch.legal_masks(games)
        draws = rng.integers(1, 2**16, masks.shape, np.uint16)
        steps.append(np.where(games.is_over, -1, (draws * masks).argmax(axis=1)))
        games = batch.apply(games, steps[-1])
    return steps


def batched(steps: list[NDArray[np.int64]], observe: bool) -> Contestant:
    """The whole batch is stepped until its longest game ends, extra rounds and all."""
    decisions = sum(int((indices >= 0).sum()) for indices in steps)

    def replay() -> int:
        games = batch.new_games(RULES, range(len(steps[0])))
        for indices in steps:
            batch.legal_masks(games)
            if observe:
                batch.observations(games)
            games = batch.apply(games, indices)
        return decisions

    return replay


def one_by_one(histories: list[list[xy.Action]], observe: bool) -> int:
    for seed, history in enumerate(histories):
        state = xy.new_game(RULES, seed=seed)
        for action in history:
            xy.legal_actions(state)
            if observe:
                encoding.observation(xy.view_for(state, state.to_act))
            state = xy.apply(state, action)
    return sum(map(len, histories))


def bytes_a_game(count: int = 2000) -> float:
    tracemalloc.start()
    games = batch.new_games(RULES, range(count))
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(games)


def main() -> None:
    histories = [
        [encoding.index_to_action(index) for index in game if index >= 0]
        for game in np.transpose(choose(20))
    ]
    steps = {f"a batch of {count:,}": choose(count) for count in COUNTS}
    contestants = {("peer", False): peer(1000)}
    for observe in (False, True):
        contestants["`apply`, a game at a time", observe] = partial(one_by_one, histories, observe)
        contestants |= {(name, observe): batched(steps[name], observe) for name in steps}
    costs = race(contestants, turns=5)
    theirs = costs["peer", False]
    rows = [["OpenSpiel `oh_hell` (C++), in place", f"{theirs:.2f}", "1.00", "", ""]]
    for name in ("`apply`, a game at a time", *steps):
        plain, observed = costs[name, False], costs[name, True]
        figures = plain, plain / theirs, observed, observed / theirs
        rows.append([name, *[f"{figure:.2f}" for figure in figures]])
    report(("engine", "µs a decision", "÷ peer", "with observations, µs", "÷ peer"), rows)
    print(f"\nA game in a batch takes {bytes_a_game():.0f} bytes.")


if __name__ == "__main__":
    main()
