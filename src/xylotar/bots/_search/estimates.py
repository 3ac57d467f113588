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
    """What an action is expected to bring this round, if everyone goes on like `policy_bot`.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar.bots import SearchBot
    >>> view = xy.view_for(xy.new_game(4, seed=1), 0)
    >>> SearchBot(simulations=28).analyze(view, random.Random(0))[xy.Play(3)]
    Estimate(points=..., hit_chance=0..., simulations=2, standard_error=..., is_sure_win=False)
    """

    points: float
    """The player's own points."""
    hit_chance: float
    """The chance that the player hits their bid."""
    simulations: int
    """How many simulations the figures come from. An action that is plainly worse gets few."""
    standard_error: float | None
    """That of `points`, from luck and the network's own error; `None` after one simulation."""
    is_close: bool
    """It may be as good as the preferred action: the gap is small, and could be luck.

    It is true of the preferred action too.
    """
    lead: float
    """The points expected over the average opponent: the main thing that the search goes by.

    It trails the preferred action's by their gap in the deals that both were tried in.
    """
    trick_chance: float
    """The chance that the player's own seat, and not their ghost, takes the trick in play."""
    is_sure_win: bool
    """It is proved to win the game, if the player goes on rightly, whatever the others do.

    A shared win counts only when no action is proved to win outright.
    """


@final
@attrs.frozen
class Decision:
    """The verdict on the action that a player took after `ply` actions.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar.bots import SearchBot
    >>> view = xy.view_for(xy.apply(xy.new_game(4, seed=1), xy.Play(3)), 0)
    >>> SearchBot(simulations=28).review(view, random.Random(0))
    (Decision(ply=0, played=Play(slot=3), best=Play(slot=...), loss=..., gave_up_win=False),)
    """

    ply: int
    played: Action
    best: Action
    """The action that a hint would prefer."""
    loss: float
    """How many points `played` gave up against the average opponent. It is never below 0."""
    standard_error: float | None
    """That of `loss`, allowing for the network's own error; `None` after one simulation each."""
    is_mistake: bool
    """It gave up a win, or its loss is large and sure enough to show. A sure win never is one."""
    gave_up_win: bool
    """`best` is proved to be a sure win, and `played` not to be. The `loss` may still be 0."""


class Gap(NamedTuple):
    """How far one action trails another, taken deal by deal so that the cards' luck cancels."""

    size: float
    standard_error: float | None
    doubt: float  # what luck and the network's own error could account for, 19 times in 20

    def exceeds(self, points: float) -> bool:
        """Whether it is larger than this, and larger than its doubt."""
        return self.size > max(points, self.doubt)


def gap(gaps: Sequence[float], *, is_predicted: bool) -> Gap:
    """What the gaps between two actions in several deals add up to."""
    if (luck := standard_error(gaps)) is None:
        return Gap(gaps[0], None, inf)
    allowance = PREDICTION_ERROR if is_predicted else 0
    doubt = hypot(student(len(gaps) - 1) * luck, 2 * allowance)
    return Gap(mean(gaps), hypot(luck, allowance), doubt)


def estimate(
    outcomes: Sequence[Outcome],
    bests: Sequence[Outcome],
    *,
    allowance: float,
    is_close: bool,
    is_sure_win: bool,
) -> Estimate:
    """What an action's simulations add up to, beside those of the best, which may be more.

    `allowance` is for luck that they do not show.
    """
    points = [outcome.points for outcome in outcomes]
    behind = [best.lead - own.lead for best, own in zip(bests, outcomes, strict=False)]
    luck, misjudged = standard_error(points), mean([outcome.error for outcome in outcomes])
    return Estimate(
        points=mean(points),
        hit_chance=mean([outcome.hit_chance for outcome in outcomes]),
        simulations=len(outcomes),
        standard_error=None if luck is None else hypot(luck, allowance, misjudged),
        is_close=is_close,
        lead=mean([best.lead for best in bests]) - mean(behind),
        trick_chance=sum([outcome.took_trick for outcome in outcomes]) / len(outcomes),
        is_sure_win=is_sure_win,
    )


def mean(numbers: Sequence[float]) -> float:
    """The mean, which for equal numbers is exactly that number."""
    if len(numbers) == 1:  # A search that is out of time has many of these.
        return numbers[0]
    return numbers[0] + fsum([number - numbers[0] for number in numbers]) / len(numbers)


def standard_error(numbers: Sequence[float]) -> float | None:
    """That of the mean; `None` for one number."""
    if len(numbers) < 2:
        return None
    middle = mean(numbers)
    variance = fsum([(number - middle) ** 2 for number in numbers]) / (len(numbers) - 1)
    return sqrt(variance / len(numbers))


def student(freedom: int) -> float:
    """Student's t at 97.5%, by a series that is within 2%."""
    return sum([term / freedom**n for n, term in enumerate((1.96, 2.37, 2.82, 2.56, 3.0))])
