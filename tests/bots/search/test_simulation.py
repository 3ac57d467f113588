"""What a simulation may know, and the points that it reports."""

import itertools
import random

import pytest

import xylotar as xy
from tests.games import twin, varied_games
from xylotar._engine.position import table_of
from xylotar.bots import SearchBot
from xylotar.bots._network.model import Prediction
from xylotar.bots._search import simulation
from xylotar.bots._search.clock import Clock
from xylotar.bots._search.simulation import Simulator, _expected
from xylotar.deduction import deduce

START = xy.new_game(4, seed=1)
VIEW = xy.view_for(START, 0)


def test_a_simulated_player_does_not_know_its_hidden_cards(monkeypatch):
    """In two deals that fit the view, play is the same until a card shows them apart."""
    step, compared = simulation.step, 0

    def trace(deal, action):
        tables = []
        monkeypatch.setattr(simulation, "step", lambda *a: tables.append(step(*a)) or tables[-1])
        monkeypatch.setattr(simulation, "sample_deal", lambda *_: deal)
        Simulator(VIEW, random.Random(0), Clock(None)).try_each([action])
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


def test_with_a_true_prediction_a_hints_points_are_those_of_the_round_played_out(players):
    """The network predicts tricks and a hit, so those must be enough to give the points."""
    met = set()
    for end in varied_games(players, 8):
        (result,), (*states, _) = end.results, xy.replay(end)
        for state in states:
            player = state.to_act
            to_come = result.tricks_won[player] - state.tricks_won[player]
            truth = Prediction(to_come, 0, hit_chance=result.hit[player], rivals_hit_chance=0)
            outcome = _expected(table_of(state), truth, player)
            assert outcome.points == result.points[player], end.rules
            met.add((state.bids[player] is None, result.hit[player]))
    assert len(met) == 4  # Before and after the bid, with a hit and with a miss.


@pytest.mark.slow
def test_at_the_last_choice_of_a_round_the_estimates_are_the_outcomes():
    lasts = [
        before
        for players in (2, 3, 4, 5)
        for end in varied_games(players, 15)
        for before, after in itertools.pairwise(xy.replay(end))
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
            rivals = (sum(result.points) - estimate.points) / (len(result.points) - 1)
            assert estimate.lead == pytest.approx(estimate.points - rivals)
