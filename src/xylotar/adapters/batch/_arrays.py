"""The arrays that hold a batch of games.

Most have an entry for each game, or one for each row. The rows of all games are numbered
together: game 0's by seat, then game 1's, and so on. A step reads and writes only the entries of
the games that it concerns, so `games` and `rows` throughout are arrays of those numbers.
An index is never an `int64` but an `intp`, since on 32 bits `take` refuses a wider one.
"""

from typing import Any, Self, TypeAlias, TypeVar

import attrs
import numpy as np
from numpy.typing import NDArray

from ... import Phase, Rules
from ..._rulebook.options import variant_of
from ..._support.secrecy import sealed
from .._bits import COLORS, PHASES

Flags: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int64]
Small: TypeAlias = NDArray[np.uint8]
SlotSets: TypeAlias = NDArray[np.uint16]
"""As in the core, slot `n` is in a set if the bit `1 << n` is."""

T = TypeVar("T", bound=np.generic)

WIDTH = 16
"""The bits of a slot set. Rows of cards are padded to as many slots."""
PLAY, MAY_BID, CHOOSE_BID, OVER = map(
    PHASES.index, (Phase.PLAY, Phase.MAY_BID, Phase.CHOOSE_BID, Phase.OVER)
)


class _Arrays:
    """An attrs class whose fields are all arrays."""

    __slots__: tuple[str, ...] = ()

    def arrays(self) -> list[NDArray[Any]]:
        return [getattr(self, name) for name in self.__slots__]

    def copy(self) -> Self:
        return type(self)(*[array.copy() for array in self.arrays()])


@sealed
@attrs.define(eq=False, weakref_slot=False)
class Rounds(_Arrays):
    """What stays the same from one deal to the next. Most steps share it with the step before."""

    number: Numbers  # by game
    leader: Small  # by game
    scores: Numbers  # by game and player
    winners: Flags  # by game and player
    colors: Small  # by row and slot, a place in `COLORS`
    values: Small  # by row and slot
    suits: SlotSets  # by row and color, where that color lies


@sealed
@attrs.define(eq=False, weakref_slot=False)
class Tables(_Arrays):
    """One moment of each game's round."""

    # By game:
    phase: Small  # a place in `PHASES`
    seat: Small
    choices: SlotSets  # the slots that `seat` may play, peek at or bid
    tricks_left: Small
    trick_leader: Small
    led_color: Small  # It means nothing until the leader has played.
    # By row:
    down: SlotSets
    peeked: SlotSets
    bid: SlotSets
    in_trick: SlotSets
    strength: Small  # of the row's card in this trick; the greatest wins
    tricks_won: Small


@sealed
@attrs.define(eq=False)
class Batch:
    """All of the games. The steps change one in place, so they are given a copy to work on."""

    rules: Rules
    seeds: tuple[str, ...]
    rounds: Rounds
    tables: Tables
    seats: int

    def rows(self, games: Numbers, seat: Small | Numbers) -> Numbers:
        """The row of one seat in each of these games. A column of games may have many seats."""
        return games * self.seats + seat

    def by_seat(self, by_row: NDArray[T]) -> NDArray[T]:
        """The same memory, indexed by game and seat."""
        return by_row.reshape(len(self.seeds), self.seats, *by_row.shape[1:])

    def players_to_act(self) -> Numbers:
        """By game, the player who decides; -1 once it is over."""
        players = np.array(variant_of(self.rules).controllers, np.intp).take(self.tables.seat)
        players[self.tables.phase == OVER] = -1
        return players


def blank(rules: Rules, seeds: tuple[str, ...]) -> Batch:
    """Room for a game for each seed, with nothing dealt."""
    games, seats = len(seeds), variant_of(rules).seats
    rows = games * seats
    rounds = Rounds(
        number=np.zeros(games, np.int64),
        leader=np.zeros(games, np.uint8),
        scores=np.zeros((games, rules.players), np.int64),
        winners=np.zeros((games, rules.players), np.bool_),
        colors=np.zeros((rows, WIDTH), np.uint8),
        values=np.zeros((rows, WIDTH), np.uint8),
        suits=np.zeros((rows, len(COLORS)), np.uint16),
    )
    tables = Tables(
        phase=np.zeros(games, np.uint8),
        seat=np.zeros(games, np.uint8),
        choices=np.zeros(games, np.uint16),
        tricks_left=np.zeros(games, np.uint8),
        trick_leader=np.zeros(games, np.uint8),
        led_color=np.zeros(games, np.uint8),
        down=np.zeros(rows, np.uint16),
        peeked=np.zeros(rows, np.uint16),
        bid=np.zeros(rows, np.uint16),
        in_trick=np.zeros(rows, np.uint16),
        strength=np.zeros(rows, np.uint8),
        tricks_won=np.zeros(rows, np.uint8),
    )
    return Batch(rules, seeds, rounds, tables, seats)


def places_of(flags: Flags) -> Numbers:
    """Where the true entries are. This is `numpy.flatnonzero`, without its overhead."""
    return flags.nonzero()[0]


def to_flags(sets: SlotSets) -> Small:
    """For each set, a 1 or a 0 for each of `WIDTH` slots."""
    flags = np.unpackbits(sets.astype("<u2", copy=False).view(np.uint8), bitorder="little")
    return flags.reshape(*sets.shape, WIDTH)


def to_sets(flags: Flags) -> SlotSets:
    """The reverse of `to_flags`."""
    return np.packbits(flags, bitorder="little").view("<u2").reshape(flags.shape[:-1])


def without_highest(sets: SlotSets) -> SlotSets:
    """Each set less its leftmost slot."""
    return sets & (sets - np.uint16(1))
