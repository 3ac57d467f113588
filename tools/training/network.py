"""The twin of the network in NumPy, for many decisions at once, with its gradients."""

from collections.abc import Mapping

import numpy as np

from xylotar.bots._network.integer_layer import WEIGHT_ONE
from xylotar.bots._network.model import CARD_WIDTH, PREDICTION_SIZE, SHAPES, SUM_DIVISOR

from .compiling import compiled
from .observing import Decisions, Flags, Integers, Singles
from .rounds import MAY_BID

Weights = dict[str, Singles]
"""For each layer, a row for each input and then the bias."""
LARGEST = 32767 / WEIGHT_ONE
PASSING, CONTEXT = PREDICTION_SIZE, slice(PREDICTION_SIZE + 1, None)


def random_weights(rng: np.random.Generator) -> Weights:
    """Weights to start from, with which every action is about as likely as the next."""
    weights: Weights = {}
    for name, (inputs, outputs) in SHAPES.items():
        spread = {"scores": 0.02, "summary": 0.05}.get(name, (2 / inputs) ** 0.5)
        weights[name] = rng.normal(0, spread, (inputs + 1, outputs)).astype(np.float32)
        weights[name][-1] = 0
    return weights


def to_bytes(weights: Mapping[str, Singles]) -> bytes:
    """The file that the library reads."""
    numbers = np.concatenate([weights[name].ravel() for name in SHAPES])
    return np.round(numbers * WEIGHT_ONE).astype("<i2").tobytes()


def from_bytes(data: bytes) -> Weights:
    """The weights in a file that `to_bytes` wrote."""
    numbers = np.frombuffer(data, "<i2") / WEIGHT_ONE
    weights: Weights = {}
    for name, (inputs, outputs) in SHAPES.items():
        layer, numbers = np.split(numbers, [(inputs + 1) * outputs])
        weights[name] = layer.reshape(inputs + 1, outputs).astype(np.float32)
    return weights


class Pass:
    """One run of the network over some decisions. Their options follow one another."""

    def __init__(self, weights: Weights, decisions: Decisions) -> None:
        self.weights, self.lengths = weights, decisions.lengths
        self.inputs: dict[str, Singles] = {}
        self.lines = np.flatnonzero(decisions.allowed)  # the card that names each option
        self.owners = np.repeat(np.arange(len(self.lengths)), self.lengths)[self.lines]
        self.starts = np.flatnonzero(np.diff(self.owners, prepend=-1))
        self.is_last = self.lines == np.cumsum(self.lengths)[self.owners] - 1
        self.kinds = np.arange(len(self.lines)), decisions.phases[self.owners]
        self.passes = self.is_last & (self.kinds[1] == MAY_BID)

        self.cards = _rectify(self._layer("card", decisions.cards))
        pooled = _pool(self.cards, self.lengths)
        first = _rectify(self._layer("first", np.hstack([pooled, decisions.tables])))
        summary = self._layer("summary", _rectify(self._layer("second", first)))
        pairs = self._layer("pair", _pair(self.cards, self.lines, self.is_last))
        pairs += summary[self.owners, CONTEXT]
        self.scores = self._layer("scores", _rectify(pairs))[self.kinds]
        self.scores[self.passes] = summary[self.owners[self.passes], PASSING]

        shifted = self.scores - np.maximum.reduceat(self.scores, self.starts)[self.owners]
        self.log_chances = shifted - np.log(self.total(np.exp(shifted)))[self.owners]
        self.predictions = summary[:, :PREDICTION_SIZE].copy()
        self.predictions[:, 2:] = 0.5 + 0.5 * np.tanh(self.predictions[:, 2:] / 2)

    def total(self, by_option: Singles) -> Singles:
        """The sum over each decision's options."""
        return np.add.reduceat(by_option, self.starts)

    def gradients(self, by_score: Singles, by_prediction: Singles) -> Weights:
        """A loss's gradient for the weights, from those for the scores and the raw predictions."""
        found: Weights = {}

        def back(name: str, by_output: Singles, wanted: int | None = None) -> Singles:
            bias = np.ones(len(by_output), np.float32) @ by_output
            found[name] = np.vstack([self.inputs[name].T @ by_output, bias])
            return by_output @ self.weights[name][:-1][:wanted].T

        by_kind = np.zeros((len(by_score), 3), np.float32)
        by_kind[self.kinds] = by_score * ~self.passes
        by_pair = _gate(back("scores", by_kind), self.inputs["scores"])
        by_passing = self.total(by_score * self.passes)[:, None]
        by_context = _add_up(by_pair, self.owners)
        by_summary = np.hstack([by_prediction, by_passing, by_context])
        by_second = _gate(back("summary", by_summary), self.inputs["summary"])
        by_first = _gate(back("second", by_second), self.inputs["second"])
        by_pooled = back("first", by_first, 2 * CARD_WIDTH)
        by_card = _unpool(by_pooled, self.inputs["first"], self.cards, self.lengths)
        _unpair(back("pair", by_pair), self.lines, self.is_last, by_card)
        back("card", _gate(by_card, self.cards), 0)
        return found

    def _layer(self, name: str, inputs: Singles) -> Singles:
        self.inputs[name] = inputs
        outputs = inputs @ self.weights[name][:-1]
        outputs += self.weights[name][-1]
        return outputs


