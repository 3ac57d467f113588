"""The start of a game and of a round. The shuffle is the core's, so a seed deals the same cards."""

from functools import cache

import numpy as np

from ..._rulebook.dealing import shuffle_keys
from ..._rulebook.options import variant_of
from ..._rulebook.variant import Variant
from ..._support.slot_sets import set_of
from .._bits import COLORS, VALUES
from ._arrays import PLAY, Batch, Numbers, Small, to_sets
from ._play import lead


def start_games(batch: Batch, games: Numbers) -> None:
    """Begin these games from their seeds, with player 0 to lead."""
    rounds = batch.rounds
    rounds.number[games] = 0
    rounds.leader[games] = 0
    rounds.scores[games] = 0
    rounds.winners[games] = False
    start_rounds(batch, games)


def start_rounds(batch: Batch, games: Numbers) -> None:
    """Deal the next round of these games, and lay it out for its leader."""
    tables, variant = batch.tables, variant_of(batch.rules)
    rows = batch.rows(games[:, None], np.arange(batch.seats)).ravel()
    batch.rounds.number[games] += 1
    _deal(batch, rows, _shuffle(batch, games))
    tables.down[rows] = set_of(range(variant.row_length))
    for by_row in (tables.peeked, tables.bid, tables.in_trick, tables.strength, tables.tricks_won):
        by_row[rows] = 0
    tables.phase[games] = PLAY
    tables.led_color[games] = 0
    tables.tricks_left[games] = variant.tricks_per_round
    lead(batch, games, batch.rounds.leader[games])


def _shuffle(batch: Batch, games: Numbers) -> Numbers:
    """For each game, the places of the deck's cards in their shuffled order."""
    variant, seeds = variant_of(batch.rules), batch.seeds
    rounds = zip(games.tolist(), batch.rounds.number[games].tolist(), strict=True)
    stream = b"".join([shuffle_keys(variant, seeds[game], number) for game, number in rounds])
    keys = np.frombuffer(stream, ">u8").astype(np.uint64).reshape(-1, len(variant.deck))
    return keys.argsort(kind="stable")


def _deal(batch: Batch, rows: Numbers, shuffled: Numbers) -> None:
    """Cut the shuffled decks into these rows, and sort each from high to low."""
    rounds, length = batch.rounds, batch.rules.row_length
    colors, values = _deck(variant_of(batch.rules))
    hands = shuffled.reshape(-1, length)
    # The sort is stable, so equal values keep their shuffled order.
    order = (VALUES[-1] - values.take(hands)).argsort(kind="stable")
    cards = np.take_along_axis(hands, order, axis=1)
    rounds.colors[rows, :length] = colors.take(cards)
    rounds.values[rows, :length] = values.take(cards)
    # Note where each color lies. The padding past a row's end reads as red, so cut it off.
    backs = rounds.colors.take(rows, axis=0)
    suits = to_sets(backs == np.arange(len(COLORS), dtype=np.uint8)[:, None, None])
    rounds.suits[rows] = suits.T & np.uint16(set_of(range(length)))


@cache
def _deck(variant: Variant) -> tuple[Small, Small]:
    """The color and the value at each place of the deck."""
    deck = variant.deck
    colors = np.array([COLORS.index(card.color) for card in deck], np.uint8)
    return colors, np.array([card.value for card in deck], np.uint8)
