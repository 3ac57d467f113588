"""What a caller says of a position, and what can be wrong with that on its face."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, SupportsIndex, TypeAlias

from .. import Card, Rules, ScorePad, SetupError
from .._support.arguments import check_sequence, check_type, integer

EarlierRound: TypeAlias = tuple[Sequence[SupportsIndex], Sequence[SupportsIndex | Card]]
_A_CARD = "a Card, such as Card.parse('red 7')"


class Statement(NamedTuple):
    """The start of a trick, or the end of a round. All but `leader` are by seat."""

    rows: Sequence[Sequence[Card]]
    won: Sequence[int]
    bids: Sequence[Card | None]
    leader: int


def check_position(
    rules: Rules,
    rows: Sequence[Sequence[Card]],
    tricks_won: Sequence[SupportsIndex],
    bids: Sequence[Card | None],
    leader: SupportsIndex,
) -> Statement:
    """The round in play, or a `SetupError`."""
    seats, most = len(rules.seating), rules.tricks_per_round - 1
    for place, items in (("rows", rows), ("tricks_won", tricks_won), ("bids", bids)):
        check_sequence(place, items, "a sequence with an item for each seat")
        if len(items) != seats:
            raise bad_position(place, f"has {len(items)} items; give {seats}, one for each seat")
    won = [integer(f"tricks_won[{seat}]", tricks) for seat, tricks in enumerate(tricks_won)]
    for seat, tricks in enumerate(won):
        if tricks < 0:
            raise bad_position(f"tricks_won[{seat}]", f"must be 0 or more, not {tricks}")
    if (played := sum(won)) > most:
        fault = f"adds up to {played}, but at most {most} tricks come before a round's last"
        raise bad_position("tricks_won", fault)

    for seat, row in enumerate(rows):
        check_sequence(f"rows[{seat}]", row, "a sequence of cards")
    gone = {rules.row_length - len(row) - bool(bid) for row, bid in zip(rows, bids, strict=True)}
    if len(gone) == 1 and played not in gone and 0 <= min(gone) <= most:
        fault = f"adds up to {played}, but the rows are those left after {min(gone)} tricks"
        raise bad_position("tricks_won", fault)

    cards: dict[str, Card] = {}
    for seat, (row, bid) in enumerate(zip(rows, bids, strict=True)):
        check_type(f"bids[{seat}]", bid, Card | None, f"None or {_A_CARD}")
        if bid and rules.is_ghost(seat):
            raise bad_position(f"bids[{seat}]", "must be None, since a ghost never bids")
        if bid and not played:
            raise bad_position(f"bids[{seat}]", "must be None before the round's first trick")
        _check_row(f"rows[{seat}]", row, rules.row_length - played - bool(bid), played, bool(bid))
        cards |= {f"rows[{seat}][{slot}]": card for slot, card in enumerate(row)}
        cards |= {f"bids[{seat}]": bid} if bid else {}
    _check_cards(rules, cards)

    leader = integer("leader", leader)
    if not 0 <= leader < seats:
        raise bad_position("leader", f"must be a seat from 0 to {seats - 1}, not {leader}")
    if played and not won[leader]:
        raise bad_position("leader", f"won the last trick, but tricks_won[{leader}] is 0")
    return Statement(rows, won, bids, leader)


def _check_row(place: str, row: Sequence[Card], length: int, played: int, has_bid: bool) -> None:
    if len(row) != length:
        past = f"{played} tricks and {'its' if has_bid else 'no'} bid"
        raise bad_position(
            place, f"has a length of {len(row)}, but after {past} it must be {length}"
        )
    for slot, card in enumerate(row):
        check_type(f"{place}[{slot}]", card, Card, _A_CARD)
    if any(left.value < right.value for left, right in pairwise(row)):
        raise bad_position(place, "is not sorted; order each row by value, highest first")


def _check_cards(rules: Rules, cards: dict[str, Card]) -> None:
    places: dict[Card, str] = {}
    for place, card in cards.items():
        if card.color not in rules.colors:
            raise bad_position(place, f"is {card.color}, a color that is not in this game's deck")
        if places.setdefault(card, place) != place:
            raise bad_position(place, f"is the same card as {places[card]}")


def check_earlier(rules: Rules, earlier: Sequence[EarlierRound]) -> None:
    """Raise a `SetupError` unless these rounds can be scored and dealt, and the game goes on."""
    check_sequence("earlier", earlier, "a sequence of pairs (tricks_won, bids)")
    pad = ScorePad(rules)
    for number, round_ in enumerate(earlier):
        place = f"earlier[{number}]"
        check_sequence(place, round_, "a pair (tricks_won, bids)")
        if len(round_) != 2:
            raise bad_position(place, f"has {len(round_)} items; give a pair (tricks_won, bids)")
        try:
            pad = pad.add(*round_)
        except SetupError as error:
            raise bad_position(place, f"cannot be scored: {error}") from None
        if pad.is_over:
            raise bad_position(place, "ends the game; allow more rounds, or leave the win tied")
        won = [integer("tricks_won", tricks) for tricks in round_[0]]
        if len(won) > rules.players and (min(won) < 0 or sum(won) != rules.tricks_per_round):
            fault = f"cannot be: with the ghosts', a round has {rules.tricks_per_round} tricks"
            raise bad_position(place, f"has the tricks {won}, which {fault}")


def value_of(bid: SupportsIndex | Card) -> int:
    """The value of a bid, which may be given as a card."""
    return bid.value if isinstance(bid, Card) else integer("a bid", bid)


def bad_position(place: str, fault: str) -> SetupError:
    """The error for a fault at this place in the arguments."""
    return SetupError("bad_position", f"{place} {fault}", {"place": place})
