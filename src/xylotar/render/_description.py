"""All that the picture shows, in words for a screen reader."""

from collections.abc import Iterator, Mapping

from .. import View
from ._captions import house_rules, standing, trick_lines, value_ranges
from ._colors import card_words
from ._frames import Frame
from ._language import Message
from ._voice import Voice

_LISTS = {
    "down": Message("Face down: {cards}."),
    "peeked": Message("Peeked at: {cards}."),
    "marked": Message("Picked: {cards}."),
    "blocked": Message("Cannot be picked: {cards}."),
    "played": Message("Played: {cards}."),
    "bid": Message("Bid: {cards}."),
}
_GHOSTS_LISTS = _LISTS | {"bid": Message("Left over: {cards}.")}


def description(
    view: View | Frame, kinds: Mapping[int, list[list[str]]], voice: Voice
) -> Iterator[str]:
    """A line for each thing between the heading and the status. `kinds` are the keys' classes."""
    yield from house_rules(view.rules, voice)
    ranges = value_ranges(view.rules, voice).values()
    yield voice.say("Deck: {colors}.", colors=voice.commas(ranges))
    for seat in view.rules.seating:
        yield f"{voice.name(seat)}: {voice.commas(standing(view, seat, voice).splitlines())}."
        for kind, message in (_GHOSTS_LISTS if view.rules.is_ghost(seat) else _LISTS).items():
            if cards := [
                voice.say("{card} (slot {slot})", card=card_words(slot, voice), slot=number)
                for number, slot in enumerate(view.rows[seat])
                if kind in kinds[seat][number]
            ]:
                yield voice.say(message, cards=voice.commas(cards))
    yield from [line.replace("\N{NO-BREAK SPACE}", " ") + "." for line in trick_lines(view, voice)]
