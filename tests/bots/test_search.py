"""The search's choices and budget. Its full strength is measured by hand; see docs/bots.md."""

import random

import pytest

import xylotar as xy
from tests.games import twin
from xylotar import bots
from xylotar.bots import SearchBot, _clock, _simulation, heuristic_bot
from xylotar.bots._simulation import Simulator

START = xy.new_game(4, seed=1)
VIEW = xy.view_for(START, 0)


@pytest.fixture
def judged(monkeypatch):
    """What the network has judged so far. Each judgement moves a pretended clock by a second."""
    sights, judge = [], _simulation.Judgement
    monkeypatch.setattr(
        _simulation, "Judgement", lambda sight: sights.append(sight) or judge(sight)
    )
    monkeypatch.setattr(_clock, "perf_counter", lambda: len(sights))
    return sights


@pytest.mark.slow
def test_the_search_beats_the_heuristic():
    entrants, rules = [SearchBot(simulations=10), *[heuristic_bot] * 3], xy.Rules(4, rounds=1)
    search, *others = bots.arena(entrants, games=24, seed="test", rules=rules).bots
    assert search.points_per_round.mean > max(bot.points_per_round.mean for bot in others)


@pytest.mark.parametrize("budget", [15, 40])
def test_the_search_keeps_to_its_simulations(monkeypatch, budget):
    done, simulate = [], Simulator._simulate
    monkeypatch.setattr(Simulator, "_simulate", lambda *a: done.append(a[1]) or simulate(*a))
    SearchBot(simulations=budget)(VIEW, random.Random(0))
    assert budget - 14 < len(done) <= budget


@pytest.mark.parametrize("seconds", [0.5, 7.5, 60.5])
def test_the_search_overruns_by_one_judgement_at_most(judged, seconds):
    SearchBot(seconds=seconds)(VIEW, random.Random(0))
    assert len(judged) == seconds + 0.5


def test_advice_that_is_out_of_time_has_taken_one_judgement_for_each_action(judged):
    estimates = SearchBot(seconds=3.5).analyze(VIEW, random.Random(0))
    assert [estimate.simulations for estimate in estimates.values()] == [1] * 14
    assert len(judged) <= 1 + 14


def test_advice_with_time_for_those_overruns_by_one_judgement_at_most(judged):
    SearchBot(seconds=20.5).analyze(VIEW, random.Random(0))
    assert len(judged) == 21


def test_a_simulated_player_does_not_know_its_hidden_cards(monkeypatch):
    """In two deals that fit the view, play is the same until a card shows them apart."""
    step, compared = _simulation.step, 0

    def trace(deal, action):
        tables = []
        monkeypatch.setattr(_simulation, "step", lambda *a: tables.append(step(*a)) or tables[-1])
        monkeypatch.setattr(_simulation, "sample_deal", lambda *_: deal)
        Simulator(VIEW, random.Random(0), _clock.Clock(None)).try_each([action])
        return tables

    for seed, action in enumerate(xy.legal_actions(VIEW)):
        other = twin(START, 0, random.Random(seed))
        for ours, theirs in zip(trace(START.deal, action), trace(other.deal, action), strict=False):
            assert ours.action == theirs.action
            compared += other.deal != START.deal
            shown = [(table.trick, table.tricks, table.bids) for table in (ours, theirs)]
            if shown[0] != shown[1] or isinstance(ours.action, xy.Peek):
                break
    assert compared > 30


@pytest.mark.parametrize(
    "budget",
    [{"simulations": 0}, {"simulations": 1.5}, {"seconds": 0}, {"seconds": "1"},
     {"seconds": float("nan")}, {"seconds": float("inf")}],
)  # fmt: skip
def test_a_bad_budget_is_named(budget):
    with pytest.raises((TypeError, ValueError), match=f"{next(iter(budget))} must be"):
        SearchBot(**budget)
