"""Whom the sentences speak to: the viewer is "you", and everyone else has a name."""

from collections.abc import Sequence
from gettext import NullTranslations

from .. import Rules, View
from ._language import Language
from ._names import seat_names


class Voice(Language):
    """A language as it is spoken to `viewer`, or to nobody."""

    def __init__(
        self,
        rules: Rules,
        names: Sequence[str] | None,
        viewer: int | None,
        language: str | NullTranslations,
    ) -> None:
        super().__init__(language)
        self.rules, self.viewer = rules, viewer
        self.labels = seat_names(rules, names, language=self.catalog)
        self._names = self.labels
        if viewer is not None and any(map(self.is_called_you, range(rules.players))):
            distinct = [self._distinct(player) for player in range(rules.players)]
            self._names = seat_names(rules, distinct, language=self.catalog)

    def name(self, seat: int, *, opening: bool = True) -> str:
        """What the seat is called, at the opening of a sentence or inside one."""
        if seat == self.viewer:
            # Translators: The viewer in a list of players, at the opening of a sentence or inside.
            return self.say("You") if opening else self.say("you")
        if self.viewer is not None and self.rules.controller(seat) == self.viewer:
            return self.say("Your ghost")
        return self._names[seat]

    def say_about(self, seat: int, to_viewer: str, of_another: str, /, **fields: object) -> str:
        """One of two messages about a seat. The second has the field `name`."""
        if seat == self.viewer:
            return self.say(to_viewer, **fields)
        return self.say(of_another, name=self.name(seat), **fields)

    def group(self, players: Sequence[int], *, opening: bool = True) -> str:
        """Several players, the viewer first, as in "You, Ann and Bo"."""
        ordered = sorted(players, key=lambda player: player != self.viewer)
        return self.listed(self.name(player, opening=opening) for player in ordered)

    def is_called_you(self, player: int) -> bool:
        """Whether the player's name is "You", in English or in this language."""
        return self.labels[player].strip().casefold() in ("you", self.say("You").casefold())

    def _distinct(self, player: int) -> str:
        name = self.labels[player]
        if not self.is_called_you(player):
            return name
        # Translators: Another player who is called "You", and must not be taken for the viewer.
        return self.say('Player {number} ("{name}")', number=player, name=name)


def voice_for(view: View, names: Sequence[str] | None, language: str | NullTranslations) -> Voice:
    """The voice that goes with a view. It uses names, unless the viewer's own name is "You"."""
    voice = Voice(view.rules, names, None, language)
    if view.player is not None and voice.is_called_you(view.player):
        return Voice(view.rules, names, view.player, language)
    return voice
