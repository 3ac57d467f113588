"""Sharing the time for advice fairly, so that no table waits long for what others asked."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import xylotar as xy

from . import workers

GIVE_UP_AFTER = 1.7  # seconds in the queue
ANSWERS_KEPT = 2_000
URGENCY = {"odds": 0, "hint": 1, "chances": 2, "chart": 3, "review": 4}
T = TypeVar("T")


class Question(NamedTuple):
    kind: str  # a key of URGENCY
    table_id: int
    player: int | None
    ply: int


class Adviser:
    """Works out each answer once. It has its own workers, so bots never queue behind advice."""

    def __init__(self) -> None:
        self.workers = workers.Workers()
        self._free = workers.COUNT
        # The latest asked for is last. The type of an answer depends on the kind of question.
        self._answers: dict[Question, asyncio.Task[Any]] = {}
        self._queue: dict[asyncio.Event, Question] = {}  # An event is set when its turn comes.
        self._asking = Counter[int]()  # requests now waiting, by table
        self._last_served = defaultdict[int, float](float)  # by table

    async def answer(self, question: Question, work: Callable[[], T]) -> T:
        """What `work` gives, or `try_again` if the queue is too long."""
        task: asyncio.Task[T] | None = self._answers.pop(question, None)
        task = task or asyncio.create_task(self._work_out(question, work))
        self._answers[question] = task
        if len(self._answers) > ANSWERS_KEPT:
            del self._answers[next(iter(self._answers))]
        self._asking[question.table_id] += 1
        try:
            return await task
        except xy.XylotarError:
            self._answers.pop(question, None)  # Asking again may succeed.
            raise
        finally:
            self._asking[question.table_id] -= 1

    async def _work_out(self, question: Question, work: Callable[[], T]) -> T:
        turn = asyncio.Event()
        self._queue[turn] = question
        self._call_next()
        with suppress(TimeoutError):
            await asyncio.wait_for(turn.wait(), GIVE_UP_AFTER)
        if self._queue.pop(turn, None):
            raise xy.XylotarError("try_again", "the server is busy; try again")
        try:
            return await self.workers.run(work)
        finally:
            self._free += 1
            self._call_next()

    def _call_next(self) -> None:
        if self._free and self._queue:
            turn = min(self._queue, key=lambda turn: self._rank(self._queue[turn]))
            self._last_served[self._queue.pop(turn).table_id] = time.monotonic()
            self._free -= 1
            turn.set()

    def _rank(self, question: Question) -> tuple[int, int, float]:
        """First the most urgent kind, then the table that asks least, then the longest unserved."""
        table = question.table_id
        return URGENCY[question.kind], self._asking[table], self._last_served[table]
