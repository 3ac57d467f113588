"""What the network expects, found by letting it play on in the likeliest deals.

A deal is read only to turn a card up or to peek, so no seat plays as if it knew its own cards.
"""

import random
from typing import NamedTuple

from ..._engine.position import table_of
from ..._engine.table import MAY_BID
from ..._engine.turn import step
from ...deduction import Beliefs
from ...deduction._beliefs import sample_deal
from .._network.inputs import card_odds, facts_at
from .._network.model import Evaluation


class Forecast(NamedTuple):
    """How one player should end the round."""

    tricks: float
    hit_chance: float


def forecasts(beliefs: Beliefs) -> list[Forecast]:
    """The network's prediction for each player, at their next choice of a card."""
    table, odds = table_of(beliefs.view), card_odds(beliefs)
    deal, players = sample_deal(beliefs, random.Random(0)), range(table.round.rules.players)
    found: dict[int | None, Forecast] = {}
    while len(found) < len(players):
        if result := table.result:
            return [Forecast(result.tricks_won[p], result.hit[p]) for p in players]
        action = table.legal[0]
        if table.phase is not MAY_BID and len(table.legal) > 1:
            evaluation = Evaluation(facts_at(table, odds))
            prediction, scores = evaluation.prediction(), evaluation.scores()
            player = table.round.variant.controllers[table.seat]
            tricks = table.tricks_won[player] + prediction.tricks
            found.setdefault(player, Forecast(tricks, prediction.hit_chance))
            action = table.legal[scores.index(max(scores))]
        table = step(table, action, deal)
    return [found[player] for player in players]
