"""Events and verdicts as English sentences."""

from collections.abc import Sequence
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
    ScorePad,
    TrickWon,
    Verdict,
)
from .._rulebook.score_pad import last_score
from .._rulebook.scoring import Score
from .._support.arguments import check_type, integer_up_to
from .._support.words import listed
from ._voice import Voice

_MORE_ROUNDS = "There are more rounds to play."


def describe(
    event: Event,
    rules: Rules,
    names: Sequence[str] | None = None,
    *,
    viewer: SupportsIndex | None = None,
) -> str:
    """One event as a sentence. It shows no more than the event holds.

    The sentence calls the player `viewer` "you". Raises a `ValueError` if that is no player.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> (dealt,) = xy.events_for(xy.new_game(3), 0)
    >>> render.describe(dealt, dealt.rules, ["Ann", "Bo", "Cy"])
    'Round 1 is dealt. Ann leads.'
    >>> render.describe(dealt, dealt.rules, viewer=0)
    'Round 1 is dealt. You lead.'
    """
    check_type("event", event, Event, "an event from events_for")
    check_type("rules", rules, Rules, "the game's Rules")
    player = None if viewer is None else integer_up_to("viewer", viewer, rules.players - 1)
    return event_sentence(event, Voice(rules, names, player))


def explain_verdict(
    result: RoundResult | ScorePad, rules: Rules, names: Sequence[str] | None = None
) -> str:
    """Why the game ended, or went on, after this round or after a score pad's last.

    Raises a `ValueError` for a pad that was made for another number of players.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> pad = xy.ScorePad(xy.Rules(3, rounds=1)).add(tricks_won=[6, 4, 2], bids=[5, 4, 0])
    >>> render.explain_verdict(pad, pad.rules, ["Ann", "Bo", "Cy"])
    'Bo wins with the highest total, 9.'
    """
    check_type("result", result, RoundResult | ScorePad, "a RoundResult or a ScorePad")
    voice = Voice(rules, names, None)
    if isinstance(result, RoundResult):
        return verdict_sentence(result, voice)
    if result.rules.players != rules.players:
        raise ValueError(f"the pad is for {result.rules.players} players; pass pad.rules as rules")
    score = last_score(result)
    return verdict_sentence(score, voice) if score else _MORE_ROUNDS


def event_sentence(event: Event, voice: Voice) -> str:
    """What `describe` gives."""
    match event:
        case Dealt():
            return f"Round {event.round_number} is dealt. {voice.does(event.leader, 'lead')}."
        case Played(seat):
            return f"{voice.does(seat, 'play')} {event.card} from slot {event.slot}."
        case Passed(seat):
            return f"{voice.does(seat, 'do')} not bid yet."
        case Peeked(seat, left, right, values):
            seen = f" and {voice.verb(seat, 'see')} {listed(values)}" if values else ""
            return f"{voice.does(seat, 'peek')} at slots {left} and {right}{seen}."
        case BidMade(seat, forced=True) if voice.rules.is_ghost(seat):
            return f"{voice.name(seat)} is left with {event.card}."
        case BidMade(seat, forced=True):
            return f"{voice.name(seat)} must bid the last card, {event.card}."
        case BidMade(seat):
            return f"{voice.does(seat, 'bid')} {event.card} from slot {event.slot}."
        case TrickWon(trick):
            return f"{voice.does(trick.winner, 'win')} the trick."
        case RoundScored(result):
            scored = [
                f"{voice.does(player, 'score', opening=player == 0)} {points}"
                for player, points in enumerate(result.points)
            ]
            return f"{listed(scored)}."
        case GameEnded(winners) if len(winners) == 1:
            return f"{voice.does(winners[0], 'win')} the game."
        case GameEnded(winners):
            return f"{voice.group(winners)} share the win."
        case _:
            assert_never(event)


def verdict_sentence(score: RoundResult | Score, voice: Voice) -> str:
    """What `explain_verdict` gives."""
    top = max(score.totals)
    wins = voice.does(score.winners[0], "win") if score.winners else ""
    tie = f"{voice.group(score.contenders)} tie on {top}"
    anyone_hit = any(score.hit[player] for player in score.contenders)
    stands = "the fewest tricks with a bid hit is shared" if anyone_hit else "none hit their bid"
    match score.verdict:
        case Verdict.MORE_ROUNDS:
            return _MORE_ROUNDS
        case Verdict.HIGHEST:
            return f"{wins} with the highest total, {top}."
        case Verdict.ONLY_HIT:
            tied = "you" if voice.viewer in score.contenders else "them"
            return f"{tie}. {wins} as the only one of {tied} to hit the last bid."
        case Verdict.FEWEST_TRICKS:
            return f"{tie}. {wins} by hitting the last bid with the fewest tricks."
        case Verdict.TIED:
            return f"{tie}, and {stands}. Everyone plays another round."
        case Verdict.SHARED:
            winners = voice.group(score.winners, opening=False)
            return f"{tie}, and {stands}. No extra round is left, so {winners} share the win."
        case _:
            assert_never(score.verdict)
