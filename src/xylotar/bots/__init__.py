"""Computer players, and an arena to compare them. A bot is given a view, never the state."""

from ._advice.explain import explain_decision, explain_hint
from ._arena.standings import Interval, Standing, Standings
from ._arena.tournament import BotError, arena
from ._chances.chances import win_chances
from ._heuristic.bot import heuristic_bot
from ._network.levels import LevelBot
from ._network.policy import policy_bot
from ._play import Bot, play_out, random_bot
from ._search.bot import SearchBot
from ._search.estimates import Decision, Estimate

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
    "explain_decision",
    "explain_hint",
    "heuristic_bot",
    "play_out",
    "policy_bot",
    "random_bot",
    "win_chances",
]
