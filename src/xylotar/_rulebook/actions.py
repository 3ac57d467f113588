"""The four things that a player can do. They name slots, since nobody knows their cards."""

import reprlib
from typing import SupportsIndex, TypeAlias, final

import attrs

from .._support.arguments import integer, wrong_type
from .._support.errors import FormatError
from .variant import LONGEST_ROW


def _to_slot(value: SupportsIndex) -> int:
    return integer("a slot", value)


@final
@attrs.frozen
class Play:
    """Turn up the card in `slot` and play it to the trick.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.new_game(4, seed=1), xy.Play(2))
    >>> print(state.trick.plays[0].card)
    red 8
    """

    slot: int = attrs.field(converter=_to_slot)

    @property
    def slots(self) -> tuple[int, ...]:
        """The one slot that it names."""
        return (self.slot,)

    def __str__(self) -> str:
        return f"play {self.slot}"


@final
@attrs.frozen
class Pass:
    """Do not bid yet.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.new_game(4), xy.Play(2))
    >>> state.to_act, xy.apply(state, xy.Pass()).to_act
    (0, 1)
    """

    @property
    def slots(self) -> tuple[int, ...]:
        """It names none."""
        return ()

    def __str__(self) -> str:
        return "pass"


@final
@attrs.frozen
class Peek:
    """Look in secret at two neighboring cards. One of them must then be bid.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.new_game(4), xy.Play(2))
    >>> xy.legal_actions(xy.apply(state, xy.Peek(1, 3)))
    (Bid(slot=1), Bid(slot=3))
    """

    left: int = attrs.field(converter=_to_slot)
    right: int = attrs.field(converter=_to_slot)

    @property
    def slots(self) -> tuple[int, ...]:
        """The two slots that it names."""
        return self.left, self.right

    def __str__(self) -> str:
        return f"peek {self.left} {self.right}"


@final
@attrs.frozen
class Bid:
    """Take the card in `slot`, one of the two just seen, as the bid.

    >>> import xylotar as xy
    >>> state = xy.apply(xy.apply(xy.new_game(4, seed=1), xy.Play(2)), xy.Peek(1, 3))
    >>> xy.apply(state, xy.Bid(1)).bids[0].value
    8
    """

    slot: int = attrs.field(converter=_to_slot)

    @property
    def slots(self) -> tuple[int, ...]:
        """The one slot that it names."""
        return (self.slot,)

    def __str__(self) -> str:
        return f"bid {self.slot}"


Action: TypeAlias = Play | Pass | Peek | Bid

# Every action that can ever be legal is made once. A game holds only these instances.
SLOTS = range(LONGEST_ROW)
PLAYS = tuple(Play(slot) for slot in SLOTS)
PASS = Pass()
PEEKS = {(left, right): Peek(left, right) for left in SLOTS for right in SLOTS[left + 1 :]}
BIDS = tuple(Bid(slot) for slot in SLOTS)
ACTIONS: tuple[Action, ...] = (*PLAYS, PASS, *PEEKS.values(), *BIDS)
_BY_NAME = {str(action): action for action in ACTIONS}
_SHARED = {action: action for action in ACTIONS}


def to_action(action: Action) -> Action:
    """The shared instance of an action, if it has one, or a `TypeError` for anything else."""
    if type(action) not in (Play, Pass, Peek, Bid):
        raise wrong_type("action", "such as Play(3), Pass() or parse_action('peek 2 5')", action)
    return _SHARED.get(action, action)


def parse_action(text: str) -> Action:
    """The action that `str` writes as `text`, in any case and spacing, or a `FormatError`.

    >>> import xylotar as xy
    >>> xy.parse_action("Peek 2 5")
    Peek(left=2, right=5)
    """
    if not isinstance(text, str):
        raise wrong_type("text", "a str", text)
    action = _BY_NAME.get(text) or _BY_NAME.get(" ".join(text.lower().split()))
    if action is None:
        message = (
            f"{reprlib.repr(text)} is not an action; write 'play 3', 'pass', 'peek 2 5' (the "
            f"lower slot first) or 'bid 2', with slots from 0 to {SLOTS[-1]}"
        )
        raise FormatError("bad_action", message)
    return action
