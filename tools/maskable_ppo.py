"""Train MaskablePPO on one seat, and measure it: python -m tools.maskable_ppo

It needs `pip install ".[gymnasium]" sb3-contrib`, which brings PyTorch. CI has neither, so
it checks this file's types without theirs, and does not run it. The settings are not tuned.
"""
# mypy: disable-error-code="import-not-found"

import random

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import xylotar as xy
from xylotar import bots
from xylotar.adapters import encoding, gymnasium

RULES = xy.Rules(3, rounds=1, max_extra_rounds=0)


def train(steps: int) -> bots.Bot:
    """Train player 0 against random players, and make a bot of the result."""
    envs = DummyVecEnv([lambda: gymnasium.env(RULES, opponents=bots.random_bot)] * 32)
    model = MaskablePPO(
        "MlpPolicy", envs, n_steps=128, batch_size=512, n_epochs=3, learning_rate=1e-3, seed=0
    )
    model.learn(steps)

    def trained(view: xy.View, rng: random.Random) -> xy.Action:
        seen = np.frombuffer(bytearray(encoding.observation(view)), np.int8)
        mask = np.frombuffer(bytearray(encoding.legal_mask(view)), np.bool_)
        index, _ = model.predict(seen, action_masks=mask, deterministic=True)
        return encoding.index_to_action(int(index))

    return trained


if __name__ == "__main__":
    torch.set_num_threads(1)
    players = [train(600_000), bots.random_bot, bots.random_bot]
    print(bots.arena(players, games=1500, seed="unseen deals", rules=RULES))
