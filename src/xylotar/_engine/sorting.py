"""The sorter's step: whoever sorts a row chooses the order of its equal values."""

from collections.abc import Mapping, Sequence
from typing import SupportsIndex

from .._rulebook.cards import Card
from .._rulebook.dealing import Unsorted, all_unsorted, bad_deal, check_row
from .._rulebook.options import to_viewer, variant_of
from .._support.arguments import integer
from .._support.errors import SetupError
from .._support.secrecy import forgets_locals
from .._support.values import replaced
from .game import State, check_state, redeal


def hands_to_sort(state: State, player: SupportsIndex) -> Mapping[int, tuple[Card, ...]]:
    """The rows that wait for `player` to sort them, by seat. Show them to that player alone.

    No row waits unless the game was started with `sorting=True`.

    >>> import xylotar as xy
    >>> hands = xy.hands_to_sort(xy.new_game(4, sorting=True), player=0)
    >>> {seat: len(cards) for seat, cards in hands.items()}
    {1: 15}
    """
    check_state(state)
    sorter = to_viewer(state.rules, player)
    own = variant_of(state.rules).sorted_by(sorter)
    return {seat: state.deal[seat] for seat in _waiting(state) if seat in own}


@forgets_locals
def arrange(
    state: State, seat: SupportsIndex, cards: Sequence[Card], *, player: SupportsIndex
) -> State:
    """The game in which the row of `seat` was dealt as `cards`: the same cards, in another order.

    Only equal values may change places, and each row is arranged once. To leave it as it is, pass
    its cards back unchanged. This is no action, so the ply stays. Raises a `SetupError` with the
    first code that applies of `not_sorter`, `too_late` and `bad_deal`.

    Views, odds and bots count on a sorter's memory only under `sorter_recall`, and the odds always
    suppose that equal values lie in random order.

    >>> import xylotar as xy
    >>> state = xy.new_game(4, sorting=True)
    >>> hand = xy.hands_to_sort(state, player=0)[1]
    >>> xy.hands_to_sort(xy.arrange(state, 1, hand, player=0), player=0)
    {}
    """
    check_state(state)
    seat, player = integer("seat", seat), integer("player", player)
    variant = variant_of(state.rules)
    if seat not in (allowed := variant.sorted_by(player)):
        message = f"player {player} does not sort the row of seat {seat}; they sort seats {allowed}"
        details = {"seat": seat, "player": player}
        raise SetupError("not_sorter", message, {**details, "allowed": allowed})
    if state._secret.unsorted is None:
        raise SetupError("too_late", "no row waits to be sorted; give new_game sorting=True")
    if seat not in (waiting := _waiting(state)):
        raise SetupError("too_late", f"the row of seat {seat} has been arranged already")
    row = check_row(variant, cards, "cards")
    if set(row) != set(state.deal[seat]):
        raise bad_deal("cards", "is not the hand that was dealt; give each of its cards once")
    number, others = state.round_number, tuple([other for other in waiting if other != seat])
    unsorted = Unsorted(number, others) if others else all_unsorted(variant, number + 1)
    return redeal(state, replaced(state.deal, seat, row), unsorted)


def _waiting(state: State) -> tuple[int, ...]:
    return state._secret.waiting_in(state.round_number)
