"""A player that tries its actions in sampled worlds, and plays each round out."""

import math
import random
from collections.abc import Sequence
from numbers import Real
from statistics import fmean
from time import perf_counter
from typing import SupportsIndex, final

import attrs

from .. import Action, Deal, RoundResult, View
from .._core.internal import (
    PASS,
    PLAY,
    Table,
    check_rng,
    integer,
    legal_at,
    step,
    table_of,
    wrong_type,
)
from ..deduction import deduce
from ..deduction.internal import sample_deal
from ._heuristic import choose, too_early
from ._hunch import Hunch
from ._play import choices

USUAL_SIMULATIONS = 300
# With more cards left than this the search passes. Simulations undervalue waiting, since in them it
# is the heuristic that makes the later bid.
EARLY = 7
RIVALRY = 0.7  # What a point for the average opponent costs, in points of one's own.
WHIM = 0.25  # How often a simulated opponent plays at random. Without it the search is too sure.
TRUST = 1.5  # The heuristic's choice is given this many points, over the root of the simulations.


@final
@attrs.frozen
class Estimate:
    """The points and the chance of a hit this round, if the player goes on like the heuristic."""

    points: float
    hit_chance: float
    simulations: int


def _to_simulations(value: SupportsIndex | None) -> int | None:
    count = None if value is None else integer("simulations", value)
    if count is not None and count < 1:
        raise ValueError(f"simulations must be 1 or more, not {count}")
    return count


def _to_seconds(value: float | None) -> float | None:
    if value is not None and (isinstance(value, bool) or not isinstance(value, Real)):
        raise wrong_type("seconds", "a number or None", value)
    if value is not None and not 0 < value < math.inf:
        raise ValueError(f"seconds must be more than 0 and finite, not {value}")
    return value


@final
@attrs.frozen(kw_only=True)
class SearchBot:
    """A bot with a budget for each decision: `simulations`, `seconds`, or whichever ends first.

    A simulation plays one round out. Without `seconds` the choice is repeatable. With neither
    budget it is 300 simulations.
    """

    simulations: int | None = attrs.field(default=None, converter=_to_simulations)
    seconds: float | None = attrs.field(default=None, converter=_to_seconds)

    def __attrs_post_init__(self) -> None:
        if self.simulations is None and self.seconds is None:
            object.__setattr__(self, "simulations", USUAL_SIMULATIONS)

    def __call__(self, view: View, rng: random.Random) -> Action:
        """The action that does best against the other players."""
        legal = choices(view)
        check_rng(rng)
        if len(legal) == 1 or too_early(table_of(view), EARLY):
            return legal[0]
        return _Search(self, view, rng).ranking()[0]

    def analyze(self, view: View, rng: random.Random) -> dict[Action, Estimate]:
        """An estimate for each legal action, with the one that the search prefers first.

        Each action gets one simulation even if that passes the budget. The better ones get most.
        """
        legal = choices(view)
        check_rng(rng)
        search = _Search(self, view, rng)
        search.try_each(legal, share=math.inf)
        return {action: search.estimate(action) for action in search.ranking()}


class _Search:
    """The simulations of one decision, and its budget."""

    def __init__(self, bot: SearchBot, view: View, rng: random.Random) -> None:
        self.start, self.seconds = perf_counter(), bot.seconds or math.inf
        self.most = bot.simulations or math.inf
        self.used, self.rng, self.table = 0, rng, table_of(view)
        self.player = view.rules.controller(self.table.seat)
        self.beliefs = deduce(view)
        self.hunch = Hunch(self.beliefs)
        seat = self.table.seat
        self.usual = choose(self.hunch, self.table, view.tricks_won[seat], view.rows[seat])
        self.results: dict[Action, list[RoundResult]] = {action: [] for action in choices(view)}

    def ranking(self) -> list[Action]:
        """The actions, best first. After each equal share of the budget the weaker half drops."""
        actions, left = list(self.results), len(self.results)
        stages = (left - 1).bit_length() or 1
        for stage in range(1, stages + 1):
            while self.try_each(actions[:left], share=stage / stages):
                pass
            actions[:left] = sorted(actions[:left], key=self._merit, reverse=True)
            left = (left + 1) // 2
        return actions

    def try_each(self, actions: Sequence[Action], share: float) -> bool:
        """Simulate each action in one new world, unless that passes this share of the budget."""
        if self.used + len(actions) > self.most * share:
            return False
        deal, results = sample_deal(self.beliefs, self.rng), []
        whims = [[self._whim(seat) for _ in row] for seat, row in enumerate(deal)]
        for action in actions:
            if perf_counter() - self.start > self.seconds * share:
                return False
            results.append(play_round(self.hunch, step(self.table, action, deal), deal, whims))
            self.used += 1
        for action, result in zip(actions, results, strict=True):
            self.results[action].append(result)
        return True

    def estimate(self, action: Action) -> Estimate:
        results = self.results[action]
        points = fmean([result.points[self.player] for result in results])
        return Estimate(
            points, fmean([result.hit[self.player] for result in results]), len(results)
        )

    def _whim(self, seat: int) -> float | None:
        """If a seat strays from the heuristic in one trick, how far along its choices."""
        if self.table.round.layout.controllers[seat] == self.player:
            return None
        return draw if (draw := self.rng.random() / WHIM) < 1 else None

    def _merit(self, action: Action) -> float:
        if action is PASS and too_early(self.table, EARLY):
            return math.inf
        results, opponents = self.results[action], self.table.round.rules.players - 1
        own = sum([result.points[self.player] for result in results])
        others = sum([sum(result.points) for result in results]) - own
        count = len(results) or 1
        lead = (own - RIVALRY * others / opponents) / count
        return lead + TRUST * (action == self.usual) / math.sqrt(count)


def play_round(
    hunch: Hunch, table: Table, deal: Deal, whims: list[list[float | None]]
) -> RoundResult:
    """Finish the round. Choices come from `hunch`, so no seat knows a card before it peeks."""
    won, counted = [0] * len(deal), 0
    while not table.result:
        for trick in table.tricks[counted:]:
            won[trick.winner] += 1
            counted += 1
        seat = table.seat
        if table.phase is PLAY and (whim := whims[seat][counted]) is not None:
            legal = legal_at(table)
            action = legal[int(whim * len(legal))]
        else:
            action = choose(hunch, table, won[seat], deal[seat])
        table = step(table, action, deal)
    return table.result
