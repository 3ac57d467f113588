"""Bots, hints and odds. Each is worked out from one view, so none can know more than its viewer."""

import asyncio
import multiprocessing
import os
import random
import signal
import threading
import time
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

import attrs

import xylotar as xy
from xylotar import bots, wire
from xylotar.deduction import deduce

QUICK_BOTS: dict[str, bots.Bot] = {"easy": bots.random_bot, "normal": bots.heuristic_bot}
STRENGTHS = (*QUICK_BOTS, "hard")
SECONDS = 0.3
WORKERS = max(1, min(4, (os.cpu_count() or 1) - 1))  # The server keeps a core to itself.


class Thinker:
    """Runs searches in other processes, so that no table waits for another's."""

    def __init__(self) -> None:
        self._pool = _new_pool()

    async def move(self, strength: str, view: xy.View) -> xy.Action:
        if strength in QUICK_BOTS:  # These take less time than a trip to another process.
            return QUICK_BOTS[strength](view, random.Random())
        return (await self._search(view, explain=False))[0]

    async def hint(self, view: xy.View) -> dict[str, object]:
        action, figures = await self._search(view, explain=True)
        return {"ply": view.ply, "action": wire.to_json(action), **figures}

    async def _search(self, view: xy.View, explain: bool) -> tuple[xy.Action, dict[str, object]]:
        pool, deadline = self._pool, time.time() + SECONDS
        try:
            return await asyncio.wrap_future(pool.submit(_search, view, deadline, explain))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = _new_pool()
            raise xy.XylotarError("try_again", "the search was interrupted; try again") from None

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def odds(view: xy.View) -> dict[str, object]:
    """`rows[seat][slot]` lists the possible values, each with its chance."""
    beliefs = deduce(view)
    rows = [
        [[*beliefs.odds(seat, slot).items()] for slot in range(len(row))]
        for seat, row in enumerate(view.rows)
    ]
    return {"ply": view.ply, "rows": rows}


def _search(view: xy.View, deadline: float, explain: bool) -> tuple[xy.Action, dict[str, object]]:
    # Time in the queue counts, so on a busy server a search gets weaker and not later.
    bot = bots.SearchBot(seconds=max(deadline - time.time(), 0.001))
    if not explain:
        return bot(view, random.Random()), {}
    action, estimate = next(iter(bot.analyze(view, random.Random()).items()))
    return action, attrs.asdict(estimate)


def _new_pool() -> ProcessPoolExecutor:
    pool = ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), _start_worker)
    for _ in range(WORKERS):  # Start them now, or the first search would spend its time waiting.
        pool.submit(int)
    return pool


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    if hasattr(os, "nice"):
        os.nice(19)
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    """Even if it is killed, and cannot tell us."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
