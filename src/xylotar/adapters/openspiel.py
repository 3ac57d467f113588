"""Importing this registers the OpenSpiel game "python_xylotar". Needs the `openspiel` extra.

Each round opens with a chance node for every card, which picks it evenly from those not yet dealt.
That is a fair shuffle, and the core makes rows of it as it does of its own.
"""

import random
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, get_args

import attrs

from .. import Card, Deal, Rules, SetupError, State, View, apply, new_game, view_for
from .._engine.game import redeal
from .._engine.position import table_of
from .._engine.views import check_view
from .._rulebook.dealing import into_rows
from .._rulebook.options import variant_of
from .._rulebook.scoring import win_share
from .._rulebook.variant import PLAYER_COUNTS, TwoPlayer
from .._support.arguments import check_rng
from .._support.errors import needs_extra
from ..deduction import deduce
from . import encoding

with needs_extra("openspiel", __name__):
    import pyspiel

    from ._observers import Observer, PeekObserver

__all__ = ["XylotarGame", "XylotarState", "sample_state"]

_MOST_ROUNDS = 1000  # An information state has room for every round.
_DEFAULTS = {"players": 4, "rounds": 3, "max_extra_rounds": 2, "two_player": ""}
_TYPE = pyspiel.GameType(
    short_name="python_xylotar",
    long_name="Python Xylotar (unofficial)",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.CONSTANT_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    min_num_players=min(PLAYER_COUNTS),
    max_num_players=max(PLAYER_COUNTS),
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_beliefs = lru_cache(maxsize=8)(deduce)  # A search samples from one view many times.


class XylotarGame(pyspiel.Game):
    """Made by `pyspiel.load_game`. The winners share a return of 1.

    >>> import pyspiel
    >>> import xylotar.adapters.openspiel
    >>> pyspiel.load_game("python_xylotar", {"players": 3}).rules.players
    3
    """

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        params = {**_DEFAULTS, **(params or {})}
        if unknown := params.keys() - _DEFAULTS.keys():
            raise TypeError(f"{min(unknown)} is not one of the parameters: {', '.join(_DEFAULTS)}")
        if params["players"] == 2 and params["two_player"] not in get_args(TwoPlayer):
            message = "for two players add two_player=house: they play by a house rule"
            raise SetupError("bad_two_player", message)
        options: dict[str, Any] = params | {"two_player": params["two_player"] or None}
        self.rules = rules = Rules(**options)
        self._rounds = rules.rounds + params["max_extra_rounds"]
        if self._rounds > _MOST_ROUNDS:
            message = f"rounds and max_extra_rounds may add up to at most {_MOST_ROUNDS:,}"
            raise SetupError("bad_rounds", message)
        self._undealt = new_game(rules, seed=0)
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.ACTION_COUNT,
            max_chance_outcomes=len(rules.deck),
            num_players=rules.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=self._rounds * 2 * len(rules.deck),  # A card takes at most two actions.
        )
        super().__init__(_TYPE, info, params)

    def new_initial_state(self) -> "XylotarState":
        return XylotarState(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(self._rounds * len(self.rules.deck))

    def make_py_observer(
        self, iig_obs_type: Any = None, params: object = None
    ) -> Observer | PeekObserver:
        if isinstance(iig_obs_type, dict):  # Given no type, OpenSpiel passes the parameters first.
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError("python_xylotar's observers take no parameters")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if private and not kind.public_info and not kind.perfect_recall:
            return PeekObserver()
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("python_xylotar has no observer of this type")
        return Observer(self.rules, self._rounds if kind.perfect_recall else 0, private)

    def __reduce__(self) -> tuple[object, ...]:
        return XylotarGame, (self.get_parameters(),)


class XylotarState(pyspiel.State):
    """A moment of an OpenSpiel game. Its two fields are immutable, so a clone shares them.

    >>> from xylotar.adapters import openspiel
    >>> state = openspiel.XylotarGame().new_initial_state()
    >>> state.is_chance_node(), len(state.chance_outcomes())
    (True, 60)
    """

    def __init__(self, game: XylotarGame) -> None:
        super().__init__(game)
        # While chance deals, `_state` has placeholder cards, and `_dealt` has the real ones.
        self._state: State = game._undealt
        self._dealt: bytes | None = b""

    def view(self, player: int | None) -> View:
        """What `player` may know, for this library's bots; a `ValueError` at a chance node."""
        if self._dealt is not None:
            raise ValueError("there is no view while the cards are being dealt")
        return view_for(self._state, player)

    def current_player(self) -> int:
        if self._dealt is not None:
            return _CHANCE
        return _TERMINAL if (player := self._state.to_act) is None else player

    def is_terminal(self) -> bool:
        return self._state.is_over

    def returns(self) -> list[float]:
        return [win_share(self._state.winners, p) for p in range(self._state.rules.players)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each card still to be dealt, by its place in `rules.deck`."""
        if self._dealt is None:
            return []
        left = bytes(range(len(self._state.rules.deck))).translate(None, self._dealt)
        return [(card, 1 / len(left)) for card in left]

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> "XylotarState":
        """A state that the player cannot tell from this one, drawn with exactly its chance."""
        rng, view = random.Random(probability_sampler()), view_for(self._state, player_id)
        if self._dealt is None:
            return _sample(self.get_game(), view, rng)
        state = _replay(self.get_game(), table_of(view).past_deals(), view, rng)
        for card in rng.sample(range(len(view.rules.deck)), len(self._dealt)):
            state.apply_action(card)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return encoding.legal_indices(self._state)

    def _apply_action(self, action: int) -> None:
        state = self._state
        if self._dealt is None:
            self._state = apply(state, encoding.index_to_action(action))
            if self._state.round_number > state.round_number:
                self._dealt = b""
            return
        variant = variant_of(state.rules)
        if not 0 <= action < len(variant.deck) or action in self._dealt:
            raise ValueError(f"chance outcome {action} is not a card that is still to be dealt")
        self._dealt += bytes([action])
        if len(self._dealt) == len(variant.deck):
            self._state = redeal(state, into_rows(variant, [variant.deck[n] for n in self._dealt]))
            self._dealt = None

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return f"deal {self._state.rules.deck[action]}"
        return str(encoding.index_to_action(action))

    def __repr__(self) -> str:
        # OpenSpiel's own is `__str__`, which would put every card in a traceback's locals.
        return f"<XylotarState of {self._state!r}>"

    def __str__(self) -> str:
        """Everything, hidden cards included, as OpenSpiel expects."""
        deck, state = self._state.rules.deck, self._state
        rows = state.deal if self._dealt is None else [[deck[card] for card in self._dealt]]
        lines = [f"round {state.round_number}, scores {state.scores}"]
        return "\n".join(lines + [", ".join(map(str, row)) for row in (*rows, state.history)])


def sample_state(view: View, rng: random.Random) -> XylotarState:
    """An OpenSpiel state that fits `view`, so that an OpenSpiel agent can play as a `Bot`.

    The game must cap its extra rounds, be led by player 0 at first, and leave alone the options
    that are no parameter of the OpenSpiel game. Otherwise this raises a `SetupError`.

    >>> import random
    >>> import xylotar as xy
    >>> from xylotar.adapters import openspiel
    >>> view = xy.view_for(xy.new_game(xy.Rules(4, max_extra_rounds=2)), 0)
    >>> openspiel.sample_state(view, random.Random()).view(0) == view
    True
    """
    check_view(view)
    check_rng(rng)
    rules = view.rules
    params = {name: getattr(rules, name) for name in _DEFAULTS}
    # Whatever option is no parameter, now or in a later release, makes these rules differ.
    if rules != Rules(**params) or rules.max_extra_rounds is None or table_of(view).first_leader():
        others = ", ".join(name for name in attrs.fields_dict(Rules) if name not in params)
        message = f"python_xylotar needs max_extra_rounds, leader=0, and the defaults of {others}"
        raise SetupError("not_in_openspiel", message)
    return _sample(XylotarGame(params | {"two_player": rules.two_player or ""}), view, rng)


def _sample(game: XylotarGame, view: View, rng: random.Random) -> XylotarState:
    return _replay(game, (*table_of(view).past_deals(), _beliefs(view).sample(rng).deal), view, rng)


def _replay(
    game: XylotarGame, deals: tuple[Deal, ...], view: View, rng: random.Random
) -> XylotarState:
    """Play the view's actions on these deals. OpenSpiel's own history can be set no other way."""
    state, actions = XylotarState(game), map(encoding.action_to_index, view.history)
    outcome = {card: number for number, card in enumerate(view.rules.deck)}
    for deal in deals:
        for row in deal:
            for card in _unsorted(row, rng):
                state.apply_action(outcome[card])
        while state._dealt is None and (action := next(actions, None)) is not None:
            state.apply_action(action)
    return state


def _unsorted(row: tuple[Card, ...], rng: random.Random) -> Iterator[Card]:
    """Evenly, an order in which this row could have been dealt: equal values keep theirs."""
    by_value = defaultdict[int, deque[Card]](deque)
    for card in row:
        by_value[card.value].append(card)
    return (by_value[card.value].popleft() for card in rng.sample(row, len(row)))


pyspiel.register_game(_TYPE, XylotarGame)
