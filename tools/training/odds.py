"""The exact odds of `xylotar.deduction`, compiled.

The graph of all deals is built once for a round, and pruned as cards are turned up. A node holds,
in four bits for each seat, how many of its cards have a value so far. An edge gives the next lower
value to a set of cards.
"""

import numpy as np
from numpy.typing import NDArray

from .compiling import Record, compiled, count

VALUES = 11
MOST_EDGES = 100_000
NODES = 1 << 20
EDGE = np.dtype(
    [("cards", "i8"), ("weight", "f8"), ("start", "i4"), ("end", "i4"), ("value", "i8")], align=True
)
Floats = NDArray[np.float64]


@compiled
def build(game: Record, edges: Record, flow: Floats) -> None:
    """Write the edges that fit the backs, from the highest value down."""
    nodes, game.edge_count = [0], 0
    for value in range(VALUES - 1, -1, -1):
        # The colors are numbered from the longest, so these are the first few.
        wanted = (1 << min(8, VALUES - value)) - 1 & game.colors_in_play
        reached = nodes[:0]
        ways = [(0, 0, 0, 1.0)]
        for node in nodes:
            ways.clear()
            ways.append((0, node, 0, 1.0))
            for seat in range(game.seats):
                _extend(game, ways, seat, node >> 4 * seat & 15, wanted)
            for colors, end, cards, weight in ways:
                if colors == wanted and wanted:
                    if game.edge_count == MOST_EDGES:
                        raise OverflowError("this deal needs more than MOST_EDGES")
                    edge = edges[game.edge_count]
                    edge.cards, edge.weight, edge.value = cards, weight, value
                    edge.start, edge.end = node, end
                    game.edge_count += 1
                    if not flow[end, 0]:
                        flow[end, 0] = 1
                        reached.append(end)
        for node in reached:
            flow[node, 0] = 0
        if wanted:
            nodes = reached


@compiled
def _extend(
    game: Record, ways: list[tuple[int, int, int, float]], seat: int, slot: int, wanted: int
) -> None:
    """Add each way of also taking a block of this seat's cards, from `slot` on."""
    for index in range(len(ways)):
        colors, end, cards, weight = ways[index]
        for size in range(1, game.row_length - slot + 1):
            card = seat * game.row_length + slot + size - 1
            color = 1 << game.colors[card]
            if color & colors or not color & wanted:
                break
            colors, end, cards = colors | color, end + (1 << 4 * seat), cards | 1 << card
            weight /= size  # A block of n equal values lies in this order once in n! times.
            ways.append((colors, end, cards, weight))


@compiled
def weigh(game: Record, edges: Record, seen: int, flow: Floats, through: Floats) -> None:
    """Set `through` to each edge's chance of being in the deal, given the `seen` cards' values.

    `flow` is room for the weight before and after each node. It is left as zeros.
    """
    last = game.edge_count - 1
    flow[0, 0] = flow[edges[last].end, 1] = 1
    for index in range(last + 1):
        edge = edges[index]
        fits = seen & game.by_value[edge.value] & ~edge.cards == 0
        through[index] = edge.weight * fits
        flow[edge.end, 0] += flow[edge.start, 0] * through[index]
    total = flow[edges[last].end, 0]
    for index in range(last, -1, -1):
        edge = edges[index]
        after = through[index] * flow[edge.end, 1]
        flow[edge.start, 1] += after
        through[index] = flow[edge.start, 0] * after / total
    flow[0, 0] = flow[0, 1] = 0
    for index in range(last + 1):
        flow[edges[index].end, 0] = flow[edges[index].end, 1] = 0


@compiled
def work_out(game: Record, edges: Record, seen: int, flow: Floats, odds: Floats) -> None:
    """Set `odds[card, value]` for a viewer who has `seen` these cards besides the public ones."""
    through = np.empty(game.edge_count)
    if game.edge_count > VALUES:
        weigh(game, edges, game.public, flow, through)
        kept = 0
        for index in range(game.edge_count):
            if through[index]:
                edges[kept], through[kept] = edges[index], through[index]
                kept += 1
        game.edge_count = kept
    if seen & ~game.public or len(through) <= VALUES:
        weigh(game, edges, game.public | seen, flow, through)
    odds[:] = 0
    for index in range(game.edge_count):
        cards = edges[index].cards & ~game.public
        while cards:
            odds[count((cards & -cards) - 1), edges[index].value] += through[index]
            cards &= cards - 1
