"""What the network expects, found by letting it play on in deals that fit a view.

A deal is read only to turn a card up or to peek, so no seat plays as if it knew its own cards.
Deals are drawn with a fixed seed, so that a view always gets the same ones.
"""

import random
from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from ... import Action, Phase, RoundResult
from ..._engine.position import table_of
from ..._engine.turn import step
from ..._engine.views import view_at
from ..._support.slot_sets import slots_in
from ...deduction import Beliefs, deduce
from ...deduction._beliefs import all_odds, sample_deal
from .._network.inputs import CardOdds, card_odds, facts_at, situation
from .._network.model import Evaluation

DRAWN_DEALS, PLAYED_DEALS = 32, 3  # Of so many that are drawn, the commonest are played out.


class Forecast(NamedTuple):
    """How one player should end the round."""

    tricks: float
    hit_chance: float
    bids: set[int]  # the values that their bid has, or could have


def forecasts(beliefs: Beliefs) -> list[Forecast]:
    """The network's prediction for each player, at their next choice.

    It knows only how to judge a choice, so the round goes on until everyone has had one.
    """
    table, odds = table_of(beliefs.view), card_odds(beliefs)
    deal, players = sample_deal(beliefs, random.Random(0)), range(table.round.rules.players)
    slots = [[bid.slot] if (bid := table.bids[p]) else slots_in(table.down[p]) for p in players]
    bids = [{value for slot in slots[p] for value in beliefs.odds(p, slot)} for p in players]
    found: dict[int, tuple[float, float]] = {}
    while len(found) < len(players) and not table.result:
        action = table.legal[0]  # If a peek is on offer, this passes. A bid can wait a turn.
        if table.phase is not Phase.MAY_BID and len(table.legal) > 1:
            evaluation = Evaluation(facts_at(table, odds))
            prediction, scores = evaluation.prediction(), evaluation.scores()
            player = table.round.variant.controllers[table.seat]
            tricks = table.tricks_won[player] + prediction.tricks
            found.setdefault(player, (tricks, prediction.hit_chance))
            action = table.legal[scores.index(max(scores))]
        table = step(table, action, deal)
    if result := table.result:
        found = {p: (result.tricks_won[p], result.hit[p]) for p in players} | found
    return [Forecast(*found[player], bids[player]) for player in players]


def endings(beliefs: Beliefs) -> Iterator[tuple[RoundResult, float]]:
    """How the network ends the round in the likeliest deals, with weights that add up to 1."""
    start, rng = table_of(beliefs.view), random.Random(0)
    drawn = Counter([sample_deal(beliefs, rng) for _ in range(DRAWN_DEALS)])
    deals = dict(drawn.most_common(PLAYED_DEALS))
    public = all_odds(deduce(view_at(start, None, next(iter(deals)))))
    unsure = [(s, n) for s, row in enumerate(public) for n, card in enumerate(row) if len(card) > 1]
    chosen: dict[Hashable, Action] = {}  # Two deals are played alike until a card tells them apart.
    for deal, count in deals.items():
        table, odds = start, dict[Hashable, CardOdds]()
        while not table.result:
            if len(table.legal) == 1:
                table = step(table, table.legal[0], deal)
                continue
            view = view_at(table, table.to_act, deal)
            seen = tuple([view.rows[seat][slot].value for seat, slot in unsure])
            known = situation(table, range(view.rules.players)), seen
            if known not in chosen:
                if seen not in odds:  # Deducing is slow, and no other card can change the odds.
                    odds[seen] = card_odds(deduce(view))
                scores = Evaluation(facts_at(table, odds[seen])).scores()
                chosen[known] = table.legal[scores.index(max(scores))]
            table = step(table, chosen[known], deal)
        yield table.result, count / sum(deals.values())
