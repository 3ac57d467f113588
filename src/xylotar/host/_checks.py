"""Refusals of a well-formed field that the game, or a limit, does not allow."""

from collections.abc import Sequence

from .. import Rules, XylotarError

LONGEST_NAME = 200


def bad_argument(place: str, words: str, most: int | None = None) -> XylotarError:
    """The error for the field at `place`. `most` is its limit, if it has one."""
    return XylotarError("bad_argument", f"{place} {words}", {"place": place, "most": most})


def check_up_to(place: str, number: int | None, most: int) -> None:
    """Refuse a number that is not from 0 to `most`."""
    if number is not None and not 0 <= number <= most:
        raise bad_argument(place, f"must be from 0 to {most}, not {number}", most)


def check_player(rules: Rules, player: int | None) -> None:
    """Refuse anyone but a player or a spectator."""
    check_up_to("player", player, rules.players - 1)


def check_names(rules: Rules, names: Sequence[str] | None) -> None:
    """Refuse names unless each player has one. A reply repeats them often, so they are short."""
    if names is not None and len(names) != rules.players:
        words = f"must have a name for each of the {rules.players} players, not {len(names)}"
        raise bad_argument("names", words, rules.players)
    for player, name in enumerate(names or ()):
        if len(name) > LONGEST_NAME:
            words = f"must have at most {LONGEST_NAME} characters"
            raise bad_argument(f"names[{player}]", words, LONGEST_NAME)
