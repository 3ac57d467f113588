"""The bots. Each moves from one view, so it knows no more than a person in its seat would."""

import random
import time
from functools import partial

import xylotar as xy
from xylotar import bots

from .workers import Workers

QUICK_BOTS: dict[str, bots.Bot] = {
    "easy": bots.LevelBot(2),
    "normal": bots.heuristic_bot,
    "skilled": bots.policy_bot,
}
LEVELS = (*QUICK_BOTS, "hard")  # from weak to strong
STAND_IN = "skilled"
SECONDS = 0.3  # for a hard bot's search, from when its move was asked for


async def choose(level: str, view: xy.View, workers: Workers) -> xy.Action:
    if level in QUICK_BOTS:  # These take about as long as a trip to another process.
        return QUICK_BOTS[level](view, random.Random())
    return await workers.run(partial(_search, view, time.time() + SECONDS))


def _search(view: xy.View, deadline: float) -> xy.Action:
    # Time in the queue counts, so on a busy server a search gets weaker and not later.
    seconds = deadline - time.time()
    bot = bots.SearchBot(seconds=seconds) if seconds > SECONDS / 10 else bots.policy_bot
    return bot(view, random.Random())
