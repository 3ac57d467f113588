"""Every deal that fits some rows, as the paths through a small graph.

Go through the values from high to low. A *node* says how many cards of each row have been given a
value so far. An *edge* gives the next value to a block of further cards from each row, and the
blocks together hold each color that has this value exactly once. A path to the last node is a deal.
"""

from collections.abc import Sequence
from math import factorial
from typing import NamedTuple, TypeAlias

from .. import Color, Rules, Slot
from .._core.cards import COLOR_INDEX, TOP

Node: TypeAlias = tuple[int, ...]
Edge: TypeAlias = tuple[Node, int]
"""Where it leads, and its weight."""
_Block: TypeAlias = tuple[int, tuple[int], int]
"""Its colors as bits, the slot after its last, and in how many orders its cards could lie."""


class Layer(NamedTuple):
    """The edges that give out one value. Only those on a whole path are kept."""

    value: int
    edges: dict[Node, list[Edge]]
    weight_after: dict[Node, int]  # of all the ways to finish, from each node that edges lead to


def lattice(rules: Rules, rows: Sequence[Sequence[Slot]]) -> tuple[list[Layer], int]:
    """The layers from the highest value to 0, and how many deals fit.

    A deal's chance is in proportion to the product of its edges' weights. Equal values lie in
    random order, so a block of n cards has 1 chance in n! of showing the backs that it does.
    """
    bits = [[1 << COLOR_INDEX[slot.color] for slot in row] for row in rows]
    bounds = [_bounds(row) for row in rows]
    steps: list[tuple[int, dict[Node, list[Edge]]]] = []
    nodes = {(0,) * len(rows)}
    for value in range(TOP[rules.trump], -1, -1):
        colors = sum([1 << COLOR_INDEX[color] for color in rules.colors if TOP[color] >= value])
        blocks = [
            {at: _blocks(bits[seat], bounds[seat], at, value) for at in {n[seat] for n in nodes}}
            for seat in range(len(rows))
        ]
        edges = {node: _edges(node, blocks, colors) for node in nodes}
        steps.append((value, edges))
        nodes = {after for leaving in edges.values() for after, _ in leaving}

    # Back from the end: drop the dead ends, and add up what is left.
    layers: list[Layer] = []
    weights = paths = dict.fromkeys(nodes, 1)
    for value, edges in reversed(steps):
        kept = {node: [e for e in leaving if e[0] in paths] for node, leaving in edges.items()}
        kept = {node: leaving for node, leaving in kept.items() if leaving}
        layers.append(Layer(value, kept, weights))
        weights = {node: sum([w * weights[to] for to, w in out]) for node, out in kept.items()}
        paths = {node: sum([paths[to] for to, _ in out]) for node, out in kept.items()}
    return layers[::-1], sum(paths.values())


def _bounds(row: Sequence[Slot]) -> list[tuple[int, int]]:
    """The lowest and highest value that each slot could have, from this row alone."""
    lows, value, tied = [], 0, set[Color]()
    for slot in reversed(row):
        floor = max(value + (slot.color in tied), slot.value or 0)  # A color has each value once.
        tied = tied | {slot.color} if floor == value else {slot.color}
        lows.append(value := floor)
    highs = [TOP[slot.color] if slot.value is None else slot.value for slot in row]
    return list(zip(reversed(lows), highs, strict=True))


def _blocks(bits: list[int], bounds: list[tuple[int, int]], at: int, value: int) -> list[_Block]:
    """The runs of cards from slot `at` that could be all of this row's cards of `value`."""
    blocks, colors = [], 0
    for end in range(at, len(bits)):
        low, high = bounds[end]
        if low < value:
            blocks.append((colors, (end,), factorial(end - at)))
        if not low <= value <= high or colors & bits[end]:
            return blocks
        colors |= bits[end]
    return [*blocks, (colors, (len(bits),), factorial(len(bits) - at))]


def _edges(node: Node, blocks: list[dict[int, list[_Block]]], colors: int) -> list[Edge]:
    """The ways to take one block from each row so that each of `colors` is taken once."""
    ways: list[tuple[int, Node, int]] = [(0, (), factorial(colors.bit_count()))]
    for row, at in zip(blocks[:-1], node, strict=False):
        ways = [
            (taken | more, after + end, weight // orders)
            for more, end, orders in row[at]
            for taken, after, weight in ways
            if not taken & more
        ]
    return [
        (after + end, weight // orders)
        for more, end, orders in blocks[-1][node[-1]]
        for taken, after, weight in ways
        if taken ^ colors == more
    ]
