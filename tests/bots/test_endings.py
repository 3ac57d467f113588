"""With every card deducible and three tricks left, the search takes a hit that it cannot lose."""

import random

import pytest

import xylotar as xy
from tests.games import game
from xylotar.bots import SearchBot, _clock, _endings
from xylotar.deduction import deduce


def is_sure(state, player, known):
    """By trying everything, with no shortcut but remembering identical tables."""
    if state.is_over:
        return state.results[0].hit[player]
    key = state.phase, xy.legal_actions(state), state.trick, state.seat_to_act, state.tricks_won
    key += (xy.view_for(state, None).rows,)
    if key not in known:
        outcomes = (is_sure(xy.apply(state, a), player, known) for a in xy.legal_actions(state))
        known[key] = any(outcomes) if state.to_act == player else all(outcomes)
    return known[key]


def puzzles(players, seeds, tricks):
    """Views in which only some actions make sure of the hit, and those actions."""
    for seed in seeds:
        end = game(players, seed, rounds=1, max_extra_rounds=0, lead_ban=seed % 3 > 0)
        for state in list(xy.replay(end))[:-1]:
            view, legal = xy.view_for(state, state.to_act), xy.legal_actions(state)
            is_late = len(state.tricks) >= state.rules.tricks_per_round - tricks
            if is_late and len(legal) > 1 and deduce(view).count == 1:
                known = {}
                sure = {a for a in legal if is_sure(xy.apply(state, a), view.player, known)}
                if 0 < len(sure) < len(legal):
                    yield view, sure


def check(positions):
    assert positions
    for view, sure in positions:
        assert SearchBot(simulations=1)(view, random.Random(0)) in sure
        estimates = SearchBot(simulations=12).analyze(view, random.Random(0))
        assert set(list(estimates)[: len(sure)]) == sure
        assert {estimates[action].hit_chance for action in sure} == {1}


def test_the_search_takes_a_sure_hit_in_the_last_two_tricks(players):
    check(list(puzzles(players, range(12), tricks=2)))


@pytest.mark.slow
def test_the_search_takes_a_sure_hit_in_the_last_three_tricks(players):
    check(list(puzzles(players, range(12), tricks=3)))


def test_solving_stops_when_time_is_up(monkeypatch):
    view, _ = next(puzzles(4, range(12), tricks=2))
    steps, step = [], _endings.step
    monkeypatch.setattr(_endings, "step", lambda *a: steps.append(a) or step(*a))
    monkeypatch.setattr(_clock, "perf_counter", lambda: len(steps))
    assert SearchBot(seconds=0.5)(view, random.Random(0)) in xy.legal_actions(view)
    assert 0 < len(steps) <= len(xy.legal_actions(view))
