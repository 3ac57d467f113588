"""What a search reports: an estimate for an action, and a verdict on a past decision."""

from collections.abc import Mapping, Sequence
from math import fsum, hypot, sqrt
from typing import final

import attrs

from .. import Action
from ._simulation import Outcome

# Points by which the network is allowed to misjudge one action against another. More simulations
# do not average that away, and without it a review would be sure of losses that are not there.
PREDICTION_ERROR = 0.2


@final
@attrs.frozen
class Estimate:
    """The points and the chance of a hit this round, if everyone goes on like `policy_bot`.

    `standard_error` is that of `points`, from the luck of the simulations. It is `None` for one.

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
    standard_error: float | None = None
    is_close: bool = False


@final
@attrs.frozen
class Decision:
    """The verdict on the action that a player took after `ply` actions.

    `best` had the most expected points, and `played` had `loss` fewer. `standard_error` is that
    of `loss`, with an allowance for the network's own error, or `None` after one simulation each.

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
    is_mistake: bool = False


def estimate(outcomes: Sequence[Outcome], best: Sequence[Outcome]) -> Estimate:
    """What an action's simulations add up to, beside those of the `best` action."""
    points = [outcome.points for outcome in outcomes]
    hit_chance = mean([outcome.hit_chance for outcome in outcomes])
    gap, error = _gap(best, outcomes)
    is_close = error is None or gap <= max(0.1, 2 * error)
    return Estimate(mean(points), hit_chance, len(points), _standard_error(points), is_close)


def verdict(
    ply: int, played: Action, best: Action, outcomes: Mapping[Action, Sequence[Outcome]]
) -> Decision:
    """Compare `played` with the `best` action."""
    gap, error = _gap(outcomes[best], outcomes[played])
    is_mistake = error is not None and gap > max(0.5, 2 * error)
    return Decision(ply, played, best, max(0.0, gap), error, is_mistake)


def _gap(best: Sequence[Outcome], other: Sequence[Outcome]) -> tuple[float, float | None]:
    gaps = [ours.lead - theirs.lead for ours, theirs in zip(best, other, strict=True)]
    error = _standard_error(gaps)
    all_scored = all(outcome.is_scored for outcome in (*best, *other))
    if error is not None and best is not other and not all_scored:
        error = hypot(error, PREDICTION_ERROR)
    return mean(gaps), error


def mean(numbers: Sequence[float]) -> float:
    """The mean, which for equal numbers is exactly that number."""
    return numbers[0] + fsum([number - numbers[0] for number in numbers]) / len(numbers)


def _standard_error(numbers: Sequence[float]) -> float | None:
    if len(numbers) < 2:
        return None
    middle = mean(numbers)
    variance = fsum([(number - middle) ** 2 for number in numbers]) / (len(numbers) - 1)
    return sqrt(variance / len(numbers))
