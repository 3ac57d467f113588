"""The commands that show a game to one viewer: as data, in words or as a picture."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

import attrs

from ... import Event, Rules, View
from ..._engine.prompts import Prompt
from ..._support.errors import bad_argument
from ...wire._type_hints import Tagged
from .._games import OpenGames
from .base import BaseCommand, WordedCommand

RenderForm: TypeAlias = Literal["text", "svg", "record"]
LONGEST_NAME = 200
MOST_EVENTS_IN_WORDS = 100_000  # A loaded game may have millions, which would take minutes.


@attrs.frozen
class GetView(BaseCommand):
    """Get the `View` of `player`; `null` is a spectator."""

    game: int
    player: int | None

    def run(self, games: OpenGames) -> View:
        return games[self.game].view(self.player)


@attrs.frozen
class Events(Tagged):
    """Events in order, for one viewer. If words were asked for, `texts` has a sentence for each."""

    events: tuple[Event, ...]
    texts: tuple[str, ...] | None = None


@attrs.frozen
class GetEvents(WordedCommand):
    """Get the `Events` after the first `since`, as `player` may know them.

    A `since` above 0 counts the events of one `revision`, which must still be the game's. With the
    players' `names` or a `language`, get the events in words too.
    """

    game: int
    player: int | None
    since: int = 0
    revision: int = 0
    names: tuple[str, ...] | None = None

    def run(self, games: OpenGames) -> Events:
        game, language = games[self.game], self.checked_language()
        _check_names(game.rules, self.names)
        if self.names is None and self.language is None:
            # Only memory limits this: about a kilobyte for each event.
            return Events(game.events(self.player, self.since, self.revision))
        from ...render import describe  # It is slow to load, and most frontends do without.

        earliest = games.status(self.game).event_count - MOST_EVENTS_IN_WORDS
        if 0 <= self.since < earliest:
            words = f"must be at least {earliest}, for {MOST_EVENTS_IN_WORDS:,} events in words"
            raise bad_argument("since", words)
        events = game.events(self.player, self.since, self.revision)
        texts = [
            describe(event, game.rules, self.names, viewer=self.player, language=language)
            for event in events
        ]
        return Events(events, tuple(texts))


@attrs.frozen
class GetPrompt(WordedCommand):
    """Get the `Prompt` of `player`, with the players' `names`, in a `language`."""

    game: int
    player: int | None
    names: tuple[str, ...] | None = None

    def run(self, games: OpenGames) -> Prompt:
        from ...render import prompt

        view = games[self.game].view(self.player)
        _check_names(view.rules, self.names)
        return prompt(view, self.names, language=self.checked_language())


@attrs.frozen
class Rendered(Tagged):
    """A view as text, as an SVG document, or as the record of the game so far."""

    text: str


@attrs.frozen
class Render(WordedCommand):
    """Get the view of `player` `Rendered`, with the players' `names`, in a `language`."""

    game: int
    player: int | None
    form: RenderForm
    names: tuple[str, ...] | None = None

    def run(self, games: OpenGames) -> Rendered:
        from ...render import record, svg, text

        view = games[self.game].view(self.player)
        _check_names(view.rules, self.names)
        if self.form == "record" and view.event_count > MOST_EVENTS_IN_WORDS:
            words = f'may be "record" only for a game of up to {MOST_EVENTS_IN_WORDS:,} events'
            raise bad_argument("form", words)
        draw = {"text": text, "svg": svg, "record": record}[self.form]
        return Rendered(draw(view, self.names, language=self.checked_language()))


def _check_names(rules: Rules, names: Sequence[str] | None) -> None:
    """Refuse names unless each player has one. A reply repeats them often, so they are short."""
    if names is not None and len(names) != rules.players:
        words = f"must have a name for each of the {rules.players} players, not {len(names)}"
        raise bad_argument("names", words, rules.players)
    for player, name in enumerate(names or ()):
        if len(name) > LONGEST_NAME:
            words = f"must have at most {LONGEST_NAME} characters"
            raise bad_argument(f"names[{player}]", words, LONGEST_NAME)
