import pickle
import random
from functools import partial

import pytest

import xylotar as xy
from tests.games import game, rules_for, twin
from xylotar import bots
from xylotar.adapters import encoding

pytestmark = pytest.mark.peer


@pytest.fixture
def make():
    from xylotar.adapters import gymnasium

    return partial(gymnasium.env, opponents=bots.random_bot)


def finish(env, rng):
    """Play at random to the end. Returns the rewards."""
    rewards, over = [], False
    while not over:
        _, reward, over, cut_short, _ = env.step(rng.choice(env.action_masks().nonzero()[0]))
        assert not cut_short
        rewards.append(reward)
    return rewards


@pytest.mark.filterwarnings("error", "ignore:.*loses by an illegal action")
def test_gymnasiums_own_check_passes(players):
    from gymnasium.utils.env_checker import check_env

    from xylotar.adapters import gymnasium

    check_env(gymnasium.env(rules_for(players), player=players - 1))


@pytest.mark.parametrize("reward", ["points", "win"])
def test_an_episodes_rewards_add_up_to_the_players_result(make, players, reward):
    for player in range(players):
        env = make(rules_for(players), player=player, reward=reward)
        for seed in range(3):
            env.reset(seed=seed)
            total = sum(finish(env, random.Random(seed)))
            assert env.game.is_over
            assert xy.rewind(env.game, 0) == xy.new_game(rules_for(players), seed=seed)
            won = player in env.game.winners
            means = [sum(extra.points) / players for extra in env.game.results[3:]]
            points = env.game.scores[player] - sum(means)
            assert total == pytest.approx(points if reward == "points" else float(won))


def test_the_agent_gets_its_own_view_at_each_of_its_turns_and_no_others(make, players):
    asked = set()

    def opponent(number):
        return lambda view, rng: asked.add((number, view.player)) or bots.random_bot(view, rng)

    env = make(rules_for(players), player=1, opponents=[*map(opponent, range(players - 1))])
    seen, over = env.reset(seed=0)[0], False
    while not over:
        view = xy.view_for(env.game, 1)
        assert (view.to_act, seen.tobytes()) == (1, encoding.observation(view))
        assert env.action_masks().tobytes() == encoding.legal_mask(view)
        seen, _, over, _, _ = env.step(env.action_masks().argmax())
    assert asked == {*enumerate(other for other in range(players) if other != 1)}


def test_a_round_that_the_bots_end_during_reset_is_still_paid(make):
    closing = xy.rewind(second := game(3, until=lambda s: s.round_number == 2), second.ply - 1)
    player = max({0, 1, 2} - {closing.to_act}, key=second.scores.__getitem__)
    env = make(3, player=player)
    env.reset(options={"game": closing})
    rewards = finish(env, random.Random(0))
    assert rewards[0] == second.scores[player] > 0
    assert sum(rewards) == env.game.scores[player]


def test_a_reset_that_is_refused_changes_nothing(make):
    from gymnasium.error import Error

    last = xy.rewind(end := game(3), end.ply - 1)
    env, untouched = (make(3, player=(last.to_act + 1) % 3) for _ in range(2))
    env.reset(seed=0)
    untouched.reset(seed=0)
    for arguments, error, words in (
        ({"options": {"game": last}}, ValueError, "no decision left"),
        ({"seed": 1, "options": last}, TypeError, "options must be a dict"),
        ({"seed": "text"}, TypeError, "seed must be an integer"),
        ({"seed": -1}, Error, "-1"),
    ):
        with pytest.raises(error, match=words):
            env.reset(**arguments)
    for _ in range(2):
        assert finish(env, random.Random(0)) == finish(untouched, random.Random(0))
        assert (env.game, env.np_random_seed) == (untouched.game, 0)
        env.reset()
        untouched.reset()


def test_twins_look_the_same_to_the_agent(make):
    state = game(4, until=lambda state: state.ply > 20 and state.to_act == 0)
    other = twin(state, 0, random.Random(0))
    seen = [make(4).reset(seed=0, options={"game": start})[0].tobytes() for start in (state, other)]
    assert (seen[0], other.deal != state.deal) == (seen[1], True)


def test_a_seed_repeats_the_bots_and_later_episodes_and_copies_differ_without_one(make):
    def games(env, *seeds):
        return [
            (env.reset(seed=seed), finish(env, random.Random(0)), env.game)[2] for seed in seeds
        ]

    assert games(make(3), 0, None) == games(make(3), 5, 0, None)[1:]
    copies = map(pickle.loads, [pickle.dumps(make(3))] * 2)
    assert len({played.deal for env in copies for played in games(env, None, None)}) == 4


