"""The commands that start a game, play it, and keep it."""

import json

import attrs

from .. import Action, Event, FormatError, View, apply_as, new_game
from ..wire.internal import Setup, Tagged, play_save, read_save, write_save
from ._games import BaseCommand, DealtGame, Games, Status
from ._lines import LIMITS

_ROOM_FOR_THE_REST = 1000  # Of a line that loads a save: its type and its id.


@attrs.frozen
class NewGame(BaseCommand):
    """Start a game, and get its `Status`. Leave `seed` out of real games: it is a password."""

    rules: Setup
    leader: int = 0
    seed: str | None = None

    def run(self, games: Games) -> Status:
        state = new_game(self.rules.restore(), seed=self.seed, leader=self.leader)
        return games.open(DealtGame(state))


@attrs.frozen
class Act(BaseCommand):
    """Act as `player`, who chose from the view at `ply`, and get the new `Status`."""

    game: int
    player: int | None
    ply: int
    action: Action

    def run(self, games: Games) -> Status:
        game = games[self.game]
        game.state = apply_as(game.state, self.action, player=self.player, ply=self.ply)
        return games.status(self.game)


@attrs.frozen
class GetView(BaseCommand):
    """Get the `View` of `player`; `null` is a spectator."""

    game: int
    player: int | None

    def run(self, games: Games) -> View:
        return games[self.game].view(self.player)


@attrs.frozen
class Events(Tagged):
    """Events in order, for one viewer."""

    events: tuple[Event, ...]


@attrs.frozen
class GetEvents(BaseCommand):
    """Get the `Events` after the first `since`, as `player` may know them."""

    game: int
    player: int | None
    since: int = 0

    def run(self, games: Games) -> Events:
        return Events(games[self.game].events(self.player, self.since))


@attrs.frozen
class Saved(Tagged):
    """The text of a save, to be written to a file. It is the host's secret."""

    save: str


@attrs.frozen
class GetSave(BaseCommand):
    """Get the game `Saved`, with your own `notes`, or else those that it was loaded with."""

    game: int
    notes: dict[str, str] | None = None

    def run(self, games: Games) -> Saved:
        game = games[self.game]
        save = write_save(game.state, game.notes if self.notes is None else self.notes)
        if len(json.dumps(save)) > LIMITS.size - _ROOM_FOR_THE_REST:
            message = f"this save would not fit in a load command of {LIMITS.size:,} bytes"
            raise FormatError("too_large", message)
        return Saved(save)


@attrs.frozen
class Load(BaseCommand):
    """Open the text of a save as another game, and get its `Status`."""

    save: str

    def run(self, games: Games) -> Status:
        save = read_save(self.save)
        return games.open(DealtGame(play_save(save), save.notes))


@attrs.frozen
class Close(BaseCommand):
    """Forget a game, and get its last `Status`."""

    game: int

    def run(self, games: Games) -> Status:
        return games.close(self.game)
