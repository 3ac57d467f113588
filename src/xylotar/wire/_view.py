"""The JSON of a view, and the check that one which is read back could really occur."""

from collections.abc import Iterator
from typing import Any, Self

import attrs

from .. import Action, Card, Phase, RoundResult, Rows, Rules, Trick, View, legal_actions
from .._engine.legality import slot_code, turn_at
from .._engine.position import table_of
from .._engine.views import rebuild_view
from .._rulebook.dealing import check_deals
from .._rulebook.options import variant_of
from .._support.errors import IllegalActionError, SetupError, SlotCode
from ..deduction._lattice import fits
from ._faults import Fault
from ._messages import ActionText
from ._type_hints import Tagged

MOST_ROUNDS = 200
"""How many finished rounds a client may send back. Each is played again, which takes time."""
_MOST_ITEMS = {"results": MOST_ROUNDS, "history": (MOST_ROUNDS + 1) * 112}  # 112: the longest round
_MOST_VALUES = 100_000  # The longest view that is allowed has about 75,000.


def check_length(data: dict[str, object]) -> None:
    """Raise a `Fault` if this JSON of a view is too long to be worth reading."""
    for key, most in _MOST_ITEMS.items():
        if isinstance(items := data.get(key), list) and len(items) > most:
            raise too_many_rounds().inside(key)
    level: list[Any] = [data]  # the lists and objects at one depth
    values = 0
    while level:  # Any other list could be padded too, at any depth.
        if (values := values + sum(map(len, level))) > _MOST_VALUES:
            raise Fault(f"has more than the limit of {_MOST_VALUES:,} values", code="too_large")
        inner = [each.values() if isinstance(each, dict) else each for each in level]
        level = [item for items in inner for item in items if type(item) in (dict, list)]


def too_many_rounds() -> Fault:
    """The fault of a list that is past `MOST_ROUNDS`."""
    return Fault(f"has more than the limit of {MOST_ROUNDS} rounds", code="too_large")


@attrs.define(kw_only=True)
class ViewForm(Tagged):
    """All that `player` may know; `null` is a spectator.

    `rows`, `tricks_won`, `bids` and `peeks` are by seat, and `scores` is by player. If it is the
    viewer's turn, `blocked` says for each slot of `seat_to_act` why it cannot be chosen, or `null`
    if it can. Otherwise it is empty, as is `legal_actions`.
    """

    TAG = "view"
    player: int | None
    rules: Rules
    rows: Rows
    ply: int
    revision: int = 0
    event_count: int
    phase: Phase
    is_over: bool
    round_number: int
    round_leader: int
    to_act: int | None
    seat_to_act: int | None
    trick: Trick | None
    tricks: tuple[Trick, ...]
    last_trick: Trick | None
    tricks_won: tuple[int, ...]
    bids: tuple[Card | None, ...]
    peeks: tuple[tuple[int, int] | None, ...]
    scores: tuple[int, ...]
    results: tuple[RoundResult, ...]
    winners: tuple[int, ...]
    history: tuple[ActionText, ...]
    legal_actions: tuple[Action, ...]
    blocked: tuple[SlotCode | None, ...]

    @classmethod
    def of(cls, view: View) -> Self:
        legal = legal_actions(view)
        turn, slots = turn_at(table_of(view)), range(view.rules.row_length if legal else 0)
        return cls(
            **{name: getattr(view, name) for name in _ATTRIBUTES},
            legal_actions=legal,
            blocked=tuple([slot_code(turn, slot) for slot in slots]),
        )

    def restore(self) -> View:
        """Play the history again. The codec then compares all else with what that gives."""
        rules, rows, earlier = self.rules, self.rows, self.results[: max(0, self.round_number - 1)]
        leader = earlier[0].leader if earlier else self.round_leader
        if self.player not in (None, *range(rules.players)):
            raise Fault("must be one of the players, or null", ".player")
        if self.revision < 0:
            raise Fault("must be 0 or more", ".revision")
        if leader not in range(rules.players):
            raise Fault("must be a player", ".results[0].leader" if earlier else ".round_leader")
        if [len(row) for row in rows] != [rules.row_length] * len(rules.seating):
            raise Fault(f"must be {len(rules.seating)} rows of {rules.row_length} slots", ".rows")
        if not fits(rules, rows):
            raise Fault("fit no deal", ".rows")
        try:
            deals = check_deals(variant_of(rules), [result.deal for result in earlier])
        except SetupError as error:
            raise Fault(f"hold a deal that is not possible: {error}", ".results") from None
        ply = 0

        def actions() -> Iterator[Action]:
            nonlocal ply
            for ply in range(len(self.history)):
                yield self.history[ply]

        try:
            return rebuild_view(rules, self.player, leader, deals, rows, actions(), self.revision)
        except IllegalActionError as error:
            raise Fault(f"is not legal: {error}", f".history[{ply}]") from None


_ATTRIBUTES = [name for name in attrs.fields_dict(ViewForm) if hasattr(View, name)]
