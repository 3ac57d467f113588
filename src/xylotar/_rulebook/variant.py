"""What follows from the options: the deck, the trump, the seats, and what a round is worth.

The engine, the score pad, the batch, the bots, the trainer and the renderer all ask the variant.
So another seating, or other points for tricks and a hit, are written here and nowhere else.
"""

from functools import cache
from typing import Literal, TypeAlias, TypeVar

import attrs

from .cards import CARDS, Card, Color

PLAYER_COUNTS = (2, 3, 4, 5)
MOST_SEATS, LONGEST_ROW = 5, 15
TwoPlayer: TypeAlias = Literal["house"]
"""The ways in which two can play."""

Tricks = TypeVar("Tricks", int, float)  # A bot also asks about an expected number of tricks.


@attrs.frozen(eq=False)
class Variant:
    """The game that some options choose. Player `p` sits at seat `p`; later seats are ghosts."""

    colors: tuple[Color, ...]
    deck: tuple[Card, ...]
    trump: Color
    seats: int
    row_length: int
    tricks_per_round: int
    seating: tuple[int, ...]  # the seats, clockwise
    ghosts: tuple[int, ...]  # the seats that have no player of their own
    left_of: tuple[int, ...]  # by seat, the next one clockwise
    sorters: tuple[int, ...]  # by seat, the player who sorts its row
    controllers: tuple[int, ...]  # by seat, the player who chooses its cards
    _bid_bonus: int

    def points(self, tricks: Tricks, hit: bool) -> Tricks:
        """A round's points: one for each trick, and the bonus for a hit."""
        return tricks + self._bid_bonus if hit else tricks

    def points_table(self) -> list[list[int]]:
        """All that `points` gives, as `[hit][tricks]`, for code that works on arrays."""
        counts = range(self.tricks_per_round + 1)
        return [[self.points(tricks, hit) for tricks in counts] for hit in (False, True)]

    def worth_of_hit(self, tricks: Tricks) -> Tricks:
        """How many more points these tricks bring with a hit than with a miss."""
        return self.points(tricks, True) - self.points(tricks, False)

    def expected_points(self, tricks: float, hit_chance: float, bid: int | None) -> float:
        """What a round should bring, given the tricks that are expected and the bid, if made.

        It is exact so long as every trick of a missed bid is worth the same.
        """
        worth = self.worth_of_hit(tricks if bid is None else bid)
        return self.points(tricks, False) + hit_chance * worth

    def sorted_by(self, player: int | None) -> list[int]:
        """The seats whose rows this player sorts."""
        return [seat for seat, sorter in enumerate(self.sorters) if sorter == player]

    def seats_from(self, seat: int | None) -> tuple[int, ...]:
        """The seats clockwise from this one, or from seat 0 for a spectator."""
        first = self.seating.index(seat or 0)
        return self.seating[first:] + self.seating[:first]


@cache
def build_variant(players: int, two_player: TwoPlayer | None, bid_bonus: int) -> Variant:
    """The variant for these options, which `Rules` has checked."""
    left_out = (Color.RED, Color.ORANGE) if players == 3 else ()
    colors = tuple(color for color in Color if color not in left_out)
    deck = tuple(card for color in colors for card in CARDS[color])
    match two_player:
        case None:
            seating = controllers = list(range(players))
            sorters = [(seat - 1) % players for seat in seating]
        case "house":  # Seats 2 and 3 are ghosts, each sorted and played by its right neighbor.
            seating, sorters, controllers = [0, 2, 1, 3], [1, 0, 0, 1], [0, 1, 0, 1]
    seats = len(seating)
    row_length = len(deck) // seats
    return Variant(
        colors=colors,
        deck=deck,
        trump=colors[0],
        seats=seats,
        row_length=row_length,
        tricks_per_round=row_length - 1,  # One card of each row becomes its bid.
        seating=tuple(seating),
        ghosts=tuple(range(players, seats)),
        left_of=tuple(seating[(seating.index(seat) + 1) % seats] for seat in range(seats)),
        sorters=tuple(sorters),
        controllers=tuple(controllers),
        bid_bonus=bid_bonus,
    )
