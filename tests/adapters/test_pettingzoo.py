import pickle
import random

import pytest

import xylotar as xy
from tests.games import choosing, game, rules_for
from xylotar.adapters import encoding

pytestmark = pytest.mark.peer


@pytest.fixture
def zoo():
    from xylotar.adapters import pettingzoo

    return pettingzoo


@pytest.mark.filterwarnings("error::UserWarning", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("reward", ["points", "win"])
def test_pettingzoos_own_tests_pass(zoo, players, reward):
    from pettingzoo.test.api_test import api_test
    from pettingzoo.test.render_test import render_test
    from pettingzoo.test.seed_test import seed_test

    def make(**options):
        return zoo.env(rules_for(players), reward=reward, **options)

    api_test(make(), num_cycles=1000)
    seed_test(make, num_cycles=500)
    render_test(make)


@pytest.mark.parametrize("reward", ["points", "win"])
def test_an_episode_is_the_librarys_game(zoo, players, reward):
    env, rng, rules = (
        zoo.env(rules_for(players), reward=reward),
        random.Random(0),
        rules_for(players),
    )
    env.reset(seed=0)
    state, earned = xy.new_game(rules, seed=0), [0] * players
    for agent in env.agent_iter():
        seen, gain, over, _, _ = env.last()
        player = env.possible_agents.index(agent)
        earned[player] += gain
        assert seen["observation"].tobytes() == encoding.observation(xy.view_for(state, player))
        assert (seen["action_mask"].dtype, over) == ("int8", state.is_over)
        action = None if over else rng.choice(seen["action_mask"].nonzero()[0])
        env.step(action)
        if not over:
            assert player == state.to_act
            state = xy.apply(state, encoding.index_to_action(action))
    wins = [player in state.winners for player in range(players)]
    assert earned == (list(state.scores) if reward == "points" else wins)


def test_an_unseeded_reset_carries_on_from_the_last_seed(zoo):
    import numpy as np

    def deals(*seeds):
        env = zoo.env()
        return [env.reset(seed=seed) or env.unwrapped.game.deal for seed in seeds]

    assert deals(0, None, None) == deals(5, None, np.int64(0), None, None)[2:]
    assert len({*deals(0, None, None), *deals(1, None), *deals(None), *deals(None)}) == 7


def test_the_state_is_seat_zeros_observation_with_every_value(zoo, players):
    import numpy as np
    from pettingzoo.test.state_test import test_state_space

    position = game(players, until=lambda state: state.ply > 30 and choosing(state))
    env, length = zoo.env(position.rules), position.rules.row_length
    env.reset(options={"game": position})
    expected = env.observe("player_0")["observation"]
    for row, seat in zip(
        np.split(expected[:-13], len(position.deal)), env.rules.seating, strict=True
    ):
        values = [card.value for card in position.deal[seat]]
        row[: 23 * length].reshape(length, 23)[:, 8:19] = np.eye(11)[values]
    assert env.state().tobytes() == expected.tobytes() != env.last()[0]["observation"].tobytes()
    assert env.state_space.contains(env.state())
    test_state_space(env)


def test_an_episode_may_start_from_a_position(zoo):
    position = game(3, until=lambda state: state.round_number == 2 and state.ply % 60 == 9)
    env, earned = zoo.env(3), dict.fromkeys(range(3), 0)
    env.reset(options={"game": position, "other": 1})
    assert (env.game, env.agent_selection) == (position, f"player_{position.to_act}")
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        earned[int(agent[-1])] += reward
        env.step(None if over else seen["action_mask"].argmax())
    assert tuple(position.scores[player] + earned[player] for player in earned) == env.game.scores


def test_a_position_that_cannot_be_played_is_refused_and_changes_nothing(zoo):
    env, untouched = zoo.env(3), zoo.env(3)
    env.reset(seed=0)
    untouched.reset(seed=0)
    for position, error, words in (
        (game(3), ValueError, "is over"),
        (xy.new_game(xy.Rules(3, bid_bonus=1)), ValueError, "not by .*bid_bonus=1"),
        (xy.view_for(xy.new_game(3), 0), TypeError, "must be a State"),
    ):
        with pytest.raises(error, match=words):
            env.reset(seed=1, options={"game": position})
    with pytest.raises(TypeError, match="options must be a dict"):
        env.reset(options=xy.new_game(3))
    env.reset()
    untouched.reset()
    assert env.game == untouched.game


def test_copies_of_an_unseeded_environment_from_the_registry_deal_differently(zoo):
    from pettingzoo import make

    copies = [*map(pickle.loads, [pickle.dumps(make("aec", "xylotar-v0", rules=3))] * 2)]
    assert len({env.reset() or env.unwrapped.game.deal for env in copies}) == 2


def test_what_is_no_action_raises_and_an_illegal_one_loses_the_game(zoo):
    env = zoo.env(3)
    env.reset()
    for action in (-1, 136, True, 1.0, None):
        with pytest.raises((TypeError, ValueError), match=r"must be|cannot be None"):
            env.step(action)
    with pytest.warns(UserWarning, match="player_0 loses .* highest card"):
        env.step(0)
    seen, *_, info = env.last()
    assert (seen["action_mask"].sum(), info) == (0, {"illegal_action": "cannot_lead_highest"})
    endings = {}
    for agent in env.agent_iter():
        endings[agent] = env.last()[1:3]
        env.step(None)
    assert endings == {"player_0": (-1, True), "player_1": (0, True), "player_2": (0, True)}


def test_text_rendering_pickling_and_bad_options(zoo):
    env = zoo.env(3, render_mode="ansi")
    env.reset()
    env.step(1)
    assert "player_0 to peek or pass" in pickle.loads(pickle.dumps(env)).render()
    for options in ({"reward": "score"}, {"render_mode": "rgb_array"}):
        with pytest.raises(ValueError, match="must be"):
            zoo.env(**options)
