"""Who sits at the table."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import xylotar as xy
from xylotar import bots

from ..console.options import check_names, unquoted

LEVELS: dict[str, bots.Bot] = {  # from weak to strong
    "easy": bots.LevelBot(2),
    "normal": bots.heuristic_bot,
    "skilled": bots.policy_bot,
    "hard": bots.SearchBot(simulations=500),
}
# The library's bots also answer to their own names, and "bot" is the usual level.
BOTS = LEVELS | {
    "random": bots.random_bot,
    "heuristic": LEVELS["normal"],
    "policy": LEVELS["skilled"],
    "search": LEVELS["hard"],
    "bot": LEVELS["normal"],
}


class Player(NamedTuple):
    word: str  # as on the command line
    name: str
    bot: bots.Bot | None


def seat_players(
    who: Sequence[str], rules: xy.Rules, *, watch: bool, filler: str, people: Collection[str] = ()
) -> list[Player]:
    """The players who are named, and `filler` bots in the other seats.

    A word that is among `people` is a person's name, even if it is also a level.
    """
    count = rules.players
    words = [unquoted(word) for word in who] or ([] if watch else ["Human"])
    if len(words) > count:
        raise ValueError(f"{len(words)} players are named, but the table is for {count}")
    players = []
    for seat, word in enumerate(words + [filler] * (count - len(words))):
        if word not in people and (bot := BOTS.get(word.lower())):
            players.append(Player(word, f"{word.title()} {seat}", bot))
        elif watch:
            raise ValueError(f"with --watch only bots play, and {word!r} is not one")
        elif word.isdecimal():
            raise ValueError(f"for a table of {word}, write --players {word}")
        else:
            players.append(Player(word, word, None))
    check_names(rules, [player.name for player in players])
    return players
