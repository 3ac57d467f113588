"""The sorter's step: whoever sorts a row chooses the order of its equal values."""

from collections.abc import Mapping, Sequence
from typing import SupportsIndex

from .._rulebook.cards import Card
from .._rulebook.dealing import bad_deal, check_row
from .._rulebook.options import to_viewer, variant_of
from .._support.arguments import integer
from .._support.errors import SetupError
from .._support.secrecy import forgets_locals
from .._support.values import replaced
from .game import State, check_state, redeal


def hands_to_sort(state: State, player: SupportsIndex) -> Mapping[int, tuple[Card, ...]]:
    """The cards that `player` sorts this round, by seat; empty after the round's first card.

    Show them to that player alone.

    >>> import xylotar as xy
    >>> hands = xy.hands_to_sort(xy.new_game(4, seed=1), player=0)
    >>> {seat: len(cards) for seat, cards in hands.items()}
    {1: 15}
    """
    check_state(state)
    sorter = to_viewer(state.rules, player)
    if not state._table.is_opening:
        return {}
    return {seat: state.deal[seat] for seat in variant_of(state.rules).sorted_by(sorter)}


@forgets_locals
def arrange(
    state: State, seat: SupportsIndex, cards: Sequence[Card], *, player: SupportsIndex
) -> State:
    """The game in which the row of `seat` was dealt as `cards`: the same cards, in another order.

    Only equal values may change places. This is no action, so the ply stays. Raises a `SetupError`
    with the first code that applies of `not_sorter`, `too_late` and `bad_deal`.

    Views, odds and bots count on a sorter's memory only under `sorter_recall`, and the odds always
    suppose that equal values lie in random order.

    >>> import xylotar as xy
    >>> state = xy.new_game(4, seed=1)
    >>> hand = xy.hands_to_sort(state, player=0)[1]
    >>> by_color = sorted(hand, key=lambda card: (-card.value, card.color))
    >>> xy.arrange(state, 1, by_color, player=0).deal[1] == tuple(by_color)
    True
    """
    check_state(state)
    seat, player = integer("seat", seat), integer("player", player)
    variant = variant_of(state.rules)
    if seat not in (allowed := variant.sorted_by(player)):
        message = f"player {player} does not sort the row of seat {seat}; they sort seats {allowed}"
        details = {"seat": seat, "player": player}
        raise SetupError("not_sorter", message, {**details, "allowed": allowed})
    if not state._table.is_opening:
        raise SetupError("too_late", "a row can be arranged only before the round's first card")
    row = check_row(variant, cards, "cards")
    if set(row) != set(state.deal[seat]):
        raise bad_deal("cards", "is not the hand that was dealt; give each of its cards once")
    return redeal(state, replaced(state.deal, seat, row))
