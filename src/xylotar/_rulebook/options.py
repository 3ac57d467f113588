"""The options of a game."""

import reprlib
from typing import SupportsIndex, final, get_args

import attrs

from .._support.arguments import check_type, integer, integer_up_to, wrong_type
from .._support.errors import SetupError
from .cards import TOP, Card, Color, to_color
from .variant import PLAYER_COUNTS, TwoPlayer, Variant, build_variant

MOST_ROUNDS = 1_000_000_000
LARGEST_BONUS = 100


def _to_players(value: SupportsIndex) -> int:
    players = integer("players", value)
    if players not in PLAYER_COUNTS:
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


def _to_bonus(value: SupportsIndex) -> int:
    bonus = integer("bid_bonus", value)
    if not 0 <= bonus <= LARGEST_BONUS:
        message = f"bid_bonus must be from 0 to {LARGEST_BONUS}, not {bonus}"
        raise SetupError("bad_bonus", message, {"bid_bonus": bonus})
    return bonus


def _is_switch(_: object, option: "attrs.Attribute[bool]", value: object) -> None:
    check_type(option.name, value, bool, "True or False")


@final
@attrs.frozen
class Rules:
    """How a game is set up. An impossible choice is a `SetupError`.

    `max_extra_rounds` caps the rounds played to break a tie; `None` is no cap. With
    `sorter_recall`, each player knows the values of the rows that they would have sorted.
    Two players need `two_player="house"`, which is a house rule and not the publisher's.
    `bid_bonus` is the points for a hit, which is winning exactly as many tricks as the bid's value.
    Without `lead_ban`, the highest card of a row may lead any trick.

    >>> import xylotar as xy
    >>> rules = xy.Rules(3, rounds=1, bid_bonus=10)
    >>> print(rules.trump, rules.row_length, rules.tricks_per_round)
    yellow 13 12
    """

    # Each option is declared here alone. JSON, saves, the schema and the host read these fields.
    players: int = attrs.field(converter=_to_players)
    rounds: int = attrs.field(default=3, converter=_to_rounds, kw_only=True)
    max_extra_rounds: int | None = attrs.field(default=None, converter=_to_cap, kw_only=True)
    sorter_recall: bool = attrs.field(default=False, validator=_is_switch, kw_only=True)
    two_player: TwoPlayer | None = attrs.field(default=None, kw_only=True)
    bid_bonus: int = attrs.field(default=5, converter=_to_bonus, kw_only=True)
    lead_ban: bool = attrs.field(default=True, validator=_is_switch, kw_only=True)

    def __init_subclass__(cls) -> None:
        raise TypeError("a game goes by the options alone, so Rules cannot be subclassed")

    def __attrs_post_init__(self) -> None:
        if self.two_player is not None and not isinstance(self.two_player, str):
            raise wrong_type("two_player", '"house" or None', self.two_player)
        if self.players > 2 and self.two_player is not None:
            message = f"two_player is for 2 players only; leave it out for {self.players}"
            raise SetupError("bad_two_player", message)
        if self.players == 2 and self.two_player not in get_args(TwoPlayer):
            given = "" if self.two_player is None else f", not {reprlib.repr(self.two_player)}"
            message = (
                f'for two players add the option two_player="house"{given}: this library has '
                "only a house rule for two, not the publisher's rule, so ask for it by name"
            )
            raise SetupError("bad_two_player", message)

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards in play, by color and then by rising value."""
        return variant_of(self).deck

    @property
    def colors(self) -> tuple[Color, ...]:
        """The colors in play, from the one with the most cards to the one with the fewest."""
        return variant_of(self).colors

    @property
    def trump(self) -> Color:
        """The color that beats all others."""
        return variant_of(self).trump

    @property
    def row_length(self) -> int:
        """How many cards each seat is dealt."""
        return variant_of(self).row_length

    @property
    def tricks_per_round(self) -> int:
        """How many tricks a round has."""
        return variant_of(self).tricks_per_round

    @property
    def seating(self) -> tuple[int, ...]:
        """The seats, clockwise from seat 0."""
        return variant_of(self).seating

    def top(self, color: Color) -> int:
        """The highest value of `color`, whether or not it is in play. The lowest is 0."""
        return TOP[to_color(color)]

    def is_ghost(self, seat: SupportsIndex) -> bool:
        """Whether `seat` is a ghost: one of the two extra seats of the two-player game."""
        return self._to_seat(seat) in variant_of(self).ghosts

    def controller(self, seat: SupportsIndex) -> int:
        """The player who chooses the cards of `seat`."""
        return variant_of(self).controllers[self._to_seat(seat)]

    def sorter(self, seat: SupportsIndex) -> int:
        """The player who would have sorted the row of `seat` at a real table."""
        return variant_of(self).sorters[self._to_seat(seat)]

    def _to_seat(self, seat: SupportsIndex) -> int:
        return integer_up_to("seat", seat, variant_of(self).seats - 1)


OPTIONS = attrs.fields_dict(Rules)


def variant_of(rules: Rules) -> Variant:
    """The deck, the seats and the points under these rules."""
    return build_variant(rules.players, rules.two_player, rules.bid_bonus)


def to_rules(rules: Rules | SupportsIndex) -> Rules:
    """The rules, given them or just a number of players."""
    return rules if isinstance(rules, Rules) else Rules(rules)


def to_leader(rules: Rules, leader: SupportsIndex) -> int:
    """The player who is to lead the first round, or a `SetupError`."""
    leader = integer("leader", leader)
    if not 0 <= leader < rules.players:
        message = f"leader must be a player from 0 to {rules.players - 1}, not {leader}"
        raise SetupError("bad_leader", message, {"leader": leader})
    return leader


def to_viewer(rules: Rules, player: SupportsIndex | None) -> int | None:
    """A player, or `None` for a spectator; a `ValueError` for any other number."""
    return None if player is None else integer_up_to("player", player, rules.players - 1)


def recalled_seats(rules: Rules, player: int | None) -> list[int]:
    """The seats whose whole rows this player knows: under `sorter_recall`, those they sorted."""
    return variant_of(rules).sorted_by(player) if rules.sorter_recall else []
