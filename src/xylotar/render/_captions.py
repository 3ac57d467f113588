"""What the text, the picture and the record share."""

from .. import Phase, Rules, SlotStatus, View
from .._rulebook.options import OPTIONS
from ._voice import Voice
from ._words import verdict_sentence


def round_title(rules: Rules, round_number: int) -> str:
    """Such as "Round 2 of 3" or "Extra round 1"."""
    extra = round_number - rules.rounds
    return f"Extra round {extra}" if extra > 0 else f"Round {round_number} of {rules.rounds}"


def heading(view: View) -> str:
    """The round, the trick and the trump."""
    rules = view.rules
    round_ = round_title(rules, view.round_number)
    trick = min(len(view.tricks) + 1, rules.tricks_per_round)
    return f"{round_}, trick {trick} of {rules.tricks_per_round}. Trump is {rules.trump}."


def house_rules(rules: Rules) -> list[str]:
    """A sentence for each house rule that the game uses."""
    notes = []
    if rules.two_player == "house":
        notes.append("Two players is a house rule: each also plays a ghost, which never scores.")
    if rules.bid_bonus != (usual := OPTIONS["bid_bonus"].default):
        notes.append(f"House rule: the bonus for a bid hit is {rules.bid_bonus}, not {usual}.")
    if not rules.lead_ban:
        notes.append("House rule: the highest card may lead any trick.")
    return notes


def tally(view: View, seat: int) -> str:
    """A seat's tricks, and its bid unless it is a ghost."""
    won, bid = f"won {view.tricks_won[seat]}", view.bids[seat]
    if view.rules.is_ghost(seat):
        return won
    return f"{won}, bid {bid.value}" if bid else f"{won}, no bid"


def peeked_slots(view: View, seat: int) -> list[int]:
    """The slots that the seat peeked at, and that are still face down."""
    row = view.rows[seat]
    return [slot for slot in view.peeks[seat] or () if row[slot].status is SlotStatus.DOWN]


def status(view: View, voice: Voice) -> str:
    """Who is to do what, or why the game is over."""
    if view.seat_to_act is None:
        return verdict_sentence(view.results[-1], voice)
    if view.phase is not Phase.PLAY:
        task = "peek or pass" if view.phase is Phase.MAY_BID else "choose a bid"
    elif view.trick:
        led, row = view.trick.led_color, view.rows[view.seat_to_act]
        has_it = any(slot.color is led and slot.status is SlotStatus.DOWN for slot in row)
        task = f"follow {led}" if has_it else f"play any card, having no {led}"
    else:
        task = "lead"
    return f"{voice.name(view.seat_to_act)} to {task}."
