"""Events as sentences."""

from collections.abc import Sequence
from gettext import NullTranslations
from typing import SupportsIndex, assert_never

from .. import (
    BidMade,
    Dealt,
    Event,
    GameEnded,
    Passed,
    Peeked,
    Played,
    RoundResult,
    RoundScored,
    Rules,
    TrickWon,
)
from .._support.arguments import check_type
from ._colors import card_as_object
from ._language import Message
from ._voice import Voice, voice_to


def describe(
    event: Event,
    rules: Rules,
    names: Sequence[str] | None = None,
    *,
    viewer: SupportsIndex | None = None,
    language: str | NullTranslations = "en",
) -> str:
    """One event as a sentence. It shows no more than the event holds.

    The sentence calls the player `viewer` "you", and another player whose name is "You" by their
    number too. Without a `viewer`, a lone player named "You" is the viewer. Raises a `ValueError`
    if `viewer` is no player.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> (dealt,) = xy.events_for(xy.new_game(3), 0)
    >>> render.describe(dealt, dealt.rules, ["Ann", "Bo", "Cy"])
    'Round 1 is dealt. Ann leads.'
    >>> render.describe(dealt, dealt.rules, viewer=0)
    'Round 1 is dealt. You lead.'
    """
    check_type("event", event, Event, "an event from events_for")
    return event_sentence(event, voice_to(viewer, rules, names, language))


def event_sentence(event: Event, voice: Voice) -> str:
    """What `describe` gives."""
    match event:
        case Dealt() if event.round_number > voice.rules.rounds:
            return voice.say_about(
                event.leader,
                "Extra round {number} is dealt. You lead.",
                "Extra round {number} is dealt. {name} leads.",
                number=event.round_number - voice.rules.rounds,
            )
        case Dealt():
            return voice.say_about(
                event.leader,
                "Round {number} is dealt. You lead.",
                "Round {number} is dealt. {name} leads.",
                number=event.round_number,
            )
        case Played():
            return voice.say_about(
                event.seat,
                "You play {card} from slot {slot}.",
                "{name} plays {card} from slot {slot}.",
                card=card_as_object(event.card, voice),
                slot=event.slot,
            )
        case Passed(seat):
            return voice.say_about(seat, "You pass.", "{name} passes.")
        case Peeked():
            return _peek(event, voice)
        case BidMade():
            return _bid(event, voice)
        case TrickWon(trick):
            return voice.say_about(trick.winner, "You win the trick.", "{name} wins the trick.")
        case RoundScored(result):
            return _scores(result, voice)
        case GameEnded(winners) if len(winners) == 1:
            return voice.say_about(winners[0], "You win the game.", "{name} wins the game.")
        case GameEnded(winners):
            # Translators: {players} is two or more, and the first may be "You".
            return voice.say("{players} share the win.", players=voice.group(winners))
        case _:
            assert_never(event)


def _peek(event: Peeked, voice: Voice) -> str:
    if event.values is None:
        return voice.say_about(
            event.seat,
            "You peek at slots {left} and {right}.",
            "{name} peeks at slots {left} and {right}.",
            left=event.left,
            right=event.right,
        )
    return voice.say_about(
        event.seat,
        "You peek at slots {left} and {right} and see {high} and {low}.",
        "{name} peeks at slots {left} and {right} and sees {high} and {low}.",
        left=event.left,
        right=event.right,
        high=event.values[0],
        low=event.values[1],
    )


def _bid(event: BidMade, voice: Voice) -> str:
    seat, card = event.seat, card_as_object(event.card, voice)
    if not event.forced:
        return voice.say_about(
            seat,
            "You bid {card} from slot {slot}.",
            "{name} bids {card} from slot {slot}.",
            card=card,
            slot=event.slot,
        )
    if voice.rules.is_ghost(seat):
        # Translators: {name} is a ghost, whose last card is turned up and is no bid.
        return voice.say("{name} is left with {card}.", name=voice.name(seat), card=card)
    return voice.say_about(
        seat,
        "You must bid the last card, {card}.",
        "{name} must bid the last card, {card}.",
        card=card,
    )


def _scores(result: RoundResult, voice: Voice) -> str:
    scores = [_score(seat, points, voice) for seat, points in enumerate(result.points)]
    *most, last = [
        # Translators: {score} is such as "Bo scores 9".
        voice.say("{score} (bid hit)", score=score) if hit else score
        for score, hit in zip(scores, result.hit, strict=True)
    ]
    # Translators: Such as "Ann scores 4, Bo scores 9 and you score 2."
    told = voice.say("{scores} and {last}.", scores=voice.commas(most), last=last)
    if result.totals == result.points:
        return told
    # Translators: One of the {totals} in a sentence. Leave it if "{name} {total}" will do.
    item = Message("{total} for {name}")
    totals = [
        voice.say_form(item, "{name} {total}", name=voice.name(player, opening=False), total=total)
        for player, total in enumerate(result.totals)
    ]
    return told + " " + voice.say("Totals: {totals}.", totals=voice.commas(totals))


def _score(player: int, points: int, voice: Voice) -> str:
    if player != voice.viewer:
        name = voice.name(player)
        return voice.say_counted("{name} scores {points}", "points", name=name, points=points)
    if player == 0:
        # Translators: The first item of {scores}.
        return voice.say_counted("You score {points}", "points", points=points)
    return voice.say_counted("you score {points}", "points", points=points)
