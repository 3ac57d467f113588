"""Learning from self-play: proximal policy optimization, with the Muon and Adam optimizers."""

import numpy as np

from .network import LARGEST, Pass, Weights
from .observing import Decisions, Integers, Singles
from .self_play import Experience

BATCH = 1536  # decisions for each step
CLIP = 0.2  # A decision stops teaching once its action's chance has moved by this share.
HIDDEN = ("card", "first", "second", "pair")  # Muon moves these layers, and Adam the rest.
OUTLOOK_WEIGHTS = np.array([0.5, 0.25, 4.0, 4.0], np.float32)


class Learner:
    """Improves `weights` in place."""

    def __init__(self, weights: Weights, rng: np.random.Generator) -> None:
        self.weights, self.rng, self.steps = weights, rng, 0
        self.means = {name: np.zeros_like(layer) for name, layer in weights.items()}
        self.squares = {name: np.zeros_like(layer) for name, layer in weights.items()}

    def learn(self, experience: Experience, rate: float, curiosity: float) -> float:
        """Go through the decisions once, and return the policy's mean entropy.

        `curiosity` is what a unit of entropy is worth, in points.
        """
        order, entropies = self.rng.permutation(len(experience.picks)), []
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            run = Pass(self.weights, _select(experience.decisions, batch))
            taken, chances = run.starts + experience.picks[batch], np.exp(run.log_chances)
            intended = experience.intended[batch]
            advantages = experience.advantages[batch] * intended
            moved = np.exp((run.log_chances[taken] - experience.log_chances[batch]) * intended)
            push = advantages * np.minimum(moved, 2) * ((moved - 1) * np.sign(advantages) < CLIP)
            entropy = -run.total(chances * run.log_chances)

            by_score = push[run.owners] * chances
            by_score[taken] -= push
            by_score += curiosity * chances * (run.log_chances + entropy[run.owners])
            errors = (run.predictions - experience.outcomes[batch]) * intended[:, None]
            self._descend(run.gradients(by_score, errors * OUTLOOK_WEIGHTS), rate)
            entropies.append(entropy.mean())
        return float(np.mean(entropies))

    def _descend(self, gradients: Weights, rate: float) -> None:
        self.steps += 1
        unbias = (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for name, gradient in gradients.items():
            layer, mean, square = self.weights[name], self.means[name], self.squares[name]
            gradient += 1e-9  # Or a silent unit's averages shrink into slow, subnormal numbers.
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            if name in HIDDEN:
                change = 0.2 * max(layer.shape) ** 0.5 * _even_out(mean)
            else:
                change = unbias * mean / (np.sqrt(square) + 1e-3)
            layer -= rate * (change + 0.01 * layer)
            np.clip(layer, -LARGEST, LARGEST, out=layer)


def _even_out(matrix: Singles) -> Singles:
    """Bring every singular value near 1, so that faint directions count like strong ones."""
    matrix = matrix / np.linalg.norm(matrix)
    for _ in range(5):  # Newton-Schulz steps, with Muon's usual coefficients.
        square = matrix.T @ matrix
        matrix = 3.4445 * matrix + matrix @ (2.0315 * square @ square - 4.775 * square)
    return matrix


def _select(decisions: Decisions, batch: Integers) -> Decisions:
    lengths = decisions.lengths[batch]
    shifts = np.cumsum(decisions.lengths)[batch] - np.cumsum(lengths)
    lines = np.repeat(shifts, lengths) + np.arange(lengths.sum())
    return Decisions(
        decisions.tables.take(batch, axis=0),
        decisions.phases[batch],
        lengths,
        decisions.cards.take(lines, axis=0),
        decisions.numbers[lines],
        decisions.allowed[lines],
    )
