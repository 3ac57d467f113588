"""From compiled rounds to the network's inputs, through the library's own feature functions."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from xylotar.bots._network.features import (
    CardFeatures,
    SeatFeatures,
    TableFeatures,
    card_features,
    seat_features,
    table_features,
)
from xylotar.bots._network.inputs import MOST_RANKS, MOST_VALUES, STEPS
from xylotar.bots._network.model import TABLE_SIZE
from xylotar.bots._network.trick_chances import forecast

from .compiling import Record, as_floats, compiled, count
from .odds import VALUES, Floats, work_out
from .rounds import MAY_BID, PLAY

Singles = NDArray[np.float32]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
CARD_SIZE, SEAT_SIZE = len(CardFeatures._fields), len(SeatFeatures._fields)
SEATS_START = len(TableFeatures._fields)

_NUMBERS = (
    *("players", "seats", "bonus", "tricks_left", "waiting", "choices", "others", "trumps"),
    *("led", "ahead", "ahead_suit", "ahead_value"),
)
FACTS = np.dtype(
    [(name, "i8") for name in _NUMBERS]
    + [(name, "i8", 5) for name in ("rows", "won", "bids", "stakes")]
    + [("suits", "i8", 60), ("ranks", "i8", 60), ("above", "i8", MOST_RANKS)]
    + [("below", "f8", (60, MOST_VALUES))]
    + [(name, "?") for name in ("playing", "peeking", "lead_ban")],
    align=True,
)
"""The fields of the library's `Facts`."""


class Decisions(NamedTuple):
    """What the network is given for many decisions. Their cards follow one another."""

    tables: Singles
    phases: Integers
    lengths: Integers  # how many cards each decision has
    cards: Singles
    numbers: Integers  # of each card in its round
    allowed: Flags  # whether each card names an action that may be taken


@compiled
def observe(games: Record, edges: Record, which: Integers, flow: Floats) -> Decisions:
    """The decision that is due in each of the games `which`."""
    lengths, phases = np.empty_like(which), np.empty_like(which)
    for index, number in enumerate(which):
        game = games[number]
        lengths[index], phases[index] = count(game.rows[game.seat]), game.phase
    tables = np.zeros((len(which), TABLE_SIZE), np.float32)
    cards = np.empty((lengths.sum(), CARD_SIZE), np.float32)
    numbers, allowed = np.empty(len(cards), np.int64), np.empty(len(cards), np.bool_)
    records, odds, line = np.zeros(1, FACTS), np.empty((60, VALUES)), 0
    for index, number in enumerate(which):
        # Numba frees an array after its last mention, even if one of its records is still in use.
        game, facts = games[number], records[0]
        work_out(game, edges[number], game.seen[game.controllers[game.seat]], flow, odds)
        _see_table(game, facts)
        _see_cards(game, facts, odds)
        expected = forecast(facts, 0, facts.rows[0])
        for column, feature in enumerate(as_floats(table_features(facts, expected))):
            tables[index, column] = feature
        for place in range(game.seats):
            for column, feature in enumerate(as_floats(seat_features(facts, place))):
                tables[index, SEATS_START + place * SEAT_SIZE + column] = feature
        for card in range(game.seat * game.row_length, (game.seat + 1) * game.row_length):
            if facts.rows[0] >> card & 1:
                for column, feature in enumerate(as_floats(card_features(facts, card, expected))):
                    cards[line, column] = feature
                numbers[line], allowed[line] = card, game.choices >> card & 1
                line += 1
        if game.phase == MAY_BID and game.must_peek[game.seat]:
            allowed[line - 1] = False
    return Decisions(tables, phases, lengths, cards, numbers, allowed)


@compiled
def _see_table(game: Record, facts: Record) -> None:
    facts.players, facts.seats = game.players, game.seats
    facts.bonus, facts.lead_ban = game.bonus, game.lead_ban
    facts.playing, facts.peeking = game.phase == PLAY, game.phase == MAY_BID
    facts.tricks_left, facts.choices = game.tricks_left, game.choices
    facts.waiting = game.seats - game.played - facts.playing
    facts.trumps, facts.led = game.suits[game.trump], game.led
    facts.ahead_suit = game.suits[game.colors[game.ahead_card]] if game.played else 0
    facts.ahead_value = game.values[game.ahead_card] if game.played else 0
    facts.ahead, facts.others, seat = -1, 0, game.seat
    for place in range(game.seats):
        is_ghost = seat >= game.players
        facts.rows[place], facts.won[place] = game.rows[seat], game.won[seat]
        facts.bids[place] = -1 if is_ghost else game.bids[seat]
        facts.stakes[place] = 0 if is_ghost else 1 if seat == game.controllers[game.seat] else -1
        facts.others |= game.rows[seat] if place else 0
        if game.played and seat == game.ahead:
            facts.ahead = place
        seat = game.left_of[seat]


@compiled
def _see_cards(game: Record, facts: Record, odds: Floats) -> None:
    for rank in range(MOST_RANKS):
        facts.above[rank] = 0
    for card in range(game.seats * game.row_length):
        if not game.public >> card & 1:
            mean = 0.0
            for value in range(VALUES):
                mean += value * odds[card, value]
            facts.suits[card] = game.suits[game.colors[card]]
            facts.ranks[card] = rank = int(STEPS * mean + 0.500001)
            if rank:
                facts.above[rank - 1] |= 1 << card
        if facts.rows[0] >> card & 1:
            for value in range(1, MOST_VALUES):
                chance = odds[card, value - 1] if value <= VALUES else 0.0
                facts.below[card, value] = facts.below[card, value - 1] + chance
    for rank in range(MOST_RANKS - 2, -1, -1):
        facts.above[rank] |= facts.above[rank + 1]
