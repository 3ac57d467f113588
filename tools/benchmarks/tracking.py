"""Following a game, early and late: python -m tools.benchmarks.tracking"""

import random
from functools import partial, reduce

import xylotar as xy
from xylotar.deduction import deduce
from xylotar.tracking import Tracker

from .games import play
from .timing import Contestant, decisions, each, race, report

GAMES = 10


class Round:
    """One round of a four-player game, from `state` to `end`, as player 0 is told it."""

    def __init__(self, state: xy.State, end: xy.State) -> None:
        events, dealt = xy.events_for(end, 0), state.event_count - 1
        self.start = Tracker(state.rules, 0).feed(*events[:dealt])
        self.events = events[dealt:-1]
        self.moves: list[tuple[Tracker, xy.Action, list[int]]] = []
        self.views: list[xy.View] = []
        tracker = self.start.feed(events[dealt])
        for action in end.history[state.ply :]:
            values = [state.deal[seat][slot].value for seat, slot in tracker.reveals(action)]
            if values:  # An action that shows nothing costs next to nothing.
                self.moves.append((tracker, action, values))
                self.views.append(xy.view_for(state, 0))
            state, tracker = xy.apply(state, action), tracker.act(action, *values)


def same_round_twice(seed: int) -> dict[int, Round]:
    """Round 100 of a random game, and the same cards and actions as round 1 of another."""
    rng, rules = random.Random(seed), xy.Rules(4, rounds=101)
    late = play(xy.new_game(rules, seed=seed), rng, until_round=100)
    end = play(late, rng, until_round=101)
    early = xy.new_game(rules, seed=seed, leader=late.round_leader, deals=[late.deal])
    return {
        1: Round(early, reduce(xy.apply, end.history[late.ply :], early)),
        100: Round(late, end),
    }


def feed_one_by_one(rounds: list[Round]) -> int:
    for round_ in rounds:
        tracker = round_.start
        for event in round_.events:
            tracker = tracker.feed(event)
    return sum([len(round_.events) for round_ in rounds])


def act(move: tuple[Tracker, xy.Action, list[int]]) -> Tracker:
    tracker, action, values = move
    return tracker.act(action, *values)


def main() -> None:
    contestants: dict[tuple[str, int], Contestant] = {("decision", 0): decisions}
    games = [same_round_twice(seed) for seed in range(GAMES)]
    for number in (1, 100):
        rounds = [game[number] for game in games]
        contestants["feed", number] = partial(feed_one_by_one, rounds)
        contestants["act", number] = each(act, [move for r in rounds for move in r.moves])
        contestants["deduce", number] = each(deduce, [view for r in rounds for view in r.views])
    costs = race(contestants, turns=11)
    feeds = [f"{costs['feed', n] / costs['decision', 0]:.1f}" for n in (1, 100)]
    acts = [f"{costs['act', n] / costs['deduce', n]:.2f}" for n in (1, 100)]
    rows = [("`feed`, in decisions an event", *feeds), ("`act`, in calls of `deduce`", *acts)]
    report(("work", "in round 1", "in round 100"), rows)


if __name__ == "__main__":
    main()
