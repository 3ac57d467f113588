"""`encoding.observation` for every game at once.

A slot, a seat and the game each have few enough states to list. So their bits are not worked out
but looked up, and nearly all of the time goes to copying them into place.
"""

from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ... import Rules
from ..._rulebook.options import variant_of
from .._bits import BEHIND, COLORS, GAME_SIZE, PHASES, ROUNDS, SEAT_SIZE, SLOT_SIZE, TRICKS, VALUES
from ..encoding import observation_size
from ._arrays import OVER, Batch, Flags, Numbers, Small, places_of, to_flags

Bits: TypeAlias = NDArray[np.int8]
_Places: TypeAlias = NDArray[np.unsignedinteger[Any]]

_BLOCK = 256  # So many games' bits fit in the processor's cache on their way to the result.


class _Lookup:
    """Several fields side by side. Each is given as a list of its bits, by the field's number."""

    def __init__(self, *fields: Bits) -> None:
        self._sizes = [len(field) for field in fields]
        numbers = np.indices(self._sizes).reshape(len(fields), -1)
        self.bits = np.hstack([field[n] for field, n in zip(fields, numbers, strict=True)])

    def find(self, *numbers: _Places | Flags) -> _Places:
        """Where in `bits` the fields have these numbers."""
        place: _Places = numbers[0].astype(np.min_scalar_type(len(self.bits) - 1))
        for size, number in zip(self._sizes[1:], numbers[1:], strict=True):
            place *= size
            place += number
        return place


def _one_hot(length: int) -> Bits:
    return np.eye(length, dtype=np.int8)


def _tally(length: int) -> Bits:
    return np.tri(length + 1, length, -1, dtype=np.int8)


_FLAG = _tally(1)
_UNKNOWN_OR_VALUE = np.eye(len(VALUES) + 1, len(VALUES), -1, dtype=np.int8)
# A slot is looked up in two halves, since sums that fit in a byte are the quickest.
_FACE = _Lookup(_one_hot(len(COLORS)), _UNKNOWN_OR_VALUE)
_MARKS = _Lookup(_FLAG, _FLAG, _FLAG, _FLAG)
_SLOT = _Lookup(_FACE.bits, _MARKS.bits)
_SEAT = _Lookup(_one_hot(TRICKS), _tally(BEHIND), _FLAG, _FLAG, _FLAG)
_GAME = _Lookup(_one_hot(len(PHASES)), _tally(ROUNDS), _FLAG)


def observe(batch: Batch) -> Bits:
    """By game, what the player to act knows; zeros once it is over."""
    result = np.empty((len(batch.seeds), observation_size(batch.rules)), np.int8)
    result[batch.tables.phase == OVER] = 0
    games = places_of(batch.tables.phase != OVER)
    viewer = batch.players_to_act().take(games)
    seats = _seats_in_view(batch.rules).take(viewer, axis=0)
    slot_places = _find_slots(batch, games, seats)
    seat_places = _find_seats(batch, games, seats)

    seat_size = batch.rules.row_length * SLOT_SIZE + SEAT_SIZE
    # This is the result's own memory, with the seats on an axis of their own.
    by_seat = result[:, :-GAME_SIZE].reshape(len(result), batch.seats, seat_size)
    for start in range(0, len(games), _BLOCK):
        block = slice(start, start + _BLOCK)
        slot_bits = _SLOT.bits.take(slot_places[block], axis=0)
        by_seat[games[block], :, :-SEAT_SIZE] = slot_bits.reshape(len(slot_bits), batch.seats, -1)
        by_seat[games[block], :, -SEAT_SIZE:] = _SEAT.bits.take(seat_places[block], axis=0)
    result[games, -GAME_SIZE:] = _GAME.bits.take(_find_games(batch, games), axis=0)
    return result


@lru_cache(maxsize=8)
def _seats_in_view(rules: Rules) -> Numbers:
    """By viewer, the seats clockwise from their own."""
    return np.array([variant_of(rules).seats_from(player) for player in range(rules.players)])


def _find_slots(batch: Batch, games: Numbers, seats: Numbers) -> _Places:
    tables, rows = batch.tables, batch.rows(games[:, None], seats)
    gone, bid, peeked = ~tables.down.take(rows), tables.bid.take(rows), tables.peeked.take(rows)
    # The viewer knows what is face up, their own peek, and perhaps the rows that they sorted.
    known = gone.copy()
    known[:, 0] |= peeked[:, 0]
    if batch.rules.sorter_recall:
        sorter = np.array(variant_of(batch.rules).sorters).take(seats)
        known[sorter == seats[:, :1]] = ~np.uint16(0)
    colors, values = batch.rounds.colors.take(rows, axis=0), batch.rounds.values.take(rows, axis=0)
    face = _FACE.find(colors, (values + 1) * to_flags(known))  # 0 stands for an unknown value.
    played, in_trick = gone ^ bid, tables.in_trick.take(rows)
    marks = _MARKS.find(to_flags(played), to_flags(bid), to_flags(peeked), to_flags(in_trick))
    return _SLOT.find(face, marks)[..., : batch.rules.row_length]


def _find_seats(batch: Batch, games: Numbers, seats: Numbers) -> _Places:
    tables, rows = batch.tables, batch.rows(games[:, None], seats)
    scores = batch.rounds.scores.T.copy()  # NumPy is slow along a short last axis.
    behind = np.zeros((len(batch.seeds), batch.seats), np.uint8)  # A ghost is never behind.
    behind.T[: len(scores)] = np.minimum(scores.max(axis=0) - scores, BEHIND)

    def is_seat(by_game: Small) -> Flags:
        """For each seat in view, whether it is the one given for its game."""
        marked: Flags = seats == by_game.take(games).repeat(batch.seats).reshape(seats.shape)
        return marked

    return _SEAT.find(
        tables.tricks_won.take(rows),
        behind.take(rows),
        is_seat(tables.seat),
        is_seat(tables.trick_leader) & (tables.in_trick.take(rows) != 0),
        is_seat(batch.rounds.leader),
    )


def _find_games(batch: Batch, games: Numbers) -> _Places:
    to_come = batch.rules.rounds - batch.rounds.number.take(games)
    cap = batch.rules.max_extra_rounds
    return _GAME.find(
        batch.tables.phase.take(games),
        np.minimum(np.maximum(to_come, 0), ROUNDS).astype(np.uint8),
        np.zeros(len(games), np.bool_) if cap is None else -to_come == cap,
    )
