"""An AEC environment in the style of PettingZoo's classic card games. Needs its extra."""

from collections.abc import Mapping
from typing import Literal, SupportsIndex, TypeAlias, get_args

from .. import IllegalActionError, Rules, State, apply, new_game, render, view_for
from .._core.internal import to_rules, to_seed, win_share
from .._extras import needs_extra
from . import encoding

with needs_extra("pettingzoo", __name__):
    import numpy as np
    from gymnasium import logger, spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv, register
    from pettingzoo.utils import wrappers

__all__ = ["env", "raw_env"]

_Reward: TypeAlias = Literal["points", "win"]
_RenderMode: TypeAlias = Literal["ansi", "human"]


def env(
    rules: Rules | SupportsIndex = 4,
    *,
    reward: _Reward = "points",
    render_mode: _RenderMode | None = None,
) -> AECEnv:
    """`raw_env`, in the wrapper that refuses calls before `reset`."""
    return wrappers.OrderEnforcingWrapper(raw_env(rules, reward=reward, render_mode=render_mode))


class raw_env(AECEnv):  # PettingZoo's games all use this name.
    """The environment. `game` is its `State`, secrets and all.

    `reward` is each round's "points" as it ends, or a share of 1 for the "win" at the end. As in
    the classic games, an illegal action ends the game, and its player gets -1.
    """

    game: State

    def __init__(
        self,
        rules: Rules | SupportsIndex = 4,
        *,
        reward: _Reward = "points",
        render_mode: _RenderMode | None = None,
    ) -> None:
        super().__init__()
        if reward not in get_args(_Reward):
            raise ValueError(f'reward must be "points" or "win", not {reward!r}')
        if render_mode not in (None, *get_args(_RenderMode)):
            raise ValueError(f'render_mode must be "ansi", "human" or None, not {render_mode!r}')
        self.rules, self._reward, self.render_mode = to_rules(rules), reward, render_mode
        self._seed: str | None = None  # Drawn at the first reset, so that copies differ.
        self._resets = 0
        self.possible_agents = [f"player_{player}" for player in range(self.rules.players)]
        sizes = {
            "observation": encoding.observation_size(self.rules),
            "action_mask": encoding.ACTION_COUNT,
        }
        self.action_spaces = {
            agent: spaces.Discrete(encoding.ACTION_COUNT) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict({key: spaces.Box(0, 1, (n,), np.int8) for key, n in sizes.items()})
            for agent in self.possible_agents
        }

    metadata = {  # noqa: RUF012  (PettingZoo reads it from the class and from an instance.)
        "name": "xylotar_v0",
        "render_modes": [*get_args(_RenderMode)],
        "is_parallelizable": False,
        "render_fps": 1,
    }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(
        self, seed: SupportsIndex | None = None, options: Mapping[str, object] | None = None
    ) -> None:
        """Deal as `new_game` does for `seed`. With none, go on to the last seed's next game."""
        if seed is None and self._seed is not None:
            self._resets += 1
        else:
            self._seed, self._resets = to_seed(seed), 0
        game_seed = f"{self._seed} {self._resets}" if self._resets else self._seed
        self.game = new_game(self.rules, seed=game_seed)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[self.game.round_leader]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None  # The last game may have been left among its dead steps.

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        view = view_for(self.game, self.possible_agents.index(agent))
        ended = self.terminations.get(agent, True)  # An illegal action leaves the game unfinished.
        mask = bytes(encoding.ACTION_COUNT) if ended else encoding.legal_mask(view)
        return {
            "observation": np.frombuffer(bytearray(encoding.observation(view)), np.int8),
            "action_mask": np.frombuffer(bytearray(mask), np.int8),
        }

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError(
                f"{self.agent_selection} is still playing, so its action cannot be None"
            )
        agent, before, chosen = self.agent_selection, self.game, encoding.index_to_action(action)
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict.fromkeys(self.agents, 0.0)
        try:
            self.game = apply(before, chosen)
        except IllegalActionError as error:
            # PettingZoo's wrappers for this would cost as much again as the whole step.
            logger.warn("%s loses by an illegal action: %s", agent, error)
            self.rewards[agent], to_act = -1.0, None
            self.infos[agent] = {"illegal_action": error.code}
        else:
            to_act = self.game.to_act
            if to_act is None or self.game.round_number > before.round_number:
                self.rewards = self._rewards_since(before)
        self._accumulate_rewards()
        if to_act is None:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[to_act]
        if self.render_mode == "human":
            self.render()

    def _rewards_since(self, before: State) -> dict[str, float]:
        return {
            agent: win_share(self.game.winners, player)
            if self._reward == "win"
            else float(self.game.scores[player] - before.scores[player])
            for player, agent in enumerate(self.possible_agents)
        }

    def render(self) -> str | None:
        """The table as a spectator sees it: returned for "ansi", and printed for "human"."""
        table = render.text(view_for(self.game, None), self.possible_agents)
        if self.render_mode == "human":
            print(table, end="\n\n")
        elif self.render_mode is None:
            logger.warn('To render, make the environment with render_mode="ansi" or "human".')
        return table if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


register("aec", "xylotar-v0", env)
