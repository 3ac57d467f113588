"""What the person who creates a table chooses."""

from unicodedata import normalize

import attrs

import xylotar as xy
from xylotar import render

from .limits import LONGEST_NAME, MOST_ROUNDS
from .thinking import LEVELS

# Joiners and emoji selectors. A name may need them, yet they show nothing by themselves.
_UNSEEN = dict.fromkeys([0x200C, 0x200D, 0xFE0E, 0xFE0F])


@attrs.frozen
class Player:
    name: str
    bot: str | None = None


@attrs.frozen
class Settings:
    players: tuple[Player, ...]
    rounds: int = 3
    odds: bool = False
    hints: bool = False
    bid_bonus: int = 5
    lead_ban: bool = True

    def rules(self) -> xy.Rules:
        count = len(self.players)
        return xy.Rules(
            count,
            rounds=self.rounds,
            two_player="house" if count == 2 else None,
            bid_bonus=self.bid_bonus,
            lead_ban=self.lead_ban,
        )

    def names(self) -> list[str]:
        return [player.name for player in self.players]

    def people(self) -> list[int]:
        """The players who are not bots."""
        return [number for number, player in enumerate(self.players) if not player.bot]


def read_settings(data: object) -> Settings:
    """The settings in a request, or a `SetupError` that says what is wrong."""
    options = dict(_read_object(data, "the table", Settings))
    players = options.pop("players", None)
    if not isinstance(players, list):
        raise _bad("players must be a list")
    for key, value in options.items():
        kind = attrs.fields_dict(Settings)[key].type
        if type(value) is not kind:
            raise _bad(f"{key} must be {'an integer' if kind is int else 'true or false'}")
    # The types of the options were checked just above.
    settings = Settings(tuple(map(_read_player, players)), **options)  # type: ignore[arg-type]
    if not 1 <= settings.rounds <= MOST_ROUNDS:
        raise _bad(f"a game here has 1 to {MOST_ROUNDS} rounds")
    _check_names(settings.rules(), settings.names())
    return settings


def _read_player(data: object) -> Player:
    fields = _read_object(data, "a player", Player)
    name, bot = fields.get("name"), fields.get("bot")
    if bot is None or (isinstance(bot, str) and bot in LEVELS):
        return Player(" ".join(name.split()) if isinstance(name, str) else "", bot)
    raise _bad(f"bot must be null for a person, or one of {', '.join(LEVELS)}")


def _check_names(rules: xy.Rules, names: list[str]) -> None:
    # The library replaces what a name may not have, so a good name comes back as it was.
    for name, shown in zip(names, render.seat_names(rules, names), strict=False):
        if name != shown or not _look(name) or len(name) > LONGEST_NAME:
            raise _bad(f"a name has 1 to {LONGEST_NAME} printable characters")
    if len(set(map(_look, names))) < len(names):
        raise _bad("two players have the same name; give each their own")


def _look(name: str) -> str:
    """The same for names that a reader would take for the same."""
    return normalize("NFKD", normalize("NFKD", name.translate(_UNSEEN)).casefold()).strip()


def _read_object(data: object, what: str, kind: type[Player | Settings]) -> dict[str, object]:
    keys = attrs.fields_dict(kind)
    if not isinstance(data, dict) or data.keys() - keys:
        raise _bad(f"{what} must be an object with no keys but {', '.join(keys)}")
    return data


def _bad(message: str) -> xy.SetupError:
    return xy.SetupError("bad_settings", message)
