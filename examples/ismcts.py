"""OpenSpiel's ISMCTS against three of our bots, in one-round games: `python -m examples.ismcts`."""

import argparse
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count

import xylotar as xy
from xylotar import bots
from xylotar.adapters import encoding

try:
    import numpy as np
    from open_spiel.python.algorithms.ismcts import (
        ISMCTSBot,
    )  # The C++ one crashes on Python games.
    from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

    from xylotar.adapters.openspiel import XylotarState, sample_state
except ModuleNotFoundError as error:
    sys.exit(f'This example needs {error.name}. Install the extra: pip install ".[openspiel]"')

RULES = xy.Rules(4, rounds=1, max_extra_rounds=0)
EXPLORATION = 0.7  # for returns from 0 to 1


def ismcts(view: xy.View, rng: random.Random, seconds: float) -> xy.Action:
    """OpenSpiel's agent as one of our bots."""
    if len(legal := xy.legal_actions(view)) == 1:
        return legal[0]
    deadline, simulations = time.perf_counter() + seconds, count()
    state, luck = sample_state(view, rng), np.random.RandomState(rng.getrandbits(32))

    def resample(root: XylotarState, player: int) -> XylotarState:
        # The agent has no clock, so this stops it. It needs two simulations to have an opinion.
        if next(simulations) >= 2 and time.perf_counter() > deadline:
            raise TimeoutError
        return root.resample_from_infostate(player, rng.random)

    rollouts = RandomRolloutEvaluator(random_state=luck)
    agent = ISMCTSBot(state.get_game(), rollouts, EXPLORATION, sys.maxsize, random_state=luck)
    agent.set_resampler(resample)
    with suppress(TimeoutError):
        agent.run_search(state)
    actions, chances = zip(*agent.get_final_policy(state, agent.lookup_node(state)), strict=True)
    return encoding.index_to_action(rng.choices(actions, chances)[0])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.ismcts", description=__doc__)
    add = parser.add_argument
    add("--against", choices=("random", "heuristic", "policy", "search"), default="search")
    add("--seconds", type=float, default=0.1, help="for each search's decision (default 0.1)")
    add("--games", type=int, default=20, help="rounded up to whole rotations (default 20)")
    add("--seed", default="ismcts", help="chooses the deals")
    args = parser.parse_args()
    try:
        ours: dict[str, bots.Bot] = {"random": bots.random_bot, "heuristic": bots.heuristic_bot}
        ours["policy"] = bots.policy_bot
        ours["search"] = bots.SearchBot(seconds=args.seconds)
        entrants: list[bots.Bot] = [
            partial(ismcts, seconds=args.seconds),
            *[ours[args.against]] * 3,
        ]
        with ProcessPoolExecutor() as pool:
            standings = bots.arena(
                entrants,
                games=args.games,
                seed=args.seed,
                rules=RULES,
                executor=pool,
                progress=lambda done, total: print(f"{done} of {total} games", file=sys.stderr),
            )
    except ValueError as error:
        parser.error(str(error))
    print(standings)


if __name__ == "__main__":
    main()
