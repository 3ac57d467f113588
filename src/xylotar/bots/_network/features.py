"""The numbers that the network is shown: some for each card, for each other seat, and the table.

Training compiles these very functions with Numba, so they keep to arithmetic, loops and tuples;
Numba allows no `if`, `and` or `or` inside a long call. Each feature is scaled to lie near -1
to 1. After any change here, train the weights again.
"""

from typing import NamedTuple

from .inputs import STEPS, Facts
from .trick_chances import (
    beaters,
    contest,
    forecast,
    overtakes,
    power,
    tricks_needed,
    valued,
)


class CardFeatures(NamedTuple):
    """One face-down card of the row to act. Its suit is all the face-down cards of its color."""

    value: float  # its expected value
    is_trump: float  # it is of the trump color
    is_choice: float  # it may be played, peeked at or bid now
    is_highest: float  # it is the first of the row, which the lead ban is about
    is_alone: float  # it is the row's only card of its suit
    own_higher: float  # higher cards of its suit in this row
    own_lower: float  # lower cards of its suit in this row
    equals: float  # other cards in this row that have its value
    others_higher: float  # higher cards of its suit in other rows
    others_lower: float  # lower cards of its suit in other rows
    is_top: float  # no other row has a higher card of its suit
    voids: float  # other rows with none of its suit
    trumpers: float  # those of them that have a trump
    shortest: float  # the fewest cards of its suit in another row that has a trump
    is_exit: float  # if it is led, some row will have to beat it
    power: float  # its rough chance of taking a later trick
    overtakes: float  # the chance that, played now, it goes ahead in this trick
    takes: float  # the rough chance that it also stays ahead
    takes_surely: float  # it goes ahead, and no seat still to play can beat it
    is_doomed: float  # it goes ahead, but a seat still to play must beat it
    keen_beaters: float  # seats still to play that can beat it, and need a trick
    shy_beaters: float  # those that can, but have just the tricks that they bid
    spoils: float  # one of the shy seats must beat it
    gap_if_played: float  # tricks needed for the bid, less the forecast if it is played now
    gap_if_bid: float  # the same if it becomes the bid
    too_low: float  # the chance that its value is below the tricks won
    needs_0: float  # the chance that, as the bid, it would need no more tricks
    needs_1: float  # ... one more
    needs_2: float  # ... two more
    needs_3: float  # ... three more
    needs_4: float  # ... four more
    too_high: float  # the chance that it would need more tricks than are left


