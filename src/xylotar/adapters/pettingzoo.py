"""An AEC environment in the style of PettingZoo's classic card games. Needs its extra."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, SupportsIndex, TypeAlias, cast, get_args

from .. import IllegalActionError, Rules, State, apply, render, view_for
from .._engine.views import open_view
from .._rulebook.options import to_rules
from .._support.errors import bad_argument, needs_extra
from . import encoding
from ._episodes import Episodes, Reward, earned, penalty, to_reward

with needs_extra("pettingzoo", __name__):
    import numpy as np
    from gymnasium import logger, spaces
    from gymnasium.spaces import Box
    from numpy.typing import NDArray
    from pettingzoo import AECEnv, register
    from pettingzoo.utils import wrappers

__all__ = ["env", "raw_env"]

_Observation: TypeAlias = dict[str, NDArray[np.int8]]
_RenderMode: TypeAlias = Literal["ansi", "human"]


def env(
    rules: Rules | SupportsIndex = 4,
    *,
    reward: Reward = "points",
    render_mode: _RenderMode | None = None,
) -> "_Wrapped":
    """`raw_env`, in the wrapper that refuses calls before `reset`.

    >>> from xylotar.adapters import pettingzoo
    >>> env = pettingzoo.env(3)
    >>> env.reset(seed=0)
    >>> env.step(1)
    >>> env.agent_selection, env.unwrapped.game.history
    ('player_0', (Play(slot=1),))
    """
    inner = raw_env(rules, reward=reward, render_mode=render_mode)
    return cast("_Wrapped", wrappers.OrderEnforcingWrapper(inner))


# The base's parameters are invariant. `Any` lets this pass for whichever `AECEnv` a caller names.
class raw_env(AECEnv[str, Any, Any]):  # PettingZoo's games all use this name.
    """The environment. `game` is its `State`, secrets and all.

    `reward` is each round's "points" as it ends, or a share of 1 for the "win" at the end. As in
    the classic games, an illegal action ends the game, and its player gets -1, or less in an
    extra round.

    >>> from xylotar.adapters import pettingzoo
    >>> pettingzoo.raw_env(3).possible_agents
    ['player_0', 'player_1', 'player_2']
    """

    game: State

    def __init__(
        self,
        rules: Rules | SupportsIndex = 4,
        *,
        reward: Reward = "points",
        render_mode: _RenderMode | None = None,
    ) -> None:
        super().__init__()
        self._reward: Reward = to_reward(reward)
        if render_mode not in (None, *get_args(_RenderMode)):
            raise bad_argument(
                "render_mode", f'must be "ansi", "human" or None, not {render_mode!r}'
            )
        self.rules, self.render_mode = to_rules(rules), render_mode
        self._episodes = Episodes(self.rules)
        self.possible_agents = [f"player_{player}" for player in range(self.rules.players)]
        sizes = {
            "observation": encoding.observation_size(self.rules),
            "action_mask": encoding.ACTION_COUNT,
        }
        self.action_spaces = {
            agent: spaces.Discrete(encoding.ACTION_COUNT) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict({key: Box(0, 1, (n,), np.int8) for key, n in sizes.items()})
            for agent in self.possible_agents
        }
        self.state_space = Box(0, 1, (sizes["observation"],), np.int8)

    # PettingZoo reads this from the class and from an instance.
    metadata: dict[str, Any] = {  # noqa: RUF012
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
        """Deal as `new_game` does for `seed`. With none, go on to the last seed's next game.

        `options={"game": state}` starts from that state instead. One that is over or has other
        rules is a `ValueError`.
        """
        self.game = self._episodes.start(seed, options)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[self.game.to_act or 0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None  # The last game may have been left among its dead steps.

    def observe(self, agent: str) -> _Observation:
        view = view_for(self.game, self.possible_agents.index(agent))
        ended = self.terminations.get(agent, True)  # An illegal action leaves the game unfinished.
        mask = bytes(encoding.ACTION_COUNT) if ended else encoding.legal_mask(view)
        return {
            "observation": np.frombuffer(bytearray(encoding.observation(view)), np.int8),
            "action_mask": np.frombuffer(bytearray(mask), np.int8),
        }

    def state(self) -> NDArray[np.int8]:
        """Seat 0's observation with every value filled in: for a critic, and never for a player."""
        return np.frombuffer(bytearray(encoding.observation(open_view(self.game, 0))), np.int8)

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
            self.rewards[agent], to_act = penalty(self._reward, before), None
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
            agent: earned(self._reward, player, before, self.game)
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

    if TYPE_CHECKING:  # PettingZoo ships no types, so mypy knows nothing that is inherited.

        def agent_iter(self, max_iter: int = ...) -> Iterable[str]: ...

        def last(
            self, observe: bool = True
        ) -> tuple[_Observation | Any, float, bool, bool, dict[str, Any]]: ...


if TYPE_CHECKING:

    class _Boxes(spaces.Dict):
        """An observation space, whose parts are sure to have a shape."""

        spaces: dict[str, Any]

        def __getitem__(self, key: str) -> Box: ...

    class _Wrapped(raw_env):
        """What `env` gives, to a type checker: the wrapper passes every public name through.

        Here and in `last`, `| Any` stands for a `None` that the caller's own arguments rule out.
        """

        env: raw_env

        @property
        def unwrapped(self) -> Self: ...

        def observation_space(self, agent: str) -> _Boxes: ...

        def render(self) -> str | Any: ...

else:
    _Wrapped = AECEnv


register("aec", "xylotar-v0", env)
