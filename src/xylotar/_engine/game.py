"""A whole game: the public table together with the hidden deal."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from typing import Any, SupportsIndex, final

import attrs

from .._rulebook.actions import Action, to_action
from .._rulebook.cards import Card, Deal
from .._rulebook.dealing import Secret, Unsorted, all_unsorted, check_deals, deal_for, to_seed
from .._rulebook.options import Rules, to_leader, to_rules, variant_of
from .._support.arguments import check_type, integer, integer_up_to, wrong_type
from .._support.secrecy import forgets_locals
from .history import next_round, table_at, tables_since
from .legality import validate, validate_moment, validate_turn
from .position import Position
from .table import Table, lay_out
from .turn import step


@final
@attrs.frozen(eq=False, repr=False, getstate_setstate=False, match_args=False)
class State(Position):
    """A game at one moment, with every hidden card. `new_game` makes one, and `apply` the next.

    Never show it to a player. Give them `view_for(state, player)` instead.

    >>> import xylotar as xy
    >>> xy.new_game(4)
    <State players=4 round=1 ply=0 phase=play to_act=0 scores=(0, 0, 0, 0)>
    """

    _secret: Secret

    @property
    def deal(self) -> Deal:
        """This round's cards, as `deal[seat][slot]`."""
        return self._secret.deal

    @property
    def seed(self) -> str:
        """What deals the rounds that were not supplied. Guard it like a password."""
        return self._secret.seed

    @property
    def revision(self) -> int:
        """How often the game has been taken back. It is no part of the position, or of `==`."""
        return self._secret.revision

    @property
    def is_sorting(self) -> bool:
        """Whether some row of this round is still to be arranged."""
        return self._table.is_sorting

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        # Past the supplied deals, equal seeds deal alike.
        rounds = range(1, max(len(self._secret.supplied), len(other._secret.supplied)) + 1)
        return self is other or (
            (self.ply, self.seed, self.rules) == (other.ply, other.seed, other.rules)
            and self._secret.unsorted == other._secret.unsorted
            and self._table.first_leader() == other._table.first_leader()
            and self.history == other.history
            and all(deal_of_round(self, n) == deal_of_round(other, n) for n in rounds)
        )

    def __hash__(self) -> int:
        return hash((self.seed, self.ply, self._table.down, self.tricks[-1:], self.deal[0]))

    def __repr__(self) -> str:
        return f"<State {self._summary()}>"

    def __dir__(self) -> list[str]:
        # Inspectors and debuggers print every attribute that is listed here.
        return [name for name in object.__dir__(self) if name not in ("deal", "seed")]

    def __reduce__(self) -> tuple[Callable[..., "State"], tuple[object, ...]]:
        secret, leader = self._secret, self._table.first_leader()
        setup = self.rules, self.seed, leader, secret.supplied, secret.revision, secret.unsorted
        return _unpickle, (setup, self.history)


@forgets_locals
def new_game(
    rules: Rules | SupportsIndex,
    *,
    seed: SupportsIndex | str | None = None,
    leader: SupportsIndex = 0,
    deals: Sequence[Sequence[Sequence[Card]]] = (),
    sorting: bool = False,
) -> State:
    """Deal a game, given its rules or just the number of players.

    `leader` is the player who leads the first trick. `deals` fixes the cards of the first rounds,
    and `seed` deals the rest. With no seed, or an empty one, that is 128 secret bits.
    With `sorting`, each round waits until its sorters have called `arrange`.
    Raises a `SetupError` for anything that does not make a game.

    >>> import xylotar as xy
    >>> state = xy.new_game(xy.Rules(3, rounds=1), leader=2)
    >>> state.to_act
    2
    """
    rules = to_rules(rules)
    leader, variant = to_leader(rules, leader), variant_of(rules)
    check_type("sorting", sorting, bool, "True or False")
    unsorted = all_unsorted(variant, 1) if sorting else None
    return first_state(rules, to_seed(seed), leader, check_deals(variant, deals), 0, unsorted)


def first_state(
    rules: Rules,
    seed: str,
    leader: int,
    deals: tuple[Deal, ...],
    revision: int,
    unsorted: Unsorted | None,
) -> State:
    """Ply 0 of a new game or a stored one, from parts that have been checked."""
    deal = deal_for(variant_of(rules), seed, deals, 1)
    secret = Secret(deal, seed, deals, revision, unsorted)
    return State(lay_out(rules, deal, leader, is_sorting=bool(secret.waiting_in(1))), secret)


def state_at(table: Table, deals: tuple[Deal, ...], seed: str) -> State:
    """A game that has come to this table, given its deals so far and a seed for the rest."""
    return State(table, Secret(deals[-1], seed, deals))


