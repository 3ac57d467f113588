"""How much the server accepts. docs/web-table.md states the same."""

import time

import xylotar as xy

LONGEST_NAME = 20
MOST_ROUNDS = 10
MOST_TABLES = 10_000
MOST_SOCKETS = 50  # on one link
LARGEST_MOVE = 1_000
LARGEST_SETTINGS = 4_000
LARGEST_FRAME = 65_536  # Past this, uvicorn closes the socket without reading on.


class Allowance:
    """Allows a burst of `most`, which refills at `rate` a second."""

    def __init__(self, what: str, most: int, rate: int) -> None:
        self.what, self.most, self.rate = what, most, rate
        self.left, self.since = float(most), time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self.left, self.since = min(self.most, self.left + (now - self.since) * self.rate), now
        if self.left < 1:
            message = f"too many {self.what}; the limit is {self.rate} a second, so wait a moment"
            raise xy.XylotarError("too_frequent", message)
        self.left -= 1


def for_new_tables() -> Allowance:
    return Allowance("new tables", 200, 1)


def for_a_link() -> Allowance:
    return Allowance("requests on this link", 100, 10)


def for_a_socket() -> Allowance:
    return Allowance("messages", 100, 20)
