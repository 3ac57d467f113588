"""What a bot is, the simplest one, and a game between bots."""

import random
from collections.abc import Callable, Sequence
from typing import TypeAlias

from .. import Action, State, View, apply, legal_actions, view_for
from .._core.arguments import wrong_type
from .._core.game import table_of
from .._core.legality import turn_refusal

Bot: TypeAlias = Callable[[View, random.Random], Action]
"""Chooses an action from the view of the player to act, drawing only on the given generator."""


def choices(view: View) -> tuple[Action, ...]:
    """What a bot may choose from; an `IllegalActionError` if it is not the viewer's turn."""
    if not isinstance(view, View):
        raise wrong_type("view", "a View from view_for", view)
    if error := turn_refusal(view._table, view.player, view.ply):
        raise error
    return legal_actions(view)


def random_bot(view: View, rng: random.Random) -> Action:
    """Any legal action, each as likely as the next."""
    return rng.choice(choices(view))


def play_out(state: State, bots: Sequence[Bot], rng: random.Random) -> State:
    """The finished game, with `bots[player]` choosing for each player from `state` on."""
    players = table_of(state).round.rules.players
    if len(bots) != players:
        raise ValueError(f"give {players} bots, one for each player, not {len(bots)}")
    while (player := state.to_act) is not None:
        state = apply(state, bots[player](view_for(state, player), rng))
    return state
