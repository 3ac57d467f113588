"""Actions as numbers, and views as bits. docs/adapters.md has the layout, which never changes.

A mask or an observation is `bytes`, each 0 or 1: `numpy.frombuffer(bits, "int8")` is an array.
"""

from functools import cache
from typing import SupportsIndex

from .. import Action, Color, Phase, Rules, SlotStatus, State, View, legal_actions
from .._core.internal import (
    ACTIONS,
    check_view,
    count_up_to,
    layout_of,
    seats_from,
    to_action,
    to_rules,
)

__all__ = [
    "ACTION_COUNT",
    "action_to_index",
    "index_to_action",
    "legal_indices",
    "legal_mask",
    "observation",
    "observation_size",
]

ACTION_COUNT = len(ACTIONS)
_INDEX = {action: index for index, action in enumerate(ACTIONS)}
_VALUES, _TRICKS, _BEHIND, _ROUNDS = 11, 15, 40, 8
_SLOT, _SEAT, _GAME = 23, _TRICKS + _BEHIND + 3, len(Phase) + _ROUNDS + 1
_PEEKED, _IN_TRICK = 21, 22  # within a slot
_SLOT_BITS = {
    (color, status, value): bytes(
        [color is other for other in Color]
        + [value == other for other in range(_VALUES)]
        + [status is SlotStatus.PLAYED, status is SlotStatus.BID, False, False]
    )
    for color in Color
    for status in SlotStatus
    for value in (None, *range(_VALUES))
}
_PHASE_BITS = {phase: bytes([phase is other for other in Phase]) for phase in Phase}


def action_to_index(action: Action) -> int:
    """The action's number; a `ValueError` for one that no game could allow, such as `Play(15)`."""
    if (index := _INDEX.get(to_action(action))) is None:
        raise ValueError(f"{action} has no index, since it is never legal")
    return index


def index_to_action(index: SupportsIndex) -> Action:
    """The action with this number, from 0 to `ACTION_COUNT` - 1."""
    return ACTIONS[count_up_to("an action's index", index, ACTION_COUNT - 1)]


def legal_indices(position: State | View) -> list[int]:
    """The numbers of the legal actions, rising."""
    return [_INDEX[action] for action in legal_actions(position)]


def legal_mask(position: State | View) -> bytes:
    """For each action's number, whether it is legal."""
    mask = bytearray(ACTION_COUNT)
    for index in legal_indices(position):
        mask[index] = 1
    return bytes(mask)


def observation_size(rules: Rules | SupportsIndex) -> int:
    """The length of every observation under these rules, or for this many players."""
    rules = to_rules(rules)
    return len(rules.seating) * (rules.row_length * _SLOT + _SEAT) + _GAME


def observation(view: View) -> bytes:
    """What the viewer knows of this round, and how the game stands. Seats count from the viewer."""
    check_view(view)
    rules, won, scores, peeks = view.rules, view.tricks_won, view.scores, view.peeks
    plays = trick.plays if (trick := view.trick) else ()
    in_trick = {play.seat: play.slot for play in plays}
    marked = view.seat_to_act, plays[0].seat if plays else None, view.round_leader
    ghosts = layout_of(rules).ghosts
    top, bits = max(scores), bytearray()
    for seat in seats_from(rules, view.player):
        start = len(bits)
        bits += b"".join([_SLOT_BITS[x.color, x.status, x.value] for x in view.rows[seat]])
        for slot in peeks[seat] or ():
            bits[start + slot * _SLOT + _PEEKED] = 1
        if seat in in_trick:
            bits[start + in_trick[seat] * _SLOT + _IN_TRICK] = 1
        bits += _one_hot(won[seat], _TRICKS)
        bits += _tally(min(top - scores[seat], _BEHIND) if seat not in ghosts else 0, _BEHIND)
        bits.extend([seat == other for other in marked])
    to_come = rules.rounds - view.round_number
    bits += _PHASE_BITS[view.phase] + _tally(max(0, min(to_come, _ROUNDS)), _ROUNDS)
    bits.append(-to_come == rules.max_extra_rounds)
    return bytes(bits)


@cache
def _one_hot(number: int, length: int) -> bytes:
    return bytes([place == number for place in range(length)])


@cache
def _tally(number: int, length: int) -> bytes:
    return bytes([place < number for place in range(length)])
