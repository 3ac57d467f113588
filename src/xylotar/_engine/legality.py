"""Which actions are legal, and why the others are not.

There is one judge: an action is legal if the table lists it. `validate` looks it up in that list,
and only then is a "no" put into words, so listing, checking and explaining cannot disagree.
"""

from typing import NamedTuple, SupportsIndex

from .._rulebook.actions import Action, Bid, Pass, Peek, Play, to_action
from .._rulebook.bidding import neighbors
from .._rulebook.cards import Color
from .._support.arguments import integer, integer_up_to
from .._support.errors import Detail, IllegalActionCode, IllegalActionError, SlotCode
from .._support.slot_sets import SlotSet, has, slots_in
from .table import CHOOSE_BID, MAY_BID, PLAY, Phase, Table


def validate(table: Table, action: Action) -> Action:
    """The listed action that `action` stands for, or an `IllegalActionError`."""
    for legal in table.legal:  # Most callers pass one of the listed objects, and `is` is quick.
        if legal is action:
            return legal
    action = to_action(action)
    for legal in table.legal:
        if legal is action:
            return legal
    if table.is_sorting:
        message = "the rows are still being sorted; play begins once each is arranged"
        raise _no("wrong_phase", message, phase=PLAY.value, is_sorting=True)
    raise game_over() if table.to_act is None else refusal(turn_at(table), action)


def validate_moment(table: Table, game_revision: int, ply: int, revision: int) -> None:
    """Raise an `IllegalActionError` unless a choice at this `ply` and `revision` is still due."""
    if table.to_act is None:
        raise game_over()
    if revision != game_revision:
        raise _other_revision(table.ply, game_revision, revision)
    if ply != table.ply:
        message = f"this action was chosen at ply {ply}, but the game is at ply {table.ply}"
        advice = "choose again from a fresh view"
        raise _no("stale_ply", f"{message}; {advice}", ply=table.ply, revision=game_revision)


def validate_since(
    since: SupportsIndex, revision: SupportsIndex, *, ply: int, event_count: int, game_revision: int
) -> int:
    """How many of a game's events a client has seen, if it counted them since the last undo."""
    seen, revision = integer("since", since), integer("revision", revision)
    if seen > 0 and revision != game_revision:
        raise _other_revision(ply, game_revision, revision)
    return integer_up_to("since", seen, event_count)


def _other_revision(ply: int, game_revision: int, revision: int) -> IllegalActionError:
    """The refusal of a message that is from before an undo, or that does not say."""
    message = (
        f"this is for revision {revision}, but the game is at revision {game_revision}, which "
        "counts its undos; get a fresh view, and send its revision"
    )
    return _no("stale_ply", message, ply=ply, revision=game_revision)


def validate_turn(table: Table, player: int | None) -> None:
    """Raise an `IllegalActionError` if `player` may not act at all."""
    to_act = table.to_act
    if to_act is None:
        raise game_over()
    if player != to_act:
        who = "a spectator's" if player is None else f"player {player}'s"
        message = f"it is player {to_act}'s turn, not {who}"
        raise _no("not_your_turn", message, player=player, to_act=to_act)


class Turn(NamedTuple):
    """All that the reason for a refusal depends on. The batch has this, though it has no table."""

    phase: Phase
    choices: SlotSet
    row: SlotSet
    row_length: int
    led_color: Color | None


def turn_at(table: Table) -> Turn:
    """The turn of the seat to act."""
    led_color = table.trick[0].card.color if table.trick else None
    row, row_length = table.down[table.seat], table.round.variant.row_length
    return Turn(table.phase, table.choices, row, row_length, led_color)


def slot_code(turn: Turn, slot: int) -> SlotCode | None:
    """Why the acting seat cannot choose this slot of its row; `None` if it can."""
    if has(turn.choices, slot):
        return None
    if not has(turn.row, slot):
        return "card_gone"
    if turn.phase is CHOOSE_BID:
        return "not_peeked"
    return "must_follow" if turn.led_color else "cannot_lead_highest"


_PHASE_OF = {Play: PLAY, Pass: MAY_BID, Peek: MAY_BID, Bid: CHOOSE_BID}
_DUE = {
    PLAY: "play a card",
    MAY_BID: "pass, or peek at two neighboring cards",
    CHOOSE_BID: "bid one of the two cards just seen",
}
_FAULTS = {
    "card_gone": "is empty: its card has left the row",
    "cannot_lead_highest": "is the highest card of the row, which may only lead the last trick",
    "not_peeked": "is not one of the two cards just seen",
}


def refusal(turn: Turn, action: Action) -> IllegalActionError:
    """Why an action is not listed: the first reason that applies."""
    if isinstance(action, Pass) or _PHASE_OF[type(action)] is not turn.phase:
        message = f"you cannot {type(action).__name__.lower()} now; {_DUE[turn.phase]}"
        return _no("wrong_phase", message, phase=turn.phase.value)

    slots, allowed = action.slots, slots_in(turn.choices)
    advice = f"choose from slots {', '.join(map(str, allowed))}"
    for slot in slots:
        if not 0 <= slot < turn.row_length:
            message = f"there is no slot {slot}; {advice}"
            return _no("no_such_slot", message, slot=slot, allowed=allowed)
    for slot in slots:
        code = slot_code(turn, slot)
        if code == "must_follow":
            color = str(turn.led_color)
            message = f"you must follow {color}; {advice}"
            return _no(code, message, slot=slot, allowed=allowed, color=color)
        if code:
            return _no(code, f"slot {slot} {_FAULTS[code]}; {advice}", slot=slot, allowed=allowed)

    left, right = slots  # Each slot may be chosen, so this is a peek at the wrong pair.
    fault = "are not two neighbors" if left <= right else "are not in order, left then right"
    pairs = [f"{pair[0]} and {pair[1]}" for pair in neighbors(turn.choices) if left in pair]
    message = f"slots {left} and {right} {fault}; with slot {left}, peek at {', or '.join(pairs)}"
    return _no("not_adjacent", message, left=left, right=right, allowed=allowed)


def game_over() -> IllegalActionError:
    """The refusal of any action in a finished game."""
    return _no("game_over", "the game is over")


def _no(code: IllegalActionCode, message: str, **details: Detail) -> IllegalActionError:
    return IllegalActionError(code, message, details)
