"""What it costs to animate an action: python -m tools.benchmarks.frames"""

from itertools import pairwise

import xylotar as xy
from xylotar import render

from .timing import Work, race, report
from .work import decisions, random_states


def last_frames(states: list[xy.State], repeats: int) -> Work:
    """The frames of each action between these states. Each frame is a unit."""
    calls = [(xy.view_for(new, 0), old.event_count) for old, new in pairwise(states)] * repeats
    return lambda: sum(len(render.frames(view, since=since)) for view, since in calls)


def main() -> None:
    first = xy.new_game(xy.Rules(4, rounds=101), seed=0)
    works = {}
    for opening in (first, random_states(first, 99)[-1]):
        states, number = random_states(opening, 1), opening.round_number
        works[f"amid round {number}"] = last_frames(states[:-1], 10)
        works[f"of the action that ends round {number}"] = last_frames(states[-2:], 30)
    decision, *costs = race(decisions, *works.values())
    rows = [(name, cost, cost / decision) for name, cost in zip(works, costs, strict=True)]
    report(("a frame", "µs", "decisions"), rows)


if __name__ == "__main__":
    main()
