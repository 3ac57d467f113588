"""Why a game ended or went on, in sentences."""

from collections.abc import Sequence
from gettext import NullTranslations
from typing import SupportsIndex, assert_never

from .. import RoundResult, Rules, ScorePad, Verdict
from .._rulebook.score_pad import last_score
from .._rulebook.scoring import RoundScore
from .._support.arguments import check_type
from .._support.errors import bad_argument
from ._language import Message
from ._voice import Voice, voice_to

_MORE_ROUNDS = Message("There are more rounds to play.")


def explain_verdict(
    result: RoundResult | ScorePad,
    rules: Rules,
    names: Sequence[str] | None = None,
    *,
    viewer: SupportsIndex | None = None,
    language: str | NullTranslations = "en",
) -> str:
    """Why the game ended, or went on, after this round or after a score pad's last.

    `viewer` is as for `describe`. Raises a `ValueError` for a pad that was made for another number
    of players.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> pad = xy.ScorePad(xy.Rules(3, rounds=1)).add(tricks_won=[6, 4, 2], bids=[5, 4, 0])
    >>> render.explain_verdict(pad, pad.rules, ["Ann", "Bo", "Cy"])
    'Bo wins with the highest total, 9.'
    """
    check_type("result", result, RoundResult | ScorePad, "a RoundResult or a ScorePad")
    voice = voice_to(viewer, rules, names, language)
    if isinstance(result, RoundResult):
        return verdict_sentence(result, voice)
    if result.rules.players != rules.players:
        raise bad_argument(
            "rules", f"must be pad.rules, which are for {result.rules.players} players"
        )
    score = last_score(result)
    return verdict_sentence(score, voice) if score else voice.say(_MORE_ROUNDS)


def verdict_sentence(score: RoundResult | RoundScore, voice: Voice) -> str:
    """What `explain_verdict` gives."""
    match score.verdict:
        case Verdict.MORE_ROUNDS:
            return voice.say(_MORE_ROUNDS)
        case Verdict.HIGHEST:
            return _highest(score.winners[0], max(score.totals), voice)
        case Verdict.ONLY_HIT:
            outcome = voice.say_about(
                score.winners[0],
                "Of the tied players, only you hit your bid this round, so you win.",
                "Of the tied players, only {name} hit their bid this round, so {name} wins.",
            )
        case Verdict.FEWEST_TRICKS:
            outcome = voice.say_about(
                score.winners[0],
                "Of the tied players who hit a bid, you took the fewest tricks, so you win.",
                "Of the tied players who hit a bid, {name} took the fewest tricks, so {name} wins.",
            )
        case Verdict.TIED:
            outcome = _unbroken(score, voice) + " " + voice.say("Everyone plays another round.")
        case Verdict.SHARED:
            sharing = voice.group(score.winners, opening=False)
            shared = voice.say(
                "No extra round is left, so {players} share the win.", players=sharing
            )
            outcome = f"{_unbroken(score, voice)} {shared}"
        case _:
            assert_never(score.verdict)
    fields = {"players": voice.group(score.contenders), "total": max(score.totals)}
    # Translators: {players} is two or more, and the first may be "You".
    tie = voice.say_counted("{players} tie on {total}.", "total", **fields)
    return f"{tie} {outcome}"


def _highest(winner: int, total: int, voice: Voice) -> str:
    if winner == voice.viewer:
        return voice.say_counted("You win with the highest total, {total}.", "total", total=total)
    return voice.say_counted(
        "{name} wins with the highest total, {total}.",
        "total",
        name=voice.name(winner),
        total=total,
    )


def _unbroken(score: RoundResult | RoundScore, voice: Voice) -> str:
    """Why the tie-break chose nobody."""
    have_hit = any(score.hit[player] for player in score.contenders)
    if len(score.contenders) > 2 and have_hit:
        return voice.say("Of the tied players who hit a bid, no one alone took the fewest tricks.")
    if len(score.contenders) > 2:
        return voice.say("None of the tied players hit their bid.")
    if voice.viewer in score.contenders and have_hit:
        return voice.say("You both hit your bid, with the same number of tricks.")
    if voice.viewer in score.contenders:
        return voice.say("Neither of you hit your bid.")
    if have_hit:
        return voice.say("They both hit their bid, with the same number of tricks.")
    return voice.say("Neither of them hit their bid.")
