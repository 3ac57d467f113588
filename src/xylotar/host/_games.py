"""The games that a host has open. It either dealt a game, or tracks one that is dealt elsewhere."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeAlias

import attrs

from .. import Event, Rules, State, View, XylotarError, events_for, rewind, view_for
from .._engine.legality import validate_since
from .._rulebook.options import to_viewer
from .._support.errors import bad_argument
from ..wire._type_hints import Tagged

if TYPE_CHECKING:  # It is slow to load, and most frontends do without.
    from ..tracking import Tracker
    from ..tracking._progress import Progress

_SPARE_MEMORY = 1 << 18


@attrs.define(kw_only=True)
class Status(Tagged):
    """Where a game stands. `to_act` is `null` once it is over.

    While a round `is_sorting`, or a tracked game `needs_deal`, `to_act` is the next leader.
    """

    game: int
    ply: int
    revision: int
    event_count: int
    to_act: int | None
    is_sorting: bool
    needs_deal: bool


class DealtGame:
    """A game that the host dealt or loaded, so that it knows every card."""

    __slots__ = ("notes", "state")  # Neither `vars` nor a printer of attrs classes looks inside.

    def __init__(self, state: State, notes: dict[str, str]) -> None:
        self.state, self.notes = state, notes

    @property
    def rules(self) -> Rules:
        return self.state.rules

    def status(self, number: int) -> Status:
        state = self.state
        return Status(
            game=number,
            ply=state.ply,
            revision=state.revision,
            event_count=state.event_count,
            to_act=state.to_act,
            is_sorting=state.is_sorting,
            needs_deal=False,
        )

    def view(self, player: int | None) -> View:
        return view_for(self.state, player)

    def events(self, player: int | None, since: int, revision: int) -> tuple[Event, ...]:
        return events_for(self.state, player, since=since, revision=revision)

    def rewound(self, ply: int) -> "DealtGame":
        return DealtGame(rewind(self.state, ply), self.notes)


class TrackedGame:
    """A game that the host knows only as one player does."""

    __slots__ = ("tracker",)

    def __init__(self, tracker: "Tracker") -> None:
        self.tracker = tracker

    @property
    def rules(self) -> Rules:
        return self.tracker.rules

    def status(self, number: int) -> Status:
        progress = self._progress()
        return Status(
            game=number,
            ply=self.tracker.ply,
            revision=progress.revision,
            event_count=progress.event_count,
            to_act=progress.to_act,
            is_sorting=False,
            needs_deal=progress.needs_deal,
        )

    def view(self, player: int | None) -> View:
        self._check_known(player)
        if (view := self.tracker.view) is None:
            raise _not_known("this round's backs are not known yet; send them with track_backs")
        return view

    def events(self, player: int | None, since: int, revision: int) -> tuple[Event, ...]:
        self._check_known(player)
        progress = self._progress()
        ply, count = self.tracker.ply, progress.event_count
        seen = validate_since(
            since, revision, ply=ply, event_count=count, game_revision=progress.revision
        )
        return progress.events[seen:]

    def rewound(self, ply: int) -> "TrackedGame":
        return TrackedGame(self.tracker.rewind(ply))

    def _progress(self) -> "Progress":
        from ..tracking._tracker import progress_in

        progress = progress_in(self.tracker)
        return progress.fed(len(progress.unfed))  # Its view has had these events, so they count.

    def _check_known(self, player: int | None) -> None:
        if to_viewer(self.rules, player) != (own := self.tracker.player):
            who = "a spectator" if own is None else f"player {own}"
            raise _not_known(f"this game is tracked for {who}, and has no other view")


Game: TypeAlias = DealtGame | TrackedGame


class OpenGames:
    """The open games by number, as one command sees them. A number is never used again.

    The command's changes wait for `keep_changes`, so it changes nothing if its reply fails.
    """

    def __init__(self, open_games: dict[int, Game], numbers: Iterator[int], most: int) -> None:
        self._open, self._numbers, self._most = open_games, numbers, most
        self._changes: dict[int, Game | None] = {}

    def __getitem__(self, number: int) -> Game:
        if number not in self._open:
            message = f"there is no open game {number}; start one with new_game, load or track"
            raise XylotarError("no_such_game", message, {"game": number})
        return self._open[number]

    def dealt(self, number: int) -> DealtGame:
        """The game, for a command that needs its hidden cards."""
        if not isinstance(game := self[number], DealtGame):
            raise _not_known(
                f"game {number} is tracked, so its hidden cards are not known; move it on with "
                "track_action, and keep it by the events from get_events"
            )
        return game

    def tracked(self, number: int) -> TrackedGame:
        """The game, for a command that tells it what a real table shows."""
        if not isinstance(game := self[number], TrackedGame):
            raise bad_argument("game", f"{number} is dealt by the host, not tracked; use act")
        return game

    def status(self, number: int) -> Status:
        return self[number].status(number)

    def open(self, game: Game) -> Status:
        if len(self._open) >= self._most:
            raise XylotarError("too_many_games", f"{self._most:,} games are open; close one first")
        return self.put(next(self._numbers), game)

    def put(self, number: int, game: Game) -> Status:
        bytes(_SPARE_MEMORY)  # This fails before the games leave no room to read a line.
        self._changes[number] = game
        return game.status(number)

    def close(self, number: int) -> Status:
        self._changes[number] = None
        return self.status(number)

    def keep_changes(self) -> None:
        for number, game in self._changes.items():
            if game is None:
                del self._open[number]
            else:
                self._open[number] = game


def _not_known(message: str) -> XylotarError:
    return XylotarError("not_known", message)
