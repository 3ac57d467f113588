import random

import pytest

from xylotar.bots._arena.standings import Tally, standings


@pytest.mark.slow
def test_intervals_cover_the_truth_when_a_deals_games_go_together():
    rng, covered = random.Random(0), [0, 0]
    for _ in range(1000):
        lucks = [rng.random() < 0.3 for _ in range(25)]  # All four games of a deal end alike.
        deals = [[Tally(4, 4 * luck, 12, 12 * rng.randint(3, 9), 0)] for luck in lucks]
        (bot,) = standings(["bot"], deals).bots
        covered[0] += bot.win_rate.low <= 0.3 <= bot.win_rate.high
        covered[1] += bot.points_per_round.low <= 6 <= bot.points_per_round.high
    assert all(930 < count < 985 for count in covered)
