"""Scores for a game whose cards the library never sees."""

from collections.abc import Callable, Iterable, Sequence
from typing import SupportsIndex, final

import attrs

from .._support.arguments import check_sequence, integer
from .._support.errors import SetupError
from .._support.values import Value
from .cards import TOP, Card
from .options import Rules, to_leader, to_rules, variant_of
from .scoring import RoundScore, Verdict, next_leader, score


@attrs.frozen(eq=False, repr=False)
class _Line:
    """One round on a pad. Lines link back, so adding one costs the same however many there are."""

    before: "_Line | None"
    round_number: int
    tricks_won: tuple[int, ...]
    bids: tuple[int, ...]
    score: RoundScore
    next_leader: int


@final
@attrs.frozen(init=False, eq=False, repr=False, getstate_setstate=False, match_args=False)
class ScorePad(Value):
    """The scores of a game, round by round. `rules` may be just a number of players.

    `leader` leads the first round. A pad scores by the same code as a game does.

    >>> import xylotar as xy
    >>> pad = xy.ScorePad(3).add(tricks_won=[6, 4, 2], bids=[5, 4, 0])
    >>> pad.totals, pad.next_leader, pad.is_over
    ((6, 9, 2), 2, False)
    """

    rules: Rules
    _leader: int
    _last: _Line | None

    def __init__(self, rules: Rules | SupportsIndex, *, leader: SupportsIndex = 0) -> None:
        rules = to_rules(rules)
        self._fill(rules, to_leader(rules, leader), None)

    def add(
        self, tricks_won: Sequence[SupportsIndex], bids: Sequence[SupportsIndex | Card]
    ) -> "ScorePad":
        """The pad with one more round, given each player's tricks and bid.

        A `RoundResult`'s tuples, which are by seat, will do too: ghosts are ignored. Raises a
        `SetupError` with the code `bad_score` for a wrong length, bids that the deck cannot supply,
        tricks that do not add up, or a finished game.
        """
        if self.is_over:
            raise _bad_score("pad", "is of a finished game, and takes no more rounds")
        return with_round(self, _to_tricks(self.rules, tricks_won), _to_bids(self.rules, bids))

    @property
    def points(self) -> tuple[tuple[int, ...], ...]:
        """What was scored, as `points[round][player]`. Built on each call."""
        return tuple([line.score.points for line in self._lines()])

    @property
    def totals(self) -> tuple[int, ...]:
        """Each player's total."""
        return self._last.score.totals if self._last else (0,) * self.rules.players

    @property
    def verdict(self) -> Verdict | None:
        """Why the game ended, or went on, after the last round; `None` before the first."""
        return self._last.score.verdict if self._last else None

    @property
    def contenders(self) -> tuple[int, ...]:
        """The players tied for the highest total, once the regular rounds are played."""
        return self._last.score.contenders if self._last else ()

    @property
    def winners(self) -> tuple[int, ...]:
        """The players who won; empty until the game is over."""
        return self._last.score.winners if self._last else ()

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return bool(self.winners)

    @property
    def next_leader(self) -> int | None:
        """The player who leads the next round; `None` once the game is over."""
        if self.is_over:
            return None
        return self._last.next_leader if self._last else self._leader

    def __hash__(self) -> int:
        return hash((self.rules, self._leader, self.totals))

    def __repr__(self) -> str:
        turn = f"winners={self.winners}" if self.is_over else f"next_leader={self.next_leader}"
        rounds = self._last.round_number if self._last else 0
        return f"<ScorePad rounds={rounds} totals={self.totals} {turn}>"

    def __reduce__(self) -> tuple[Callable[..., "ScorePad"], tuple[object, ...]]:
        rounds = [(line.tricks_won, line.bids) for line in self._lines()]
        return pad_of, (self.rules, self._leader, rounds)

    def _lines(self) -> list[_Line]:
        lines, line = [], self._last
        while line:
            lines.append(line)
            line = line.before
        return lines[::-1]

    def _fill(self, rules: Rules, leader: int, last: _Line | None) -> None:
        object.__setattr__(self, "rules", rules)
        object.__setattr__(self, "_leader", leader)
        object.__setattr__(self, "_last", last)


