"""The options of a game, and what follows from the number of players."""

import reprlib
from typing import Literal, SupportsIndex, final

import attrs

from .arguments import count_up_to, integer, wrong_type
from .cards import CARDS, TOP, Card, Color, to_color
from .errors import SetupError

BID_BONUS = 5
MOST_ROUNDS = 1_000_000_000


@attrs.frozen
class Layout:
    """The deck and the seats for one number of players."""

    colors: tuple[Color, ...]
    deck: tuple[Card, ...]
    trump: Color
    seating: tuple[int, ...]
    left_of: tuple[int, ...]
    sorters: tuple[int, ...]
    controllers: tuple[int, ...]
    seats: int
    row_length: int
    tricks: int


def _layout(players: int) -> Layout:
    left_out = (Color.RED, Color.ORANGE) if players == 3 else ()
    colors = tuple(color for color in Color if color not in left_out)
    deck = tuple(card for color in colors for card in CARDS[color])
    if players == 2:
        # House ruling: seats 2 and 3 are imaginary, each sorted and played by its right neighbor.
        seating, sorters, controllers = [0, 2, 1, 3], [1, 0, 0, 1], [0, 1, 0, 1]
    else:
        seating = controllers = list(range(players))
        sorters = [(seat - 1) % players for seat in seating]
    seats = len(seating)
    row_length = len(deck) // seats
    return Layout(
        colors=colors,
        deck=deck,
        trump=colors[0],
        seating=tuple(seating),
        left_of=tuple(seating[(seating.index(seat) + 1) % seats] for seat in range(seats)),
        sorters=tuple(sorters),
        controllers=tuple(controllers),
        seats=seats,
        row_length=row_length,
        tricks=row_length - 1,  # One card of each row becomes its bid.
    )


LAYOUTS = {players: _layout(players) for players in (2, 3, 4, 5)}


def _to_players(value: SupportsIndex) -> int:
    players = integer("players", value)
    if players not in LAYOUTS:
        message = f"players must be 2, 3, 4 or 5, not {players}"
        raise SetupError("bad_players", message, {"players": players})
    return players


def _round_count(name: str, value: SupportsIndex, fewest: int) -> int:
    count = integer(name, value)
    if not fewest <= count <= MOST_ROUNDS:
        message = f"{name} must be from {fewest} to {MOST_ROUNDS:,}, not {count}"
        raise SetupError("bad_rounds", message, {name: count})
    return count


def _to_rounds(value: SupportsIndex) -> int:
    return _round_count("rounds", value, 1)


def _to_cap(value: SupportsIndex | None) -> int | None:
    return None if value is None else _round_count("max_extra_rounds", value, 0)


@final
@attrs.frozen
class Rules:
    """How a game is set up. An impossible choice is a `SetupError`.

    `max_extra_rounds` caps the rounds played to break a tie; `None` is no cap. With
    `sorter_recall`, each player knows the values of the rows that they would have sorted.
    Two players need `two_player="house"`, which is a house ruling and not the publisher's.
    """

    players: int = attrs.field(converter=_to_players)
    rounds: int = attrs.field(default=3, converter=_to_rounds, kw_only=True)
    max_extra_rounds: int | None = attrs.field(default=None, converter=_to_cap, kw_only=True)
    sorter_recall: bool = attrs.field(default=False, kw_only=True)
    two_player: Literal["house"] | None = attrs.field(default=None, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.sorter_recall, bool):
            raise wrong_type("sorter_recall", "True or False", self.sorter_recall)
        if self.two_player is not None and not isinstance(self.two_player, str):
            raise wrong_type("two_player", '"house" or None', self.two_player)
        if self.players > 2 and self.two_player is not None:
            message = f"two_player is for 2 players only; leave it out for {self.players}"
            raise SetupError("bad_two_player", message)
        if self.players == 2 and self.two_player != "house":
            given = "" if self.two_player is None else f", not {reprlib.repr(self.two_player)}"
            message = (
                f'for two players write Rules(2, two_player="house"){given}: this library has '
                "only a house ruling for two, not the publisher's rule, so ask for it by name"
            )
            raise SetupError("bad_two_player", message)

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards in play, by color and then by rising value."""
        return LAYOUTS[self.players].deck

    @property
    def colors(self) -> tuple[Color, ...]:
        """The colors in play, from the longest suit to the shortest."""
        return LAYOUTS[self.players].colors

    @property
    def trump(self) -> Color:
        """The color that beats all others."""
        return LAYOUTS[self.players].trump

    @property
    def row_length(self) -> int:
        """How many cards each seat is dealt."""
        return LAYOUTS[self.players].row_length

    @property
    def tricks_per_round(self) -> int:
        """How many tricks a round has."""
        return LAYOUTS[self.players].tricks

    @property
    def seating(self) -> tuple[int, ...]:
        """The seats, clockwise from seat 0."""
        return LAYOUTS[self.players].seating

    @property
    def bid_bonus(self) -> int:
        """The points for taking exactly the tricks bid."""
        return BID_BONUS

    def top(self, color: Color) -> int:
        """The highest value of `color`, whether or not it is in play. The lowest is 0."""
        return TOP[to_color(color)]

    def controller(self, seat: SupportsIndex) -> int:
        """The player who chooses the cards of `seat`."""
        layout = LAYOUTS[self.players]
        return layout.controllers[count_up_to("seat", seat, layout.seats - 1)]

    def sorter(self, seat: SupportsIndex) -> int:
        """The player who would have sorted the row of `seat` at a real table."""
        layout = LAYOUTS[self.players]
        return layout.sorters[count_up_to("seat", seat, layout.seats - 1)]


def to_rules(rules: Rules | SupportsIndex) -> Rules:
    """The rules, given them or just a number of players."""
    return rules if isinstance(rules, Rules) else Rules(rules)


def seats_from(rules: Rules, viewer: int | None) -> tuple[int, ...]:
    """The seats clockwise from the viewer's own, or from seat 0 for a spectator."""
    first = rules.seating.index(viewer or 0)
    return rules.seating[first:] + rules.seating[:first]
