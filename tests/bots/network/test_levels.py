"""The ten levels. Their strength is measured by hand; see docs/bots.md."""

import pickle
import random

import pytest

import xylotar as xy
from tests.games import game
from xylotar import bots
from xylotar.bots import LevelBot, policy_bot


def test_the_top_level_is_the_learned_bot_and_lower_ones_stray_from_it_more():
    *states, _ = xy.replay(game(3, rounds=1))
    views, rng = [xy.view_for(state, state.to_act) for state in states], random.Random(0)
    favorites = [policy_bot(view, rng) for view in views]

    def strays(level):
        chosen = [LevelBot(level)(view, rng) for view in views]
        return sum(ours != theirs for ours, theirs in zip(chosen, favorites, strict=True))

    assert strays(1) > strays(9) > strays(10) == 0


def test_a_beginner_peeks_when_the_learned_bot_would():
    rng, answers = random.Random(0), set()
    end = bots.play_out(xy.new_game(xy.Rules(3, rounds=1), seed=0), [policy_bot] * 3, rng)
    for state in xy.replay(end):
        if state.phase is xy.Phase.MAY_BID:
            view = xy.view_for(state, state.to_act)
            kind = type(policy_bot(view, rng))
            assert type(LevelBot(1)(view, rng)) is kind
            answers.add(kind)
    assert answers == {xy.Pass, xy.Peek}


def test_a_beginner_takes_no_lost_bid_if_the_other_card_could_hit(players):
    checked, rng = 0, random.Random(0)
    for seed in range(6 if players == 2 else 2):
        for state in xy.replay(game(players, seed, rounds=1, max_extra_rounds=0)):
            if state.phase is xy.Phase.MAY_BID and len(state.tricks) > 4:
                peeked = xy.apply(state, rng.choice(xy.legal_actions(state)[1:]))
                if len(alive := live_bids(peeked)) == 1:
                    view = xy.view_for(peeked, peeked.to_act)
                    assert {LevelBot(1)(view, rng) for _ in range(4)} == alive
                    checked += 1
    assert checked


def live_bids(state):
    """The bids whose value lies between the fewest and the most tricks that the seat can take."""
    seat, trick = state.seat_to_act, state.trick
    is_ahead, is_complete = trick.winner == seat, len(trick.plays) == len(state.deal)
    won, later = state.tricks_won[seat], state.rules.tricks_per_round - len(state.tricks) - 1
    tricks = range(won + (is_ahead and is_complete), won + is_ahead + later + 1)
    return {bid for bid in xy.legal_actions(state) if state.deal[seat][bid.slot].value in tricks}


def test_a_level_is_a_value():
    assert pickle.loads(pickle.dumps(LevelBot(3))) == LevelBot(level=3) != LevelBot(4)


@pytest.mark.parametrize("level", [0, 11, -1])
def test_there_are_ten_levels(level):
    with pytest.raises(ValueError, match=f"level must be from 1 to 10, not {level}"):
        LevelBot(level)


@pytest.mark.parametrize("level", ["3", 3.0, True, None])
def test_a_level_is_an_integer(level):
    with pytest.raises(TypeError, match="level must be an integer"):
        LevelBot(level)


@pytest.mark.slow
def test_higher_levels_score_more():
    entrants = [bots.random_bot, LevelBot(1), LevelBot(5), LevelBot(10)]
    rules = xy.Rules(4, rounds=1, max_extra_rounds=0)
    standings = bots.arena(entrants, games=200, seed="test", rules=rules)
    points = [bot.points_per_round.mean for bot in standings.bots]
    assert points == sorted(points)
