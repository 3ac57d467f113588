"""Whom the sentences speak to: the viewer is "you", and everyone else has a name."""

from collections.abc import Sequence
from gettext import NullTranslations
from typing import SupportsIndex

from .. import Rules, View
from .._support.arguments import integer_up_to
from ._columns import cut
from ._frames import Frame
from ._language import Language
from ._names import isolated, player_names, with_ghosts


class Voice(Language):
    """A language as it is spoken to `viewer`, or to nobody. A `brief` one cuts names to a line."""

    def __init__(
        self,
        rules: Rules,
        names: Sequence[str] | None,
        viewer: int | None,
        language: str | NullTranslations,
        brief: bool = False,
    ) -> None:
        super().__init__(language)
        self.rules, self.viewer = rules, viewer
        self.called_you: list[int] = []
        """The players whose name is "You", in English or in this language."""
        shown, you = [], ("you", self.say("You").casefold())
        for player, name in enumerate(player_names(rules, names, self)):
            if brief:  # Wrapping a word, and joining its accents, take quadratic time.
                name = cut(name[:400], 80)
            shown.append(isolated(name))
            if name.strip().casefold() in you:
                self.called_you.append(player)
                # Translators: A player who is called "You", and must not be taken for the viewer.
                shown[-1] = self.say('Player {number} ("{name}")', number=player, name=shown[-1])
        self._names = with_ghosts(rules, shown, self)

    def name(self, seat: int, *, opening: bool = True) -> str:
        """What the seat is called, at the opening of a sentence or inside one."""
        if seat == self.viewer:
            # Translators: The viewer in a list of players, at the opening of a sentence or inside.
            return self.say("You") if opening else self.say("you")
        if self.is_own_ghost(seat):
            return self.say("Your ghost") if opening else self.say("your ghost")
        return self._names[seat]

    def is_own_ghost(self, seat: int) -> bool:
        """Whether the seat is a ghost whose cards the viewer chooses."""
        return self.rules.is_ghost(seat) and self.rules.controller(seat) == self.viewer

    def say_about(self, seat: int, to_viewer: str, of_another: str, /, **fields: object) -> str:
        """One of two messages about a seat. The second has the field `name`."""
        if seat == self.viewer:
            return self.say(to_viewer, **fields)
        return self.say(of_another, name=self.name(seat), **fields)

    def group(self, players: Sequence[int], *, opening: bool = True) -> str:
        """Several players, the viewer first, as in "You, Ann and Bo"."""
        ordered = sorted(players, key=lambda player: player != self.viewer)
        return self.listed(self.name(player, opening=opening) for player in ordered)


def voice_for(
    view: View | Frame,
    names: Sequence[str] | None,
    language: str | NullTranslations,
    brief: bool = False,
) -> Voice:
    """The voice that goes with a view. It uses names, unless the viewer's own name is "You"."""
    voice = Voice(view.rules, names, None, language, brief)
    if view.player in voice.called_you:
        voice.viewer = view.player
    return voice


def voice_to(
    viewer: SupportsIndex | None,
    rules: Rules,
    names: Sequence[str] | None,
    language: str | NullTranslations,
) -> Voice:
    """The voice that speaks to `viewer`, or else to the one player who is named "You"."""
    voice = Voice(rules, names, None, language)
    if viewer is not None:
        voice.viewer = integer_up_to("viewer", viewer, rules.players - 1)
    elif len(voice.called_you) == 1:
        voice.viewer = voice.called_you[0]
    return voice
