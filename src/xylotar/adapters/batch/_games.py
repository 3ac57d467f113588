"""The public face of the batch: an immutable value, and the pure functions over it."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Any, SupportsIndex, TypeAlias, final

import attrs
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ... import Rules
from ..._rulebook.dealing import to_seed
from ..._rulebook.options import to_rules
from ..._support.arguments import check_type, wrong_type
from ..._support.errors import bad_argument
from ..._support.secrecy import forgets_locals
from ..._support.values import Value
from ._arrays import OVER, Batch, blank, places_of
from ._dealing import start_games, start_rounds
from ._legality import masks, to_indices, validate
from ._observations import observe
from ._play import step
from ._scoring import score_rounds

_Seeds: TypeAlias = Iterable[SupportsIndex | str | None]


@final
@attrs.frozen(eq=False, repr=False, match_args=False)
class Games(Value):
    """Many games under the same rules, secrets and all. `new_games` makes them.

    Each property is a new array, with the games along its first axis. A batch can be compared and
    pickled, but a pickle suits only the release that wrote it.

    >>> from xylotar.adapters import batch
    >>> games = batch.new_games(3, range(2))
    >>> len(games), games.to_act.tolist(), games.scores.tolist()
    (2, [0, 0], [[0, 0, 0], [0, 0, 0]])
    """

    _batch: Batch

    @property
    def to_act(self) -> NDArray[np.int64]:
        """The player who decides now; -1 once the game is over."""
        return self._batch.players_to_act().astype(np.int64, copy=False)

    @property
    def is_over(self) -> NDArray[np.bool_]:
        """Whether the game has ended."""
        return np.equal(self._batch.tables.phase, OVER)

    @property
    def scores(self) -> NDArray[np.int64]:
        """Each player's total over the finished rounds."""
        return self._batch.rounds.scores.copy()

    @property
    def winners(self) -> NDArray[np.bool_]:
        """For each player, whether they won. Nobody has until the game is over."""
        return self._batch.rounds.winners.copy()

    def __len__(self) -> int:
        return len(self._batch.seeds)

    def __eq__(self, other: object) -> bool:
        return self._record() == other._record() if isinstance(other, Games) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._record())

    def __repr__(self) -> str:
        players = self._batch.rules.players
        return f"<Games count={len(self)} players={players} over={self.is_over.sum()}>"

    def _record(self) -> tuple[object, ...]:
        batch = self._batch
        arrays = [*batch.rounds.arrays(), *batch.tables.arrays()]
        return batch.rules, batch.seeds, *[array.tobytes() for array in arrays]


@forgets_locals
def new_games(rules: Rules | SupportsIndex, seeds: _Seeds) -> Games:
    """A game for each seed: game `n` is `new_game(rules, seed=seeds[n])`.

    >>> from xylotar.adapters import batch
    >>> batch.new_games(4, range(2000))
    <Games count=2000 players=4 over=0>
    """
    batch = blank(to_rules(rules), _to_seeds(seeds))
    start_games(batch, np.arange(len(batch.seeds)))
    return Games(batch)


def legal_masks(games: Games) -> NDArray[np.bool_]:
    """For each game and each action's number, whether it is legal. None is in a finished game.

    >>> from xylotar.adapters import batch
    >>> batch.legal_masks(batch.new_games(4, [7]))[:, :3].tolist()
    [[False, True, True]]
    """
    return masks(_batch_of(games))


def observations(games: Games) -> NDArray[np.int8]:
    """For each game, `encoding.observation` of the view of the player to act; zeros once over.

    >>> from xylotar.adapters import batch
    >>> batch.observations(batch.new_games(4, range(10))).shape
    (10, 1625)
    """
    return observe(_batch_of(games))


def apply(games: Games, indices: ArrayLike) -> Games:
    """The games after an action in each, given by its number. A finished game ignores its index.

    An illegal action raises what the core's `apply` would, for the first game at fault, whose
    number is `details["game"]`. A number that is no action's is a `ValueError`.

    >>> from xylotar.adapters import batch
    >>> games = batch.apply(batch.new_games(4, range(2)), [1, 5])  # Player 0 plays a card,
    >>> batch.apply(games, [15, 15]).to_act.tolist()  # and passes.
    [1, 1]
    """
    before = _batch_of(games)
    given = _for_each_game("indices", indices, len(games), "iu", "integers")
    in_play = places_of(before.tables.phase != OVER)
    if not len(in_play):
        return games
    chosen = to_indices(in_play, given.take(in_play))
    validate(before, in_play, chosen)
    # Only the end of a round writes to `rounds`, so most steps need no copy of it.
    batch = Batch(before.rules, before.seeds, before.rounds, before.tables.copy(), before.seats)
    ended = step(batch, in_play, chosen)
    if len(ended):
        batch.rounds = before.rounds.copy()
        start_rounds(batch, score_rounds(batch, ended))
    return Games(batch)


@forgets_locals
def restart(games: Games, where: ArrayLike, seeds: _Seeds) -> Games:
    """The games, with a new one in place of each for which `where` is true, finished or not.

    `seeds` has a seed for each new game, in order; any other count is a `ValueError`.

    >>> from xylotar.adapters import batch
    >>> games = batch.new_games(4, [1, 2, 3])
    >>> batch.restart(games, [False, True, False], [9]) == batch.new_games(4, [1, 9, 3])
    True
    """
    before = _batch_of(games)
    chosen = places_of(_for_each_game("where", where, len(games), "b", "booleans"))
    new_seeds = _to_seeds(seeds, most=len(chosen) + 1)  # They may be an endless counter.
    if len(new_seeds) != len(chosen):
        given = len(new_seeds) if len(new_seeds) < len(chosen) else "more"
        words = f"must have one for each true entry of where: {len(chosen)}, not {given}"
        raise bad_argument("seeds", words, len(chosen))
    if not new_seeds:
        return games
    all_seeds = list(before.seeds)
    for game, seed in zip(chosen.tolist(), new_seeds, strict=True):
        all_seeds[game] = seed
    rounds, tables = before.rounds.copy(), before.tables.copy()
    batch = Batch(before.rules, tuple(all_seeds), rounds, tables, before.seats)
    start_games(batch, chosen)
    return Games(batch)


def _batch_of(games: Games) -> Batch:
    check_type("games", games, Games, "the Games from new_games or apply")
    return games._batch


def _to_seeds(seeds: _Seeds, most: int | None = None) -> tuple[str, ...]:
    listed = seeds.tolist() if isinstance(seeds, np.ndarray) else seeds  # Plain ints are quicker.
    if isinstance(listed, (str, bytes, Set, Mapping)) or not isinstance(listed, Iterable):
        raise wrong_type("seeds", "a seed for each game in order, such as range(2000)", listed)
    return tuple(map(to_seed, islice(listed, most)))


def _for_each_game(name: str, given: ArrayLike, count: int, kinds: str, what: str) -> NDArray[Any]:
    """`given` as an array with an entry for each game, of one of these NumPy kinds."""
    array = np.asarray(given)
    if array.dtype.kind not in kinds and array.size:
        raise TypeError(f"{name} must be {what}, not {array.dtype.name}")
    if array.shape != (count,):
        words = f"must have the shape ({count},), one for each game, not {array.shape}"
        raise bad_argument(name, words)
    return array
