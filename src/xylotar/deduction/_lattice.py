"""Every deal that fits some rows, as the paths through a small graph.

Go through the values from high to low. A *node* says how many cards of each row have been given a
value so far. An *edge* gives the next value to a block of further cards from each row, and the
blocks together hold each color that has this value exactly once. A path to the last node is a deal.

Equal values lie in random order, so an edge's weight is divided by the number of orders that each
of its blocks could have. Weights are whole numbers, which keeps the odds exact.
"""

from collections.abc import Sequence
from itertools import chain
from math import factorial
from typing import NamedTuple, TypeAlias

from .. import Color, Rules, Slot
from .._rulebook.cards import COLOR_INDEX, TOP

Node: TypeAlias = tuple[int, ...]
Edge: TypeAlias = tuple[Node, int]
"""Where it leads, and its weight."""
_Card: TypeAlias = tuple[int, int]
"""Its color as a bit, and the values that it could have as bits."""
_Block: TypeAlias = tuple[int, tuple[int], int]
"""Its colors as bits, the slot after its last, and in how many orders its cards could lie."""


_BIT = {color: 1 << index for color, index in COLOR_INDEX.items()}


class Stage(NamedTuple):
    """The edges that give out one value. Only those on a whole path are kept."""

    value: int
    edges: dict[Node, list[Edge]]
    weight_after: dict[Node, int]  # of all the ways to finish, from each node that edges lead to


def lattice(rules: Rules, rows: Sequence[Sequence[Slot]]) -> tuple[list[Stage], int]:
    """The stages from the highest value to 0, and how many deals fit.

    A deal's chance is in proportion to the product of its edges' weights. Equal values lie in
    random order, so a block of n cards has 1 chance in n! of showing the backs that it does.
    """
    cards = _possible(rows)
    steps: list[tuple[int, dict[Node, list[Edge]]]] = []
    nodes = {(0,) * len(rows)}
    for value in range(TOP[rules.trump], -1, -1):
        blocks = [
            {at: _blocks(row, at, value) for at in set(starts)}
            for row, starts in zip(cards, zip(*nodes, strict=True), strict=False)
        ]
        colors = _colors_with(rules, value)
        edges = {node: _edges(node, blocks, colors) for node in nodes}
        steps.append((value, edges))
        nodes = {after for leaving in edges.values() for after, _ in leaving}

    # Back from the end: drop the dead ends, and add up what is left.
    stages: list[Stage] = []
    weights = paths = dict.fromkeys(nodes, 1)
    for value, edges in reversed(steps):
        kept = {node: [e for e in leaving if e[0] in paths] for node, leaving in edges.items()}
        kept = {node: leaving for node, leaving in kept.items() if leaving}
        stages.append(Stage(value, kept, weights))
        weights = {node: sum([w * weights[to] for to, w in out]) for node, out in kept.items()}
        paths = {node: sum([paths[to] for to, _ in out]) for node, out in kept.items()}
    return stages[::-1], sum(paths.values())


def fits(rules: Rules, rows: Sequence[Sequence[Slot]]) -> bool:
    """Whether any deal fits. It stops at the first path, so it is far quicker than `lattice`."""
    cards = _possible(rows)
    waiting = [(TOP[rules.trump], (0,) * len(rows))]
    tried = set(waiting)
    while waiting:
        value, node = waiting.pop()
        if value < 0:
            return True
        blocks = [{at: _blocks(row, at, value)} for row, at in zip(cards, node, strict=True)]
        for after, _ in _edges(node, blocks, _colors_with(rules, value)):
            if (further := (value - 1, after)) not in tried:
                tried.add(further)
                waiting.append(further)
    return False


def misplaced_slot(row: Sequence[Slot]) -> int | None:
    """The last slot whose card must be lower than those after it, if this row cannot be sorted."""
    (cards,) = _possible([row])
    return max([slot for slot, (_, values) in enumerate(cards) if not values], default=None)


def _colors_with(rules: Rules, value: int) -> int:
    """The colors that have a card of this value, as bits."""
    return sum([_BIT[color] for color in rules.colors if TOP[color] >= value])


def _possible(rows: Sequence[Sequence[Slot]]) -> list[list[_Card]]:
    """What each slot of each row could hold, going by that row and the cards seen anywhere."""
    unseen = {color: (2 << top) - 1 for color, top in TOP.items()}
    for slot in chain(*rows):
        if slot.value is not None:
            unseen[slot.color] &= ~(1 << slot.value)
    return [_cards(row, unseen) for row in rows]


def _cards(row: Sequence[Slot], unseen: dict[Color, int]) -> list[_Card]:
    """What each slot could hold, going up from the low end of this one row."""
    cards, lowest, tied = [], 1, 0
    for slot in reversed(row):
        color = _BIT[slot.color]
        values = unseen[slot.color] if slot.value is None else 1 << slot.value
        values &= -lowest << 1 if tied & color else -lowest  # A color has each value only once.
        tied = tied | color if values & lowest else color
        lowest = values & -values
        cards.append((color, values))
    return cards[::-1]


def _blocks(row: list[_Card], at: int, value: int) -> list[_Block]:
    """The runs of cards from slot `at` that could be all of this row's cards of `value`."""
    blocks, colors, this = [], 0, 1 << value
    for end in range(at, len(row)):
        color, values = row[end]
        if values & (this - 1):  # This card could be lower, so the run may stop before it.
            blocks.append((colors, (end,), factorial(end - at)))
        if not values & this or colors & color:
            return blocks
        colors |= color
    return [*blocks, (colors, (len(row),), factorial(len(row) - at))]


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