def with_round(pad: ScorePad, tricks_won: Sequence[int], bids: Sequence[int]) -> ScorePad:
    """`pad.add`, for a round that needs no check. Only the players' items are kept."""
    won, values = tuple(tricks_won[: pad.rules.players]), tuple(bids[: pad.rules.players])
    number = pad._last.round_number + 1 if pad._last else 1
    scored = score(pad.rules, number, pad.totals, won, values)
    leader = next_leader(scored.totals, pad.next_leader or 0)
    after = object.__new__(ScorePad)
    after._fill(pad.rules, pad._leader, _Line(pad._last, number, won, values, scored, leader))
    return after


def pad_of(
    rules: Rules, leader: int, rounds: Iterable[tuple[Sequence[int], Sequence[int | Card]]]
) -> ScorePad:
    """The pad of these rounds, each given as its tricks and its bids."""
    pad = ScorePad(rules, leader=leader)
    for tricks_won, bids in rounds:
        pad = pad.add(tricks_won, bids)
    return pad


def last_score(pad: ScorePad) -> RoundScore | None:
    """The score of the pad's last round, if it has one."""
    return pad._last.score if pad._last else None


def _to_tricks(rules: Rules, tricks_won: Sequence[SupportsIndex]) -> tuple[int, ...]:
    _check_length(rules, "tricks_won", tricks_won)
    most, ghosts = rules.tricks_per_round, variant_of(rules).ghosts
    won = tuple([integer(f"tricks_won[{n}]", tricks_won[n]) for n in range(rules.players)])
    for player, tricks in enumerate(won):
        if not 0 <= tricks <= most:
            fault = f"must be from 0 to {most}, not {tricks}"
            raise _bad_score(f"tricks_won[{player}]", fault)
    too_few = sum(won) < most and not ghosts  # Ghosts may have taken the rest.
    if too_few or sum(won) > most:
        fault = f"adds up to {sum(won)}, but a round has {most} tricks; count them again"
        raise _bad_score("tricks_won", fault)
    return won


def _to_bids(rules: Rules, bids: Sequence[SupportsIndex | Card]) -> tuple[int, ...]:
    _check_length(rules, "bids", bids)
    values: list[int] = []
    for player in range(rules.players):
        place, bid = f"bids[{player}]", bids[player]
        values.append(value := _to_bid(rules, place, bid))
        if isinstance(bid, Card) and bids.index(bid) < player:
            raise _bad_score(place, "is the same card as another player's bid")
        if values.count(value) > (most := sum([TOP[color] >= value for color in rules.colors])):
            raise _bad_score(place, f"is one {value} too many: the deck has only {most}")
    return tuple(values)


def _to_bid(rules: Rules, place: str, bid: SupportsIndex | Card) -> int:
    if isinstance(bid, Card):
        if bid.color not in rules.colors:
            raise _bad_score(place, f"is {bid.color}, a color that is not in this game's deck")
        return bid.value
    value, top = integer(place, bid), max([TOP[color] for color in rules.colors])
    if not 0 <= value <= top:
        raise _bad_score(place, f"must be a card's value, from 0 to {top}, not {value}")
    return value


def _check_length(rules: Rules, place: str, items: Sequence[object]) -> None:
    check_sequence(place, items, "a sequence with an item for each player")
    if len(items) not in (rules.players, variant_of(rules).seats):
        raise _bad_score(
            place, f"has {len(items)} items; give {rules.players}, one for each player"
        )


def _bad_score(place: str, fault: str) -> SetupError:
    return SetupError("bad_score", f"{place} {fault}", {"place": place})