def apply(state: State, action: Action) -> State:
    """The state after `action`, trusting that the right player chose it.

    Raises an `IllegalActionError` if the rules do not allow it.

    >>> import xylotar as xy
    >>> start = xy.new_game(4)
    >>> xy.apply(start, xy.Play(3)).ply, start.ply
    (1, 0)
    """
    if type(state) is not State:  # Asking first spares the usual case a call.
        check_state(state)
    table, secret = state._table, state._secret
    table = step(table, validate(table, action), secret.deal)
    if (result := table.result) and not result.winners:
        number = table.round.number + 1
        secret = _secret_of_round(state, number)
        table = next_round(table, result, secret.deal, is_sorting=bool(secret.waiting_in(number)))
    return State(table, secret)


def apply_as(
    state: State,
    action: Action,
    *,
    player: SupportsIndex | None,
    ply: SupportsIndex,
    revision: SupportsIndex = 0,
) -> State:
    """`apply` for servers: it also refuses the wrong `player`, and a choice from another moment.

    `ply` and `revision` are those of the view from which the action was chosen. So a message that
    is late, repeated or from before an undo does nothing. Every refusal is an `IllegalActionError`.

    >>> import xylotar as xy
    >>> xy.apply_as(xy.new_game(4), xy.Play(3), player=1, ply=0)
    Traceback (most recent call last):
    xylotar.IllegalActionError: it is player 0's turn, not player 1's
    """
    check_state(state)
    action = to_action(action)
    player = None if player is None else integer("player", player)
    ply, revision = integer("ply", ply), integer("revision", revision)
    validate_moment(state._table, state.revision, ply, revision)
    validate_turn(state._table, player)
    return apply(state, action)


def rewind(state: State, ply: SupportsIndex) -> State:
    """Undo: the game as it was after `ply` actions, with the next `revision` if that is earlier.

    Rows that were arranged stay so. Raises a `ValueError` if the game has not had so many actions.

    >>> import xylotar as xy
    >>> start = xy.new_game(4)
    >>> undone = xy.rewind(xy.apply(start, xy.Play(3)), 0)
    >>> undone == start, undone.revision
    (True, 1)
    """
    check_state(state)
    table, deal = table_at(state._table, integer_up_to("ply", ply, state.ply), state.deal)
    if table is state._table:
        return state
    kept = state._secret
    return State(table, Secret(deal, kept.seed, kept.supplied, kept.revision + 1, kept.unsorted))


def replay(state: State) -> Iterator[State]:
    """Every state of the game so far, from the first deal to this one.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.apply(xy.new_game(4), xy.Play(3)), xy.Pass())
    >>> [earlier.to_act for earlier in xy.replay(state)]
    [0, 0, 1]
    """
    check_state(state)  # Refuse a wrong argument now, and not at the first `next`.
    return _states_of(state)


def deal_of_round(state: State, number: int) -> Deal:
    """The deal of any round, whether or not it has been played."""
    return _secret_of_round(state, number).deal


def known_deals(state: State) -> list[Deal]:
    """Every deal that has been played, is in play, or was supplied."""
    return [*state._table.past_deals(), state.deal, *state._secret.supplied[state.round_number :]]


def unsorted_of(state: State) -> Unsorted | None:
    """How far the sorters have come; `None` unless the players sort."""
    return state._secret.unsorted


def redeal(opening: State, deal: Deal, unsorted: Unsorted | None = None) -> State:
    """The opening of a round, with this lawful deal in place of its own."""
    deals = known_deals(opening)
    deals[opening.round_number - 1] = deal
    secret = Secret(deal, opening.seed, tuple(deals), opening.revision, unsorted)
    is_sorting = bool(secret.waiting_in(opening.round_number))
    return State(opening._table.with_backs_of(deal, is_sorting=is_sorting), secret)


def check_state(state: object) -> None:
    """Raise a `TypeError` for anything but a state, such as a view where the cards are needed."""
    if not isinstance(state, State):
        raise wrong_type("state", "a State from new_game or apply", state)


def _secret_of_round(state: State, number: int) -> Secret:
    if number == state._table.round.number:
        return state._secret
    return state._secret.of_round(state._table.round.variant, number)


def _states_of(state: State) -> Iterator[State]:
    last = state
    for table in tables_since(state._table, lambda _: True):
        # A round's closing table is a state only if it ends the game.
        if not table.result or table.result.winners:
            yield (last := State(table, _secret_of_round(last, table.round.number)))


def _unpickle(setup: tuple[Any, ...], actions: Iterable[Action]) -> State:  # `Any`: as pickled.
    return reduce(apply, actions, first_state(*setup))
