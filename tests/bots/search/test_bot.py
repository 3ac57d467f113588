"""The search's choices and budget. Its full strength is measured by hand; see docs/bots.md."""

import random
import sys
from types import SimpleNamespace

import pytest

import xylotar as xy
from xylotar import bots
from xylotar.bots import SearchBot, heuristic_bot
from xylotar.bots._search import clock as _clock

START = xy.new_game(4, seed=1)
VIEW = xy.view_for(START, 0)


@pytest.fixture
def time_of(monkeypatch):
    """Times a bot's method on a clock for which each call of any function takes a second."""
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(_clock, "perf_counter", lambda: clock.now)

    def tick(frame, event, argument):
        clock.now += event in ("call", "c_call")

    def time_of(method):
        start = clock.now
        sys.setprofile(tick)
        try:
            method(VIEW, random.Random(0))
        finally:
            sys.setprofile(None)
        return clock.now - start

    return time_of


@pytest.mark.slow
def test_the_search_beats_the_heuristic():
    entrants, rules = [SearchBot(simulations=10), *[heuristic_bot] * 3], xy.Rules(4, rounds=1)
    search, *others = bots.arena(entrants, games=24, seed="test", rules=rules).bots
    assert search.points_per_round.mean > max(bot.points_per_round.mean for bot in others)


@pytest.mark.parametrize(
    ("budget", "share"),
    [({"simulations": 1}, 1), ({"simulations": 28}, 2), ({"seconds": 1e-9}, 1)],
)
def test_the_actions_share_a_small_budget_and_each_gets_one_at_least(budget, share):
    estimates = SearchBot(**budget).analyze(VIEW, random.Random(0))
    assert [estimate.simulations for estimate in estimates.values()] == [share] * 14


def test_a_search_uses_its_time_and_overruns_by_less_than_a_move_of_the_learned_bot(time_of):
    SearchBot(simulations=1).analyze(VIEW, random.Random(0))  # The first call fills caches.
    move, least_advice = time_of(bots.policy_bot), time_of(SearchBot(seconds=1).analyze)
    assert least_advice < 14 * move
    for seconds in range(least_advice, least_advice + 3 * move, move):
        bot = SearchBot(seconds=seconds)
        assert seconds < time_of(bot) < seconds + move
        assert seconds < time_of(bot.analyze) < seconds + move


def test_a_choice_takes_longer_with_more_simulations(time_of):
    assert time_of(SearchBot(simulations=15)) < time_of(SearchBot(simulations=40))


@pytest.mark.parametrize(
    "budget",
    [{"simulations": 0}, {"simulations": 1.5}, {"seconds": 0}, {"seconds": "1"},
     {"seconds": float("nan")}, {"seconds": float("inf")}],
)  # fmt: skip
def test_a_bad_budget_is_named(budget):
    with pytest.raises((TypeError, ValueError), match=f"{next(iter(budget))} must be"):
        SearchBot(**budget)
