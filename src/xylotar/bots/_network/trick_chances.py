"""Rough chances of taking tricks, from which the features are made.

Training compiles these functions with Numba, so they keep to arithmetic, loops and tuples.
"""

from .inputs import STEPS, CardSet, Facts

KEEN, UNDECIDED, SHY = 0.2, 0.45, 0.9  # How often a seat that could take a trick leaves it.


def valued(facts: Facts, value: int) -> CardSet:
    """The cards whose expected value rounds to `value`."""
    from_here = facts.above[STEPS * value - STEPS // 2 - 1] if value else -1
    return from_here & ~facts.above[STEPS * value + STEPS // 2 - 1]


def beaters(facts: Facts, suit: CardSet, rank: int) -> CardSet:
    """The cards that should take a trick from a card of this suit and rank."""
    higher = suit & facts.above[rank]
    return higher if suit == facts.trumps else higher | facts.trumps


def tricks_needed(facts: Facts, place: int) -> int:
    """How many more tricks a seat needs. It is negative with too many, or with no bid."""
    return facts.bids[place] - facts.won[place]


def overtakes(facts: Facts, card: int) -> float:
    """The chance that `card`, played now, goes ahead in the trick."""
    if facts.suits[card] == facts.ahead_suit:
        # Rounded, so that a sum of odds that is a hair from 1 counts as certain.
        return round(1024 * (1 - facts.below[card][facts.ahead_value + 1])) / 1024
    return 1.0 if facts.led == 0 or facts.suits[card] == facts.trumps else 0.0


def contest(facts: Facts, led: CardSet, stronger: CardSet) -> tuple[float, int, int, bool]:
    """How a card that is ahead fares against the seats still to play, if `stronger` cards beat it.

    That is its chance of staying ahead, how many seats can beat it and need a trick, how many can
    but want no more, and whether one of those has no other choice.
    """
    holds, keen, shy, spoils = 1.0, 0, 0, False
    for place in range(1, facts.waiting + 1):
        playable = facts.rows[place] & led or facts.rows[place]
        if playable & stronger:
            needs = tricks_needed(facts, place)
            keen += needs > 0
            shy += needs == 0
            holds *= KEEN if needs > 0 else SHY if needs == 0 else UNDECIDED
            if playable & ~stronger == 0:
                holds = 0.0
                spoils |= needs == 0
    return holds, keen, shy, spoils


def power(facts: Facts, place: int, card: int) -> float:
    """The chance that a seat's card takes some later trick."""
    suit = facts.suits[card]
    elsewhere = (facts.rows[0] | facts.others) & ~facts.rows[place]
    higher = (elsewhere & suit & facts.above[facts.ranks[card]]).bit_count()
    if suit == facts.trumps:
        return 2 / (2 + higher)
    return 4 / (6 + (elsewhere & facts.trumps).bit_count()) / (1 + 2 * higher * higher)


def forecast(facts: Facts, place: int, cards: CardSet) -> float:
    """How many tricks these cards of a seat should take."""
    tricks = 0.0
    while cards:
        lowest_bit = cards & -cards
        tricks += power(facts, place, (lowest_bit - 1).bit_count())
        cards ^= lowest_bit
    return tricks
