"""With every card deducible and three tricks left, the search takes a sure win, or a sure hit."""

import json
import random
from itertools import count
from pathlib import Path

import pytest

import xylotar as xy
from tests.games import game
from tests.puzzles.minimax import endings, is_small, minimax
from xylotar import saves
from xylotar.bots import SearchBot
from xylotar.bots._search import clock, simulation
from xylotar.deduction import deduce

# The last round with and without a shared win, and a round that cannot end the game.
SETTINGS = [{"rounds": 1, "max_extra_rounds": 0}, {"rounds": 1, "bid_bonus": 3}, {"rounds": 2}]


def saved(name):
    state = saves.loads(Path(__file__).with_name(f"{name}.json").read_text())
    return state, xy.view_for(state, state.to_act)


def hard_ending():
    """A view whose sure hits take long to prove. A round is added, so that they are looked for."""
    save = json.loads(saves.dumps(saved("slow-ending")[0]))
    save["rules"]["rounds"] += 1
    state = saves.loads(json.dumps(save))
    return xy.view_for(state, state.to_act)


def sure_actions(state, known):
    """The best goal that the player to act can be sure of, and the actions that keep it."""
    player = state.to_act
    goals = {
        "win": lambda result: result.winners == (player,),
        "share": lambda result: player in result.winners,
        "hit": lambda result: result.hit[player],
    }
    most = state.tricks_won[player] + state.rules.tricks_per_round - len(state.tricks)
    rivals = state.tricks_won[: state.rules.players]
    if state.rules.rounds == 1 and most + state.rules.bid_bonus >= max(rivals):
        del goals["hit"]  # The game may still be won, so simulations weigh the hit.
    for name, goal in goals.items():
        values = minimax(state, goal, known.setdefault((name, player), {}))
        if any(values.values()):
            return name, {action for action in values if values[action]}
    return None, set()


def puzzles(players, seeds, tricks):
    """States in which only some actions keep the best goal, with that goal and those actions."""
    for seed in seeds:
        end, known = game(players, seed, lead_ban=seed % 4 > 0, **SETTINGS[seed % 3]), {}
        for state in filter(is_small, endings(end, tricks)):
            legal = xy.legal_actions(state)
            if len(legal) > 1 and deduce(xy.view_for(state, state.to_act)).count == 1:
                goal, sure = sure_actions(state, known)
                if 0 < len(sure) < len(legal):
                    yield state, goal, sure


def check(positions):
    goals, bot = set(), SearchBot(simulations=8)
    for state, goal, sure in positions:
        goals.add(goal)
        view = xy.view_for(state, state.to_act)
        assert SearchBot(simulations=1)(view, random.Random(0)) in sure
        estimates = bot.analyze(view, random.Random(0))
        assert set(list(estimates)[: len(sure)]) == sure
        assert {action for action in estimates if estimates[action].is_close} <= sure
        if state.rules.rounds == 2:
            assert {estimates[action].hit_chance for action in sure} == {1}
        after = xy.view_for(xy.apply(state, list(estimates)[-1]), view.player)
        (decision,) = bot.review(after, random.Random(0), since=state.ply)
        assert decision.best in sure
        assert decision.is_mistake or goal == "hit"
    assert {"win", "hit"} <= goals


def test_the_search_takes_what_is_sure_in_the_last_two_tricks():
    check(puzzle for players in (2, 3, 4, 5) for puzzle in puzzles(players, range(9), tricks=2))


@pytest.mark.slow
def test_the_search_takes_what_is_sure_in_the_last_three_tricks(players):
    check(puzzles(players, range(9), tricks=3))


def test_a_sure_win_comes_before_more_points():
    state, view = saved("sure-win")
    for seed in range(3):
        assert SearchBot(simulations=20)(view, random.Random(seed)) == xy.Play(4)
    after = xy.view_for(xy.apply(state, xy.Play(6)), view.player)
    (decision,) = SearchBot(simulations=20).review(after, random.Random(0), since=state.ply)
    assert (decision.best, decision.loss, decision.is_mistake) == (xy.Play(4), 0, True)


def test_a_likely_win_comes_before_a_sure_hit():
    state, view = saved("likely-win")
    hits = minimax(state, lambda result: result.hit[view.player], {})
    assert (hits[xy.Play(2)], hits[xy.Play(0)]) == (True, False)
    assert SearchBot(simulations=60)(view, random.Random(0)) == xy.Play(0)


def test_a_simulation_that_wins_the_game_is_worth_more_than_any_that_loses(monkeypatch):
    won, lost, scored = [], [], simulation._scored

    def watch(result, player, prize):
        outcome = scored(result, player, prize)
        (won if player in result.winners else lost).append(outcome)
        return outcome

    monkeypatch.setattr(simulation, "_scored", watch)
    state, view = saved("sure-win")
    for earlier in endings(state, tricks=4, round_number=state.round_number):
        if earlier.to_act == view.player:
            SearchBot(simulations=12).analyze(xy.view_for(earlier, view.player), random.Random(0))
    assert min(outcome.lead for outcome in won) < max(outcome.lead for outcome in lost)
    assert min(outcome.worth for outcome in won) > max(outcome.worth for outcome in lost)


@pytest.mark.slow
def test_a_hard_ending_is_solved_within_the_budget():
    estimates = SearchBot(simulations=1).analyze(hard_ending(), random.Random(0))
    close = {action for action in estimates if estimates[action].is_close}
    assert close == {xy.Play(3), xy.Play(5), xy.Play(8)}


def looks_at_the_clock(monkeypatch, bot):
    """How often the clock is read, once for each position, in a hard ending. Each is a second."""
    view, ticks = hard_ending(), count()
    monkeypatch.setattr(clock, "perf_counter", lambda: next(ticks))
    assert bot(view, random.Random(0)) in xy.legal_actions(view)
    return next(ticks)


def test_solving_stops_after_a_fixed_amount_of_work(monkeypatch):
    monkeypatch.setattr("xylotar.bots._search.endings.MOST_POSITIONS", 500)
    assert looks_at_the_clock(monkeypatch, SearchBot(simulations=1)) == 500


def test_solving_stops_when_time_is_up(monkeypatch):
    assert 500 < looks_at_the_clock(monkeypatch, SearchBot(seconds=500)) < 600


def test_what_is_not_solved_in_time_is_not_blamed(monkeypatch):
    state, view = saved("sure-win")
    after = xy.view_for(xy.apply(state, xy.Play(4)), view.player)
    for most in range(0, 200, 10):
        monkeypatch.setattr("xylotar.bots._search.endings.MOST_POSITIONS", most)
        (decision,) = SearchBot(simulations=2).review(after, random.Random(0), since=state.ply)
        assert not decision.is_mistake
