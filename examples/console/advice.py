"""Hints and reviews, in words. Each depends on one view alone, so it never varies."""

import random
from collections.abc import Iterator, Sequence
from itertools import pairwise

import xylotar as xy
from xylotar import bots

ADVISER = bots.SearchBot(simulations=400)
REVIEWER = bots.SearchBot(simulations=100)  # at most, for each of a game's many decisions
MOST_RIVALS, MOST_MISTAKES = 3, 5
SMALL_LOSS = 0.75  # A mistake that lost no more can only have given up a sure win.


def hint(view: xy.View) -> str:
    """The move that the search prefers for the viewer, and any that it cannot tell from that."""
    assert view.seat_to_act is not None
    row = view.rows[view.seat_to_act]
    (action, best), *others = ADVISER.analyze(view, random.Random(view.ply)).items()
    lines = [f"Hint: {_move(action, row)}, for about {best.points:.1f} points this round."]
    if (bid := _bid_after(view, action)) is not None:
        lines.append(f"Your bid of {bid} is then hit {_how_often(best.hit_chance)}.")
    rivals = [_move(other, row) for other, estimate in others if estimate.is_close]
    if rivals:
        named, more = ", ".join(rivals[:MOST_RIVALS]), len(rivals) - MOST_RIVALS
        named += f" and {more} more" if more > 0 else ""
        lines.append(f"It is too close to call. About as good: {named}.")
    return "\n".join(lines)


def review(view: xy.View, events: Sequence[xy.Event], name: str) -> Iterator[str]:
    """The viewer's costliest decisions in a finished game, after a line for each round judged."""
    starts = [event.ply for event in events if isinstance(event, xy.Dealt)]
    decisions: list[bots.Decision] = []
    for number, (since, until) in enumerate(pairwise([*starts, view.ply]), 1):
        yield f"Judging round {number} by what {name} knew at each move..."
        decisions += REVIEWER.review(view, random.Random(0), since=since, until=until)
    mistakes = [decision for decision in decisions if decision.is_mistake]
    mistakes.sort(key=lambda decision: (decision.loss <= SMALL_LOSS, decision.loss), reverse=True)
    yield f"{name} made {len(decisions)} decisions, and {len(mistakes)} had a clearly better move."
    for decision in mistakes[:MOST_MISTAKES]:
        when, row = _moment(events, decision.ply)
        yield f"  {when}: {_move(decision.played, row)} {_cost(decision)}."
        yield f"    Better: {_move(decision.best, row)}."


def _cost(mistake: bots.Decision) -> str:
    if mistake.loss <= SMALL_LOSS:
        return "gave up a sure win"
    return f"cost about {mistake.loss:.1f} points"


def _moment(events: Sequence[xy.Event], ply: int) -> tuple[str, Sequence[xy.Slot]]:
    """The round and the trick of the action after `ply`, and the row that it was for."""
    earlier = [event for event in events if event.ply <= ply]
    dealt = [event for event in earlier if isinstance(event, xy.Dealt)][-1]
    tricks = [event for event in earlier[dealt.index :] if isinstance(event, xy.TrickWon)]
    action = events[len(earlier)]
    assert isinstance(action, xy.Played | xy.Passed | xy.Peeked | xy.BidMade)
    return f"Round {dealt.round_number}, trick {len(tricks) + 1}", dealt.rows[action.seat]


def _move(action: xy.Action, row: Sequence[xy.Slot]) -> str:
    """The action as it is typed, with the colors by which its cards are found."""
    match action:
        case xy.Play(slot) | xy.Bid(slot):
            return f"{action} ({row[slot].color})"
        case xy.Peek(left, right):
            return f"{action} ({row[left].color} and {row[right].color})"
    return str(action)


def _bid_after(view: xy.View, action: xy.Action) -> int | None:
    """The viewer's bid once this action is taken, if they then have one."""
    assert view.player is not None
    if isinstance(action, xy.Bid):
        return view.rows[view.player][action.slot].value
    bid = view.bids[view.player]
    return bid.value if bid else None


def _how_often(chance: float) -> str:
    """Simulations cannot show that something is certain, so this never says 0% or 100%."""
    if chance < 0.05:
        return "hardly ever"
    return "nearly always" if chance > 0.95 else f"about {5 * round(20 * chance)}% of the time"
