"""Odds, hints and reviews, as JSON. Each depends on one view alone, so none gives a card away."""

import random

import attrs

import xylotar as xy
from xylotar import bots, wire
from xylotar.deduction import deduce

Advice = dict[str, object]
# The count makes a search repeatable, even after a restart.
# The seconds run out only on an overloaded machine.
SEARCH = bots.SearchBot(simulations=72, seconds=0.8)
HURRIED_SEARCH = bots.SearchBot(seconds=0.02)


def odds(view: xy.View) -> Advice:
    """`rows[seat][slot]` lists the possible values, each with its chance."""
    beliefs = deduce(view)
    rows = [
        [[*beliefs.odds(seat, slot).items()] for slot in range(len(row))]
        for seat, row in enumerate(view.rows)
    ]
    return {"ply": view.ply, "rows": rows}


def hint(view: xy.View, search: bots.SearchBot = SEARCH) -> Advice:
    """The action that the search prefers, its figures, and those that are too `close` to call."""
    (action, best), *others = search.analyze(view, random.Random(view.ply)).items()
    close = [wire.to_json(other) for other, estimate in others if estimate.is_close]
    return {"ply": view.ply, "action": wire.to_json(action), **attrs.asdict(best), "close": close}


def rehearse() -> None:
    """Load all that a hint needs."""
    hint(xy.view_for(xy.new_game(3), 0), HURRIED_SEARCH)


def review(view: xy.View, ply: int) -> Advice:
    """The viewer's decision at this ply, or None if they had no choice to make."""
    for decision in SEARCH.review(view, random.Random(ply), since=ply, until=ply + 1):
        actions = {"played": wire.to_json(decision.played), "best": wire.to_json(decision.best)}
        return {"decision": attrs.asdict(decision, recurse=False) | actions}
    return {"decision": None}
