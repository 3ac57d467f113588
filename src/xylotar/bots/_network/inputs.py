"""What a player knows, in the plain numbers from which the features are worked out."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import accumulate
from operator import or_
from typing import NamedTuple, TypeAlias

from ..._engine.position import table_of
from ..._engine.table import MAY_BID, PLAY, Table
from ..._rulebook.cards import COLOR_INDEX
from ..._rulebook.variant import Variant
from ..._support.slot_sets import slots_in
from ...deduction import Beliefs
from ...deduction._beliefs import all_odds

CardSet: TypeAlias = int
"""Some cards of a round, as bits. A card's number is `seat * row_length + slot`."""

STEPS = 4  # A card's rank is its expected value, counted in quarters.
MOST_VALUES, MOST_RANKS = 20, 64  # Enough for any number of tricks, and a few more.


class CardOdds(NamedTuple):
    """Each face-down card's rank and odds, by its number. It serves for later tables too."""

    suits: Sequence[CardSet]
    ranks: Sequence[int]
    below: Sequence[Sequence[float]]
    above: Sequence[CardSet]


class Facts(NamedTuple):
    """A table from the seat to act. That seat is place 0, and the places go on clockwise."""

    suits: Sequence[CardSet]  # by card, all the cards of its color
    ranks: Sequence[int]  # by card, its expected value in `STEPS`
    below: Sequence[Sequence[float]]  # by card and value, the chance that the card is lower
    above: Sequence[CardSet]  # by rank, the cards that rank higher
    players: int
    seats: int
    bonus: int  # what a hit is usually worth
    lead_ban: bool
    trumps: CardSet
    rows: Sequence[CardSet]  # by place, the face-down cards
    others: CardSet  # those of every place but 0
    won: Sequence[int]  # by place
    bids: Sequence[int]  # by place; -1 for none yet, and for a ghost
    stakes: Sequence[int]  # by place: 1 for the player's own seat, -1 for a rival's, 0 for a ghost
    playing: bool  # a card is to be played
    peeking: bool  # the choice is to peek or pass
    choices: CardSet
    tricks_left: int  # counting this one
    waiting: int  # how many other seats are still to play in this trick
    led: CardSet  # the cards of the led color; none until a card is led
    ahead: int  # the place whose card is winning the trick, or -1
    ahead_suit: CardSet
    ahead_value: int


def card_odds(beliefs: Beliefs) -> CardOdds:
    """The odds of each face-down card, by these beliefs."""
    table, odds = table_of(beliefs.view), all_odds(beliefs)
    length = table.round.variant.row_length
    by_color = [_suit(table, color) for color in COLOR_INDEX.values()]
    suits = [by_color[COLOR_INDEX[slot.color]] for row in beliefs.view.rows for slot in row]
    blank = CardOdds(suits, [0] * len(suits), [()] * len(suits), ())
    down = [(seat, slot) for seat, row in enumerate(table.down) for slot in slots_in(row)]
    return with_odds(blank, {seat * length + slot: odds[seat][slot] for seat, slot in down})


def with_odds(cards: CardOdds, odds: Mapping[int, Mapping[int, float]]) -> CardOdds:
    """The same, with new odds for some cards."""
    ranks, below = list(cards.ranks), list(cards.below)
    for card, chances in odds.items():
        mean, lower = 0.0, [0.0] * MOST_VALUES
        for value, chance in chances.items():
            mean += value * chance
            lower[value + 1] = chance
        # The hair over a half keeps the error in a sum of odds from deciding how it is rounded.
        ranks[card], below[card] = int(STEPS * mean + 0.500001), list(accumulate(lower))
    at_rank = [0] * (MOST_RANKS + 1)
    for card, rank in enumerate(ranks):
        at_rank[rank] |= 1 << card
    above = list(accumulate(at_rank[:0:-1], or_))[::-1]
    return CardOdds(cards.suits, ranks, below, above)


def facts_at(table: Table, cards: CardOdds) -> Facts:
    """The table as the player to act sees it, given the odds of the face-down `cards`."""
    rules, variant = table.round.rules, table.round.variant
    length, player = variant.row_length, variant.controllers[table.seat]
    seats = variant.seats_from(table.seat)
    won = table.tricks_won
    rows = [table.down[seat] << seat * length for seat in seats]
    stakes = [0 if seat in variant.ghosts else 1 if seat == player else -1 for seat in seats]
    bids = [table.bids[seat] if seat not in variant.ghosts else None for seat in seats]
    led, ahead, ahead_suit, ahead_value = 0, -1, 0, 0
    if best := table.ahead:
        first = table.trick[0]
        led, ahead = cards.suits[first.seat * length + first.slot], seats.index(best.seat)
        ahead_suit, ahead_value = cards.suits[best.seat * length + best.slot], best.card.value
    return Facts(
        *cards,
        players=rules.players,
        seats=variant.seats,
        bonus=usual_bonus(variant),
        lead_ban=rules.lead_ban,
        trumps=_suit(table, COLOR_INDEX[variant.trump]),
        rows=rows,
        others=sum(rows[1:]),
        won=[won[seat] for seat in seats],
        bids=[bid.card.value if bid else -1 for bid in bids],
        stakes=stakes,
        playing=table.phase is PLAY,
        peeking=table.phase is MAY_BID,
        choices=table.choices << table.seat * length,
        tricks_left=table.tricks_left,
        waiting=table.waiting,
        led=led,
        ahead=ahead,
        ahead_suit=ahead_suit,
        ahead_value=ahead_value,
    )


def usual_bonus(variant: Variant) -> int:
    """What a hit adds to the points of an even share of the tricks."""
    return variant.worth_of_hit(variant.tricks_per_round // variant.seats)


def situation(table: Table, seats: Sequence[int]) -> Hashable:
    """A key that two tables of a round share if all that lies ahead of these seats is the same."""
    trick: Hashable = None
    if best := table.ahead:
        trick = len(table.trick), table.trick[0].card.color, best.seat, best.slot, best.card.value
    bids = [(bid := table.bids[seat]) and bid.card.value for seat in seats]
    won = map(table.tricks_won.__getitem__, seats)
    return table.phase, table.seat, table.choices, table.down, len(table.tricks), trick, *bids, *won


def _suit(table: Table, color: int) -> CardSet:
    length = table.round.variant.row_length
    return sum([suits[color] << seat * length for seat, suits in enumerate(table.round.suits)])
