"""What a bot is, the simplest one, and a game between bots."""

import random
from collections.abc import Callable, Sequence
from typing import TypeAlias

from .. import Action, State, View, apply, arrange, hands_to_sort, legal_actions, view_for
from .._engine.game import check_state
from .._engine.legality import validate_turn
from .._engine.position import table_of
from .._engine.views import check_view
from .._support.arguments import check_rng, wrong_type
from .._support.errors import bad_argument

Bot: TypeAlias = Callable[[View, random.Random], Action]
"""Chooses an action from the view of the player to act, drawing only on the given generator."""


def choices(view: View) -> tuple[Action, ...]:
    """What a bot may choose from; an `IllegalActionError` if it is not the viewer's turn."""
    check_view(view)
    validate_turn(table_of(view), view.player)
    return legal_actions(view)


def random_bot(view: View, rng: random.Random) -> Action:
    """Any legal action, each as likely as the next.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar.bots import random_bot
    >>> random_bot(xy.view_for(xy.new_game(4, seed=1), 0), random.Random(0))
    Play(slot=...)
    """
    check_rng(rng)
    return rng.choice(choices(view))


def check_bot(name: str, bot: object) -> None:
    """Refuse anything but a bot, such as `SearchBot` for `SearchBot()`."""
    if not callable(bot) or isinstance(bot, type):
        raise wrong_type(name, "a function of a view and an rng", bot)


def check_bots(
    bots: Sequence[Bot | None], players: int | None = None, people: bool = False
) -> None:
    """Refuse anything but a bot for each player, or `None` for one if `people` may play."""
    if not isinstance(bots, Sequence):
        raise wrong_type("bots", "a sequence with a bot for each player", bots)
    for number, bot in enumerate(bots):
        if bot is not None or not people:
            check_bot(f"bots[{number}]", bot)
    if players is not None and len(bots) != players:
        raise bad_argument("bots", f"has {len(bots)}; give {players} bots, one for each player")


def play_out(state: State, bots: Sequence[Bot | None], rng: random.Random) -> State:
    """The game once `bots[player]` has chosen for each player, for as long as one can.

    `None` is a person, so it stops at their turn, or while a row waits for them to sort it. A bot
    leaves the rows that it sorts as they were dealt.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar.bots import play_out, random_bot
    >>> play_out(xy.new_game(3), [random_bot, random_bot, None], random.Random()).to_act
    2
    """
    check_state(state)
    check_bots(bots, state.rules.players, people=True)
    check_rng(rng)
    while (player := state.to_act) is not None:
        if state.is_sorting:
            state = _with_bots_rows_arranged(state, bots)
        if state.is_sorting or (bot := bots[player]) is None:
            break
        try:
            state = apply(state, bot(view_for(state, player), rng))
        except Exception as error:
            error.add_note(f"from the bot of player {player}, at ply {state.ply}")
            raise
    return state


def _with_bots_rows_arranged(state: State, bots: Sequence[Bot | None]) -> State:
    for player, bot in enumerate(bots):
        if bot is not None:
            for seat, hand in hands_to_sort(state, player).items():
                state = arrange(state, seat, hand, player=player)
    return state
