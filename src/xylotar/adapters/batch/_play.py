"""The order of a turn, as in the core's `turn.py`. Each step trusts that the actions are legal."""

import numpy as np

from ... import Pass
from ..._rulebook.options import variant_of
from .._bits import ACTIONS, COLORS, VALUES
from ._arrays import (
    CHOOSE_BID,
    MAY_BID,
    PLAY,
    WIDTH,
    Batch,
    Numbers,
    SlotSets,
    Small,
    places_of,
    without_highest,
)
from ._legality import NAMED

_PASS = ACTIONS.index(Pass())
# What a card's color adds to its value in a trick: enough to beat every card of a lesser color.
_LED, _TRUMP = np.uint8(len(VALUES)), np.uint8(2 * len(VALUES))


def step(batch: Batch, games: Numbers, indices: Numbers) -> Numbers:
    """Take an action in each of these games. Returns those whose round it ends."""
    tables = batch.tables
    phase = tables.phase.take(games)

    # 1. The seat plays a card. If it has no bid yet, it then passes, or it peeks and bids.
    tables.phase[games] = PLAY  # The turn is done, unless a step below asks for more.
    playing = phase == PLAY
    _play(batch, games[playing], indices[playing])  # A play's index is its slot.
    if not playing.all():
        peeking = places_of((phase == MAY_BID) & (indices != _PASS))
        _peek(batch, games[peeking], NAMED[indices[peeking]])
        bidding = places_of(phase == CHOOSE_BID)
        _bid(batch, games[bidding], NAMED[indices[bidding]])
    done = games[tables.phase.take(games) == PLAY]

    # 2. The seat on the left follows, until every seat has played.
    left = np.array(variant_of(batch.rules).left_of, np.uint8).take(tables.seat.take(done))
    complete = left == tables.trick_leader.take(done)
    following = places_of(~complete)
    _follow(batch, done[following], left[following])

    # 3. Then the winner collects the trick, and leads the next.
    collected = done[complete]
    if len(collected):
        lead(batch, collected, _collect(batch, collected))
    ended: Numbers = collected[tables.tricks_left[collected] == 0]
    return ended


def _play(batch: Batch, games: Numbers, slots: Numbers) -> None:
    """Turn up a card, and note how strong it is in this trick."""
    tables, rounds = batch.tables, batch.rounds
    seat = tables.seat.take(games)
    rows, played = batch.rows(games, seat), NAMED.take(slots)
    down = tables.down.take(rows) ^ played
    tables.down[rows], tables.in_trick[rows] = down, played

    cards = rows * WIDTH + slots
    color, value = rounds.colors.take(cards), rounds.values.take(cards)
    leading = places_of(seat == tables.trick_leader.take(games))
    tables.led_color[games[leading]] = color[leading]
    is_led = color == tables.led_color.take(games)
    is_trump = color == COLORS.index(batch.rules.trump)
    tables.strength[rows] = value + is_led * _LED + is_trump * _TRUMP

    no_bid = places_of(tables.bid.take(rows) == 0)
    if len(no_bid):
        _ask_for_bid(batch, games[no_bid], down[no_bid])


def _ask_for_bid(batch: Batch, games: Numbers, down: SlotSets) -> None:
    """A row's last card becomes its bid. With more, the seat may peek, unless it is a ghost."""
    tables = batch.tables
    forced = without_highest(down) == 0
    if forced.any():
        _bid(batch, games[forced], down[forced])
    asked = ~forced & (tables.seat.take(games) < batch.rules.players)
    tables.phase[games[asked]] = MAY_BID
    tables.choices[games] = down


def _peek(batch: Batch, games: Numbers, pairs: SlotSets) -> None:
    tables = batch.tables
    tables.peeked[batch.rows(games, tables.seat[games])] = pairs
    tables.phase[games] = CHOOSE_BID
    tables.choices[games] = pairs


def _bid(batch: Batch, games: Numbers, cards: SlotSets) -> None:
    tables, rows = batch.tables, batch.rows(games, batch.tables.seat[games])
    tables.bid[rows] = cards
    tables.down[rows] ^= cards


def _follow(batch: Batch, games: Numbers, seat: Small) -> None:
    """The seat must play a card of the led color if its row has one, and otherwise may play any."""
    tables, rows = batch.tables, batch.rows(games, seat)
    down = tables.down.take(rows)
    of_color = down & batch.rounds.suits.take(rows * len(COLORS) + tables.led_color.take(games))
    tables.seat[games] = seat
    tables.choices[games] = np.where(of_color, of_color, down)


def _collect(batch: Batch, games: Numbers) -> Small:
    """Give each trick to its strongest card. Returns the winning seats."""
    tables = batch.tables
    strengths = batch.by_seat(tables.strength).take(games, axis=0)
    winner: Small = strengths.argmax(axis=1).astype(np.uint8)
    tables.tricks_won[batch.rows(games, winner)] += 1
    tables.tricks_left[games] -= 1
    batch.by_seat(tables.in_trick)[games] = 0
    return winner


def lead(batch: Batch, games: Numbers, seat: Small) -> None:
    """The seat may lead any card but its highest. The last trick or a house rule lifts the ban."""
    tables = batch.tables
    down = tables.down.take(batch.rows(games, seat))
    banned = (tables.tricks_left.take(games) > 1) & batch.rules.lead_ban
    tables.seat[games] = tables.trick_leader[games] = seat
    tables.choices[games] = np.where(banned, without_highest(down), down)
