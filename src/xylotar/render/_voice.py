"""English grammar: the viewer is "you", and everyone else has a name."""

from collections.abc import Sequence

from .. import Rules, View
from .._support.words import listed
from ._names import seat_names


class Voice:
    """How sentences refer to the seats when they speak to `viewer`, or to nobody."""

    def __init__(self, rules: Rules, names: Sequence[str] | None, viewer: int | None) -> None:
        self.rules, self.viewer = rules, viewer
        self._names = seat_names(rules, names)
        if viewer is not None:
            # Another player who is called "You" must not be taken for the viewer.
            distinct = [
                f'Player {player} ("{name}")' if _is_you(name) else name
                for player, name in enumerate(self._names[: rules.players])
            ]
            self._names = seat_names(rules, distinct)

    def name(self, seat: int, *, opening: bool = True) -> str:
        """What the seat is called, at the opening of a sentence or inside one."""
        if self.viewer is None or self.rules.controller(seat) != self.viewer:
            return self._names[seat]
        words = "you" if seat == self.viewer else "your ghost"
        return words.capitalize() if opening else words

    def does(self, seat: int, verb: str, *, opening: bool = True) -> str:
        """The seat and its verb, as in "Ann leads" or "You lead"."""
        return f"{self.name(seat, opening=opening)} {self.verb(seat, verb)}"

    def verb(self, seat: int, verb: str) -> str:
        """The form of `verb` that agrees with the seat."""
        if seat == self.viewer:
            return verb
        return "does" if verb == "do" else f"{verb}s"

    def group(self, players: Sequence[int], *, opening: bool = True) -> str:
        """Several players, the viewer first, as in "You, Ann and Bo"."""
        ordered = sorted(players, key=lambda player: player != self.viewer)
        return listed(self.name(player, opening=opening) for player in ordered)


def voice_for(view: View, names: Sequence[str] | None) -> Voice:
    """The voice that goes with a view. It uses names, unless the viewer's own name is "You"."""
    name = seat_names(view.rules, names)
    called_you = view.player is not None and _is_you(name[view.player])
    return Voice(view.rules, names, view.player if called_you else None)


def _is_you(name: str) -> bool:
    return name.strip().casefold() == "you"
