"""From what a person saw to the tracker's action. It asks nothing. A refusal is a `ValueError`."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import pairwise, permutations

import xylotar as xy
from xylotar.deduction import deduce
from xylotar.tracking import Tracker, TrackingError

from ..console.drawing import face_down
from .asking import either
from .shorthand import Entry, Seen

Place = dict[int, xy.Card | None]  # an entry's slots from left to right, each with its typed card


class Misfit(ValueError):
    """A card does not fit the table. An earlier typo, or a mis-sorted row, may be to blame."""

    def __init__(self, fault: str) -> None:
        super().__init__(
            f"{fault}.\nCheck the card, then the earlier ones: 'log' lists them, and 'fix b1 b0' "
            "corrects one. If all are right, any row may be mis-sorted, not just this one: have "
            "the sorters put their rows right, type 'backs', and then this card again"
        )
        self.fault = fault


def after_silence(tracker: Tracker) -> Tracker:
    """The tracker once a player who might bid has passed, which nobody says aloud."""
    view = tracker.view
    return tracker.act(xy.Pass()) if view and view.phase is xy.Phase.MAY_BID else tracker


class Turn:
    """The turn in which an entry with this verb comes next. `names` are those of the seats."""

    def __init__(self, tracker: Tracker, verb: str, names: Sequence[str]) -> None:
        self.tracker = after_silence(tracker) if verb == "play" else tracker
        view = self.tracker.view
        if view is None or view.seat_to_act is None:
            raise ValueError("the round is over")
        self.view, self.seat, self.names = view, view.seat_to_act, names
        self.name, self.row = names[self.seat], view.rows[self.seat]
        self.verb = "bid" if view.phase is xy.Phase.CHOOSE_BID else verb
        if verb == "peek" and view.phase is xy.Phase.CHOOSE_BID:
            raise ValueError(f"{self.name} has peeked already; type the card that is bid")
        if verb != "play" and view.phase is xy.Phase.PLAY:
            raise ValueError(
                "a player bids once a round, straight after playing, and it is now "
                f"{self.name}'s turn to play. If the bid came earlier, 'undo' back to it"
            )
        if verb == "bid" and view.phase is xy.Phase.MAY_BID and self.seat == view.player:
            raise ValueError("first type both cards that you looked at, like 'peek r5 o4'")

    def places(self, cards: Sequence[Seen]) -> list[Place]:
        """Each place that an entry's cards can have come from; at least one."""
        if self.verb == "peek":
            return self._pairs(*cards)
        (seen,) = cards
        refusals = {slot: self._refusal(slot) for slot in self._slots_for(seen)}
        if all(refusals.values()):
            what, why = seen.card or f"slot {seen.slot}", next(iter(refusals.values()))
            raise Misfit(f"{self.name} cannot have chosen {what}: {why}")
        return [{slot: seen.card} for slot, refusal in refusals.items() if not refusal]

    def take(
        self, place: Place, later: deque[Entry], ask: Callable[[int], int] | None = None
    ) -> Tracker:
        """The tracker after the move. A value not in `place` is taken off `later`, or asked for."""
        tracker, action = self._action(list(place))
        values = []
        # A play that leaves one card in a row without a bid turns that card up too.
        for _, slot in tracker.reveals(action):
            if card := place.get(slot):
                values.append(card.value)
            elif self.verb == "bid" and (known := self.row[slot].value) is not None:
                values.append(known)
            elif later:
                values.append(self.value_in(later.popleft(), slot, place))
            elif ask:
                values.append(ask(slot))
            else:
                raise Misfit(f"the value of {self.card_in(slot, place)}, is missing")
        try:
            return tracker.act(action, *values)
        except TrackingError as error:  # Each of two values may fit, and yet not both.
            wrong, allowed = error.details["slot"], error.details["allowed"]
            assert isinstance(allowed, list)
            raise Misfit(f"{self.name}'s slot {wrong} can only be {either(allowed)}") from None

    def value_in(self, entry: Entry, slot: int, place: Place) -> int:
        """The value that `entry` gives for this slot: as a number, or as that very card."""
        (card, number), color = entry.cards[0], self.row[slot].color
        wanted = f"the value of {self.card_in(slot, place)}, must come next"
        is_bid = self.verb == "bid" or slot not in place
        if entry.verb != "play" and not (entry.verb == "bid" and is_bid and card):
            raise ValueError(f"that is a {entry.verb}, and {wanted}")
        if card is None:
            assert number is not None
            card = xy.Card(color, number)
        elif number not in (None, slot):
            raise ValueError(f"that names another slot, and {wanted}")
        self._slots_for(Seen(card, slot))
        return card.value

    def card_in(self, slot: int, place: Place) -> str:
        """A card whose value is wanted, in words."""
        what = "card" if slot in place else "last card"
        return f"{self.name}'s {what}, the {self.row[slot].color} in slot {slot}"

    def _action(self, slots: list[int]) -> tuple[Tracker, xy.Action]:
        """The move from these slots, and the tracker that is ready for it."""
        if self.verb == "play":
            return self.tracker, xy.Play(*slots)
        if self.verb == "peek":
            return self.tracker, xy.Peek(*slots)
        if self.view.phase is xy.Phase.CHOOSE_BID:
            return self.tracker, xy.Bid(*slots)
        # Which neighbor another player also saw changes no odds, so any will do.
        pair = next(pair for pair in pairwise(face_down(self.view)) if slots[0] in pair)
        return self.tracker.act(xy.Peek(*pair)), xy.Bid(*slots)

    def _pairs(self, first: Seen, second: Seen) -> list[Place]:
        if self.seat != self.view.player and (first.card or second.card):
            raise ValueError(
                f"{self.name} has just played, and you do not see their peek, so type only the "
                "bid, like '=g2'. If the peek was yours, 'undo' back to it"
            )
        slots = {seen: self._slots_for(seen) for seen in (first, second)}
        pairs = [
            {left: one.card, right: other.card}
            for left, right in pairwise(face_down(self.view))
            for one, other in permutations((first, second))
            if left in slots[one] and right in slots[other]
        ]
        if fitting := [pair for pair in pairs if self._fit_together(pair)]:
            return fitting
        raise Misfit(f"those two cards cannot be neighbors in {self.name}'s row")

    def _fit_together(self, pair: Place) -> bool:
        if all(pair.values()):
            try:
                self.take(pair, deque())
            except Misfit:
                return False
        return True

    def _refusal(self, slot: int) -> str | None:
        """Why the rules forbid it. `why_illegal` will not do, as it refuses another's turn."""
        try:
            tracker, action = self._action([slot])
            tracker.reveals(action)
        except xy.IllegalActionError as error:
            if error.code == "must_follow":
                return f"that row must follow {error.details['color']}"
            return str(error)
        return None

    def _slots_for(self, seen: Seen) -> list[int]:
        """The face-down slots of the row that may hold this card; at least one."""
        card, slots = seen.card, face_down(self.view)
        if seen.slot is not None:
            if seen.slot not in slots:
                raise Misfit(f"{self.name} has no card in slot {seen.slot}")
            slots = [seen.slot]
            if card and card.color != (color := self.row[seen.slot].color):
                raise Misfit(f"{self.name}'s slot {seen.slot} is {color}, not {card.color}")
        if card is None:
            return slots
        slots = [slot for slot in slots if self.row[slot].color == card.color]
        if not slots:
            raise Misfit(f"it is {self.name}'s turn, and that row has no {card.color} left")
        beliefs = deduce(self.view)
        possible = {slot: sorted(beliefs.odds(self.seat, slot)) for slot in slots}
        if fitting := [slot for slot in slots if card.value in possible[slot]]:
            return fitting
        raise self._cannot_be(card, possible)

    def _cannot_be(self, card: xy.Card, possible: dict[int, list[int]]) -> Misfit:
        for seat, row in enumerate(self.view.rows):
            for number, slot in enumerate(row):
                if (slot.color, slot.value) == (card.color, card.value):
                    place = f"{self.names[seat]}'s slot {number}"
                    return Misfit(f"{card} was already seen, in {place}")
        options = "; ".join(f"slot {slot} is {either(values)}" for slot, values in possible.items())
        return Misfit(f"{self.name} cannot have {card} there: {options}")
