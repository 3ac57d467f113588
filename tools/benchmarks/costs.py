"""What a frontend's calls cost: python -m tools.benchmarks.costs"""

import json
import random
from collections.abc import Callable, Iterator, Mapping
from functools import partial, reduce
from operator import methodcaller
from statistics import median

import xylotar as xy
from xylotar import bots, render, saves, wire
from xylotar.deduction import deduce
from xylotar.host import Host
from xylotar.puzzles import compose
from xylotar.tracking import Tracker

from .timing import Work, cost, each, race, report
from .work import RULES, bytes_per_state, decisions, random_states, views

rng = random.Random(0)
END = bots.play_out(xy.new_game(RULES, seed=0), [bots.policy_bot] * 4, rng)
VIEWS = [xy.view_for(state, state.to_act) for state in xy.replay(END) if not state.is_over]
TRACKER = Tracker(RULES, 0)


def one_round(opening: xy.State) -> int:
    return sum(len(random_states(opening, 1)) - 1 for _ in range(20))


def all_odds(view: xy.View) -> list[Mapping[int, float]]:
    beliefs = deduce(view)
    return [beliefs.odds(s, n) for s, row in enumerate(view.rows) for n in range(len(row))]


def as_text(view: xy.View) -> str:
    return json.dumps(wire.to_json(view))


def views_from_the_host() -> Work:
    host, line = Host(), json.dumps({"type": "get_view", "game": 1, "player": 0})
    host.reply(json.dumps({"type": "load", "save": saves.dumps(xy.rewind(END, 100))}))
    assert json.loads(host.reply(line))["ok"]
    return each(host.reply, [line] * 100)


def entering_by_hand() -> Work:
    """The game `END`, told to a tracker as at a real table."""
    steps: list[Callable[[Tracker], Tracker]] = []
    for state, action in zip(xy.replay(END), END.history, strict=False):
        if not state.trick and not state.tricks:
            backs = [[card.color for card in row] for row in state.deal]
            steps.append(methodcaller("lay_out", backs))
        shown = Tracker.from_view(xy.view_for(state, 0)).reveals(action)
        values = [state.deal[seat][slot].value for seat, slot in shown]
        steps.append(methodcaller("act", action, *values))
    return each(lambda start: reduce(lambda told, step: step(told), steps, start), [TRACKER])


def comparisons() -> Iterator[tuple[str, Work, str, Work]]:
    """Each piece of work, and what it is measured against."""
    first = xy.new_game(xy.Rules(4, rounds=1001), seed=0)
    late = random_states(first, 999)[-1]
    yield "a decision in round 1,000", partial(one_round, late), "round 1", lambda: one_round(first)
    yield "a view", views(first), "a decision", decisions
    yield "a view in round 1,000", views(late), "a decision", decisions
    data = [wire.to_json(view) for view in VIEWS]
    yield "a view as JSON text", each(as_text, VIEWS), "`json.dumps`", each(json.dumps, data)
    yield "a prompt", each(render.prompt, VIEWS), "`render.text`", each(render.text, VIEWS)
    replay = each(lambda start: reduce(xy.apply, END.history, start), [xy.rewind(END, 0)] * 20)
    yield "loading a save", each(saves.loads, [saves.dumps(END)] * 20), "its actions", replay
    feeding = each(lambda events: TRACKER.feed(*events), [xy.events_for(END, 0)])
    yield "feeding a tracker a whole game", feeding, "entering it with `act`", entering_by_hand()
    direct = each(lambda state: as_text(xy.view_for(state, 0)), [xy.rewind(END, 100)] * 100)
    yield "a view from the host", views_from_the_host(), "a decision", decisions
    yield "that view as text, without the host", direct, "a decision", decisions
    moves = each(partial(move, bots.policy_bot), VIEWS)
    tricks = [view.ply for view in VIEWS if not view.trick]
    chart = each(lambda ply: bots.win_chances(xy.view_for(END, 0), ply=ply), tricks)
    yield "`win_chances`, at each trick of a game", chart, "a move of `policy_bot`", moves


def thinking() -> Iterator[tuple[str, float]]:
    """Microseconds for odds, bots and positions."""
    openings = [xy.view_for(xy.new_game(RULES, seed=seed), 0) for seed in range(101)]
    odds = race(*[each(all_odds, [view]) for view in openings], turns=5)
    yield "all odds, in the median deal", sorted(odds)[50]
    yield "all odds, in the slowest deal", max(odds)
    for name, bot in ("`heuristic_bot`", bots.heuristic_bot), ("`policy_bot`", bots.policy_bot):
        yield f"a move of {name}", race(each(partial(move, bot), VIEWS), turns=5)[0]
    review = partial(bots.SearchBot(simulations=100).review, rng=rng)
    yield "a review at 100 simulations", cost(each(review, [xy.view_for(END, 0)]))
    composing = [cost(each(compose_again, [state])) for state in starts_of_tricks()]
    yield "composing a position, in the median", median(composing)
    yield f"composing the slowest of {len(composing):,}", max(composing)


def starts_of_tricks() -> Iterator[xy.State]:
    for seed in range(100):
        states = random_states(xy.new_game(3 + seed % 3, seed=seed), 1)
        yield from [state for state in states if state.tricks and not state.trick]


def compose_again(state: xy.State) -> xy.State:
    slots, down = xy.view_for(state, None).rows, xy.SlotStatus.DOWN
    rows = [
        [card for slot, card in enumerate(row) if slots[seat][slot].status is down]
        for seat, row in enumerate(state.deal)
    ]
    leader = state.tricks[-1].winner
    return compose(state.rules, rows, tricks_won=state.tricks_won, bids=state.bids, leader=leader)


def move(bot: bots.Bot, view: xy.View) -> xy.Action:
    return bot(view, rng)


def main() -> None:
    rows = []
    for name, work, other_name, other in comparisons():
        ours, theirs = race(work, other)
        rows.append((name, ours, ours / theirs, other_name))
    report(("work", "µs", "times as long", "as"), rows)
    report(("work", "ms"), [(name, micros / 1000) for name, micros in thinking()])
    print(f"\nKeeping every state of a game takes {bytes_per_state():.0f} bytes a state.")


if __name__ == "__main__":
    main()
