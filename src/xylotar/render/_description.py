"""All that the picture shows, in words for a screen reader."""

from collections.abc import Iterator, Mapping

from .. import SlotStatus, View
from ._captions import house_rules, is_to_act, peeked_slots, standing, trick_lines, value_ranges
from ._colors import card_words
from ._frames import Frame
from ._language import Message
from ._voice import Voice


def description(view: View | Frame, picking: Mapping[int, str], voice: Voice) -> Iterator[str]:
    """A line for each thing between the heading and the status."""
    yield from house_rules(view.rules, voice)
    yield voice.say(
        "Deck: {colors}.", colors=voice.commas(value_ranges(view.rules, voice).values())
    )
    for seat in view.rules.seating:
        yield f"{voice.name(seat)}: {voice.commas(standing(view, seat, voice).splitlines())}."
        yield from _row(view, seat, picking if is_to_act(view, seat) else {}, voice)
    yield from [line.replace("\N{NO-BREAK SPACE}", " ") + "." for line in trick_lines(view, voice)]


def _row(view: View | Frame, seat: int, picking: Mapping[int, str], voice: Voice) -> Iterator[str]:
    row, is_ghost = view.rows[seat], view.rules.is_ghost(seat)
    down, played, bid = [
        [number for number, slot in enumerate(row) if slot.status is status]
        for status in (SlotStatus.DOWN, SlotStatus.PLAYED, SlotStatus.BID)
    ]
    for message, slots in (
        (Message("Face down: {cards}."), down),
        (Message("Peeked at: {cards}."), peeked_slots(view, seat)),
        (Message("Picked: {cards}."), [n for n in picking if picking[n] == "marked"]),
        (Message("Cannot be picked: {cards}."), [n for n in picking if picking[n] == "blocked"]),
        (Message("Played: {cards}."), played),
        (Message("Left over: {cards}.") if is_ghost else Message("Bid: {cards}."), bid),
    ):
        cards = [
            voice.say("{card} (slot {slot})", card=card_words(row[n], voice), slot=n) for n in slots
        ]
        if cards:
            yield voice.say(message, cards=voice.commas(cards))