def card_features(facts: Facts, card: int, expected: float) -> CardFeatures:
    """The features of `card`, in a row that is `expected` to take so many more tricks."""
    row, suit, rank = facts.rows[0], facts.suits[card], facts.ranks[card]
    higher = suit & facts.above[rank]
    lower = suit & ~higher & ~(1 << card)
    voids, trumpers, shortest, is_exit = 0, 0, 4, False
    for place in range(1, facts.seats):
        held = facts.rows[place] & suit
        voids += held == 0
        is_exit |= held != 0 and held & lower == 0
        if facts.rows[place] & facts.trumps:
            trumpers += held == 0
            shortest = min(shortest, held.bit_count())

    is_choice = facts.choices >> card & 1
    playable = facts.playing and is_choice == 1
    ahead = overtakes(facts, card) if playable else 0.0
    holds, keen, shy, spoils = 0.0, 0, 0, False
    if ahead:
        holds, keen, shy, spoils = contest(facts, facts.led or suit, beaters(facts, suit, rank))

    strength, won, below = power(facts, 0, card), facts.won[0], facts.below[card]
    may_bid, steers = facts.bids[0] < 0, playable and facts.bids[0] >= won
    later = expected - strength
    gap = tricks_needed(facts, 0) - later - ahead * holds
    return CardFeatures(
        value=rank / STEPS / 5 - 1,
        is_trump=suit == facts.trumps,
        is_choice=is_choice,
        is_highest=row & -row == 1 << card,
        is_alone=row & suit == 1 << card,
        own_higher=(row & higher).bit_count() / 2,
        own_lower=(row & lower).bit_count() / 2,
        equals=(row & valued(facts, (rank + STEPS // 2) // STEPS) & ~(1 << card)).bit_count() / 2,
        others_higher=(facts.others & higher).bit_count() / 3,
        others_lower=(facts.others & lower).bit_count() / 3,
        is_top=facts.others & higher == 0,
        voids=voids / 2,
        trumpers=trumpers / 2,
        shortest=shortest / 3,
        is_exit=is_exit,
        power=strength,
        overtakes=ahead,
        takes=ahead * holds,
        takes_surely=ahead * (holds == 1),
        is_doomed=ahead * (holds == 0),
        keen_beaters=keen,
        shy_beaters=shy,
        spoils=spoils,
        gap_if_played=steers * _squash(gap),
        gap_if_bid=may_bid * _squash(rank / STEPS - won - later),
        too_low=may_bid * below[won],
        needs_0=may_bid * (below[won + 1] - below[won]),
        needs_1=may_bid * (below[won + 2] - below[won + 1]),
        needs_2=may_bid * (below[won + 3] - below[won + 2]),
        needs_3=may_bid * (below[won + 4] - below[won + 3]),
        needs_4=may_bid * (below[won + 5] - below[won + 4]),
        too_high=may_bid * (1 - below[won + facts.tricks_left + 1]),
    )


class SeatFeatures(NamedTuple):
    """One seat. The network is shown each, clockwise from the one to act."""

    stake: float  # 1 if its points are the player's own, -1 if a rival's, 0 for a ghost
    is_ahead: float  # its card is winning this trick
    is_waiting: float  # it is still to play in this trick
    won: float  # its tricks
    may_bid: float  # it has a bid still to make
    is_lost: float  # its bid can no longer be hit
    needs_0: float  # it has just the tricks that it bid
    needs_1: float  # it needs one more
    needs_2: float  # it needs two more
    needs: float  # how many it needs
    forecast: float  # the tricks that its trumps should take
    gap: float  # the tricks that it needs, less that forecast
    trumps: float  # how many trumps it has
    has_no_trump: float  # it has none
    can_follow: float  # it has a card of the led color
    can_bid_won: float  # it has a bid to make, and a card that equals its tricks
    can_bid_next: float  # ... and a card that is one more than its tricks


def seat_features(facts: Facts, place: int) -> SeatFeatures:
    """The features of the seat that is `place` seats to the left of the one to act."""
    row, won, needs = facts.rows[place], facts.won[place], tricks_needed(facts, place)
    may_bid = facts.bids[place] < 0 and facts.stakes[place] != 0
    alive = 0 <= needs <= facts.tricks_left
    expected = forecast(facts, place, row & facts.trumps)
    return SeatFeatures(
        stake=facts.stakes[place],
        is_ahead=facts.ahead == place,
        is_waiting=(place > 0) & (place <= facts.waiting),
        won=won / 4,
        may_bid=may_bid,
        is_lost=(facts.bids[place] >= 0) & (not alive),
        needs_0=needs == 0,
        needs_1=needs == 1,
        needs_2=needs == 2,
        needs=alive * needs / 3,
        forecast=expected / 2,
        gap=alive * _squash(needs - expected),
        trumps=(row & facts.trumps).bit_count() / 3,
        has_no_trump=row & facts.trumps == 0,
        can_follow=row & facts.led != 0,
        can_bid_won=may_bid & (row & valued(facts, won) != 0),
        can_bid_next=may_bid & (row & valued(facts, won + 1) != 0),
    )


class TableFeatures(NamedTuple):
    """The decision, the trick and the rules."""

    is_leading: float  # a card is to be led
    is_following: float  # a card is to be played to a trick
    is_peeking: float  # the choice is to peek or pass
    is_bidding: float  # the choice is between two cards just seen
    is_last: float  # no other seat is still to play in this trick
    trump_ahead: float  # a trump is winning this trick
    holds: float  # the rough chance that no seat still to play beats the winning card
    own_holds: float  # the same, if that card is this seat's
    own_is_sure: float  # this seat's card is winning, and cannot be beaten
    forecast: float  # the tricks that this row should still take
    gap: float  # the tricks needed for the bid, less those and this trick
    tricks_left: float  # counting this one
    nearness: float  # one over that, which tells the last tricks apart
    two_players: float  # the game has two players
    three_players: float  # ... three
    five_players: float  # ... five
    bonus: float  # the bid bonus, from -1 for none through 0 for the usual 5
    free_lead: float  # the lead ban is off


def table_features(facts: Facts, expected: float) -> TableFeatures:
    """The features of the table, for a row that is `expected` to take so many more tricks."""
    holds = 0.0
    if facts.led:
        stronger = beaters(facts, facts.ahead_suit, STEPS * facts.ahead_value)
        holds = contest(facts, facts.led, stronger)[0]
    own_holds = holds if facts.ahead == 0 else 0.0
    needs = tricks_needed(facts, 0)
    return TableFeatures(
        is_leading=facts.led == 0,
        is_following=facts.playing & (facts.led != 0),
        is_peeking=facts.peeking,
        is_bidding=not facts.playing | facts.peeking,
        is_last=facts.waiting == 0,
        trump_ahead=facts.ahead_suit == facts.trumps,
        holds=holds,
        own_holds=own_holds,
        own_is_sure=own_holds == 1,
        forecast=expected / 2,
        gap=(needs >= 0) * _squash(needs - expected - own_holds),
        tricks_left=facts.tricks_left / 7 - 1,
        nearness=2 / facts.tricks_left,
        two_players=facts.players == 2,
        three_players=facts.players == 3,
        five_players=facts.players == 5,
        bonus=(facts.bonus - 5) / (facts.bonus + 5),
        free_lead=not facts.lead_ban,
    )


def _squash(tricks: float) -> float:
    """Keep small gaps apart, and large ones within bounds."""
    return 2 * tricks / (2 + abs(tricks))
