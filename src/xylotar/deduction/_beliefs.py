"""Odds and samples, read off the lattice."""

import random
from collections.abc import Mapping
from functools import cached_property
from typing import SupportsIndex, final

import attrs

from .. import Card, Deal, State, View
from .._engine.game import state_at
from .._engine.position import table_of
from .._engine.views import check_view
from .._rulebook.cards import CARDS
from .._support.arguments import check_rng, integer_up_to
from .._support.values import Value
from ._lattice import Stage, lattice


def deduce(view: View) -> "Beliefs":
    """What the viewer can work out about this round's cards.

    >>> import xylotar as xy
    >>> from xylotar.deduction import deduce
    >>> beliefs = deduce(xy.view_for(xy.new_game(4, seed=1), 0))
    >>> {value: round(chance, 2) for value, chance in beliefs.odds(seat=0, slot=4).items()}
    {6: 0.52, 5: 0.48}
    """
    check_view(view)
    return Beliefs(view, *lattice(view.rules, view.rows))


@final
@attrs.frozen(repr=False)
class Beliefs(Value):
    """What a viewer can work out about the hidden cards, as `deduce` gives it.

    `count` is how many deals fit the `view`. The odds are exact for a fair shuffle, and they ignore
    what other players' choices might signal.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar.deduction import deduce
    >>> view = xy.view_for(xy.new_game(4, seed=1), 0)
    >>> world = deduce(view).sample(random.Random(0))
    >>> xy.view_for(world, 0) == view
    True
    """

    view: View
    _stages: list[Stage] = attrs.field(eq=False)
    count: int
    """How many deals fit the view. They are not all equally likely."""

    def odds(self, seat: SupportsIndex, slot: SupportsIndex) -> Mapping[int, float]:
        """The chance of each value that this card could have, from the highest value down."""
        row = self._odds[integer_up_to("seat", seat, len(self._odds) - 1)]
        return dict(row[integer_up_to("slot", slot, len(row) - 1)])

    def sample(self, rng: random.Random) -> State:
        """A game that gives this same view, drawn with these odds. `rng` seeds later rounds.

        Its revision is 0, so a search need not know of undos.
        """
        check_rng(rng)
        deal = self._sample_deal(rng)
        seed = f"{rng.getrandbits(128):032x}"
        return state_at(table_of(self.view), (*self._past_deals, deal), seed)

    def __repr__(self) -> str:
        return f"<Beliefs player={self.view.player} ply={self.view.ply} count={self.count}>"

    def _sample_deal(self, rng: random.Random) -> Deal:
        """Each deal holds as many tickets as its weight. Draw one, and walk to its holder."""
        node, first = (0,) * len(self.view.rows), self._stages[0]
        ticket = rng.randrange(sum([w * first.weight_after[to] for to, w in first.edges[node]]))
        rows: list[tuple[Card | None, ...]] = [()] * len(node)
        for (_, edges, weight_after), cards in zip(self._stages, self._cards, strict=True):
            before = node
            for node, weight in edges[before]:
                if ticket < (tickets := weight * weight_after[node]):
                    break
                ticket -= tickets
            ticket //= weight
            for seat, end in enumerate(node):
                rows[seat] += cards[seat][before[seat] : end]
        return tuple(rows)  # type: ignore[arg-type]  # No path gives a color a value that it lacks.

    @cached_property
    def _cards(self) -> list[list[tuple[Card | None, ...]]]:
        """By stage, seat and slot: the card that lies there if it has the stage's value."""
        suits = [[CARDS[slot.color] for slot in row] for row in self.view.rows]
        return [
            [tuple([suit[value] if value < len(suit) else None for suit in row]) for row in suits]
            for value, _, _ in self._stages
        ]

    @cached_property
    def _past_deals(self) -> tuple[Deal, ...]:
        return table_of(self.view).past_deals()

    @cached_property
    def _odds(self) -> list[list[dict[int, float]]]:
        """A card has a value if its row's count passes it in that stage. The sums are exact."""
        rows = self.view.rows
        odds: list[list[dict[int, float]]] = [[{} for _ in row] for row in rows]
        passed_before = [[0] * len(row) for row in rows]
        weight_before = {(0,) * len(rows): 1}
        for value, edges, weight_after in self._stages:
            reached = dict.fromkeys(weight_after, 0)
            for node, before in weight_before.items():
                for to, weight in edges.get(node, ()):
                    reached[to] += before * weight
            weight_before = reached
            through = [(node, weight * weight_after[node]) for node, weight in reached.items()]
            total = sum([weight for _, weight in through])
            for seat, earlier in enumerate(passed_before):
                stops = [0] * (len(earlier) + 1)
                for node, weight in through:
                    stops[node[seat]] += weight
                passed = total
                for slot in range(len(earlier)):
                    if not (passed := passed - stops[slot]):
                        break
                    if passed > earlier[slot]:
                        odds[seat][slot][value] = (passed - earlier[slot]) / total
                        earlier[slot] = passed
        return odds


def all_odds(beliefs: Beliefs) -> list[list[dict[int, float]]]:
    """Every card's odds, by seat and slot. They are not copies, so leave them unchanged."""
    return beliefs._odds


def sample_deal(beliefs: Beliefs, rng: random.Random) -> Deal:
    """The cards of `beliefs.sample`, without the game around them."""
    return beliefs._sample_deal(rng)
