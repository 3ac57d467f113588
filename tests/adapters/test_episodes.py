"""What both environments pay."""

import pytest

import xylotar as xy
from tests.games import game
from xylotar.adapters._episodes import Episodes, earned, penalty


def test_an_extra_round_pays_each_players_points_less_the_mean(players):
    games = (game(players, seed, rounds=1, bid_bonus=0) for seed in range(100))
    end = next(end for end in games if len(end.results) == 2)
    start = xy.rewind(end, 0)
    extra = next(state for state in xy.replay(end) if state.round_number == 2)
    regular, points = [result.points for result in end.results]
    for player in range(players):
        lead = points[player] - sum(points) / players
        assert earned("points", player, start, extra) == regular[player]
        assert earned("points", player, extra, end) == pytest.approx(lead)
        assert earned("points", player, start, end) == pytest.approx(regular[player] + lead)
        assert penalty("points", extra) < -extra.rules.tricks_per_round <= lead
    assert penalty("points", start) == penalty("win", extra) == -1


def test_an_empty_seed_starts_a_secret_game():
    assert Episodes(xy.Rules(3)).start("", None) != Episodes(xy.Rules(3)).start("", None)
