"""The commands and replies of `xylotar.host`."""

from typing import Literal, TypeAlias

import attrs

from .. import Action, Event, Rules, View
from ._codec import tagged
from ._parts import ErrorMessage, Options

Id: TypeAlias = int | str | None
_USUAL = Rules(4)


@attrs.frozen
class Setup(Options):
    """The rules of a new game. Two players need `"two_player": "house"`, a house ruling."""

    rounds: int = _USUAL.rounds
    max_extra_rounds: int | None = _USUAL.max_extra_rounds
    sorter_recall: bool = _USUAL.sorter_recall
    two_player: Literal["house"] | None = _USUAL.two_player


@attrs.frozen
class _Command:
    id: Id = attrs.field(default=None, kw_only=True)


@tagged
@attrs.frozen
class NewGame(_Command):
    """Start a game, and get its `Status`. Leave `seed` out of real games: it is a password."""

    rules: Setup
    leader: int = 0
    seed: str | None = None


@tagged
@attrs.frozen
class Act(_Command):
    """Act as `player`, who chose from the view at `ply`, and get the new `Status`."""

    game: int
    player: int | None
    ply: int
    action: Action


@tagged
@attrs.frozen
class GetView(_Command):
    """Get the `View` of `player`; `null` is a spectator."""

    game: int
    player: int | None


@tagged
@attrs.frozen
class GetEvents(_Command):
    """Get the `Events` after the first `since`, as `player` may know them."""

    game: int
    player: int | None
    since: int = 0


@tagged
@attrs.frozen
class GetSave(_Command):
    """Get the game `Saved`, with your own `notes`, or else those that it was loaded with."""

    game: int
    notes: dict[str, str] | None = None


@tagged
@attrs.frozen
class Load(_Command):
    """Open the text of a save as another game, and get its `Status`."""

    save: str


@tagged
@attrs.frozen
class Close(_Command):
    """Forget a game, and get its last `Status`."""

    game: int


Command: TypeAlias = NewGame | Act | GetView | GetEvents | GetSave | Load | Close


@tagged
@attrs.frozen
class Status:
    """Where a game stands. `to_act` is `null` once it is over."""

    game: int
    ply: int
    event_count: int
    to_act: int | None


@tagged
@attrs.frozen
class Events:
    """Events in order, for one viewer."""

    events: tuple[Event, ...]


@tagged
@attrs.frozen
class Saved:
    """The text of a save, to be written to a file. It is the host's secret."""

    save: str


Result: TypeAlias = Status | View | Events | Saved


@attrs.frozen
class Success:
    """The reply to a command that was carried out."""

    id: Id
    ok: Literal[True]
    result: Result


@attrs.frozen
class Failure:
    """The reply to a line that changed nothing. `id` is `null` if none could be read."""

    id: Id
    ok: Literal[False]
    error: ErrorMessage


Reply: TypeAlias = Success | Failure
