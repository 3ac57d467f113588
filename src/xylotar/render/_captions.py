"""What the text, the picture, the record and the prompt share."""

from .. import Phase, Rules, SlotStatus, View
from .._engine.position import table_of
from .._rulebook.options import OPTIONS
from ._colors import color_words
from ._language import Language
from ._verdicts import verdict_sentence
from ._voice import Voice


def round_title(rules: Rules, round_number: int, language: Language) -> str:
    """Such as "Round 2 of 3" or "Extra round 1"."""
    if round_number > rules.rounds:
        return language.say("Extra round {number}", number=round_number - rules.rounds)
    return language.say("Round {number} of {rounds}", number=round_number, rounds=rules.rounds)


def heading(view: View, language: Language) -> str:
    """The round, the trick and the trump."""
    rules = view.rules
    # Translators: {round} is a title, such as "Round 2 of 3".
    return language.say(
        "{round}, trick {number} of {tricks}. Trump is {color}.",
        round=round_title(rules, view.round_number, language),
        number=min(len(view.tricks) + 1, rules.tricks_per_round),
        tricks=rules.tricks_per_round,
        color=color_words(rules.trump, language),
    )


def house_rules(rules: Rules, language: Language) -> list[str]:
    """A sentence for each house rule that the game uses."""
    say, notes = language.say, []
    if rules.two_player == "house":
        note = say("Two players is a house rule: each also plays a ghost, which never scores.")
        notes.append(note)
    if rules.bid_bonus != (usual := OPTIONS["bid_bonus"].default):
        note = language.say_counted(
            "House rule: the bonus for a bid hit is {bonus}, not {usual}.",
            "House rule: the bonus for a bid hit is {bonus}, not {usual}.",
            rules.bid_bonus,
            bonus=rules.bid_bonus,
            usual=usual,
        )
        notes.append(note)
    if not rules.lead_ban:
        notes.append(say("House rule: the highest card may lead any trick."))
    return notes


def tally(view: View, seat: int, language: Language) -> str:
    """A seat's tricks, and its bid unless it is a ghost."""
    won, bid = view.tricks_won[seat], view.bids[seat]
    if view.rules.is_ghost(seat):
        return language.say_counted("won {tricks}", "won {tricks}", won, tricks=won)
    if bid is None:
        # Translators: The text table has 17 columns for this.
        return language.say_counted("won {tricks}, no bid", "won {tricks}, no bid", won, tricks=won)
    # Translators: The text table has 17 columns for this.
    return language.say_counted(
        "won {tricks}, bid {bid}", "won {tricks}, bid {bid}", won, tricks=won, bid=bid.value
    )


def peeked_slots(view: View, seat: int) -> list[int]:
    """The slots that the seat peeked at, and that are still face down."""
    row = view.rows[seat]
    return [slot for slot in view.peeks[seat] or () if row[slot].status is SlotStatus.DOWN]


def status(view: View, voice: Voice) -> str:
    """Who is to do what, or why the game is over."""
    seat = view.seat_to_act
    if seat is None:
        return verdict_sentence(view.results[-1], voice)
    if view.phase is Phase.MAY_BID:
        due = voice.say_about(seat, "You to peek or pass.", "{name} to peek or pass.")
        if len(table_of(view).legal) > 2:  # There is more than a pass and one pair.
            return due
        warning = voice.say("It is the last chance: after a pass, the last card left is the bid.")
        return f"{due} {warning}"
    if view.phase is Phase.CHOOSE_BID:
        return voice.say_about(seat, "You to choose a bid.", "{name} to choose a bid.")
    due = _card_due(view, seat, voice)
    if voice.is_own_ghost(seat):
        return due + " " + voice.say("You choose its card.")
    return due


def _card_due(view: View, seat: int, voice: Voice) -> str:
    if view.trick is None:
        return voice.say_about(seat, "You to lead.", "{name} to lead.")
    led = view.trick.led_color
    color = color_words(led, voice)
    if any(slot.color is led and slot.status is SlotStatus.DOWN for slot in view.rows[seat]):
        return voice.say_about(
            seat, "You to follow {color}.", "{name} to follow {color}.", color=color
        )
    return voice.say_about(
        seat,
        "You to play any card, having no {color}.",
        "{name} to play any card, having no {color}.",
        color=color,
    )
