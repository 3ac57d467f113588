"""One seat against bots, as a Gymnasium environment. Needs the `gymnasium` extra.

Importing this registers the id "xylotar-v0".
"""

import copy
import hashlib
import random
from collections.abc import Mapping, Sequence
from typing import Any, Self, SupportsIndex, TypeAlias

import attrs

from .. import IllegalActionError, Rules, State, apply, view_for
from .._rulebook.dealing import is_no_seed
from .._rulebook.options import to_rules
from .._support.arguments import integer, integer_up_to, wrong_type
from .._support.errors import bad_argument, needs_extra
from .._support.secrecy import sealed
from ..bots import Bot, heuristic_bot, play_out
from ..bots._play import check_bot
from . import encoding
from ._episodes import Episodes, Reward, earned, penalty, to_reward

with needs_extra("gymnasium", __name__):
    import numpy as np
    from gymnasium import Env, logger, register, spaces
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.error import ResetNeeded
    from numpy.typing import NDArray

__all__ = ["env"]

_Observation: TypeAlias = NDArray[np.int8]
_Info: TypeAlias = dict[str, Any]  # This is Gymnasium's own type for it.
_ID, _ENTRY_POINT = "xylotar-v0", f"{__name__}:env"
_ASSIGNED = -1  # This is Gymnasium's `np_random_seed` for a generator that the user assigned.


def env(
    rules: Rules | SupportsIndex = 4,
    *,
    player: SupportsIndex = 0,
    opponents: Bot | Sequence[Bot] = heuristic_bot,
    reward: Reward = "points",
    render_mode: None = None,
) -> "_OneSeat":
    """A game in which the agent is `player`, and bots take all other turns inside `step`.

    `opponents` is one bot for all the other players, or a bot for each of them in order.
    `reward` is each round's "points" as it ends, or a share of 1 for the "win" at the end.
    It does not render, so `render_mode` can only be `None`.

    >>> from xylotar.adapters import gymnasium
    >>> env = gymnasium.env(3)
    >>> observation, info = env.reset(seed=0)
    >>> observation, reward, terminated, truncated, info = env.step(env.action_masks().argmax())
    >>> env.game.history
    (Play(slot=1),)
    """
    if render_mode is not None:  # Stable-Baselines3 tries a mode, and on a TypeError does without.
        raise wrong_type("render_mode", "None, as this environment does not render", render_mode)
    made = _OneSeat(to_rules(rules), player, opponents, reward)
    # With a spec, Gymnasium can make copies, and `check_env` also tests that seeds repeat.
    arguments = {"rules": rules, "player": player, "opponents": opponents, "reward": reward}
    made.spec = EnvSpec(_ID, _ENTRY_POINT, kwargs=arguments)
    return made


@sealed
@attrs.frozen
class _Seed:
    number: int | None


class _OneSeat(Env[_Observation, SupportsIndex]):
    """What `env` makes. `game` is its `State`, secrets and all."""

    game: State

    def __init__(
        self, rules: Rules, player: SupportsIndex, opponents: Bot | Sequence[Bot], reward: Reward
    ) -> None:
        self._player = integer_up_to("player", player, rules.players - 1)
        others = _to_bots(opponents, rules.players - 1)
        self._bots = [*others[: self._player], None, *others[self._player :]]
        self._reward: Reward = to_reward(reward)
        self._episodes = Episodes(rules)
        self._playing = False
        self._seed = _Seed(None)
        self.metadata = {"render_modes": []}  # Its own, since vector environments may write to it.
        self.action_space: spaces.Space[Any] = spaces.Discrete(encoding.ACTION_COUNT)
        self.observation_space = spaces.Box(0, 1, (encoding.observation_size(rules),), np.int8)

    @property
    def unwrapped(self) -> Self:
        """This environment, under whatever wrappers."""
        return self

    # Gymnasium keeps the seed under this name, where `vars` and `dir` would show it to a printer.
    @property
    def _np_random_seed(self) -> int | None:
        return self._seed.number

    @_np_random_seed.setter
    def _np_random_seed(self, number: int | None) -> None:
        self._seed = _Seed(number)

    def __dir__(self) -> list[str]:
        return [name for name in super().__dir__() if not name.endswith("np_random_seed")]

    def reset(
        self, *, seed: SupportsIndex | None = None, options: Mapping[str, object] | None = None
    ) -> tuple[_Observation, _Info]:
        """Deal as `new_game` does for `seed`, and let the bots play up to the agent's turn.

        With no seed, go on to the last seed's next game, or draw one from an assigned `np_random`.
        `options={"game": state}` starts from that state; a `ValueError` if it has other rules, or
        leaves the agent no decision.
        """
        seed = None if is_no_seed(seed) else seed
        episodes = copy.copy(self._episodes)  # A reset that raises changes nothing.
        draws_seed = seed is None and self._np_random_seed == _ASSIGNED
        if draws_seed:
            start = episodes.start(copy.deepcopy(self.np_random).bytes(16).hex(), options)
        else:
            start = episodes.start(seed, options)
        # A generator gives its seed away, and the episode's seed would give away the cards.
        rng = random.Random(hashlib.sha256(episodes.seed.encode()).digest())
        game = play_out(start, self._bots, rng)
        if game.is_over:
            raise bad_argument('options["game"]', f"has no decision left for player {self._player}")
        super().reset(seed=None if seed is None else integer("seed", seed))
        if draws_seed:
            self.np_random.bytes(16)  # Nothing can fail now, so the generator itself moves on.
        self._episodes, self._rng, self.game = episodes, rng, game
        # The bots may have ended a round. `reset` cannot pay for it, so the first step does.
        self._paid_up_to = start
        self._playing = True
        return self._observe(), {}

    def step(self, action: SupportsIndex) -> tuple[_Observation, float, bool, bool, _Info]:
        """Take an action, and let the bots play up to the agent's next turn.

        An illegal action ends the episode with a reward of -1, or less in an extra round. A number
        outside the action space is a `ValueError`.
        """
        if not self._playing:
            raise ResetNeeded("no episode is in play; call reset")
        try:
            moved = apply(self.game, encoding.index_to_action(action))
        except IllegalActionError as error:
            logger.warn("player %s loses by an illegal action: %s", self._player, error)
            self._playing = False
            lost = penalty(self._reward, self.game)
            return self._observe(), lost, True, False, {"illegal_action": error.code}
        self.game = play_out(moved, self._bots, self._rng)
        reward = earned(self._reward, self._player, self._paid_up_to, self.game)
        self._paid_up_to = self.game
        self._playing = not self.game.is_over
        return self._observe(), reward, self.game.is_over, False, {}

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action's number, whether it is legal. None is, outside an episode."""
        if not self._playing:
            return np.zeros(encoding.ACTION_COUNT, np.bool_)
        return np.frombuffer(bytearray(encoding.legal_mask(self.game)), np.bool_)

    def _observe(self) -> _Observation:
        bits = encoding.observation(view_for(self.game, self._player))
        return np.frombuffer(bytearray(bits), np.int8)


def _to_bots(opponents: Bot | Sequence[Bot], count: int) -> Sequence[Bot]:
    bots = opponents if isinstance(opponents, Sequence) else [opponents] * count
    for bot in bots:
        check_bot("an opponent", bot)
    if len(bots) != count:
        words = f"must be one bot, or one for each of {count} opponents, not {len(bots)}"
        raise bad_argument("opponents", words, count)
    return bots


register(_ID, _ENTRY_POINT)
