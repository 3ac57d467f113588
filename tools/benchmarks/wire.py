"""JSON and saves, each beside its floor: python -m tools.benchmarks.wire"""

import json
import random
from functools import reduce

import xylotar as xy
from xylotar import saves, wire

from .games import play
from .timing import Contestant, each, race, report


def view_row(name: str, views: list[xy.View]) -> tuple[str, ...]:
    ours = each(lambda view: json.dumps(wire.to_json(view)), views)
    return row(name, ours, each(json.dumps, [wire.to_json(view) for view in views]))


def save_row(rounds: int, copies: int) -> tuple[str, ...]:
    state = play(xy.new_game(xy.Rules(4, rounds=rounds), seed=0), random.Random(0))
    replay = each(
        lambda actions: reduce(xy.apply, actions, xy.new_game(state.rules, seed=0)),
        [state.history] * copies,
    )
    return row(
        f"`loads`, {rounds:,} rounds", each(saves.loads, [saves.dumps(state)] * copies), replay
    )


def row(name: str, ours: Contestant, floor: Contestant) -> tuple[str, ...]:
    cost, base = race({"ours": ours, "floor": floor}, turns=9).values()
    return name, f"{cost:,.0f}", f"{base:,.0f}", f"{cost / base:.1f}"


def main() -> None:
    end = play(xy.new_game(4, seed=0), random.Random(0))
    views = [xy.view_for(state, state.to_act) for state in xy.replay(end)]
    rows = [
        view_row("a view to text, over a game", views),
        view_row("the first view to text", views[:1] * 200),
        *(save_row(rounds, 300 // rounds or 1) for rounds in (3, 100, 1000)),
    ]
    report(("work", "µs", "floor, µs", "ratio"), rows)
    print(f"\nThe largest view has {max(len(json.dumps(wire.to_json(v))) for v in views):,} bytes.")


if __name__ == "__main__":
    main()
