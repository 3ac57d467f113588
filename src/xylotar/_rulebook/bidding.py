"""The bid: when a seat is asked for one, which cards it may peek at, and when it is forced.

Each seat bids once a round, straight after playing a card. It peeks at two neighboring cards and
takes one of them as its bid. A seat that never does is left with its last card as the bid.
"""

from functools import cache, lru_cache
from itertools import pairwise

from .._support.slot_sets import SlotSet, highest, size, slots_in, without
from .actions import BIDS, PASS, PEEKS, Action
from .variant import Variant


def forced_bid(row: SlotSet) -> int | None:
    """The slot that becomes the bid, if a seat with no bid has played down to its last card."""
    return highest(row) if size(row) == 1 else None


def was_forced(peek: tuple[int, int] | None) -> bool:
    """Whether a seat that has bid was forced to, given its peek. A chosen bid follows a peek."""
    return peek is None


def is_asked(variant: Variant, seat: int) -> bool:
    """Whether a seat that has played, and still has no bid, may peek. A ghost never does."""
    return seat not in variant.ghosts


def is_asked_again(row: SlotSet) -> bool:
    """Whether a seat that passes now is asked after its next card. If not, that forces its bid."""
    return forced_bid(without(row, highest(row))) is None


def neighbors(row: SlotSet) -> list[tuple[int, int]]:
    """The pairs that a seat may peek at: two cards with no other card between them."""
    return list(pairwise(slots_in(row)))


@lru_cache(maxsize=4096)
def pass_or_peeks(row: SlotSet) -> tuple[Action, ...]:
    """What a seat that is asked may do, by rising slot."""
    return (PASS, *[PEEKS[pair] for pair in neighbors(row)])


@cache
def bids_of(peeked: SlotSet) -> tuple[Action, ...]:
    """The actions that bid one of these slots."""
    return tuple([BIDS[slot] for slot in slots_in(peeked)])
