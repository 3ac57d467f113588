"""What a player knows, in the plain numbers from which the features are worked out."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import accumulate
from operator import or_
from typing import NamedTuple, TypeAlias

from .._engine.position import table_of
from .._engine.table import MAY_BID, PLAY, Table
from .._rulebook.cards import COLOR_INDEX
from .._rulebook.tricks import winning_play
from .._support.slots import slots_in
from ..deduction import Beliefs
from ..deduction._beliefs import all_odds

CardSet: TypeAlias = int
"""Some cards of a round, as bits. A card's number is `seat * row_length + slot`."""

STEPS = 4  # A card's rank is its expected value, counted in quarters.
MOST_VALUES, MOST_RANKS = 20, 64  # Enough for any number of tricks, and a few more.


class Guess(NamedTuple):
    """Each face-down card's rank and odds, by its number. It serves for later tables too."""

    suits: Sequence[CardSet]
    ranks: Sequence[int]
    below: Sequence[Sequence[float]]
    above: Sequence[CardSet]


class Sight(NamedTuple):
    """A table from the seat to act. That seat is place 0, and the places go on clockwise."""

    suits: Sequence[CardSet]  # by card, all the cards of its color
    ranks: Sequence[int]  # by card, its expected value in `STEPS`
    below: Sequence[Sequence[float]]  # by card and value, the chance that the card is lower
    above: Sequence[CardSet]  # by rank, the cards that rank higher
    players: int
    seats: int
    bonus: int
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


def guess_cards(beliefs: Beliefs) -> Guess:
    """The guess that follows from these beliefs."""
    table, odds = table_of(beliefs.view), all_odds(beliefs)
    length = table.round.layout.row_length
    by_color = [_suit(table, color) for color in COLOR_INDEX.values()]
    suits = [by_color[COLOR_INDEX[slot.color]] for row in beliefs.view.rows for slot in row]
    blank = Guess(suits, [0] * len(suits), [()] * len(suits), ())
    down = [(seat, slot) for seat, row in enumerate(table.down) for slot in slots_in(row)]
    return with_odds(blank, {seat * length + slot: odds[seat][slot] for seat, slot in down})


def with_odds(guess: Guess, odds: Mapping[int, Mapping[int, float]]) -> Guess:
    """The guess with new odds for some cards."""
    ranks, below = list(guess.ranks), list(guess.below)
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
    return Guess(guess.suits, ranks, below, above)


def look(table: Table, guess: Guess) -> Sight:
    """The table as the player to act sees it, taking the face-down cards as `guess` has them."""
    rules, layout = table.round.rules, table.round.layout
    length, player = layout.row_length, layout.controllers[table.seat]
    start = layout.seating.index(table.seat)
    seats = layout.seating[start:] + layout.seating[:start]
    winners = [trick.winner for trick in table.tricks]
    rows = [table.down[seat] << seat * length for seat in seats]
    stakes = [0 if seat in layout.ghosts else 1 if seat == player else -1 for seat in seats]
    bids = [table.bids[seat] if seat not in layout.ghosts else None for seat in seats]
    led, ahead, ahead_suit, ahead_value = 0, -1, 0, 0
    if table.trick:
        first, best = table.trick[0], winning_play(table.trick, layout.trump)
        led, ahead = guess.suits[first.seat * length + first.slot], seats.index(best.seat)
        ahead_suit, ahead_value = guess.suits[best.seat * length + best.slot], best.card.value
    return Sight(
        *guess,
        players=rules.players,
        seats=layout.seats,
        bonus=rules.bid_bonus,
        lead_ban=rules.lead_ban,
        trumps=_suit(table, COLOR_INDEX[layout.trump]),
        rows=rows,
        others=sum(rows[1:]),
        won=[winners.count(seat) for seat in seats],
        bids=[bid.card.value if bid else -1 for bid in bids],
        stakes=stakes,
        playing=table.phase is PLAY,
        peeking=table.phase is MAY_BID,
        choices=table.choices << table.seat * length,
        tricks_left=tricks_left(table),
        waiting=layout.seats - len(table.trick) - (table.phase is PLAY),
        led=led,
        ahead=ahead,
        ahead_suit=ahead_suit,
        ahead_value=ahead_value,
    )


def situation(table: Table, seats: Sequence[int]) -> Hashable:
    """A key that two tables of a round share if all that lies ahead of these seats is the same."""
    trick: Hashable = None
    if table.trick:
        best = winning_play(table.trick, table.round.layout.trump)
        trick = len(table.trick), table.trick[0].card.color, best.seat, best.slot, best.card.value
    bids = [(bid := table.bids[seat]) and bid.card.value for seat in seats]
    won = [tricks_won(table, seat) for seat in seats]
    return table.phase, table.seat, table.choices, table.down, len(table.tricks), trick, *bids, *won


def tricks_left(table: Table) -> int:
    """How many tricks are still to be collected."""
    return table.round.layout.tricks - len(table.tricks)


def tricks_won(table: Table, seat: int) -> int:
    """How many tricks the seat has collected."""
    return [trick.winner for trick in table.tricks].count(seat)


def _suit(table: Table, color: int) -> CardSet:
    length = table.round.layout.row_length
    return sum([suits[color] << seat * length for seat, suits in enumerate(table.round.suits)])
