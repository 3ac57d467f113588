"""Seeds, the shuffle, and the check of a deal that a host supplies."""

import hashlib
import secrets
import struct
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple, SupportsIndex

import attrs

from .._support.arguments import check_sequence, integer, wrong_type
from .._support.errors import SetupError
from .._support.secrecy import sealed
from .cards import CARDS, Card, Deal
from .variant import Variant

LONGEST_SEED = 1000
_value_of = attrgetter("value")


class Unsorted(NamedTuple):
    """The first round that is not yet all arranged, and the seats whose rows still wait."""

    round_number: int
    seats: tuple[int, ...]


@sealed
@attrs.frozen(eq=False)
class Secret:
    """All that a host keeps beside the table. It changes with a deal, and never with a move."""

    deal: Deal  # this round's
    seed: str
    supplied: tuple[Deal, ...]  # the first rounds' deals. The seed deals the rest
    revision: int = 0
    unsorted: Unsorted | None = None  # None unless the players sort

    def of_round(self, variant: Variant, number: int) -> "Secret":
        """The same game's secret in another round."""
        deal = deal_for(variant, self.seed, self.supplied, number)
        return Secret(deal, self.seed, self.supplied, self.revision, self.unsorted)

    def waiting_in(self, number: int) -> tuple[int, ...]:
        """The seats whose rows are still to be arranged in the round with this number."""
        unsorted = self.unsorted
        return unsorted.seats if unsorted and unsorted.round_number == number else ()


def all_unsorted(variant: Variant, round_number: int) -> Unsorted:
    """Every row of this round waits, and none of an earlier one does."""
    return Unsorted(round_number, tuple(range(variant.seats)))


def deal_for(variant: Variant, seed: str, supplied: tuple[Deal, ...], round_number: int) -> Deal:
    """The deal of one round. Supplied deals come first, and the seed deals the rest."""
    if round_number <= len(supplied):
        return supplied[round_number - 1]
    return shuffle_and_deal(variant, seed, round_number)


def shuffle_and_deal(variant: Variant, seed: str, round_number: int) -> Deal:
    """Deal a round. Stored games depend on every detail; see docs/other-languages.md."""
    deck = variant.deck
    keys = struct.unpack(f">{len(deck)}Q", shuffle_keys(variant, seed, round_number))
    order = sorted(range(len(deck)), key=keys.__getitem__)
    return into_rows(variant, [deck[index] for index in order])


def shuffle_keys(variant: Variant, seed: str, round_number: int) -> bytes:
    """Eight bytes for each card of the deck. The shuffle sorts the cards by these numbers."""
    stream = hashlib.shake_256(f"xylotar deal {round_number} {seed}".encode())
    return stream.digest(8 * len(variant.deck))


def into_rows(variant: Variant, shuffled: Sequence[Card]) -> Deal:
    """Cut a shuffled deck into a hand for each seat, and sort each from high to low."""
    length = variant.row_length
    hands = [shuffled[start : start + length] for start in range(0, len(shuffled), length)]
    # The sort is stable, so equal values keep their shuffled order.
    return tuple([tuple(sorted(hand, key=_value_of, reverse=True)) for hand in hands])


def is_no_seed(seed: object) -> bool:
    """Whether a seed was left out. Forms and some JSON writers send "" for one that is unset."""
    return seed is None or (isinstance(seed, str) and not seed)


def to_seed(seed: SupportsIndex | str | None) -> str:
    """The seed as text; 128 fresh bits if there is none."""
    if is_no_seed(seed):
        return secrets.token_hex(16)
    if isinstance(seed, str):
        return check_seed(seed)
    if not isinstance(seed, (int, SupportsIndex)):  # The protocol alone is slow to check.
        raise wrong_type("seed", "an integer, a str or None", seed)
    return check_seed(str(integer("seed", seed)))


def check_seed(seed: str) -> str:
    """The seed as a plain str, or a `SetupError`. That of a stored game may be empty."""
    if len(seed) > LONGEST_SEED:
        raise SetupError("bad_seed", f"a seed has at most {LONGEST_SEED:,} characters")
    try:
        return seed.encode().decode()
    except UnicodeError:
        raise SetupError("bad_seed", "a seed must be text that UTF-8 can encode") from None


def check_deals(variant: Variant, deals: Sequence[Sequence[Sequence[Card]]]) -> tuple[Deal, ...]:
    """Immutable copies of supplied deals. Errors name places, never cards."""
    check_sequence("deals", deals, "a sequence of deals (deals[round][seat][slot])")
    return tuple(_check_deal(variant, deal, f"deals[{n}]") for n, deal in enumerate(deals))


def _check_deal(variant: Variant, deal: Sequence[Sequence[Card]], place: str) -> Deal:
    check_sequence(place, deal, "a sequence of rows (deals[round][seat][slot])")
    rows = tuple(check_row(variant, row, f"{place}[{seat}]") for seat, row in enumerate(deal))
    if len(rows) != variant.seats:
        raise bad_deal(place, f"has {len(rows)} rows; give {variant.seats}, one for each seat")
    unused = set(map(id, variant.deck))
    for seat, row in enumerate(rows):
        for slot, card in enumerate(row):
            if id(card) not in unused:
                fault = "repeats a card" if card in variant.deck else "is not in this game's deck"
                advice = "deal each card of rules.deck once"
                raise bad_deal(f"{place}[{seat}][{slot}]", f"{fault}; {advice}")
            unused.remove(id(card))
    return rows


def check_row(variant: Variant, row: Sequence[Card], place: str) -> tuple[Card, ...]:
    """An immutable copy of a supplied row, which must be whole and sorted."""
    check_sequence(place, row, "a sequence of cards")
    if len(row) != variant.row_length:
        raise bad_deal(place, f"has {len(row)} cards; give each row {variant.row_length}")
    for slot, card in enumerate(row):
        if not isinstance(card, Card):
            raise wrong_type(f"{place}[{slot}]", "a Card, such as Card.parse('red 7')", card)
    if any(left.value < right.value for left, right in pairwise(row)):
        raise bad_deal(place, "is not sorted; order each row by value, highest first")
    return tuple([CARDS[card.color][card.value] for card in row])


def bad_deal(place: str, fault: str) -> SetupError:
    """The error for a fault at this place in some supplied cards."""
    return SetupError("bad_deal", f"{place} {fault}", {"place": place})
