"""Who sits at the table."""

from collections.abc import Sequence
from typing import NamedTuple

import xylotar as xy
from xylotar import bots

from ..console.options import check_names, unquoted

BOTS: dict[str, bots.Bot] = {
    "easy": bots.random_bot,
    "bot": bots.heuristic_bot,
    "hard": bots.SearchBot(simulations=500),
}
BOTS |= {"normal": BOTS["bot"], "random": BOTS["easy"]}
BOTS |= {"heuristic": BOTS["bot"], "search": BOTS["hard"]}


class Player(NamedTuple):
    word: str  # as on the command line
    name: str
    bot: bots.Bot | None


def seat_players(who: Sequence[str], rules: xy.Rules, *, watch: bool, filler: str) -> list[Player]:
    """The players named on the command line, and `filler` bots in the other seats."""
    count = rules.players
    words = [unquoted(word) for word in who] or ([] if watch else ["Human"])
    if len(words) > count:
        raise ValueError(f"{len(words)} players are named, but the table is for {count}")
    players = []
    for seat, word in enumerate(words + [filler] * (count - len(words))):
        if bot := BOTS.get(word.lower()):
            players.append(Player(word, f"{word.title()} {seat}", bot))
        elif watch:
            raise ValueError(f"with --watch only bots play, and {word!r} is not one")
        elif word.isdecimal():
            raise ValueError(f"for a table of {word}, write --players {word}")
        else:
            players.append(Player(word, word, None))
    check_names(rules, [player.name for player in players])
    return players
