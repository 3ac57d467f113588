"""All that the companion has been told, as one value that can be taken back and saved."""

import json
from typing import Any

import attrs

import xylotar as xy
from xylotar import wire
from xylotar.tracking import Tracker

from ..console.options import check_names
from .history import moves_in
from .scores import with_kept_round
from .shorthand import Row, Seen, read_entries, read_row, write_card, write_entries, write_row

FORMAT = {"format": "xylotar companion", "version": 1}
_KINDS = {"names": list, "events": list, "rows": list, "score_only": bool, "scored": list}


@attrs.frozen
class Notebook:
    names: tuple[str, ...]
    tracker: Tracker
    leader: int | None = None  # of the first round, once that is told
    rows: tuple[Row, ...] = ()  # the coming round's backs so far, clockwise
    score_only: bool = False
    scored: tuple[tuple[list[int], list[int]], ...] = ()  # tricks and bids of rounds not followed
    # For mending alone. A file may lack these three, and a reader of version 1 may ignore them.
    leader_came_first: bool = False  # whether who leads was told before 'score only'
    unmended: Tracker | None = attrs.field(default=None, eq=False)  # just after 'fix' or 'backs'
    # The cards of this round whose slots the person gave. The other slots were worked out.
    placed: frozenset[Seen] = attrs.field(default=frozenset(), eq=False)

    @property
    def rules(self) -> xy.Rules:
        return self.tracker.rules

    @property
    def pad(self) -> xy.ScorePad:
        pad = self.tracker.score_pad
        for tricks_won, bids in self.scored:
            pad = with_kept_round(pad, tricks_won, bids)
        return pad

    def led_by(self, leader: int | None) -> "Notebook":
        """The notebook at the start of a game that this player leads."""
        tracker = Tracker(self.rules, self.tracker.player, leader=leader or 0)
        return attrs.evolve(self, tracker=tracker, leader=leader)

    def recalls(self, seat: int) -> bool:
        """Whether the player sorted this row, and so types its values too."""
        return self.rules.sorter_recall and self.rules.sorter(seat) == self.tracker.player

    def laid_out(self, rows: tuple[Row, ...]) -> Tracker:
        """The tracker at the start of the round that is due or in play, with these backs."""
        tracker = self.tracker
        if not tracker.needs_deal:
            tracker = tracker.rewind(self.round_events()[0].ply)
        by_seat = dict(zip(self.rules.seating, rows, strict=True))
        return tracker.lay_out([by_seat[seat] for seat in sorted(by_seat)])

    def round_events(self) -> tuple[xy.Event, ...]:
        """The events from the last deal on."""
        events = self.tracker.events
        deals = [event.index for event in events if isinstance(event, xy.Dealt)]
        return events[deals[-1] :] if deals else ()

    def dealt_rows(self) -> tuple[Row, ...]:
        """The backs of the last deal as they were typed."""
        dealt = self.round_events()[0]
        assert isinstance(dealt, xy.Dealt)
        return tuple([_back(slot) for slot in dealt.rows[seat]] for seat in self.rules.seating)

    def undone(self) -> tuple["Notebook", str]:
        """The notebook without the last thing that was typed, and that thing in short form."""
        if self.unmended:
            return attrs.evolve(self, tracker=self.unmended, unmended=None), "(the correction)"
        if self.scored:
            return attrs.evolve(self, scored=self.scored[:-1]), "(a round's score)"
        came_later = self.leader_came_first or self.tracker.events or self.rows
        if self.score_only and (came_later or self.leader is None):
            return attrs.evolve(self, score_only=False, leader_came_first=False), "(score only)"
        if self.rows:
            return attrs.evolve(self, rows=self.rows[:-1]), f"(the row {write_row(self.rows[-1])})"
        events = self.round_events()
        if self.leader is None:
            raise ValueError("there is not that much to take back")
        if not events:
            return self.led_by(None), "(who leads)"
        if len(events) == 1:
            return attrs.evolve(self, tracker=self._undealt(), rows=self.dealt_rows()).undone()
        *earlier, last = moves_in(events)
        # Going back to the move before also takes back the passes that were filled in since.
        ply = earlier[-1].ply if earlier else events[0].ply
        return attrs.evolve(self, tracker=self.tracker.rewind(ply)), write_entries(last.entries)

    def _undealt(self) -> Tracker:
        """The tracker without its last event, a deal, which `rewind` would keep."""
        return self.led_by(self.leader).tracker.feed(*self.tracker.events[:-1])

    def dumps(self) -> str:
        """The notebook as JSON. It has only what its player has seen."""
        data = FORMAT | {
            "names": self.names,
            "rules": attrs.asdict(self.rules),
            "player": self.tracker.player,
            "leader": self.leader,
            "events": _events_of(self.tracker),
            "rows": [write_row(row) for row in self.rows],
            "score_only": self.score_only,
            "scored": self.scored,
            "leader_came_first": self.leader_came_first,
            "unmended": _events_of(self.unmended) if self.unmended else None,
            "placed": " ".join(sorted(map(write_card, self.placed))),
        }
        return json.dumps(data)

    @staticmethod
    def loads(text: bytes) -> "Notebook":
        """What `dumps` wrote; a `ValueError` for anything else."""
        data = wire.parse(text)
        if not isinstance(data, dict) or any(data.get(key) != FORMAT[key] for key in FORMAT):
            raise ValueError("it was not written by this version of the companion")
        try:
            return _from_json(data)
        except (KeyError, TypeError) as error:
            raise ValueError(f"it is damaged ({error})") from error


def _events_of(tracker: Tracker) -> list[object]:
    """Version 1 has no revision, and needs none: no count of events outlives the program."""
    events = map(wire.to_json, tracker.events)
    return [{key: event[key] for key in event if key != "revision"} for event in events]


def _from_json(data: dict[str, Any]) -> Notebook:
    rules = xy.Rules(**data["rules"])
    _check_fields(data, rules)
    check_names(rules, data["names"])
    book = Notebook(tuple(data["names"]), Tracker(rules, data["player"])).led_by(data["leader"])
    unmended = data.get("unmended")
    rows = zip(rules.seating, data["rows"], strict=False)
    book = attrs.evolve(
        book,
        tracker=book.tracker.feed(*map(wire.event_from_json, data["events"])),
        rows=tuple(read_row(row, rules, recalled=book.recalls(seat)) for seat, row in rows),
        score_only=data["score_only"],
        scored=tuple((tricks_won, bids) for tricks_won, bids in data["scored"]),
        leader_came_first=bool(data.get("leader_came_first")),
        unmended=book.tracker.feed(*map(wire.event_from_json, unmended)) if unmended else None,
        placed=frozenset(entry.cards[0] for entry in read_entries(str(data.get("placed", "")))),
    )
    _ = book.pad  # It raises for a score that cannot be.
    return book


def _check_fields(data: dict[str, Any], rules: xy.Rules) -> None:
    """Refuse what would otherwise be read as something else, or dropped."""
    for field, kind in _KINDS.items():
        if not isinstance(data[field], kind):
            raise TypeError(f"{field} must be a {kind.__name__}")
    if len(data["rows"]) > len(rules.seating):
        raise ValueError("it has more rows than the table has")
    if data["leader"] is None and (data["events"] or data["rows"] or data["scored"]):
        raise ValueError("it has a game, but not who led first")
    if data["scored"] and not data["score_only"]:
        raise ValueError("it has scores of rounds that were not followed, but is not score_only")


def _back(slot: xy.Slot) -> xy.Color | xy.Card:
    return slot.color if slot.value is None else xy.Card(slot.color, slot.value)
