"""Actions as numbers, and views as bits. docs/research.md has the layout, which never changes.

A mask or an observation is `bytes`, each 0 or 1: `numpy.frombuffer(bits, "int8")` is an array.
"""

from functools import cache
from typing import SupportsIndex

from .. import Action, Rules, SlotStatus, State, View, legal_actions
from .._engine.views import check_view
from .._rulebook.actions import to_action
from .._rulebook.options import to_rules, variant_of
from .._rulebook.scoring import can_share_win
from .._support.arguments import integer_up_to
from .._support.errors import bad_argument
from ._bits import (
    ACTIONS,
    BEHIND,
    COLORS,
    GAME_SIZE,
    PHASES,
    ROUNDS,
    SEAT_SIZE,
    SLOT_SIZE,
    TRICKS,
    VALUES,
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
_ACTIONS = tuple(map(to_action, ACTIONS))  # The core is quickest with its own instances.
_INDEX = {action: index for index, action in enumerate(_ACTIONS)}
_PEEKED, _IN_TRICK = SLOT_SIZE - 2, SLOT_SIZE - 1
_SLOT_BITS = {
    (color, status, value): bytes(
        [color == other for other in COLORS]
        + [value == other for other in VALUES]
        + [status is SlotStatus.PLAYED, status is SlotStatus.BID, False, False]
    )
    for color in COLORS
    for status in SlotStatus
    for value in (None, *VALUES)
}
_PHASE_BITS = {phase: bytes([phase == other for other in PHASES]) for phase in PHASES}


def action_to_index(action: Action) -> int:
    """The action's number; a `ValueError` for one that no game could allow, such as `Play(15)`.

    >>> import xylotar as xy
    >>> from xylotar.adapters import encoding
    >>> encoding.action_to_index(xy.Pass())
    15
    """
    if (index := _INDEX.get(to_action(action))) is None:
        raise bad_argument("action", f"{action} has no index, since it is never legal")
    return index


def index_to_action(index: SupportsIndex) -> Action:
    """The action with this number, from 0 to `ACTION_COUNT` - 1; a `ValueError` for any other.

    >>> from xylotar.adapters import encoding
    >>> encoding.index_to_action(16)
    Peek(left=0, right=1)
    """
    return _ACTIONS[integer_up_to("an action's index", index, ACTION_COUNT - 1)]


def legal_indices(position: State | View) -> list[int]:
    """The numbers of the legal actions, rising.

    >>> import xylotar as xy
    >>> from xylotar.adapters import encoding
    >>> encoding.legal_indices(xy.new_game(5))
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
    """
    return [_INDEX[action] for action in legal_actions(position)]


def legal_mask(position: State | View) -> bytes:
    """For each action's number, whether it is legal.

    >>> import xylotar as xy
    >>> from xylotar.adapters import encoding
    >>> list(encoding.legal_mask(xy.new_game(5))[:4])
    [0, 1, 1, 1]
    """
    mask = bytearray(ACTION_COUNT)
    for index in legal_indices(position):
        mask[index] = 1
    return bytes(mask)


def observation_size(rules: Rules | SupportsIndex) -> int:
    """The length of every observation under these rules, or for this many players.

    >>> from xylotar.adapters import encoding
    >>> encoding.observation_size(4)
    1625
    """
    rules = to_rules(rules)
    return len(rules.seating) * (rules.row_length * SLOT_SIZE + SEAT_SIZE) + GAME_SIZE


def observation(view: View) -> bytes:
    """What the viewer knows of this round, and how the game stands. Seats count from the viewer.

    >>> import xylotar as xy
    >>> from xylotar.adapters import encoding
    >>> bits = encoding.observation(xy.view_for(xy.new_game(3), 0))
    >>> len(bits), set(bits)
    (1084, {0, 1})
    """
    check_view(view)
    rules, won, scores, peeks = view.rules, view.tricks_won, view.scores, view.peeks
    plays = trick.plays if (trick := view.trick) else ()
    in_trick = {play.seat: play.slot for play in plays}
    marked = view.seat_to_act, plays[0].seat if plays else None, view.round_leader
    ghosts = variant_of(rules).ghosts
    top, bits = max(scores), bytearray()
    for seat in variant_of(rules).seats_from(view.player):
        start = len(bits)
        bits += b"".join([_SLOT_BITS[x.color, x.status, x.value] for x in view.rows[seat]])
        for slot in peeks[seat] or ():
            bits[start + slot * SLOT_SIZE + _PEEKED] = 1
        if seat in in_trick:
            bits[start + in_trick[seat] * SLOT_SIZE + _IN_TRICK] = 1
        bits += _one_hot(won[seat], TRICKS)
        bits += _tally(min(top - scores[seat], BEHIND) if seat not in ghosts else 0, BEHIND)
        bits.extend([seat == other for other in marked])
    to_come = rules.rounds - view.round_number
    bits += _PHASE_BITS[view.phase] + _tally(max(0, min(to_come, ROUNDS)), ROUNDS)
    bits.append(can_share_win(rules, view.round_number))
    return bytes(bits)


@cache
def _one_hot(number: int, length: int) -> bytes:
    return bytes([place == number for place in range(length)])


@cache
def _tally(number: int, length: int) -> bytes:
    return bytes([place < number for place in range(length)])
