"""The game as text: the library's record, with a line under each trick that a stand-in was in."""

from collections import deque

import xylotar as xy
from xylotar import render

from .tables import Table


def record(table: Table, player: int | None) -> str:
    events, view = table.news(player, since=0)
    names = table.settings.names()
    tricks = deque[list[str]]([[]])  # For each, what stand-ins did in it.
    for event in events:
        if table.is_by_stand_in(event):
            tricks[-1].append(render.describe(event, view.rules, names))
        elif isinstance(event, xy.TrickWon):
            tricks.append([])

    lines, number = [], 1
    for line in render.record(view, names).splitlines():
        lines.append(line)
        if line.startswith(f"{number:2}. "):
            number = number % view.rules.tricks_per_round + 1
            if moves := tricks.popleft():
                lines.append(f"    * A stand-in chose this: {' '.join(moves)}")
    return "\n".join(lines)
