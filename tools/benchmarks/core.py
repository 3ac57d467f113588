"""Views, memory and long games: python -m tools.benchmarks.core"""

import random
import tracemalloc
from functools import partial

import xylotar as xy

from .games import play
from .timing import Contestant, decisions, each, race, report

rng = random.Random(0)


def random_states(state: xy.State, rounds: int) -> list[xy.State]:
    states, last = [state], state.round_number + rounds
    while state.round_number < last and (actions := xy.legal_actions(state)):
        states.append(state := xy.apply(state, rng.choice(actions)))
    return states


def one_round(opening: xy.State) -> int:
    return sum(len(random_states(opening, 1)) - 1 for _ in range(50))


def latest_events(state: xy.State) -> tuple[xy.Event, ...]:
    return xy.events_for(state, 0, since=state.event_count - 1)


def bytes_per_state() -> float:
    tracemalloc.start()
    kept = [random_states(xy.new_game(4, seed=seed), 99) for seed in range(50)]
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / sum(map(len, kept))


def main() -> None:
    first = xy.new_game(xy.Rules(4, rounds=1001), seed=0)
    last = play(first, rng, until_round=1000)
    contestants: dict[str, Contestant] = {"a decision": decisions}
    for name, opening in (("round 1", first), ("round 1,000", last)):
        states = [state for _ in range(20) for state in random_states(opening, 1)]
        contestants[f"a decision in {name}"] = partial(one_round, opening)
        contestants[f"`view_for` in {name}"] = each(lambda state: xy.view_for(state, 0), states)
        contestants[f"the latest event in {name}"] = each(latest_events, states)
    costs = race(contestants)
    unit = costs["a decision"]
    report(
        ("work", "µs", "decisions"), [(n, f"{c:.1f}", f"{c / unit:.1f}") for n, c in costs.items()]
    )
    print(f"\nKeeping every state of a game takes {bytes_per_state():.0f} bytes a state.")


if __name__ == "__main__":
    main()
