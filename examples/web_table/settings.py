"""What the person who creates a table chooses."""

import attrs

import xylotar as xy

from .limits import LONGEST_NAME, MOST_ROUNDS
from .thinking import STRENGTHS

_JOINERS = dict.fromkeys([0x200C, 0x200D])  # They do not print, yet names and emoji need them.


@attrs.frozen
class Player:
    name: str
    bot: str | None


@attrs.frozen
class Settings:
    players: tuple[Player, ...]
    rounds: int
    odds: bool
    hints: bool

    def rules(self) -> xy.Rules:
        count = len(self.players)
        return xy.Rules(count, rounds=self.rounds, two_player="house" if count == 2 else None)

    def bot_to_act(self, state: xy.State) -> str | None:
        return None if state.to_act is None else self.players[state.to_act].bot


def read_settings(data: object) -> Settings:
    """The settings in a request, or a `SetupError` that says what is wrong."""
    match _with_defaults(data, "the table", players=None, rounds=3, odds=False, hints=False):
        case [list(players), int(rounds), bool(odds), bool(hints)] if not isinstance(rounds, bool):
            settings = Settings(tuple(map(_read_player, players)), rounds, odds, hints)
        case _:
            raise _bad("players must be a list, rounds an integer, and odds and hints booleans")
    if not 1 <= rounds <= MOST_ROUNDS:
        raise _bad(f"a game here has 1 to {MOST_ROUNDS} rounds")
    if len({player.name.casefold() for player in settings.players}) < settings.rules().players:
        raise _bad("two players have the same name; give each their own")
    return settings


def _read_player(data: object) -> Player:
    name, bot = _with_defaults(data, "a player", name=None, bot=None)
    name = " ".join(name.split()) if isinstance(name, str) else ""
    visible = name.translate(_JOINERS)
    if not visible.strip() or not visible.isprintable() or len(name) > LONGEST_NAME:
        raise _bad(f"a name has 1 to {LONGEST_NAME} printable characters")
    if bot is None or (isinstance(bot, str) and bot in STRENGTHS):
        return Player(name, bot)
    raise _bad(f"bot must be null for a person, or one of {', '.join(STRENGTHS)}")


def _with_defaults(data: object, what: str, **defaults: object) -> list[object]:
    if not isinstance(data, dict) or data.keys() - defaults.keys():
        raise _bad(f"{what} must be an object with no keys but {', '.join(defaults)}")
    return [data.get(key, default) for key, default in defaults.items()]


def _bad(message: str) -> xy.SetupError:
    return xy.SetupError("bad_settings", message)
