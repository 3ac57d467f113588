"""Games over JSON Lines, for frontends that cannot import Python: `python -m xylotar.host`.

Each line of standard input is one command and gets one line in reply. Whoever runs this process is
the host: it may ask for any player's view, and must pass each on to that player alone.
"""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import IO, assert_never, cast

from . import (
    FormatError,
    State,
    XylotarError,
    apply_as,
    events_for,
    new_game,
    saves,
    view_for,
    wire,
)
from ._core.internal import count_up_to
from .wire import _commands as commands
from .wire._codec import converter, read
from .wire._commands import Command, Events, Failure, Result, Saved, Status, Success
from .wire._parts import ErrorMessage

__all__ = ["MAX_GAMES", "Host"]

MAX_GAMES = 10_000


class Host:
    """Some open games, and the answers to commands about them."""

    def __init__(self) -> None:
        self._games: dict[int, State] = {}
        self._notes: dict[int, dict[str, str]] = {}
        self._numbers = count(1)

    def reply(self, line: str | bytes) -> str:
        """The reply to one line, without a line break. A bad line gets an error reply."""
        id_: commands.Id = None
        reply: Success | Failure
        try:
            data = wire.parse(line)
            if isinstance(data, dict):
                with suppress(FormatError):  # The fault is reported with the whole command.
                    id_ = read(data.get("id"), commands.Id, "the id")
            reply = Success(id_, True, self._do(cast(Command, read(data, Command, "the command"))))
        except XylotarError as error:
            reply = Failure(id_, False, ErrorMessage(error.code, str(error), error.details))
        return json.dumps(converter.unstructure(reply), separators=(",", ":"))

    def _do(self, command: Command) -> Result:
        match command:
            case commands.NewGame(rules=setup, seed=seed, leader=leader):
                return self._open(new_game(setup.rules(), seed=seed, leader=leader))
            case commands.Load():
                loaded, its_notes = saves._load(command.save)
                status = self._open(loaded)
                self._notes[status.game] = its_notes
                return status
        if (state := self._games.get(command.game)) is None:
            message = f"there is no open game {command.game}; start one with new_game or load"
            raise XylotarError("no_such_game", message, {"game": command.game})
        match command:
            case commands.Act():
                state = apply_as(state, command.action, player=command.player, ply=command.ply)
                self._games[command.game] = state
            case commands.GetView():
                _check_up_to("player", command.player, state.rules.players - 1)
                return view_for(state, command.player)
            case commands.GetEvents():
                _check_up_to("player", command.player, state.rules.players - 1)
                _check_up_to("since", command.since, state.event_count)
                return Events(events_for(state, command.player, since=command.since))
            case commands.GetSave():
                notes = self._notes.get(command.game) if command.notes is None else command.notes
                return Saved(saves.dumps(state, notes=notes))
            case commands.Close():
                del self._games[command.game]
                self._notes.pop(command.game, None)
            case _:
                assert_never(command)
        return _status(command.game, state)

    def _open(self, state: State) -> Status:
        if len(self._games) >= MAX_GAMES:
            raise XylotarError("too_many_games", f"{MAX_GAMES:,} games are open; close one first")
        self._games[number := next(self._numbers)] = state
        return _status(number, state)


def _check_up_to(place: str, number: int | None, most: int) -> None:
    try:
        count_up_to(place, number or 0, most)
    except ValueError as error:
        raise XylotarError("bad_argument", str(error), {"place": place, "most": most}) from None


def _status(game: int, state: State) -> Status:
    return Status(game, state.ply, state.event_count, state.to_act)


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line. One past the limit comes cut, to be refused at once, and its rest is skipped."""
    while line := stream.readline(wire.MAX_SIZE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(1 << 20)


def _main() -> None:
    argparse.ArgumentParser(prog="python -m xylotar.host", description=__doc__).parse_args()
    host = Host()
    try:
        for line in _lines(sys.stdin.buffer):
            sys.stdout.buffer.write(host.reply(line).encode() + b"\n")
            sys.stdout.buffer.flush()
    except (KeyboardInterrupt, BrokenPipeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Exit flushes it again.


if __name__ == "__main__":
    _main()
