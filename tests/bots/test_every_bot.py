"""What holds for each of the bots that think."""

import random

import pytest

import xylotar as xy
from tests.games import choosing, game, rules_for, twin
from xylotar import bots
from xylotar.bots import LevelBot, SearchBot, heuristic_bot, policy_bot, random_bot

BOTS = [heuristic_bot, policy_bot]
BOTS += [
    pytest.param(bot, marks=pytest.mark.slow) for bot in (LevelBot(1), SearchBot(simulations=4))
]
HOUSE_RULES = [
    {"bid_bonus": 100, "lead_ban": False},
    pytest.param({"bid_bonus": 0, "sorter_recall": True}, marks=pytest.mark.slow),
    pytest.param({}, marks=pytest.mark.slow),
]


@pytest.mark.parametrize("options", HOUSE_RULES)
@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_is_legal_and_repeatable_wherever_others_leave_it(players, bot, options):
    for state in list(xy.replay(game(players, rounds=1, max_extra_rounds=0, **options)))[:-1]:
        view = xy.view_for(state, state.to_act)
        assert bot(view, random.Random(1)) == bot(view, random.Random(1)) in xy.legal_actions(view)


@pytest.mark.parametrize("ask", [policy_bot, LevelBot(1), SearchBot(simulations=8).analyze])
def test_twins_get_the_same_answer(players, ask):
    state = game(players, until=choosing)
    other = twin(state, state.to_act, random.Random(0))
    ours, theirs = [xy.view_for(each, state.to_act) for each in (state, other)]
    assert ask(ours, random.Random(0)) == ask(theirs, random.Random(0))


@pytest.mark.slow
def test_the_heuristic_beats_random_bots(players):
    entrants = [heuristic_bot] + [random_bot] * (players - 1)
    best = bots.arena(entrants, games=30, seed="test", rules=rules_for(players)).bots[0]
    assert best.win_rate.low > 1 / players
    assert best.hit_rate.mean > 0.4


@pytest.mark.parametrize(
    "ask", [heuristic_bot, policy_bot, LevelBot(1), SearchBot(), SearchBot().analyze]
)
def test_a_bot_takes_only_the_view_of_the_player_to_act(ask):
    state = game(4, until=choosing)
    with pytest.raises(TypeError, match="view_for"):
        ask(state, random.Random())
    with pytest.raises(xy.IllegalActionError, match="turn"):
        ask(xy.view_for(state, None), random.Random())
