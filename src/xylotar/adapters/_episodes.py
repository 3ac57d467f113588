"""What the PettingZoo and Gymnasium environments share: how an episode starts, and what it pays."""

from collections.abc import Mapping
from statistics import fmean
from typing import Literal, SupportsIndex, TypeAlias, get_args

import attrs

from .. import Rules, State, new_game
from .._engine.game import unsorted_of
from .._rulebook.dealing import is_no_seed, to_seed
from .._rulebook.options import variant_of
from .._rulebook.scoring import win_share
from .._support.arguments import check_type, wrong_type
from .._support.errors import bad_argument
from .._support.secrecy import forgets_locals, sealed

Reward: TypeAlias = Literal["points", "win"]


def to_reward(reward: Reward) -> Reward:
    """The kind of reward, or a `ValueError`."""
    if reward not in get_args(Reward):
        raise bad_argument("reward", f'must be "points" or "win", not {reward!r}')
    return reward


def earned(reward: Reward, player: int, before: State, after: State) -> float:
    """What `player` is paid for the part of a game between two states."""
    if reward == "win":
        return win_share(after.winners, player)
    if after.scores == before.scores:  # Most steps end no round.
        return 0.0
    paid = 0.0
    for result in after.results[len(before.results) :]:
        # An extra round pays nothing in all, or agents that train together would gain by tying.
        is_extra = result.round_number > after.rules.rounds
        paid += result.points[player] - (fmean(result.points) if is_extra else 0)
    return paid


def penalty(reward: Reward, state: State) -> float:
    """What an illegal action pays: less than playing out this round could."""
    if reward == "win" or state.round_number <= state.rules.rounds:
        return -1.0
    return -1.0 - max(map(max, variant_of(state.rules).points_table()))


@sealed
@attrs.define
class Episodes:
    """The games that one `reset` after another starts."""

    rules: Rules
    _seed: str | None = None  # Drawn at the first reset, so that copies of an environment differ.
    _resets: int = 0

    @property
    def seed(self) -> str:
        """This episode's seed."""
        return f"{self._seed} {self._resets}" if self._resets else f"{self._seed}"

    @forgets_locals
    def start(
        self, seed: SupportsIndex | str | None, options: Mapping[str, object] | None
    ) -> State:
        """The game in `options`, or else that of `seed`, or else the last seed's next game."""
        given = self._given_game(options)
        if is_no_seed(seed) and self._seed is not None:
            self._resets += 1
        else:
            self._seed, self._resets = to_seed(seed), 0
        return given or new_game(self.rules, seed=self.seed)

    def _given_game(self, options: Mapping[str, object] | None) -> State | None:
        if isinstance(options, State):  # To ignore it, like other options, would deal another game.
            raise wrong_type("options", 'a dict, such as {"game": state}', options)
        game = options.get("game") if isinstance(options, Mapping) else None
        place = 'options["game"]'
        check_type(place, game, State | None, "a State from new_game or apply")
        if not isinstance(game, State):
            return None
        if game.rules != self.rules:
            raise bad_argument(place, f"must play by {self.rules}, not by {game.rules}")
        if unsorted_of(game):
            raise bad_argument(place, "must not have sorting=True, since an agent cannot sort rows")
        if game.is_over:
            raise bad_argument(place, "is over; start from an earlier state, as rewind gives")
        return game
