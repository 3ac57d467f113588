"""Odds, hints and reviews, as JSON. Each depends on one view alone, so none gives a card away."""

import random

import attrs

import xylotar as xy
from xylotar import bots, wire
from xylotar.deduction import deduce

Advice = dict[str, object]
# With no limit in seconds, a search gives the same advice however busy the machine is.
SEARCH = bots.SearchBot(simulations=72)


def odds(view: xy.View) -> Advice:
    """`rows[seat][slot]` lists the possible values, each with its chance."""
    beliefs = deduce(view)
    rows = [
        [[*beliefs.odds(seat, slot).items()] for slot in range(len(row))]
        for seat, row in enumerate(view.rows)
    ]
    return {"ply": view.ply, "rows": rows}


def hint(view: xy.View) -> Advice:
    """The action that the search prefers, its figures, and those that are too `close` to call."""
    estimates = SEARCH.analyze(view, random.Random(view.ply))
    (action, best), *others = estimates.items()
    close = [other for other, estimate in others if estimate.is_close]
    return {
        "ply": view.ply,
        "action": wire.to_json(action),
        **attrs.asdict(best),
        "close": [wire.to_json(other) for other in close],
        "text": bots.explain_hint(view, estimates),
        "slots": action.slots,
        "close_slots": [slot for other in close for slot in other.slots],
    }


def rehearse() -> None:
    """Load all that a hint needs."""
    bots.SearchBot(simulations=1).analyze(xy.view_for(xy.new_game(3), 0), random.Random())


def review(view: xy.View, ply: int) -> Advice:
    """The viewer's decision at this ply, or None if they had no choice to make."""
    for decision in SEARCH.review(view, random.Random(ply), since=ply, until=ply + 1):
        fields = attrs.asdict(decision, recurse=False) | {
            "played": wire.to_json(decision.played),
            "best": wire.to_json(decision.best),
            "text": bots.explain_decision(view, decision),
            "played_slots": decision.played.slots,
            "best_slots": decision.best.slots,
        }
        return {"decision": fields}
    return {"decision": None}
