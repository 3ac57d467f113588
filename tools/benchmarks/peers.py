"""A random decision here and in other engines: python -m tools.benchmarks.peers"""

import random
import warnings
from functools import partial
from typing import Any  # The peers ship no types.

import open_spiel.python.games.block_dominoes  # noqa: F401  (It registers the game.)
import pyspiel
import rlcard

from xylotar.adapters import openspiel, pettingzoo  # noqa: F401

from .timing import Contestant, decisions, race, report

choice = random.Random(0).choice


def counted(state: Any) -> int:
    return sum(step.player >= 0 for step in state.full_history())


def by_child(game: Any, games: int) -> int:
    """Each of these games has as many decisions as the last."""
    for _ in range(games):
        state = game.new_initial_state()
        while actions := state.legal_actions():
            state = state.child(choice(actions))
    return games * counted(state)


def in_place(game: Any, games: int, same_length: bool = False) -> int:
    count = 0
    for _ in range(games):
        state = game.new_initial_state()
        while actions := state.legal_actions():
            state.apply_action(choice(actions))
        count += 0 if same_length else counted(state)
    return count or games * counted(state)


def by_rlcard(env: Any, games: int) -> int:
    count = 0
    for _ in range(games):
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(choice([*state["legal_actions"]]))
            count += 1
    return count


def by_pettingzoo(env: Any, games: int) -> int:
    """A step is `last` with its observation, and `step`. Resets and dead steps count as cost."""
    count = 0
    for _ in range(games):
        env.reset()
        for _ in env.agent_iter():
            seen, _, over, _, _ = env.last()
            env.step(None if over else int(choice(seen["action_mask"].nonzero()[0])))
            count += not over
    return count


def compare(title: str, contestants: dict[str, Contestant]) -> None:
    costs = race(contestants, turns=31)
    ours = next(iter(costs.values()))
    rows = [(name, f"{cost:.2f}", f"{ours / cost:.2f}") for name, cost in costs.items()]
    report((title, "µs a decision", "our time ÷ theirs"), rows)


def main() -> None:
    oh_hell = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 12})
    dominoes, ours = map(pyspiel.load_game, ("python_block_dominoes", "python_xylotar"))
    compare(
        "engine",
        {
            "xylotar, `apply`": decisions,
            "OpenSpiel `oh_hell` (C++), `child`": partial(by_child, oh_hell, 100),
            "OpenSpiel `oh_hell` (C++), in place": partial(in_place, oh_hell, 100, True),
            "OpenSpiel `python_block_dominoes`, in place": partial(in_place, dominoes, 100),
            "OpenSpiel `python_xylotar`, in place": partial(in_place, ours, 10),
            "RLCard `bridge`, with its observation": partial(by_rlcard, rlcard.make("bridge"), 5),
        },
    )
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        from pettingzoo.classic import texas_holdem_v4
    compare(
        "PettingZoo",
        {
            "xylotar": partial(by_pettingzoo, pettingzoo.env(), 3),
            "`texas_holdem_v4`": partial(by_pettingzoo, texas_holdem_v4.env(), 100),
        },
    )


if __name__ == "__main__":
    main()
