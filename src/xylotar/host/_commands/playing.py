"""The commands that start a game, play it, and keep it."""

import json

import attrs

from ... import Action, Card, FormatError, apply_as, arrange, hands_to_sort, new_game
from ...wire import MAX_SIZE
from ...wire._messages import DealText
from ...wire._options import Setup
from ...wire._save import play_save, read_save, write_save
from ...wire._type_hints import Tagged
from .._games import DealtGame, OpenGames, Status
from .base import BaseCommand, WordedCommand

_ROOM_FOR_THE_REST = 1000  # Of a line that loads a save: its type and its id.


@attrs.frozen
class NewGame(BaseCommand):
    """Start a game, and get its `Status`. Leave `seed` out of real games: it is a password.

    `deals` fixes the first rounds, as in a save. With `sorting`, each round waits for `arrange`.
    """

    rules: Setup
    leader: int = 0
    seed: int | str | None = None
    deals: tuple[DealText, ...] = ()
    sorting: bool = False

    def run(self, games: OpenGames) -> Status:
        state = new_game(
            self.rules.restore(),
            seed=self.seed,
            leader=self.leader,
            deals=self.deals,
            sorting=self.sorting,
        )
        return games.open(DealtGame(state, notes={}))


@attrs.frozen
class Act(WordedCommand):
    """Act as `player`, who chose from the view at `ply` and `revision`, and get the new `Status`.

    With a `language`, the `message` of an illegal action is a sentence for the player.
    """

    game: int
    player: int | None
    ply: int
    action: Action
    revision: int = 0

    def run(self, games: OpenGames) -> Status:
        game = games.dealt(self.game)
        with self.explaining_refusals():
            state = apply_as(
                game.state, self.action, player=self.player, ply=self.ply, revision=self.revision
            )
        return games.put(self.game, DealtGame(state, game.notes))


@attrs.frozen
class Rewind(BaseCommand):
    """Take the game back to how it was after `ply` actions, and get its `Status`."""

    game: int
    ply: int

    def run(self, games: OpenGames) -> Status:
        return games.put(self.game, games[self.game].rewound(self.ply))


@attrs.frozen
class Hand:
    """The cards of one seat's row, from its high end."""

    seat: int
    cards: tuple[Card, ...] = attrs.field(repr=False)


@attrs.frozen
class Hands(Tagged):
    """The rows that wait for a player to sort them, for that player alone."""

    hands: tuple[Hand, ...]


@attrs.frozen
class GetHands(BaseCommand):
    """Get the `Hands` that `player` sorts this round."""

    game: int
    player: int

    def run(self, games: OpenGames) -> Hands:
        hands = hands_to_sort(games.dealt(self.game).state, self.player)
        return Hands(tuple([Hand(seat, cards) for seat, cards in hands.items()]))


@attrs.frozen
class Arrange(BaseCommand):
    """As its sorter, `player`, reorder equal values in the row of `seat`, and get the `Status`."""

    game: int
    player: int
    seat: int
    cards: tuple[Card, ...]

    def run(self, games: OpenGames) -> Status:
        game = games.dealt(self.game)
        state = arrange(game.state, self.seat, self.cards, player=self.player)
        return games.put(self.game, DealtGame(state, game.notes))


@attrs.frozen
class Saved(Tagged):
    """The text of a save, to be written to a file. It is the host's secret."""

    save: str = attrs.field(repr=False)


@attrs.frozen
class GetSave(BaseCommand):
    """Get the game `Saved`, with your own `notes`, or else those that it was loaded with."""

    game: int
    notes: dict[str, str] | None = None

    def run(self, games: OpenGames) -> Saved:
        game = games.dealt(self.game)
        save = write_save(game.state, game.notes if self.notes is None else self.notes)
        if len(json.dumps(save)) > MAX_SIZE - _ROOM_FOR_THE_REST:
            message = f"this save would not fit in a load command of {MAX_SIZE:,} bytes"
            raise FormatError("too_large", message)
        return Saved(save)


@attrs.frozen
class Load(BaseCommand):
    """Open the text of a save as another game, and get its `Status`."""

    save: str

    def run(self, games: OpenGames) -> Status:
        try:
            save = read_save(self.save)
        except FormatError as error:
            if error.code in ("bad_value", "newer_version"):  # These name the save already.
                raise
            # Otherwise a broken save would read just like a broken line.
            raise FormatError(error.code, f"the save: {error}", error.details) from None
        return games.open(DealtGame(play_save(save), save.notes))


@attrs.frozen
class Close(BaseCommand):
    """Forget a game, and get its last `Status`."""

    game: int

    def run(self, games: OpenGames) -> Status:
        return games.close(self.game)
