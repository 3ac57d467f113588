"""The learned network, in plain Python. `tools/training` has its twin in NumPy, and trains it.

Each card of the row goes through one small layer. The results are pooled, and go with the features
of the seats and the table through two more layers. From there come the prediction for the round, a
score for passing, and a context in which each card and its neighbor are scored.
"""

import struct
from functools import cache, lru_cache
from math import tanh
from operator import add
from typing import NamedTuple

from ..._rulebook.variant import MOST_SEATS
from ..._support.slot_sets import slots_in
from .features import (
    CardFeatures,
    SeatFeatures,
    TableFeatures,
    card_features,
    seat_features,
    table_features,
)
from .inputs import Facts
from .integer_layer import ONE, Layer, to_whole
from .trick_chances import forecast

TABLE_SIZE = len(TableFeatures._fields) + MOST_SEATS * len(SeatFeatures._fields)
CARD_WIDTH, CONTEXT_WIDTH, PREDICTION_SIZE = 32, 32, 4
SUM_DIVISOR = 4  # Keeps the sum over a row near the size of one card's numbers.
SHAPES = {
    "card": (len(CardFeatures._fields), CARD_WIDTH),
    "first": (2 * CARD_WIDTH + TABLE_SIZE, 128),
    "second": (128, 64),
    "summary": (64, PREDICTION_SIZE + 1 + CONTEXT_WIDTH),  # the prediction, passing, the context
    "pair": (2 * CARD_WIDTH, CONTEXT_WIDTH),
    "scores": (CONTEXT_WIDTH, 3),  # for playing a card, peeking at the pair, bidding the card
}
"""The inputs and outputs of each layer. In this order, `weights.bin` has a row of little-endian
16-bit weights for each input, and then a row for the bias."""


class Prediction(NamedTuple):
    """How the round should end for the player to act, if everyone plays like the network."""

    tricks: float  # still to be won
    rivals_tricks: float  # the same for the average rival
    hit_chance: float
    rivals_hit_chance: float


class Evaluation:
    """What the network makes of one decision."""

    def __init__(self, facts: Facts) -> None:
        table, self._cards = describe(facts)
        self._facts, self._summary = facts, _summary(tuple(table), tuple(self._cards))

    def prediction(self) -> Prediction:
        """How the round should end."""
        tricks, rivals_tricks, hit, rivals_hit = [x / ONE for x in self._summary[:PREDICTION_SIZE]]
        return Prediction(tricks, rivals_tricks, _to_chance(hit), _to_chance(rivals_hit))

    def scores(self) -> list[float]:
        """A score for each legal action, in order. Its chance is in proportion to `exp(score)`."""
        facts, layers = self._facts, _load()
        passing, *context = self._summary[PREDICTION_SIZE:]
        kind = 0 if facts.playing else 1 if facts.peeking else 2
        cards, neighbors = slots_in(facts.rows[0]), [*self._cards[1:], None]
        scores = [passing] if facts.peeking else []
        for card, own, neighbor in zip(cards, self._cards, neighbors, strict=True):
            if facts.choices >> card & 1 and (neighbor or not facts.peeking):
                totals = map(add, _pair_units(own, neighbor), context)
                scores.append(layers["scores"]([x if x > 0 else 0 for x in totals])[kind])
        return [score / ONE for score in scores]


def describe(facts: Facts) -> tuple[list[float], list[CardFeatures]]:
    """The network's inputs: those of the table and its seats, and those of each card of the row."""
    expected = forecast(facts, 0, facts.rows[0])
    table = list(table_features(facts, expected))
    for place in range(facts.seats):
        table += seat_features(facts, place)
    return table, [card_features(facts, card, expected) for card in slots_in(facts.rows[0])]


# From one simulation to the next, half of the cards look the same, and some whole tables do. So
# the latest answers of these three are kept. Their callers must not change them.
@lru_cache(maxsize=1024)
def _card_units(card: CardFeatures) -> list[int]:
    return _load()["card"].rectified(to_whole(card))


@lru_cache(maxsize=512)
def _pair_units(card: CardFeatures, neighbor: CardFeatures | None) -> list[int]:
    return _load()["pair"](_card_units(card) + (_card_units(neighbor) if neighbor else []))


@lru_cache(maxsize=128)
def _summary(table: tuple[float, ...], cards: tuple[CardFeatures, ...]) -> list[int]:
    layers, units = _load(), list(zip(*map(_card_units, cards), strict=True))
    pooled = [total // SUM_DIVISOR for total in map(sum, units)] + list(map(max, units))
    hidden = layers["second"].rectified(layers["first"].rectified(pooled + to_whole(table)))
    return layers["summary"](hidden)


def _to_chance(log_odds: float) -> float:
    return 0.5 + 0.5 * tanh(log_odds / 2)


@cache
def _load() -> dict[str, Layer]:
    from importlib import resources  # It is slow to import, and most programs never get here.

    data, layers = resources.files(__package__).joinpath("weights.bin").read_bytes(), {}
    for name, (inputs, outputs) in SHAPES.items():
        size = 2 * (inputs + 1) * outputs
        *weights, bias = struct.iter_unpack(f"<{outputs}h", data[:size])
        layers[name], data = Layer(weights, bias), data[size:]
    return layers
