"""Computer players, and an arena to compare them. A bot is given a view, never the state."""

from ._advice import Decision, Estimate
from ._arena import BotError, arena
from ._heuristic import heuristic_bot
from ._levels import LevelBot
from ._play import Bot, play_out, random_bot
from ._policy import policy_bot
from ._search import SearchBot
from ._standings import Interval, Standing, Standings

__all__ = [
    "Bot",
    "BotError",
    "Decision",
    "Estimate",
    "Interval",
    "LevelBot",
    "SearchBot",
    "Standing",
    "Standings",
    "arena",
    "heuristic_bot",
    "play_out",
    "policy_bot",
    "random_bot",
]
