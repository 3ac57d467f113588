"""Deduction at the start of a round, its worst moment: python -m tools.benchmarks.deduction"""

import random
import statistics
from collections.abc import Mapping

import xylotar as xy
from xylotar.deduction import deduce

from .timing import decisions, each, race, report


def all_odds(view: xy.View) -> list[Mapping[int, float]]:
    beliefs = deduce(view)
    return [beliefs.odds(s, n) for s, row in enumerate(view.rows) for n in range(len(row))]


def main() -> None:
    rows, rng = [], random.Random(0)
    for players in (3, 4, 5):
        views = [xy.view_for(xy.new_game(players, seed=seed), 0) for seed in range(101)]
        beliefs = [deduce(view) for view in views]
        contestants = {str(number): each(all_odds, [view]) for number, view in enumerate(views)}
        samples = each(lambda known: known.sample(rng), beliefs * 10)
        costs = race({**contestants, "sample": samples, "decision": decisions}, turns=7)
        unit, sample = costs.pop("decision"), costs.pop("sample")
        figures = statistics.median(costs.values()), max(costs.values()), sample
        deals = statistics.median(known.count for known in beliefs)
        rows.append(
            (str(players), f"{deals:,}", *(f"{x:,.0f} µs ({x / unit:,.0f})" for x in figures))
        )
    header = ("players", "deals that fit", "`deduce` and all odds", "the slowest deal", "a sample")
    report(header, rows)


if __name__ == "__main__":
    main()