def test_the_bots_generator_is_new_in_each_episode_and_does_not_carry_its_seed(make):
    generators = []

    def opponent(view, rng):
        if view.ply == 0:
            generators.append(rng.getstate())
        return bots.random_bot(view, rng)

    env = make(3, player=1, opponents=opponent)
    for seed in (7, None, 8):
        env.reset(seed=seed)
    assert len(set(generators)) == 3
    assert generators[0] not in (random.Random(7).getstate(), random.Random("7").getstate())


def test_a_shared_win_pays_a_share(make):
    env = make(xy.Rules(3, rounds=1, max_extra_rounds=0, bid_bonus=0), reward="win")
    paid = set()
    for seed in range(60):
        env.reset(seed=seed)
        total = sum(finish(env, random.Random(seed)))
        assert total == (0 in env.game.winners) / len(env.game.winners)
        paid.add(total)
    assert paid >= {0, 0.5, 1}


def test_an_illegal_action_ends_the_episode(make):
    from gymnasium.error import ResetNeeded

    env = make(3)
    env.reset()
    for action in (-1, 136, True, 1.0, None):
        with pytest.raises((TypeError, ValueError), match="must be"):
            env.step(action)
    with pytest.warns(UserWarning, match="player 0 loses .* highest card"):
        assert env.step(0)[1:] == (-1, True, False, {"illegal_action": "cannot_lead_highest"})
    assert not env.action_masks().any()
    for idle in (env, make(3)):
        with pytest.raises(ResetNeeded):
            idle.step(1)


def test_an_opponents_illegal_action_is_raised_and_not_blamed_on_the_agent(make):
    env = make(3, opponents=lambda view, rng: xy.Bid(0))
    env.reset()
    env.step(1)
    with pytest.raises(xy.IllegalActionError, match="the bot of player 1"):
        env.step(15)


def test_it_runs_in_gymnasiums_vector_environment(make):
    import numpy as np
    from gymnasium.vector import SyncVectorEnv

    envs, endings = SyncVectorEnv([make(xy.Rules(3, rounds=1)).spec.make] * 2), 0
    envs.reset(seed=0)
    for _ in range(60):
        _, _, over, _, info = envs.step(np.argmax(envs.call("action_masks"), axis=1))
        endings += over.sum()
        assert info == {}
    assert endings >= 2


@pytest.mark.filterwarnings("error")
def test_gymnasium_makes_it_by_its_id(make):
    import gymnasium as gym

    made, own = gym.make("xylotar-v0", rules=3, render_mode=None), make(3)
    assert made.reset(seed=1)[0].tolist() == own.reset(seed=1)[0].tolist()
    envs = gym.make_vec("xylotar-v0", 2, rules=3)
    assert envs.reset(seed=0)[0][1].tolist() == own.reset(seed=1)[0].tolist()


def test_each_environment_has_its_own_metadata(make):
    from gymnasium import Env

    make().metadata["autoreset_mode"] = "written by a vector environment"
    assert make().metadata == Env.metadata == {"render_modes": []}


def test_an_assigned_generator_deals_the_games_until_a_seed_is_given(make):
    import numpy as np

    def games(seed):
        env = make(3, player=2)
        env.reset()
        env.np_random = np.random.default_rng(seed)
        with pytest.raises(TypeError):
            env.reset(options={"game": "refused, so nothing is drawn"})
        return [(env.reset(seed=given), env.game)[1] for given in (None, None, 5, None)]

    first, other = games(1), games(2)
    assert first == games(1)
    assert first[0].seed == np.random.default_rng(1).bytes(16).hex()
    assert len({played.deal for played in first[:2] + other[:2]}) == 4
    assert first[2:] == other[2:]


def test_bad_options_say_why(make):
    for options, error, words in (
        ({"player": 4}, ValueError, "player must be from 0 to 3"),
        ({"render_mode": "human"}, TypeError, "does not render"),
        ({"reward": "score"}, ValueError, "reward must be"),
        ({"opponents": "random"}, TypeError, "an opponent must be a function"),
        ({"opponents": bots.SearchBot}, TypeError, "an opponent must be a function"),
        ({"opponents": [bots.random_bot] * 4}, ValueError, "each of 3 opponents, not 4"),
    ):
        with pytest.raises(error, match=words):
            make(**options)


def test_the_variables_of_a_failing_bot_are_left_for_its_author(make):
    def faulty(view, rng):
        clue = "mine"
        raise KeyError(clue)

    with pytest.raises(KeyError) as caught:
        make(3, player=1, opponents=faulty).reset()
    assert caught.traceback[-1].locals["clue"] == "mine"


def test_an_empty_seed_goes_on_to_the_next_game_as_none_does(make):
    first, second = make(3), make(3)
    for env, no_seed in (first, None), (second, ""):
        env.reset(seed=1)
        env.reset(seed=no_seed)
    assert first.game == second.game


def test_a_game_that_players_sort_is_refused(make):
    with pytest.raises(ValueError, match="must not have sorting=True"):
        make(3).reset(options={"game": xy.new_game(3, sorting=True)})
