"""A search's limit in time."""

from math import inf
from time import perf_counter


class OutOfTime(Exception):
    """Ends a piece of work in the middle. It never leaves the search."""


class Clock:
    """Runs from the moment that it is made. With `None` for `seconds` it never runs out."""

    def __init__(self, seconds: float | None) -> None:
        self._end = inf if seconds is None else perf_counter() + seconds

    def is_up(self) -> bool:
        """Whether the time has run out."""
        return perf_counter() > self._end

    def check(self) -> None:
        """Raise `OutOfTime` if the time is up."""
        if self.is_up():
            raise OutOfTime
