"""The heuristic and the search. Their full strengths are measured by hand; see docs/bots.md."""

import itertools
import random

import pytest

import xylotar as xy
from tests.games import choosing, game, rules_for, twin
from xylotar import bots
from xylotar.bots import SearchBot, _search, heuristic_bot, random_bot
from xylotar.bots._hunch import Hunch
from xylotar.deduction import deduce

VIEW = xy.view_for(xy.new_game(4, seed=1), 0)


@pytest.fixture
def simulations(monkeypatch):
    """The results of the simulations so far. Each moves a pretended clock by a second."""
    done, play_round = [], _search.play_round
    monkeypatch.setattr(_search, "play_round", lambda *a: done.append(play_round(*a)) or done[-1])
    monkeypatch.setattr(_search, "perf_counter", lambda: len(done))
    return done


@pytest.mark.parametrize("bot", [heuristic_bot, SearchBot(simulations=12)], ids=["quick", "search"])
def test_a_bot_is_legal_and_repeatable_wherever_others_leave_it(players, bot):
    for state in list(xy.replay(game(players, rounds=1, sorter_recall=players % 2 == 0)))[:-1]:
        view = xy.view_for(state, state.to_act)
        assert bot(view, random.Random(1)) == bot(view, random.Random(1)) in xy.legal_actions(view)


def test_the_heuristic_beats_random_bots(players):
    entrants = [heuristic_bot] + [random_bot] * (players - 1)
    best = bots.arena(entrants, games=30, seed="test", rules=rules_for(players)).bots[0]
    assert best.win_rate.low > 1 / players
    assert best.hit_rate.mean > 0.4


def test_the_search_beats_the_heuristic():
    entrants, rules = [SearchBot(simulations=60), *[heuristic_bot] * 3], xy.Rules(4, rounds=1)
    search, *others = bots.arena(entrants, games=24, seed="test", rules=rules).bots
    assert search.points_per_round.mean > 1 + max(bot.points_per_round.mean for bot in others)


@pytest.mark.parametrize("budget", [1, 14, 100])
def test_the_search_keeps_to_its_simulations(simulations, budget):
    SearchBot(simulations=budget)(VIEW, random.Random(0))
    assert budget - 2 < len(simulations) <= budget


@pytest.mark.parametrize(("most", "spent"), [(None, 61), (20, 20)])
def test_the_search_starts_no_simulation_once_its_time_is_up(simulations, most, spent):
    SearchBot(seconds=60.5, simulations=most)(VIEW, random.Random(0))
    assert spent - 2 < len(simulations) <= spent


def test_a_simulated_player_does_not_know_its_hidden_cards(monkeypatch):
    """In two worlds that fit the view, play is the same until a card shows them apart."""
    state, step, compared = xy.new_game(4, seed=1), _search.step, 0

    def trace(deal):
        tables = []
        monkeypatch.setattr(_search, "step", lambda *a: tables.append(step(*a)) or tables[-1])
        _search.play_round(Hunch(deduce(VIEW)), VIEW._table, deal, [[None] * 15] * 4)
        return tables

    for seed in range(30):
        other = twin(state, 0, random.Random(seed))
        for ours, theirs in zip(trace(state.deal), trace(other.deal), strict=False):
            assert ours.action == theirs.action
            compared += other.deal[0] != state.deal[0]
            shown = [(table.trick, table.tricks, table.bids) for table in (ours, theirs)]
            if shown[0] != shown[1] or isinstance(ours.action, xy.Peek):
                break
    assert compared > 30


@pytest.mark.parametrize("bot", [SearchBot(simulations=1), SearchBot(seconds=1e-9), SearchBot()])
def test_every_legal_action_gets_an_estimate(players, bot):
    for state in itertools.islice(xy.replay(game(players)), 2):
        estimates = bot.analyze(xy.view_for(state, state.to_act), random.Random(0))
        assert estimates.keys() == set(xy.legal_actions(state))
        for estimate in estimates.values():
            assert 0 <= 5 * estimate.hit_chance <= estimate.points <= 19
            assert estimate.simulations >= 1


def test_a_hint_waits_when_the_bot_would():
    view = xy.view_for(xy.apply(xy.new_game(4, seed=6), xy.Play(5)), 0)
    first, *_ = SearchBot().analyze(view, random.Random(0))
    assert first == SearchBot()(view, random.Random(0)) == xy.Pass()


def test_at_the_last_choice_of_a_round_the_estimates_are_the_outcomes():
    lasts = [
        before
        for seed in range(20)
        for before, after in itertools.pairwise(xy.replay(game(4, seed)))
        if len(after.results) > len(before.results)
        if deduce(xy.view_for(before, before.to_act)).count == 1
    ]
    assert max(len(xy.legal_actions(state)) for state in lasts) == 2
    for state in lasts:
        view = xy.view_for(state, state.to_act)
        for action, estimate in SearchBot(simulations=4).analyze(view, random.Random(0)).items():
            result = xy.apply(state, action).results[-1]
            assert estimate.points == result.points[view.player]
            assert estimate.hit_chance == result.hit[view.player]


@pytest.mark.parametrize("ask", [heuristic_bot, SearchBot(), SearchBot().analyze])
def test_a_bot_takes_only_the_view_of_the_player_to_act(ask):
    state = game(4, until=choosing)
    with pytest.raises(TypeError, match="view_for"):
        ask(state, random.Random())
    with pytest.raises(xy.IllegalActionError, match="turn"):
        ask(xy.view_for(state, None), random.Random())


@pytest.mark.parametrize(
    "budget",
    [{"simulations": 0}, {"simulations": 1.5}, {"seconds": 0}, {"seconds": "1"},
     {"seconds": float("nan")}, {"seconds": float("inf")}],
)  # fmt: skip
def test_a_bad_budget_is_named(budget):
    with pytest.raises((TypeError, ValueError), match=f"{next(iter(budget))} must be"):
        SearchBot(**budget)
