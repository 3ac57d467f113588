"""Which actions are legal, and why the others are not.

The table's `choices` decide what is legal. `refusal` only puts a "no" into words.
"""

from functools import cache, lru_cache
from itertools import pairwise
from typing import Literal, TypeAlias

from .actions import BIDS, PASS, PEEKS, PLAYS, Action, Bid, Pass, Peek, Play
from .arguments import wrong_type
from .errors import Detail, IllegalActionError
from .rows import SlotSet, slots_in
from .table import CHOOSE_BID, MAY_BID, PLAY, Table, player_to_act

SlotCode: TypeAlias = Literal["card_gone", "cannot_lead_highest", "must_follow", "not_peeked"]
Code: TypeAlias = Literal[
    "game_over",
    "stale_ply",
    "not_your_turn",
    "wrong_phase",
    "no_such_slot",
    "not_adjacent",
    SlotCode,
]

_PHASE_OF = {Play: PLAY, Pass: MAY_BID, Peek: MAY_BID, Bid: CHOOSE_BID}
_DUE = {
    PLAY: "play a card",
    MAY_BID: "pass, or peek at two neighboring cards",
    CHOOSE_BID: "bid one of the two cards just seen",
}


# The plays for each half of a row. Two small tables stay in the processor's cache; one does not.
_HIGH_PLAYS = [tuple(PLAYS[slot] for slot in slots_in(half)) for half in range(1 << 8)]
_LOW_PLAYS = [tuple(PLAYS[slot] for slot in slots_in(half << 8)) for half in range(1 << 7)]


@lru_cache(maxsize=4096)
def _pass_or_peeks(row: SlotSet) -> tuple[Action, ...]:
    return (PASS, *[PEEKS[neighbors] for neighbors in pairwise(slots_in(row))])


@cache
def _bids(peeked: SlotSet) -> tuple[Action, ...]:
    return tuple([BIDS[slot] for slot in slots_in(peeked)])


def legal_at(table: Table) -> tuple[Action, ...]:
    """The legal actions, by rising slot. A finished game has no choices, and so none."""
    phase, choices = table.phase, table.choices
    if phase is PLAY:
        return _HIGH_PLAYS[choices & 0xFF] + _LOW_PLAYS[choices >> 8]
    return _pass_or_peeks(choices) if phase is MAY_BID else _bids(choices)


def is_legal(table: Table, action: Action) -> bool:
    """Whether `action` is among those listed for `table`. Bits are quicker than a search."""
    if isinstance(action, Play):
        return table.phase is PLAY and action.slot >= 0 and table.choices >> action.slot & 1 == 1
    if isinstance(action, Peek):
        pair = action.left, action.right
        return table.phase is MAY_BID and pair in PEEKS and _are_neighbors(table.choices, *pair)
    check_action(action)
    return action in legal_at(table)


def _are_neighbors(row: SlotSet, left: int, right: int) -> bool:
    """Whether, of the slots from `left` to `right`, the row has just those two."""
    span = (2 << right) - (1 << left)
    return (row & span) == (1 << left) + (1 << right)


def check_action(action: object) -> None:
    """Raise a `TypeError` for anything but an action."""
    if type(action) not in _PHASE_OF:
        raise wrong_type("action", "such as Play(3), Pass() or parse_action('peek 2 5')", action)


def turn_refusal(table: Table, player: int | None, ply: int) -> IllegalActionError | None:
    """Why `player`, who chose at `ply`, may not act at all."""
    to_act = player_to_act(table)
    if to_act is None:
        return _no("game_over", "the game is over")
    if ply != table.ply:
        message = f"this action was chosen at ply {ply}, but the game is at ply {table.ply}"
        return _no("stale_ply", f"{message}; choose again from a fresh view", ply=table.ply)
    if player != to_act:
        who = "a spectator's" if player is None else f"player {player}'s"
        message = f"it is player {to_act}'s turn, not {who}"
        return _no("not_your_turn", message, player=player, to_act=to_act)
    return None


def refusal(table: Table, action: Action) -> IllegalActionError:
    """Why an action that is not legal is not: the first reason that applies."""
    if over := turn_refusal(table, player_to_act(table), table.ply):
        return over
    if isinstance(action, Pass) or _PHASE_OF[type(action)] is not table.phase:
        message = f"you cannot {type(action).__name__.lower()} now; {_DUE[table.phase]}"
        return _no("wrong_phase", message, phase=table.phase.value)

    slots = [action.left, action.right] if isinstance(action, Peek) else [action.slot]
    length, allowed = table.round.layout.row_length, slots_in(table.choices)
    advice = f"choose from slots {', '.join(map(str, allowed))}"
    for slot in slots:
        if not 0 <= slot < length:
            message = f"there is no slot {slot}; {advice}"
            return _no("no_such_slot", message, slot=slot, allowed=allowed)
    for slot in slots:
        code = slot_code(table, slot)
        if code == "must_follow":
            color = table.trick[0].card.color.value
            message = f"you must follow {color}; {advice}"
            return _no(code, message, slot=slot, allowed=allowed, color=color)
        if code:
            return _no(code, f"slot {slot} {_FAULTS[code]}; {advice}", slot=slot, allowed=allowed)
    left, right = slots
    fault = "are not two neighbors" if left <= right else "are not in order, left then right"
    pairs = [f"{pair[0]} and {pair[1]}" for pair in pairwise(allowed) if left in pair]
    message = f"slots {left} and {right} {fault}; with slot {left}, peek at {', or '.join(pairs)}"
    return _no("not_adjacent", message, left=left, right=right, allowed=allowed)


_FAULTS = {
    "card_gone": "is empty: its card has left the row",
    "cannot_lead_highest": "is the highest card of the row, which may only lead the last trick",
    "not_peeked": "is not one of the two cards just seen",
}


def slot_code(table: Table, slot: int) -> SlotCode | None:
    """Why the acting seat cannot choose this slot of its row; `None` if it can."""
    if table.choices >> slot & 1:
        return None
    if not table.down[table.seat] >> slot & 1:
        return "card_gone"
    if table.phase is CHOOSE_BID:
        return "not_peeked"
    return "must_follow" if table.trick else "cannot_lead_highest"


def _no(code: Code, message: str, **details: Detail) -> IllegalActionError:
    return IllegalActionError(code, message, details)
