"""OpenSpiel's observations and information states, from a player's view and events alone."""

from collections.abc import Iterable
from typing import Protocol

import numpy as np

from .. import Rules, Slot, State, events_for, view_for
from .._engine.events import BidMade, Dealt, Event, Peeked, Played, TrickWon
from .._engine.position import table_of
from .._rulebook.options import variant_of
from . import encoding
from ._bits import COLORS

# Where each feature starts, within a slot of "rounds". The color comes first.
_VALUE, _BID, _PEEKED, _TRICK, _SLOT = 8, 19, 20, 21, 35


class Observed(Protocol):
    """What an observer reads of an OpenSpiel state."""

    _state: State
    _dealt: bytes | None  # `None` unless chance is dealing


class Observer:
    """With room for some `rounds` it has perfect recall. Unless `private`, it is a spectator."""

    def __init__(self, rules: Rules, rounds: int, private: bool) -> None:
        self._rules, self._private = rules, private
        shapes: dict[str, tuple[int, ...]] = {
            "player": (rules.players,),
            "observation": (encoding.observation_size(rules),),
        }
        if rounds:
            shapes["rounds"] = rounds, len(rules.seating), rules.row_length, _SLOT
        sizes = [int(np.prod(shape)) for shape in shapes.values()]
        self.tensor = np.zeros(sum(sizes), np.float32)
        pieces = zip(shapes.items(), np.split(self.tensor, np.cumsum(sizes)), strict=False)
        self.dict = {name: piece.reshape(shape) for (name, shape), piece in pieces}

    def set_from(self, state: Observed, player: int) -> None:
        viewer, dealing = player if self._private else None, state._dealt is not None
        self.tensor.fill(0)
        self.dict["player"][player] = self._private
        if not dealing:
            bits = encoding.observation(view_for(state._state, viewer))
            self.dict["observation"][:] = np.frombuffer(bits, np.int8)
        if "rounds" in self.dict:
            events = events_for(state._state, viewer)
            self._recall(events[:-1] if dealing else events, viewer)  # Drop a placeholder deal.

    def _recall(self, events: Iterable[Event], viewer: int | None) -> None:
        """Knowing the trick in which each card left its row settles the order of every action."""
        order, trick = variant_of(self._rules).seats_from(viewer), 0
        for event in events:
            match event:
                case Dealt():
                    rows = dict(
                        zip(order, self.dict["rounds"][event.round_number - 1], strict=True)
                    )
                    trick = 0
                    for seat, row in enumerate(event.rows):
                        rows[seat][range(len(row)), [COLORS.index(slot.color) for slot in row]] = 1
                case Played(seat, slot, card) | BidMade(seat, slot, card):
                    bits = rows[seat][slot]
                    bits[_VALUE + card.value] = bits[_TRICK + trick] = 1
                    bits[_BID] = isinstance(event, BidMade)
                case Peeked(seat, left, right, values):
                    rows[seat][[left, right], _PEEKED] = 1
                    for slot, value in zip((left, right), values or (), strict=False):
                        rows[seat][slot, _VALUE + value] = 1
                case TrickWon():
                    trick += 1

    def string_from(self, state: Observed, player: int) -> str:
        view = view_for(state._state, player if self._private else None)
        lines = [f"player {view.player}, round {view.round_number}, scores {view.scores}"]
        if state._dealt is None:
            plays = [(play.seat, play.slot) for play in view.trick.plays] if view.trick else []
            lines += [", ".join(map(_slot_text, row)) for row in view.rows]
            lines.append(f"leader {view.round_leader}, won {view.tricks_won}, peeks {view.peeks}")
            lines.append(f"trick {plays}, seat {view.seat_to_act}, phase {view.phase}")
        if "rounds" in self.dict:  # Finished rounds were seen whole, and every action is public.
            lines += [
                ", ".join(map(str, row)) for deal in table_of(view).past_deals() for row in deal
            ]
            lines.append(", ".join(map(str, view.history)))
        return "\n".join(lines)


class PeekObserver:
    """What is private alone: the two values that a player has peeked at this round."""

    def __init__(self) -> None:
        self.tensor = np.zeros(2 * (_BID - _VALUE), np.float32)
        self.dict = {"peeked": self.tensor.reshape(2, -1)}

    def set_from(self, state: Observed, player: int) -> None:
        self.tensor.fill(0)
        for side, value in enumerate(_peeked(state, player)):
            self.dict["peeked"][side, value] = 1

    def string_from(self, state: Observed, player: int) -> str:
        return f"peeked {_peeked(state, player)}"


def _peeked(state: Observed, player: int) -> list[int | None]:
    view = view_for(state._state, player)
    return [view.rows[player][slot].value for slot in view.peeks[player] or ()]


def _slot_text(slot: Slot) -> str:
    return f"{slot.color} {'?' if slot.value is None else slot.value} {slot.status}"
