"""A game so far, for a person to read."""

from collections.abc import Iterator, Sequence
from gettext import NullTranslations
from typing import assert_never

from .. import (
    BidMade,
    Dealt,
    GameEnded,
    Passed,
    Peeked,
    Played,
    RoundResult,
    RoundScored,
    Trick,
    TrickWon,
    Verdict,
    View,
)
from .._engine.events import events_of
from .._engine.views import check_view
from ._captions import house_rules, round_title, status
from ._colors import card_words, color_words
from ._verdicts import verdict_sentence
from ._voice import Voice, voice_for
from ._words import event_sentence

_INDENT = "    "


def record(
    view: View, names: Sequence[str] | None = None, *, language: str | NullTranslations = "en"
) -> str:
    """The game so far as `view` knows it: a line for each trick, with its bids below it.

    Passes are left out. `names` are the players'.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> state = xy.new_game(3, seed=1)
    >>> for action in ("play 2", "peek 1 3", "bid 3", "play 0", "pass", "play 7", "pass"):
    ...     state = xy.apply(state, xy.parse_action(action))
    >>> print(render.record(xy.view_for(state, 0), ["Ann", "Bo", "Cy"]))
    Trump is yellow. Each card is followed by its [slot].
    <BLANKLINE>
    Round 1 of 3
     1. Ann yellow 6 [2], Bo yellow 5 [0], Cy yellow 2 [7]. Ann wins.
        Ann peeks at slots 1 and 3 and sees 7 and 6. Ann bids green 6 from slot 3.
    <BLANKLINE>
    Waiting for Ann to lead.
    """
    check_view(view)
    rules, voice = view.rules, voice_for(view, names, language)
    trump = color_words(rules.trump, voice)
    lines = [voice.say("Trump is {color}. Each card is followed by its [slot].", color=trump)]
    lines += house_rules(rules, voice)
    bids: list[str] = []  # A bid is made amid a trick, and is told after it.
    trick_number = 1
    for event in events_of(view):
        match event:
            case Dealt():
                lines += ["", round_title(rules, event.round_number, voice)]
                trick_number = 1
            case Peeked() | BidMade(forced=True):
                bids.append(_INDENT + event_sentence(event, voice))
            case BidMade():  # It shares the line of its peek.
                bids[-1] += " " + event_sentence(event, voice)
            case TrickWon(trick):
                told = voice.say_about(
                    trick.winner,
                    "{plays}. You win.",
                    "{plays}. {name} wins.",
                    plays=_plays(trick, voice),
                )
                lines += [f"{trick_number:2}. {told}", *bids]
                trick_number, bids = trick_number + 1, []
            case RoundScored(result):
                lines += _scores(result, voice)
            case Played() | Passed() | GameEnded():
                pass
            case _:
                assert_never(event)
    if view.trick:
        lines += [f"{trick_number:2}. {voice.commas([_plays(view.trick, voice), '...'])}", *bids]
    return "\n".join([*lines, "", status(view, voice)])


def _plays(trick: Trick, voice: Voice) -> str:
    return voice.commas(
        voice.say(
            "{name} {card} [{slot}]",
            name=voice.name(play.seat, opening=play is trick.plays[0]),
            card=card_words(play.card, voice),
            slot=play.slot,
        )
        for play in trick.plays
    )


def _scores(result: RoundResult, voice: Voice) -> Iterator[str]:
    points, totals = [], []
    for player, total in enumerate(result.totals):
        name, won = voice.name(player, opening=False), result.tricks_won[player]
        # Translators: The form goes with {tricks}.
        scored = voice.say_counted(
            "{name} {points} (won {tricks}, bid {bid})",
            "tricks",
            name=name,
            points=result.points[player],
            tricks=won,
            bid=result.bids[player].value,
        )
        points.append(scored)
        totals.append(voice.say("{name} {total}", name=name, total=total))
    yield voice.say("Points: {points}.", points=voice.commas(points))
    yield voice.say("Totals: {totals}.", totals=voice.commas(totals))
    if result.verdict is Verdict.TIED:
        yield verdict_sentence(result, voice)
