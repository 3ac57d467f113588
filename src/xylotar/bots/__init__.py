"""Computer players, and an arena to compare them. A bot is given a view, never the state."""

from ._arena import BotError, arena
from ._heuristic import heuristic_bot
from ._play import Bot, play_out, random_bot
from ._search import Estimate, SearchBot
from ._standings import Interval, Standing, Standings

__all__ = [
    "Bot",
    "BotError",
    "Estimate",
    "Interval",
    "SearchBot",
    "Standing",
    "Standings",
    "arena",
    "heuristic_bot",
    "play_out",
    "random_bot",
]
