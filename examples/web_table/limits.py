"""How much the server accepts, and the error code for more.

A visitor is one IPv4 address, or one IPv6 /64 network. connections.py limits the connections, and
adviser.py the wait for advice.
"""

import ipaddress
import time
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache

import xylotar as xy

LONGEST_NAME = 20  # characters; bad_settings
MOST_ROUNDS = 10  # not counting extra ones; bad_settings
MOST_TABLES = 10_000  # in a database; server_full
MOST_SOCKETS = 50  # on one link; too_many_sockets
LARGEST_MOVE = 1_000  # characters; too_large
LARGEST_SETTINGS = 4_000  # bytes; HTTP 413, in plain text
LARGEST_FRAME = 65_536  # bytes; uvicorn closes the socket with code 1009, without reading on
REQUEST_SECONDS = 10  # for a connection to send a whole request, or be closed
LONG_WAIT = 60  # seconds on one turn, after which a bot may stand in for a person who is connected
VISITORS_KEPT = 100_000


class Allowance:
    """Allows a burst of `most`, which refills at `rate` a second. `limit` says so in words."""

    def __init__(self, most: int, rate: float, limit: str) -> None:
        self.most, self.rate, self.limit = most, rate, limit
        self.left, self.since = float(most), time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self.left, self.since = min(self.most, self.left + (now - self.since) * self.rate), now
        if self.left < 1:
            raise xy.XylotarError("too_frequent", f"the limit is {self.limit}, so wait a moment")
        self.left -= 1


def for_new_tables() -> Allowance:
    """A visitor's new tables, rematches included."""
    return Allowance(200, 1 / 60, "one new table a minute from your address")


def for_a_link() -> Allowance:
    """Requests and new sockets. Those for chances have a second such allowance."""
    return Allowance(100, 10, "10 requests a second on one link")


def for_a_socket() -> Allowance:
    """Messages. Past it, the socket is closed."""
    return Allowance(100, 20, "20 messages a second")


class Gate:
    """Counts what each link and each visitor uses, on a server with `room` for connections."""

    def __init__(self, room: int) -> None:
        self.requests = defaultdict[Hashable, Allowance](for_a_link)
        # As a cache, this keeps an allowance for each visitor and forgets those long gone.
        self.new_tables = lru_cache(VISITORS_KEPT)(lambda visitor: for_new_tables())
        self._sockets = Counter[Hashable]()
        self._most_from_a_visitor = room * 3 // 4

    @contextmanager
    def open_socket(self, visitor: str, link: Hashable) -> Iterator[None]:
        if self._sockets[link] >= MOST_SOCKETS:
            message = f"this link is open {MOST_SOCKETS} times already; close one"
            raise xy.XylotarError("too_many_sockets", message)
        if self._sockets[visitor] >= self._most_from_a_visitor:
            message = "too many tables are open at your address; close one"
            raise xy.XylotarError("too_many_sockets", message)
        self._sockets.update([visitor, link])
        try:
            yield
        finally:
            for key in (visitor, link):
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]


def visitor_at(host: str) -> str:
    """Who an address counts as. One home has a whole /64 network of IPv6 addresses."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
