"""What a search reports: an estimate for an action, and a verdict on a past decision."""

from collections.abc import Sequence
from math import fsum, hypot, inf, sqrt
from typing import NamedTuple, final

import attrs

from ... import Action
from .simulation import Outcome

# Points by which the network is allowed to misjudge one action against another. More simulations
# do not average that away, and without it a review would be sure of losses that are not there.
PREDICTION_ERROR = 0.2


@final
@attrs.frozen
class Estimate:
    """The points and the chance of a hit this round, if everyone goes on like `policy_bot`.

    `standard_error` is that of `points`, from the luck of the simulations. It is `None` for one.
    `is_close` says that the search cannot tell this action from the one that it prefers, and is
    true of that one too.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar.bots import SearchBot
    >>> view = xy.view_for(xy.new_game(4, seed=1), 0)
    >>> SearchBot(simulations=28).analyze(view, random.Random(0))[xy.Play(3)]
    Estimate(points=..., hit_chance=0..., simulations=2, standard_error=..., is_close=...)
    """

    points: float
    hit_chance: float
    simulations: int
    standard_error: float | None
    is_close: bool


@final
@attrs.frozen
class Decision:
    """The verdict on the action that a player took after `ply` actions.

    `best` is the action that a hint would prefer. `loss` is how many points `played` gave up
    against the average opponent, and is never below 0. `standard_error` is that of `loss`, with an
    allowance for the network's own error, or `None` after one simulation each. `is_mistake` says
    that the loss is large enough, and sure enough, to show, or that a sure win was thrown away.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar.bots import SearchBot
    >>> view = xy.view_for(xy.apply(xy.new_game(4, seed=1), xy.Play(3)), 0)
    >>> SearchBot(simulations=28).review(view, random.Random(0))
    (Decision(ply=0, played=Play(slot=3), best=Play(slot=...), loss=..., is_mistake=...),)
    """

    ply: int
    played: Action
    best: Action
    loss: float
    standard_error: float | None
    is_mistake: bool


class Gap(NamedTuple):
    """How far one action trails another, taken deal by deal so that the cards' luck cancels."""

    size: float
    standard_error: float | None
    doubt: float  # what luck and the network's own error could account for, 19 times in 20

    def exceeds(self, points: float) -> bool:
        """Whether it is larger than this, and larger than its doubt."""
        return self.size > max(points, self.doubt)


def gap(ahead: Sequence[float], behind: Sequence[float], *, is_predicted: bool) -> Gap:
    """The gap between two actions' figures in the same deals."""
    gaps = [first - second for first, second in zip(ahead, behind, strict=True)]
    if (luck := _standard_error(gaps)) is None:
        return Gap(gaps[0], None, inf)
    allowance = PREDICTION_ERROR if is_predicted else 0
    doubt = hypot(student(len(gaps) - 1) * luck, 2 * allowance)
    return Gap(mean(gaps), hypot(luck, allowance), doubt)


def estimate(outcomes: Sequence[Outcome], *, is_close: bool) -> Estimate:
    """What an action's simulations add up to."""
    points = [outcome.points for outcome in outcomes]
    hit_chance = mean([outcome.hit_chance for outcome in outcomes])
    return Estimate(mean(points), hit_chance, len(points), _standard_error(points), is_close)


def mean(numbers: Sequence[float]) -> float:
    """The mean, which for equal numbers is exactly that number."""
    return numbers[0] + fsum([number - numbers[0] for number in numbers]) / len(numbers)


def _standard_error(numbers: Sequence[float]) -> float | None:
    if len(numbers) < 2:
        return None
    middle = mean(numbers)
    variance = fsum([(number - middle) ** 2 for number in numbers]) / (len(numbers) - 1)
    return sqrt(variance / len(numbers))


def student(freedom: int) -> float:
    """Student's t at 97.5%, by a series that is within 2%."""
    return sum([term / freedom**n for n, term in enumerate((1.96, 2.37, 2.82, 2.56, 3.0))])
