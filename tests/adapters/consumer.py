"""A user's training program. Strict checkers must accept it, but for each line marked as wrong."""

from typing import assert_type

import numpy as np
from numpy.typing import NDArray

import xylotar as xy
from xylotar import bots
from xylotar.adapters import batch, gymnasium, pettingzoo


def every_seat() -> None:
    env = pettingzoo.env(4)
    env.reset(seed=0, options={"game": xy.new_game(4)})
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        assert_type(agent, str)
        assert_type(reward, float)
        env.step(None if over else env.action_space(agent).sample(seen["action_mask"]))
        print(seen["action_mask"].no_such_thing)  # wrong
    assert_type(env.unwrapped.game, xy.State)
    assert_type(env.state(), NDArray[np.int8])
    assert_type(env.observe("player_0")["observation"], NDArray[np.int8])
    env.step("play 3")  # wrong
    env.observe(0)  # wrong


def one_seat() -> None:
    env = gymnasium.env(3, player=1, opponents=bots.random_bot)
    seen, _ = env.reset(seed=0)
    assert_type(seen, NDArray[np.int8])
    assert_type(env.step(env.action_masks().argmax())[1], float)
    assert_type(env.unwrapped.game, xy.State)
    env.step(xy.Pass())  # wrong
    gymnasium.env(reward="score")  # wrong


def many_games() -> None:
    games = batch.new_games(4, np.arange(10))
    games = batch.apply(games, batch.legal_masks(games).argmax(axis=1))
    games = batch.restart(games, games.is_over, range(games.is_over.sum()))
    assert_type(batch.observations(games), NDArray[np.int8])
    assert_type(games.winners, NDArray[np.bool_])
    batch.apply(xy.new_game(4), [1])  # wrong
    batch.new_games(4, 10)  # wrong
