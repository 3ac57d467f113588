"""Inventing the tricks that lead up to a position, from the last one back to the first.

Going backward, all that each seat went on to hold is known. So is which colors it had to follow,
and whether a card was its highest. The search guesses tricks that fit, and starts again when it is
stuck. It only proposes: `apply` has the last word.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from .. import Card, Color, Rules
from .._rulebook.options import variant_of
from .._rulebook.tricks import beats
from .._support.values import replaced

# For each trick the search makes a few guesses, and follows the easiest. A try soon gives up.
GUESSES_FOR_A_TRICK, GUESSES_FOLLOWED, GUESSES_FOR_A_TRY = 8, 2, 300


class Moment(NamedTuple):
    """The start of a trick, with all that has been invented after it."""

    spare: dict[Color, list[Card]]  # the cards for the earlier tricks, by rising value
    held: tuple[tuple[Card, ...], ...]  # by seat; of equal values, the first lies leftmost
    holders: dict[Color, frozenset[int]]  # the seats that hold each color
    won: tuple[int, ...]  # by seat, in the earlier tricks
    bids: tuple[Card | None, ...]  # by seat, if made in an earlier trick
    leader: int
    later: "Moment | None" = None  # the start of the next trick
    played: tuple[Card, ...] = ()  # by seat, to this trick


class Search:
    """Looks for the tricks of one round, which one of `first_leaders` must have opened."""

    def __init__(self, rules: Rules, first_leaders: Sequence[int], rng: Random) -> None:
        self._variant, self._lead_ban = variant_of(rules), rules.lead_ban
        self._first_leaders, self._rng = first_leaders, rng
        self.guesses = 0

    def try_from(
        self,
        rows: Sequence[Sequence[Card]],
        won: Sequence[int],
        bids: Sequence[Card | None],
        leader: int,
    ) -> Moment | None:
        """The opening of a round that comes to this position, if one try finds it."""
        used = {*bids, *[card for row in rows for card in row]}
        spare: dict[Color, list[Card]] = {color: [] for color in self._variant.colors}
        for card in self._variant.deck:
            if card not in used:
                spare[card.color].append(card)
        holders = dict.fromkeys(spare, frozenset[int]())
        end = Moment(spare, ((),) * len(rows), holders, tuple(won), tuple(bids), leader)
        for seat, row in enumerate(rows):
            for card in row:
                end = _holding(end, seat, card)
        return self._back_from(end, self.guesses + GUESSES_FOR_A_TRY)

    def _back_from(self, moment: Moment, most_guesses: int) -> Moment | None:
        if not any(moment.won):
            return moment
        self.guesses += GUESSES_FOR_A_TRICK
        guesses = [self._guess_trick(moment) for _ in range(GUESSES_FOR_A_TRICK)]
        hopeful = [guess for guess in guesses if guess and _room(guess) >= 0]
        for guess in sorted(hopeful, key=self._difficulty)[:GUESSES_FOLLOWED]:
            if self.guesses < most_guesses and (opening := self._back_from(guess, most_guesses)):
                return opening
        return None

    def _difficulty(self, moment: Moment) -> int:
        """Spare trumps are hard to place, above all those that no winner could lead."""
        winners = [row for row, won in zip(moment.held, moment.won, strict=True) if won]
        top = max([card.value for row in winners for card in row], default=0)
        trumps = moment.spare[self._variant.trump]
        return len(trumps) + 10 * sum([card.value > top for card in trumps]) - _room(moment)

    def _guess_trick(self, later: Moment) -> Moment | None:
        """The start of the trick before, which the leader of `later` won; `None` is a bad guess."""
        rng, seats, winner = self._rng, range(self._variant.seats), later.leader
        won = replaced(later.won, winner, later.won[winner] - 1)
        leader = rng.choices(seats, won)[0] if any(won) else rng.choice(self._first_leaders)
        moment = later._replace(won=won, leader=leader, later=later)
        if not any(won):  # No bid comes before the first trick.
            for seat in seats:
                moment = _bidding_now(moment, seat)
        if (played := self._guess_cards(moment, winner)) is None:
            return None
        is_last = sum(later.won) == self._variant.tricks_per_round
        if self._lead_ban and not is_last and _is_highest(played[leader], moment.held[leader]):
            moment = _bidding_now(moment, leader)  # The bid may still have lain to its left.
            if _is_highest(played[leader], moment.held[leader]):
                return None
        spare = dict(moment.spare)
        for seat, card in enumerate(played):
            spare[card.color] = [other for other in spare[card.color] if other is not card]
            moment = _holding(moment, seat, card)
        return moment._replace(spare=spare, played=played)

    def _guess_cards(self, moment: Moment, winner: int) -> tuple[Card, ...] | None:
        """By seat, spare cards that follow color where they must, and that `winner` takes."""
        rng, trump, spare = self._rng, self._variant.trump, moment.spare
        seats = range(self._variant.seats)
        must_follow = {color: moment.holders[color] | {moment.leader} for color in spare}
        colors = [color for color in spare if len(spare[color]) >= len(must_follow[color])]
        if not colors:
            return None
        led, keenness = rng.choice(colors), rng.random()
        free = [seat for seat in seats if seat not in must_follow[led] and rng.random() < keenness]
        followers = [*must_follow[led], *free][: len(spare[led])]
        others = [seat for seat in seats if seat not in followers]
        cards = dict(zip(followers, rng.sample(spare[led], len(followers)), strict=True))

        may_trump = winner in others
        left_out = (led,) if may_trump else (led, trump)
        discards = [card for color in spare if color not in left_out for card in spare[color]]
        if may_trump:
            if led is trump or not spare[trump]:
                return None
            others.remove(winner)
            cards[winner] = rng.choice(spare[trump])
            discards = [card for card in discards if beats(cards[winner], card, trump)]
        if len(discards) < len(others):
            return None
        cards.update(zip(others, rng.sample(discards, len(others)), strict=True))
        if not may_trump:
            best = max(followers, key=lambda seat: cards[seat].value)
            cards[best], cards[winner] = cards[winner], cards[best]
        return tuple([cards[seat] for seat in seats])


def _room(moment: Moment) -> int:
    """How many more tricks the spare cards could lead than are needed, at the very most."""
    most = [len(cards) // max(1, len(moment.holders[c])) for c, cards in moment.spare.items()]
    return sum(most) - sum(moment.won)


def _is_highest(card: Card, others: Sequence[Card]) -> bool:
    return all(card.value > other.value for other in others)


def _holding(moment: Moment, seat: int, card: Card) -> Moment:
    return moment._replace(
        held=replaced(moment.held, seat, (*moment.held[seat], card)),
        holders=moment.holders | {card.color: moment.holders[card.color] | {seat}},
    )


def _bidding_now(moment: Moment, seat: int) -> Moment:
    """The seat makes its bid in this trick, so it still holds that card at the start."""
    if (bid := moment.bids[seat]) is None:
        return moment
    return _holding(moment._replace(bids=replaced(moment.bids, seat, None)), seat, bid)
