"""What one player may know: the public table plus the few values that they have seen."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import SupportsIndex, final

import attrs

from .._rulebook.actions import Action, Bid, Peek, Play, to_action
from .._rulebook.cards import CARDS, Deal
from .._rulebook.options import Rules, recalled_seats, to_viewer
from .._support.arguments import check_type, integer, wrong_type
from .._support.errors import IllegalActionError, SetupError
from .game import State, apply, check_state, first_state
from .history import table_at
from .legality import validate, validate_turn
from .position import Position
from .rows import BID_FACES, PLAYED_FACES, SEEN_FACES, Rows, backs, with_every_value
from .table import Phase, Table


@final
@attrs.frozen(eq=False, repr=False, getstate_setstate=False, match_args=False)
class View(Position):
    """A game as `player` knows it, or as a spectator does if that is `None`.

    `view_for` makes one. `rows[seat][slot]` is the `Slot` of each card, counted from the high end
    of its row. Player `p` sits at seat `p`.

    >>> import xylotar as xy
    >>> xy.view_for(xy.new_game(4), 1)
    <View player=1 players=4 round=1 ply=0 phase=play to_act=0 scores=(0, 0, 0, 0)>
    """

    player: int | None
    rows: Rows
    revision: int = 0
    """How often the game has been taken back. It is no part of the position, or of `==`."""

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return hash(self) == hash(other) and self._record() == other._record()

    def __hash__(self) -> int:
        return hash((self.player, self.ply, self.rows))

    def __repr__(self) -> str:
        return f"<View player={self.player} {self._summary()}>"

    def _repr_svg_(self) -> str:
        from ..render import svg  # Only a notebook asks, so the core still loads alone.

        return svg(self)

    def __reduce__(self) -> tuple[Callable[..., "View"], tuple[object, ...]]:
        return rebuild_view, (*self._record(), self.revision)

    def _record(self) -> tuple[object, ...]:
        leader, deals = self._table.first_leader(), self._table.past_deals()
        return self.rules, self.player, leader, deals, self.rows, self.history


def view_for(state: State, player: SupportsIndex | None) -> View:
    """All that `player` may know; `None` is a spectator. A `ValueError` for any other number.

    While the rows are being sorted there is no view, but a `SetupError`.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.apply(xy.new_game(4, seed=1), xy.Play(2)), xy.Peek(1, 3))
    >>> [xy.view_for(state, player).rows[0][1].value for player in (0, 1, None)]
    [8, None, None]
    """
    check_state(state)
    table, secret = state._table, state._secret
    viewer = to_viewer(table.round.rules, player)
    if table.is_sorting:  # The backs before and after would show which cards are equal.
        raise SetupError("still_sorting", "there is no view until every row has been arranged")
    return View(table, viewer, rows_seen(table, viewer, secret.deal), secret.revision)


def legal_actions(position: State | View) -> tuple[Action, ...]:
    """What may be done now, by rising slot, with `Pass()` before the peeks.

    For a view it is empty unless the viewer is the player to act.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.new_game(4), xy.Play(2))
    >>> xy.legal_actions(state)[:3]
    (Pass(), Peek(left=0, right=1), Peek(left=1, right=3))
    """
    if not isinstance(position, State):
        _check_position(position)
        if position.player != position._table.to_act:
            return ()
    return position._table.legal


def action_for(position: State | View, *slots: SupportsIndex) -> Action | None:
    """The action that picking these slots means now, legal or not; `None` if they mean none yet.

    A peek takes two slots, in either order. Of too many slots, the last ones count.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.new_game(4), xy.Play(2))
    >>> xy.action_for(state, 3), xy.action_for(state, 3, 1)
    (None, Peek(left=1, right=3))
    """
    _check_position(position)
    match position.phase, [integer("a slot", slot) for slot in slots]:
        case Phase.PLAY, [*_, slot]:
            return Play(slot)
        case Phase.MAY_BID, [*_, one, other]:
            return Peek(min(one, other), max(one, other))
        case Phase.CHOOSE_BID, [*_, slot]:
            return Bid(slot)
    return None


def why_illegal(position: State | View, action: Action) -> IllegalActionError | None:
    """The error that `action` would raise, or `None` if it is legal.

    >>> import xylotar as xy
    >>> print(xy.why_illegal(xy.new_game(4), xy.Pass()))
    you cannot pass now; play a card
    """
    action = to_action(action)
    try:
        if not isinstance(position, State):
            _check_position(position)
            validate_turn(position._table, position.player)
        validate(position._table, action)
    except IllegalActionError as error:
        return error.with_traceback(None)  # Its frames would lead to a state's secret.
    return None


def rows_seen(table: Table, player: int | None, deal: Deal) -> Rows:
    """The rows as `player` knows them: the backs, what they have seen, and what is face up."""
    rows = list(map(list, backs(table.round.suits)))
    for seat, slot in _seen_in_secret(table, player):
        card = deal[seat][slot]
        rows[seat][slot] = SEEN_FACES[card.color][card.value]
    for plays in (*[trick.plays for trick in table.tricks], table.trick):
        for play in plays:
            rows[play.seat][play.slot] = PLAYED_FACES[play.card.color][play.card.value]
    for bid in table.bids:
        if bid:
            rows[bid.seat][bid.slot] = BID_FACES[bid.card.color][bid.card.value]
    return tuple(map(tuple, rows))


def has_seen(table: Table, player: int | None, seat: int, slot: int) -> bool:
    """Whether `player` knows the value of this face-down card."""
    return (seat, slot) in _seen_in_secret(table, player)


def _seen_in_secret(table: Table, player: int | None) -> list[tuple[int, int]]:
    """The seats and slots that `player` has looked at: their peek, and rows that they sorted."""
    if player is None:
        return []
    seen = [(player, slot) for slot in table.peeks[player] or ()]
    for seat in recalled_seats(table.round.rules, player):
        seen += [(seat, slot) for slot in range(table.round.variant.row_length)]
    return seen


def placeholder_deal(rows: Rows) -> Deal:
    """A deal for stepping these rows. It has zeros for the unseen values, which no rule reads."""
    return tuple([tuple([CARDS[slot.color][slot.value or 0] for slot in row]) for row in rows])


def view_at(table: Table, player: int | None, deal: Deal, revision: int = 0) -> View:
    """The view of a table whose cards are those of `deal`."""
    return View(table, player, rows_seen(table, player, deal), revision)


def view_then(view: View, ply: int) -> View:
    """The same viewer's view at an earlier ply. If a round ended there, the next has been dealt."""
    table, deal = table_at(view._table, ply, placeholder_deal(view.rows))
    return view_at(table, view.player, deal, view.revision)


def open_view(state: State, player: int) -> View:
    """The player's view with every value filled in. It is as secret as the state."""
    view = view_for(state, player)
    return attrs.evolve(view, rows=with_every_value(view.rows, state.deal))


def rebuild_view(
    rules: Rules,
    player: int | None,
    leader: int,
    earlier_deals: tuple[Deal, ...],
    rows: Rows,
    actions: Iterable[Action],
    revision: int,
) -> View:
    """Play a view's game again."""
    deals = (
        *[tuple(tuple(CARDS[c.color][c.value] for c in row) for row in d) for d in earlier_deals],
        placeholder_deal(rows),
    )
    start = first_state(rules, "", leader, deals, revision, unsorted=None)
    return view_for(reduce(apply, actions, start), player)


def check_view(view: object) -> None:
    """Raise a `TypeError` for anything but a view, and a state above all."""
    if not isinstance(view, View):
        hint = " (a tracker has none while it needs a deal)" if view is None else ""
        raise wrong_type("view", f"a View from view_for{hint}", view)


def _check_position(position: object) -> None:
    check_type("position", position, Position, "a State or a View")
