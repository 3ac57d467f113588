"""What each action's number means, and which numbers are legal.

One test, `_fits`, stands behind the masks and the check. The core words each refusal.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ... import Action, Bid, Pass, Peek, Play
from ..._engine.legality import Turn, refusal
from ..._support.errors import bad_argument
from ..._support.slot_sets import set_of
from .._bits import ACTIONS, COLORS, PHASES, SLOTS
from ..encoding import ACTION_COUNT
from ._arrays import CHOOSE_BID, MAY_BID, PLAY, Batch, Flags, Numbers, SlotSets, Small


def _meaning(action: Action) -> tuple[int, list[int]]:
    match action:
        case Play(slot):
            return PLAY, [slot]
        case Pass():
            return MAY_BID, []
        case Peek(left, right):
            return MAY_BID, [left, right]
        case Bid(slot):
            return CHOOSE_BID, [slot]


# By an action's number: its phase, the slots that it names, and those with all between them.
_MEANINGS = [_meaning(action) for action in ACTIONS]
_PHASE: Small = np.array([phase for phase, _ in _MEANINGS], np.uint8)
NAMED: SlotSets = np.array([set_of(slots) for _, slots in _MEANINGS], np.uint16)
_SPANNED: SlotSets = np.array(
    [set_of(range(slots[0], slots[-1] + 1)) if slots else 0 for _, slots in _MEANINGS], np.uint16
)


def _fits(choices: SlotSets, indices: Numbers) -> Flags:
    """Whether an action's slots may be chosen, with no other card between a peek's two."""
    fits: Flags = choices & _SPANNED.take(indices) == NAMED.take(indices)
    return fits


@cache
def _packed_masks() -> tuple[Small, Small]:
    """At eight actions to a byte: those that fit each set of choices, and those of each phase."""
    every_set = np.arange(set_of(SLOTS) + 1, dtype=np.uint16)
    by_choices = _fits(every_set[:, None], np.arange(ACTION_COUNT))
    by_phase = np.arange(len(PHASES))[:, None] == _PHASE
    return np.packbits(by_choices, axis=1), np.packbits(by_phase, axis=1)


def masks(batch: Batch) -> Flags:
    """By game and action, whether it is legal."""
    by_choices, by_phase = _packed_masks()
    packed = by_choices.take(batch.tables.choices, axis=0)
    packed &= by_phase.take(batch.tables.phase, axis=0)
    return np.unpackbits(packed).view(np.bool_).reshape(-1, ACTION_COUNT)


def to_indices(games: Numbers, given: NDArray[np.integer[Any]]) -> Numbers:
    """The numbers given for these games; a `ValueError` for the first that is no action's."""
    if given.min() < 0 or given.max() >= ACTION_COUNT:
        first = ((given < 0) | (given >= ACTION_COUNT)).argmax()
        fault = f"must be from 0 to {ACTION_COUNT - 1}, not {given[first]}"
        raise bad_argument(f"indices[{games[first]}]", fault, ACTION_COUNT - 1)
    return given.astype(np.intp, copy=False)


def validate(batch: Batch, games: Numbers, indices: Numbers) -> None:
    """Raise the error of the first of these games that may not take its action."""
    legal = _fits(batch.tables.choices.take(games), indices)
    legal &= batch.tables.phase.take(games) == _PHASE.take(indices)
    if not legal.all():
        first = legal.argmin()
        game = int(games[first])
        error = refusal(_turn(batch, game), ACTIONS[indices[first]])
        error.details["game"] = game
        error.add_note(f"in game {game} of the batch")
        raise error


def _turn(batch: Batch, game: int) -> Turn:
    tables = batch.tables
    is_led = batch.by_seat(tables.in_trick)[game].any()
    return Turn(
        phase=PHASES[tables.phase[game]],
        choices=int(tables.choices[game]),
        row=int(batch.by_seat(tables.down)[game, tables.seat[game]]),
        row_length=batch.rules.row_length,
        led_color=COLORS[tables.led_color[game]] if is_led else None,
    )
