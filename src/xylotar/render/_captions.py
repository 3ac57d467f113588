"""What the text, the picture, the record and the prompt share."""

from collections.abc import Iterator

from .. import Color, Phase, Rules, SlotStatus, Trick, TrickWon, View
from .._rulebook.options import OPTIONS
from ._colors import card_words, color_words
from ._frames import Frame
from ._language import Language, Message
from ._verdicts import verdict_sentence
from ._voice import Voice
from ._words import event_sentence


def round_title(rules: Rules, round_number: int, language: Language) -> str:
    """Such as "Round 2 of 3" or "Extra round 1"."""
    if round_number > rules.rounds:
        return language.say("Extra round {number}", number=round_number - rules.rounds)
    return language.say("Round {number} of {rounds}", number=round_number, rounds=rules.rounds)


def heading(view: View | Frame, language: Language) -> str:
    """The round, the trick and the trump."""
    rules = view.rules
    # Translators: {round} is a title, such as "Round 2 of 3".
    return language.say(
        "{round}, trick {number} of {tricks}. Trump is {color}.",
        round=round_title(rules, view.round_number, language),
        number=min(sum(view.tricks_won) + 1, rules.tricks_per_round),
        tricks=rules.tricks_per_round,
        color=color_words(rules.trump, language),
    )


def house_rules(rules: Rules, language: Language) -> list[str]:
    """A sentence for each house rule that the game uses."""
    say, notes = language.say, []
    if rules.two_player == "house":
        note = say("A house rule for two: each player also plays for a ghost, which never scores.")
        notes.append(note)
    if rules.bid_bonus != (usual := OPTIONS["bid_bonus"].default):
        note = language.say_counted(
            "House rule: the bonus for hitting a bid is {bonus}, not {usual}.",
            "bonus",
            bonus=rules.bid_bonus,
            usual=usual,
        )
        notes.append(note)
    if not rules.lead_ban:
        notes.append(say("House rule: the highest card may lead any trick."))
    return notes


def tally(view: View | Frame, seat: int, language: Language) -> str:
    """A seat's tricks, and its bid unless it is a ghost."""
    won, bid = view.tricks_won[seat], view.bids[seat]
    if view.rules.is_ghost(seat):
        return language.say_counted("won {tricks}", "tricks", tricks=won)
    if bid is None:
        # Translators: The text table has 20 columns for this.
        return language.say_counted("won {tricks}, no bid", "tricks", tricks=won)
    # Translators: The text table has 20 columns for this.
    return language.say_counted("won {tricks}, bid {bid}", "tricks", tricks=won, bid=bid.value)


def standing(view: View | Frame, seat: int, language: Language) -> str:
    """The seat's tally, after its points unless it is a ghost."""
    tricks = tally(view, seat, language)
    if view.rules.is_ghost(seat):
        return tricks
    # Translators: {tally} is "won 2, bid 3". Beyond 22 letters in all, put a line break in.
    return language.say_counted(
        "{points} pt, {tally}", "points", points=view.scores[seat], tally=tricks
    )


def value_ranges(rules: Rules, language: Language) -> dict[Color, str]:
    """For each color in play, such as "red 0-10"."""
    return {color: f"{color_words(color, language)} 0-{rules.top(color)}" for color in rules.colors}


def peeked_slots(view: View | Frame, seat: int) -> list[int]:
    """The slots that the seat peeked at, and that are still face down."""
    row = view.rows[seat]
    return [slot for slot in view.peeks[seat] or () if row[slot].status is SlotStatus.DOWN]


def is_to_act(view: View | Frame, seat: int) -> bool:
    """Whether to point at the seat. In a frame, nobody is to act."""
    return isinstance(view, View) and seat == view.seat_to_act


def last_trick(view: View | Frame) -> Trick | None:
    """The last collected trick. A frame has it only as it is collected."""
    if isinstance(view, View):
        return view.last_trick
    return view.event.trick if isinstance(view.event, TrickWon) else None


def trick_lines(view: View | Frame, voice: Voice) -> Iterator[str]:
    """The last trick and this one, with no-break spaces that keep each play on one line."""
    if last := last_trick(view):
        plays = _plays(last, Message("{name} {card} (won)"), voice)
        yield voice.say("Last trick: {plays}", plays=plays)
    if view.trick:
        plays = _plays(view.trick, Message("{name} {card} (winning)"), voice)
        yield voice.say("This trick: {plays}", plays=plays)


def _plays(trick: Trick, of_winner: Message, voice: Voice) -> str:
    plays = []
    for play in trick.plays:
        message = of_winner if play.seat == trick.winner else Message("{name} {card}")
        name, card = voice.name(play.seat, opening=False), card_words(play.card, voice)
        plays.append(voice.say(message, name=name, card=card).replace(" ", "\N{NO-BREAK SPACE}"))
    return voice.commas(plays)


def status(view: View | Frame, voice: Voice) -> str:
    """Who is to do what, or why the game is over. For a frame, it is what has just happened."""
    if isinstance(view, Frame):
        return event_sentence(view.event, voice)
    seat = view.seat_to_act
    if seat is None:
        return verdict_sentence(view.results[-1], voice)
    if view.phase is Phase.MAY_BID:
        due = voice.say_about(
            seat,
            "Peek at two neighboring cards to bid now, or pass.",
            "Waiting for {name} to peek or pass.",
        )
        if view.can_wait:
            return due
        warning = voice.say("This is the last chance: after a pass, the card left over is the bid.")
        return f"{due} {warning}"
    if view.phase is Phase.CHOOSE_BID:
        return voice.say_about(
            seat, "Choose one of the two cards as your bid.", "Waiting for {name} to choose a bid."
        )
    return _card_due(view, seat, voice)


def _card_due(view: View, seat: int, voice: Voice) -> str:
    led = view.trick.led_color if view.trick else None
    if led is None:
        yours, ghosts = Message("Your lead."), Message("Your ghost leads: choose its card.")
        theirs = Message("Waiting for {name} to lead.")
    elif any(slot.color is led and slot.status is SlotStatus.DOWN for slot in view.rows[seat]):
        yours = Message("Your turn: follow {color}.")
        ghosts = Message("Your ghost must follow {color}: choose its card.")
        theirs = Message("Waiting for {name} to follow {color}.")
    else:
        yours = Message("Your turn: you have no {color}, so play any card.")
        ghosts = Message("Your ghost has no {color}: choose any of its cards.")
        theirs = Message("Waiting for {name}, who has no {color} and may play any card.")
    message = yours if seat == voice.viewer else ghosts if voice.is_own_ghost(seat) else theirs
    return voice.say(message, name=voice.name(seat), color=led and color_words(led, voice))
