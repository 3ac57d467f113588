"""The commands that show a game to one viewer: as data, in words or as a picture."""

from typing import Literal, TypeAlias

import attrs

from .. import Event, View
from ..wire.internal import Tagged
from ._checks import check_names
from ._command import BaseCommand
from ._games import Games

RenderForm: TypeAlias = Literal["text", "svg", "record"]


@attrs.frozen
class GetView(BaseCommand):
    """Get the `View` of `player`; `null` is a spectator."""

    game: int
    player: int | None

    def run(self, games: Games) -> View:
        return games[self.game].view(self.player)


@attrs.frozen
class Events(Tagged):
    """Events in order, for one viewer. If names were given, `texts` has a sentence for each."""

    events: tuple[Event, ...]
    texts: tuple[str, ...] | None = None


@attrs.frozen
class GetEvents(BaseCommand):
    """Get the `Events` after the first `since`, as `player` may know them.

    With the players' `names`, get them in words too.
    """

    game: int
    player: int | None
    since: int = 0
    names: tuple[str, ...] | None = None

    def run(self, games: Games) -> Events:
        game = games[self.game]
        check_names(game.rules, self.names)
        events = game.events(self.player, self.since)
        if self.names is None:
            return Events(events)
        from ..render import describe

        texts = [describe(event, game.rules, self.names, viewer=self.player) for event in events]
        return Events(events, tuple(texts))


@attrs.frozen
class Rendered(Tagged):
    """A view as text, as an SVG document, or as the record of the game so far."""

    text: str


@attrs.frozen
class Render(BaseCommand):
    """Get the view of `player` `Rendered`, with the players' `names`."""

    game: int
    player: int | None
    form: RenderForm
    names: tuple[str, ...] | None = None

    def run(self, games: Games) -> Rendered:
        from ..render import record, svg, text

        view = games[self.game].view(self.player)
        check_names(view.rules, self.names)
        draw = {"text": text, "svg": svg, "record": record}[self.form]
        return Rendered(draw(view, self.names))
