"""The chart of a finished game: after which moves it has a point, and where the game turned."""

from collections.abc import Iterable, Sequence

import xylotar as xy

from .advice import Chances

WELL_AHEAD = 2 / 3  # A gain beyond this chance only confirms a game, and does not turn it.


def plies_by_round(events: Iterable[xy.Event]) -> list[list[int]]:
    """The first deal, and the end of each trick. A round's end is also the next one's deal."""
    rounds: list[list[int]] = []
    for event in events:
        if isinstance(event, xy.Dealt):
            rounds.append([] if rounds else [event.ply])
        elif isinstance(event, xy.TrickWon):
            rounds[-1].append(event.ply)
    return rounds


def turning_point(points: Sequence[Chances], winners: Sequence[int]) -> int:
    """The first winner's largest gain that was never given back, and after which no loser led."""
    line = [chances[winners[0]] for chances in points]
    leaders = [chances.index(max(chances)) for chances in points]
    behind = [point for point, leader in enumerate(leaders) if leader not in winners]

    def lasting_gain(point: int) -> float:
        return min(WELL_AHEAD, *line[point:]) - line[point - 1]

    return max(range(max(behind, default=0) + 1, len(line)), key=lasting_gain)
