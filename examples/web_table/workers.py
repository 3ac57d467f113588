"""Other processes, for work that would hold up the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import TypeVar

import xylotar as xy

T = TypeVar("T")
COUNT = max(1, min(4, (os.cpu_count() or 1) - 1))  # The server keeps a core to itself.


class Workers:
    """`COUNT` processes, which are replaced if one dies. `niceness` lowers their priority."""

    def __init__(self, niceness: int = 0) -> None:
        self._niceness = niceness
        self._pool = self._new_pool()

    def warm_up(self, work: Callable[[], object]) -> None:
        """Start the processes now, so that nobody waits while they load what `work` needs."""
        for _ in range(COUNT):
            self._pool.submit(work)

    async def run(self, work: Callable[[], T]) -> T:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = self._new_pool()
            raise xy.XylotarError("try_again", "the search was interrupted; try again") from None

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(COUNT, context, _start_worker, (self._niceness,))


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    """Even if it is killed, and cannot tell us."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
