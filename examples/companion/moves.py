"""From what a person saw to the tracker's actions. A refusal is a `ValueError`."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

import xylotar as xy
from xylotar.deduction import deduce
from xylotar.tracking import Tracker, TrackingError

from ..console.drawing import face_down
from ..console.screen import Screen
from .shorthand import Entry, Seen, read_entries

_ORDINALS = ("1st", "2nd", "3rd", *[f"{number}th" for number in range(4, 12)])
_CHECK = "Check the card, then the earlier ones ('log', 'undo'), then the backs ('backs')"


def after_silence(tracker: Tracker) -> Tracker:
    """The tracker once a player who might bid has passed, which nobody says aloud."""
    view = tracker.view
    return tracker.act(xy.Pass()) if view and view.phase is xy.Phase.MAY_BID else tracker


def enter(tracker: Tracker, entries: deque[Entry], screen: Screen) -> Tracker:
    """The tracker after the first of `entries`, which is taken off. It asks what is unclear."""
    verb, cards = entries.popleft()
    if verb == "play":
        tracker = after_silence(tracker)
    turn = _Turn(tracker, screen, entries)
    phase = turn.view.phase
    if phase is xy.Phase.CHOOSE_BID:
        if verb == "peek":
            raise ValueError(f"{turn.name} has peeked already; type the card that is bid")
        return turn.choose_card(xy.Bid, cards[0])
    if verb == "play":
        return turn.choose_card(xy.Play, cards[0])
    if phase is not xy.Phase.MAY_BID:
        raise ValueError(
            "a player bids once a round, straight after playing, and it is now "
            f"{turn.name}'s turn to play. If the bid came earlier, 'undo' back to it"
        )
    return turn.peek(*cards) if verb == "peek" else turn.peek_and_bid(cards[0])


class _Turn:
    """Works out which slots and values an entry means. `later` is the rest of its line."""

    def __init__(self, tracker: Tracker, screen: Screen, later: deque[Entry]) -> None:
        view = tracker.view
        if view is None or view.seat_to_act is None:
            raise ValueError("the round is over")
        self.tracker, self.screen, self.later = tracker, screen, later
        self.view, self.seat = view, view.seat_to_act
        self.name, self.row = screen.seat_names[self.seat], view.rows[self.seat]

    def choose_card(self, kind: type[xy.Play | xy.Bid], seen: Seen) -> Tracker:
        slot, value = self._locate(seen, kind)
        # A play that leaves one card in a row without a bid turns that card up too.
        last = self.tracker.reveals(kind(slot))[1:]
        return self._act(kind(slot), value, *[self._value_of(n, "last card") for _, n in last])

    def peek_and_bid(self, seen: Seen) -> Tracker:
        """Another player's bid. Which neighbor they also saw changes no odds, so any will do."""
        if self.seat == self.view.player:
            raise ValueError("first type both cards that you looked at, like 'peek r5 o4'")
        slot, value = self._locate(seen, None)
        pair = next(pair for pair in pairwise(face_down(self.view)) if slot in pair)
        return self.tracker.act(xy.Peek(*pair)).act(xy.Bid(slot), value)

    def peek(self, first: Seen, second: Seen) -> Tracker:
        first_slots, second_slots = self._slots_for(first), self._slots_for(second)
        pairs: dict[int, dict[int, Seen]] = {}  # by the left slot
        for left, right in pairwise(face_down(self.view)):
            if left in first_slots and right in second_slots:
                pairs[left] = {left: first, right: second}
            elif left in second_slots and right in first_slots:
                pairs[left] = {left: second, right: first}
        if not pairs:
            raise _misfit(f"those two cards cannot be neighbors in {self.name}'s row")
        pair = pairs[self._choose("Which slot is the left one of the two", list(pairs))]
        action, values = xy.Peek(*pair), []
        for _, slot in self.tracker.reveals(action):
            card = pair[slot].card
            values.append(card.value if card else self._value_of(slot))
        return self._act(action, *values)

    def _locate(self, seen: Seen, kind: type[xy.Play | xy.Bid] | None) -> tuple[int, int]:
        """The slot and the value of a card, which an action of this kind must be able to choose."""
        slots = self._slots_for(seen)
        refusals = {slot: self._refusal(kind(slot)) if kind else None for slot in slots}
        if all(refusals.values()):
            what = seen.card or f"slot {seen.slot}"
            raise _misfit(f"{self.name} cannot have chosen {what}: {refusals[slots[0]]}")
        legal = [slot for slot in slots if not refusals[slot]]
        slot = self._choose(f"Which slot held {seen.card}", legal)
        if seen.card:
            return slot, seen.card.value
        known = self.row[slot].value if kind is xy.Bid else None
        value = self._value_of(slot) if known is None else known
        return self._locate(Seen(xy.Card(self.row[slot].color, value), slot), kind)

    def _refusal(self, action: xy.Action) -> str | None:
        """Why the rules forbid it. `why_illegal` will not do, as it refuses another's turn."""
        try:
            self.tracker.reveals(action)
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
                raise _misfit(f"{self.name} has no card in slot {seen.slot}")
            slots = [seen.slot]
            if card and card.color != (color := self.row[seen.slot].color):
                raise _misfit(f"{self.name}'s slot {seen.slot} is {color}, not {card.color}")
        if card is None:
            return slots
        slots = [slot for slot in slots if self.row[slot].color == card.color]
        if not slots:
            raise _misfit(f"it is {self.name}'s turn, and that row has no {card.color} left")
        beliefs = deduce(self.view)
        possible = {slot: sorted(beliefs.odds(self.seat, slot)) for slot in slots}
        if fitting := [slot for slot in slots if card.value in possible[slot]]:
            return fitting
        raise self._cannot_be(card, possible)

    def _cannot_be(self, card: xy.Card, possible: dict[int, list[int]]) -> ValueError:
        for seat, row in enumerate(self.view.rows):
            for number, slot in enumerate(row):
                if (slot.color, slot.value) == (card.color, card.value):
                    place = f"{self.screen.seat_names[seat]}'s slot {number}"
                    return _misfit(f"{card} was already seen, in {place}")
        options = "; ".join(
            f"slot {slot} is {_either(values)}" for slot, values in possible.items()
        )
        return _misfit(f"{self.name} cannot have {card} there: {options}")

    def _act(self, action: xy.Action, *values: int) -> Tracker:
        try:
            return self.tracker.act(action, *values)
        except TrackingError as error:  # Each of two values may fit, and yet not both.
            slot, allowed = error.details["slot"], error.details["allowed"]
            assert isinstance(allowed, list)
            raise _misfit(f"{self.name}'s slot {slot} can only be {_either(allowed)}") from None

    def _choose(self, question: str, slots: list[int]) -> int:
        if len(slots) == 1:
            return slots[0]
        options = []
        for slot in slots:
            color = self.row[slot].color
            ordinal = _ORDINALS[face_down(self.view, color).index(slot)]
            options.append(f"{slot} ({ordinal} {color})")
        while (answer := self._ask(f"{question}: {_either(options)}?")) not in map(str, slots):
            self.screen.say(f"Type {_either(slots)}, or press Enter to drop this card.")
        return int(answer)

    def _value_of(self, slot: int, what: str = "card") -> int:
        """The value in a slot: from the rest of the line if it has any, or else by asking."""
        color = self.row[slot].color
        wanted = f"{self.name}'s {what}, the {color} in slot {slot}"
        while not self.later:
            answer = self._ask(f"Value of {wanted}?")
            with suppress(ValueError):
                self.later.extend(read_entries(answer))
        card, number = self.later.popleft().cards[0]
        if card is None and number is not None:
            return number
        if card is None or card.color != color:
            raise ValueError(f"the value of {wanted}, must come next")
        return card.value

    def _ask(self, question: str) -> str:
        answer = self.screen.ask(question)
        if answer in ("", "u", "undo"):
            raise ValueError("the move was left unfinished, so type it again")
        return answer


def _misfit(fault: str) -> ValueError:
    """The refusal of a card that does not fit the table. An earlier typo may be to blame."""
    return ValueError(f"{fault}. {_CHECK}")


def _either(items: Sequence[object]) -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} or {last}" if most else last
