"""The cost of a random decision here and in other engines: python -m tests.benchmarks.peers"""

import random
from functools import partial

import pyspiel

from .timing import decisions, race, report

choice = random.Random(0).choice


def by_child(game, games):
    for _ in range(games):
        state = game.new_initial_state()
        while actions := state.legal_actions():
            state = state.child(choice(actions))
    return games * sum(step.player >= 0 for step in state.full_history())


def main():
    oh_hell = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 12})
    costs = race(
        {
            "xylotar, `apply`": decisions,
            "OpenSpiel `oh_hell` (C++), `child`": partial(by_child, oh_hell, 100),
        },
        turns=41,
    )
    ours = next(iter(costs.values()))
    rows = [(name, f"{cost:.2f}", f"{ours / cost:.2f}") for name, cost in costs.items()]
    report(("engine", "µs a decision", "our time ÷ theirs"), rows)


if __name__ == "__main__":
    main()
