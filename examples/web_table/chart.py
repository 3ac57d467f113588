"""The chart of a finished game: after which moves it has a point, and where the game turned."""

from collections.abc import Iterable, Sequence

import xylotar as xy

WELL_AHEAD = 0.75  # A gain beyond this chance only confirms a game, and does not turn it.


def plies_by_round(events: Iterable[xy.Event]) -> list[list[int]]:
    """The first deal, and the end of each trick. A round's end is also the next one's deal."""
    rounds: list[list[int]] = []
    for event in events:
        if isinstance(event, xy.Dealt):
            rounds.append([] if rounds else [event.ply])
        elif isinstance(event, xy.TrickWon):
            rounds[-1].append(event.ply)
    return rounds


def turning_point(line: Sequence[float]) -> int:
    """The point of a winner's line that brought the largest gain which was never given back."""

    def lasting_gain(point: int) -> float:
        return min(WELL_AHEAD, *line[point:]) - line[point - 1]

    return max(range(1, len(line)), key=lasting_gain)
