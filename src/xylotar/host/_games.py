"""The games that a host has open, and what every command has in common."""

from collections.abc import Callable
from itertools import count
from typing import TypeAlias

import attrs

from .. import Event, State, View, XylotarError, events_for, view_for
from ..wire.internal import Tagged

Id: TypeAlias = int | str | None


def bad_argument(place: str, words: str, most: int | None = None) -> XylotarError:
    """The error for a well-formed field that this game, or a limit, does not allow."""
    return XylotarError("bad_argument", f"{place} {words}", {"place": place, "most": most})


def check_up_to(place: str, number: int | None, most: int) -> None:
    """Refuse a number that is not from 0 to `most`."""
    if number is not None and not 0 <= number <= most:
        raise bad_argument(place, f"must be from 0 to {most}, not {number}", most)


@attrs.define
class Status(Tagged):
    """Where a game stands. `to_act` is `null` once it is over."""

    game: int
    ply: int
    event_count: int
    to_act: int | None


class DealtGame:
    """A game that the host dealt or loaded, so that it knows every card."""

    def __init__(self, state: State, notes: dict[str, str] | None = None) -> None:
        self.state, self.notes = state, notes or {}

    def status(self, number: int) -> Status:
        return Status(number, self.state.ply, self.state.event_count, self.state.to_act)

    def view(self, player: int | None) -> View:
        check_up_to("player", player, self.state.rules.players - 1)
        return view_for(self.state, player)

    def events(self, player: int | None, since: int) -> tuple[Event, ...]:
        check_up_to("player", player, self.state.rules.players - 1)
        check_up_to("since", since, self.state.event_count)
        return events_for(self.state, player, since=since)


class Games:
    """The open games, by number. A number is never used again."""

    def __init__(self, most: Callable[[], int]) -> None:
        self._open: dict[int, DealtGame] = {}
        self._numbers, self._most = count(1), most

    def __getitem__(self, number: int) -> DealtGame:
        if number not in self._open:
            message = f"there is no open game {number}; start one with new_game or load"
            raise XylotarError("no_such_game", message, {"game": number})
        return self._open[number]

    def status(self, number: int) -> Status:
        return self[number].status(number)

    def open(self, game: DealtGame) -> Status:
        if len(self._open) >= self._most():
            message = f"{self._most():,} games are open; close one first"
            raise XylotarError("too_many_games", message)
        number = next(self._numbers)
        self._open[number] = game
        return game.status(number)

    def close(self, number: int) -> Status:
        status = self.status(number)
        del self._open[number]
        return status


@attrs.frozen
class BaseCommand(Tagged):
    """A command's fields are its JSON, and its docstring is its description in the schema."""

    id: Id = attrs.field(default=None, kw_only=True)

    def run(self, games: Games) -> object:
        """The result. An error must leave every game as it was."""
        raise NotImplementedError