def _rectify(numbers: Singles) -> Singles:
    return np.maximum(numbers, 0, out=numbers)


@compiled
def _gate(gradient: Singles, rectified: Singles) -> Singles:
    for line in range(len(gradient)):
        for unit in range(gradient.shape[1]):
            gradient[line, unit] *= np.float32(rectified[line, unit] > 0)
    return gradient


@compiled
def _pool(cards: Singles, lengths: Integers) -> Singles:
    """For each decision, the scaled sum and then the greatest of its cards' numbers."""
    pooled, line = np.zeros((len(lengths), 2 * CARD_WIDTH), np.float32), 0
    for index, length in enumerate(lengths):
        for _ in range(length):
            for unit in range(CARD_WIDTH):
                number, most = cards[line, unit], pooled[index, CARD_WIDTH + unit]
                pooled[index, unit] += number / np.float32(SUM_DIVISOR)
                pooled[index, CARD_WIDTH + unit] = number if number > most else most
            line += 1
    return pooled


@compiled
def _unpool(gradient: Singles, pooled: Singles, cards: Singles, lengths: Integers) -> Singles:
    by_card, line = np.empty_like(cards), 0
    for index, length in enumerate(lengths):
        for _ in range(length):
            for unit in range(CARD_WIDTH):
                is_most = np.float32(cards[line, unit] == pooled[index, CARD_WIDTH + unit])
                by_sum = gradient[index, unit] / np.float32(SUM_DIVISOR)
                by_card[line, unit] = by_sum + is_most * gradient[index, CARD_WIDTH + unit]
            line += 1
    return by_card


@compiled
def _pair(cards: Singles, lines: Integers, is_last: Flags) -> Singles:
    """Each option's card beside the next one in its row, or beside zeros."""
    pairs = np.zeros((len(lines), 2 * CARD_WIDTH), np.float32)
    for index, line in enumerate(lines):
        for side in range(1 if is_last[index] else 2):
            for unit in range(CARD_WIDTH):
                pairs[index, side * CARD_WIDTH + unit] = cards[line + side, unit]
    return pairs


@compiled
def _unpair(gradient: Singles, lines: Integers, is_last: Flags, by_card: Singles) -> None:
    for index, line in enumerate(lines):
        for side in range(1 if is_last[index] else 2):
            for unit in range(CARD_WIDTH):
                by_card[line + side, unit] += gradient[index, side * CARD_WIDTH + unit]


@compiled
def _add_up(by_option: Singles, owners: Integers) -> Singles:
    totals = np.zeros((owners[-1] + 1, by_option.shape[1]), np.float32)
    for index, owner in enumerate(owners):
        for unit in range(by_option.shape[1]):
            totals[owner, unit] += by_option[index, unit]
    return totals
