"""The learned bot. Its full strength is measured by hand; see docs/bots.md."""

import random
import subprocess
import sys
from importlib import resources

import pytest

import xylotar as xy
from tests.games import rules_for
from xylotar import bots


def test_the_weights_are_small():
    assert len(resources.files(bots).joinpath("_network", "weights.bin").read_bytes()) <= 250_000


def test_the_weights_are_read_on_first_use_and_need_no_numpy():
    program = """
import random, sys, xylotar as xy
from xylotar import bots
assert bots._network.model._load.cache_info().currsize == 0
bots.policy_bot(xy.view_for(xy.new_game(4), 0), random.Random())
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.slow
def test_the_policy_beats_the_heuristic(players):
    entrants = [bots.policy_bot] + [bots.heuristic_bot] * (players - 1)
    rules = rules_for(players, rounds=1, max_extra_rounds=0)
    policy = bots.arena(entrants, games=60, seed="test", rules=rules).bots[0]
    assert policy.win_rate.mean > 1 / players + 0.05
    assert policy.hit_rate.mean > 0.55


@pytest.mark.slow
def test_with_no_bonus_the_policy_plays_for_tricks():
    def tricks(bonus):
        rules, won = xy.Rules(4, rounds=1, max_extra_rounds=0, bid_bonus=bonus), 0
        for seed in range(40):
            entrants = [bots.policy_bot] + [bots.random_bot] * 3
            end = bots.play_out(xy.new_game(rules, seed=seed), entrants, random.Random(seed))
            won += end.tricks_won[0]
        return won

    assert tricks(0) > tricks(100) + 10
