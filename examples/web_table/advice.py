"""Odds, chances, hints and reviews, as JSON. Each knows only what its viewer does."""

import random
from collections.abc import Iterable

import attrs

import xylotar as xy
from xylotar import bots, wire
from xylotar.deduction import deduce

Advice = dict[str, object]
Chances = tuple[float, ...]  # of winning, by player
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


def chances(view: xy.View, plies: Iterable[int]) -> list[Chances]:
    """Who was likely to win at each of these plies, as the viewer knew it then."""
    return [bots.win_chances(view, ply=ply) for ply in plies]


def hint(view: xy.View) -> Advice:
    """The action that the search prefers, its figures, and those that are too `close` to call."""
    estimates = _estimates(view)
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


def _estimates(view: xy.View) -> dict[xy.Action, bots.Estimate]:
    """The same whenever it is asked, so a review can tell what the hint said."""
    return SEARCH.analyze(view, random.Random(view.ply))


def rehearse() -> None:
    """Load all that a hint needs."""
    bots.SearchBot(simulations=1).analyze(xy.view_for(xy.new_game(3), 0), random.Random())


def review(view: xy.View, then: xy.View) -> Advice:
    """The viewer's decision at an earlier view of theirs, or None if they had no choice to make.

    A move that the hint gives, or calls as good, is no mistake. That holds at a table without
    hints too, so that a move is judged alike at every table.
    """
    ply = then.ply
    for decision in SEARCH.review(view, random.Random(ply), since=ply, until=ply + 1):
        if decision.is_mistake and _estimates(then)[decision.played].is_close:
            decision = attrs.evolve(
                decision, best=decision.played, loss=0.0, is_mistake=False, gave_up_win=False
            )
        fields = attrs.asdict(decision, recurse=False) | {
            "played": wire.to_json(decision.played),
            "best": wire.to_json(decision.best),
            "text": bots.explain_decision(view, decision),
            "played_slots": decision.played.slots,
            "best_slots": decision.best.slots,
        }
        return {"decision": fields}
    return {"decision": None}
