"""A round's score, the next leader, and who wins. The variant says what a round is worth."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, final

import attrs

from .cards import Card, Deal
from .options import Rules, variant_of


class Verdict(StrEnum):
    """Why the game ended, or went on, after a round.

    `MORE_ROUNDS` means that regular rounds remain, and `HIGHEST` that one player has the highest
    total. `ONLY_HIT` and `FEWEST_TRICKS` name the tie-break that chose a winner. If the tie stands,
    it is `TIED` when an extra round follows, and `SHARED` when none is left.

    >>> import xylotar as xy
    >>> pad = xy.ScorePad(xy.Rules(3, rounds=1)).add(tricks_won=[7, 2, 3], bids=[0, 2, 0])
    >>> pad.totals, pad.verdict is xy.Verdict.ONLY_HIT
    ((7, 7, 3), True)
    """

    MORE_ROUNDS = "more_rounds"
    """The regular rounds are not all played."""
    HIGHEST = "highest"
    """One player has the highest total."""
    ONLY_HIT = "only_hit"
    """Of the contenders, only one hit their bid."""
    FEWEST_TRICKS = "fewest_tricks"
    """Of the contenders who hit, one took the fewest tricks."""
    TIED = "tied"
    """The tie stands, and an extra round follows."""
    SHARED = "shared"
    """The tie stands, and no extra round is left."""


@final
@attrs.frozen(kw_only=True)
class RoundResult:
    """A finished round.

    `deal`, `tricks_won` and `bids` are by seat, and `hit`, `points` and `totals` are by player.
    `contenders` are the players tied for the highest total, once the regular rounds are played.
    `winners` is empty unless this round ended the game.

    >>> import xylotar as xy
    >>> state = xy.new_game(xy.Rules(3, rounds=1), seed=1)
    >>> while actions := xy.legal_actions(state):
    ...     state = xy.apply(state, actions[0])
    >>> state.results[0].tricks_won, state.results[0].points
    ((11, 0, 1), (11, 5, 1))
    """

    round_number: int
    leader: int
    deal: Deal = attrs.field(repr=lambda deal: f"<{len(deal)} rows>")
    tricks_won: tuple[int, ...]
    bids: tuple[Card, ...]
    hit: tuple[bool, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]
    verdict: Verdict
    contenders: tuple[int, ...]
    winners: tuple[int, ...]


class RoundScore(NamedTuple):
    """The part of a `RoundResult` that follows from the tricks and the bids alone."""

    hit: tuple[bool, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]
    verdict: Verdict
    contenders: tuple[int, ...]
    winners: tuple[int, ...]


def hits(tricks: int, bid: int) -> bool:
    """Whether a bid is made: by exactly as many tricks, zero included."""
    return tricks == bid


def can_share_win(rules: Rules, round_number: int) -> bool:
    """Whether no extra round may follow this one, so that those who are still tied all win."""
    return round_number - rules.rounds == rules.max_extra_rounds


def win_share(winners: tuple[int, ...], player: int) -> float:
    """The player's part of one win, which the winners split evenly."""
    return 1 / len(winners) if player in winners else 0.0


def next_leader(totals: tuple[int, ...], leader: int) -> int:
    """The player with the lowest total; of several, the nearest to the last leader's left."""
    clockwise: list[int] = [*range(leader + 1, len(totals)), *range(leader + 1)]
    return min(clockwise, key=lambda player: totals[player])


def judge(
    rules: Rules,
    round_number: int,
    totals: tuple[int, ...],
    hit: tuple[bool, ...],
    tricks_won: tuple[int, ...],
) -> tuple[Verdict, tuple[int, ...], tuple[int, ...]]:
    """The verdict after a round, the contenders and the winners."""
    if round_number < rules.rounds:
        return Verdict.MORE_ROUNDS, (), ()
    contenders = tuple(player for player, total in enumerate(totals) if total == max(totals))
    if len(contenders) == 1:
        return Verdict.HIGHEST, contenders, contenders
    hitters = tuple(player for player in contenders if hit[player])
    if len(hitters) == 1:
        return Verdict.ONLY_HIT, contenders, hitters
    fewest = min((tricks_won[player] for player in hitters), default=None)
    left = tuple(player for player in hitters if tricks_won[player] == fewest) or contenders
    if len(left) == 1:
        return Verdict.FEWEST_TRICKS, contenders, left
    if can_share_win(rules, round_number):
        return Verdict.SHARED, contenders, left
    return Verdict.TIED, contenders, ()


def score(
    rules: Rules,
    round_number: int,
    scores: tuple[int, ...],
    tricks_won: tuple[int, ...],
    bids: Sequence[int],
) -> RoundScore:
    """The score of a round that began with `scores`, for a game or a pad. Ghosts score nothing."""
    variant, players = variant_of(rules), range(rules.players)
    hit = tuple([hits(tricks_won[player], bids[player]) for player in players])
    points = tuple([variant.points(tricks_won[player], hit[player]) for player in players])
    totals = tuple([scores[player] + points[player] for player in players])
    return RoundScore(hit, points, totals, *judge(rules, round_number, totals, hit, tricks_won))
