"""One round of Xylotar, compiled. A test holds it to the library's rules.

Cards are numbered as in a `CardSet`, and every action is named by a card: the one played, the one
bid, or the left one of a peek. The last card of a row has no neighbor, so it stands for passing.
"""

from collections.abc import Sequence

import numpy as np

import xylotar as xy
from xylotar._rulebook.options import variant_of
from xylotar.bots._network.inputs import usual_bonus

from .compiling import Record, compiled, count

PLAY, MAY_BID, CHOOSE_BID, OVER = range(4)
_NUMBERS = (
    *("players", "seats", "row_length", "trump", "colors_in_play", "bonus", "lead_ban"),
    *("phase", "seat", "choices", "tricks_left", "played", "led", "ahead", "ahead_card"),
    *("public", "edge_count"),
)
_BY_SEAT = "left_of", "controllers", "seen", "rows", "won", "bids", "peek_at", "must_peek"
GAME = np.dtype(
    [(name, "i8") for name in _NUMBERS]
    + [(name, "i8", 5) for name in _BY_SEAT]
    + [("colors", "i8", 60), ("values", "i8", 60), ("suits", "i8", 8), ("by_value", "i8", 11)]
    + [("points", "i8", (2, 15))]  # by hit and tricks
)


def blank_game(rules: xy.Rules) -> Record:
    """A game with these rules, and with the deck in place of a deal."""
    game = np.zeros(1, GAME).view(np.recarray)[0]
    colors, variant = list(xy.Color), variant_of(rules)
    seats = variant.seats
    game.players, game.seats, game.row_length = rules.players, seats, rules.row_length
    game.trump = colors.index(rules.trump)
    game.colors_in_play = sum([1 << colors.index(color) for color in rules.colors])
    game.bonus, game.lead_ban = usual_bonus(variant), rules.lead_ban
    game.points[:, : variant.tricks_per_round + 1] = variant.points_table()
    game.left_of[:seats], game.controllers[:seats] = variant.left_of, variant.controllers
    for seat in range(seats):
        game.rows[seat] = (1 << rules.row_length) - 1 << seat * rules.row_length
        if rules.sorter_recall:
            game.seen[rules.sorter(seat)] |= game.rows[seat]
    put_cards(game, rules.deck)
    return game


def put_cards(game: Record, cards: Sequence[xy.Card]) -> None:
    """Lay these cards out, row after row."""
    game.colors[: len(cards)] = [list(xy.Color).index(card.color) for card in cards]
    game.values[: len(cards)] = [card.value for card in cards]


@compiled
def shuffle(game: Record, rng: np.random.Generator) -> None:
    """Deal the game's cards again, and sort each row."""
    length = game.row_length
    colors, values = game.colors.copy(), game.values.copy()
    order = np.argsort(rng.random(game.seats * length))
    for first in range(0, len(order), length):
        slot = first
        for value in range(10, -1, -1):
            for card in order[first : first + length]:
                if values[card] == value:
                    game.colors[slot], game.values[slot] = colors[card], value
                    slot += 1


@compiled
def begin(game: Record, leader: int) -> None:
    """Start the round, once its cards are laid out."""
    for card in range(game.seats * game.row_length):
        game.suits[game.colors[card]] |= 1 << card
        game.by_value[game.values[card]] |= 1 << card
    game.bids[:] = -1
    game.tricks_left = game.row_length - 1
    _lead(game, leader)


@compiled
def step(game: Record, card: int) -> None:
    """Take the legal action that `card` names."""
    seat, bit = game.seat, 1 << card
    after = game.rows[seat] & -2 * bit
    if game.phase == PLAY:
        _play(game, card)
        if game.bids[seat] < 0 and count(game.rows[seat]) == 1:
            _bid(game, count(game.rows[seat] - 1))
        elif game.bids[seat] < 0 and seat < game.players:
            game.phase, game.choices = MAY_BID, game.rows[seat]
            return
    elif game.phase == CHOOSE_BID:
        _bid(game, card)
    elif after:
        game.phase, game.choices = CHOOSE_BID, bit | after & -after
        game.seen[seat] |= game.choices
        return
    _move_on(game)


@compiled
def _play(game: Record, card: int) -> None:
    color, best = game.colors[card], game.ahead_card
    if game.played == 0:
        game.led, takes = game.suits[color], True
    elif color == game.colors[best]:
        takes = game.values[card] > game.values[best]
    else:
        takes = color == game.trump
    if takes:
        game.ahead, game.ahead_card = game.seat, card
    game.played += 1
    _turn_up(game, card)


@compiled
def _bid(game: Record, card: int) -> None:
    game.bids[game.seat] = game.values[card]
    _turn_up(game, card)


@compiled
def _turn_up(game: Record, card: int) -> None:
    game.rows[game.seat] ^= 1 << card
    game.public |= 1 << card


@compiled
def _move_on(game: Record) -> None:
    if game.played < game.seats:
        game.phase, game.seat = PLAY, game.left_of[game.seat]
        game.choices = game.rows[game.seat] & game.led or game.rows[game.seat]
    else:
        game.won[game.ahead] += 1
        game.tricks_left -= 1
        _lead(game, game.ahead)


@compiled
def _lead(game: Record, seat: int) -> None:
    row = game.rows[seat]
    game.phase = PLAY if game.tricks_left else OVER
    game.seat, game.played, game.led = seat, 0, 0
    game.choices = row & row - 1 if game.lead_ban and game.tricks_left > 1 else row
