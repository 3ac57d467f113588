"""What the companion shows of a notebook. What cannot be shown now is a `ValueError`."""

from collections.abc import Iterator, Sequence

import xylotar as xy
from xylotar import render
from xylotar.tracking import Tracker

from ..console import drawing
from ..console.options import find_name
from ..console.screen import Screen
from . import scores
from .notebook import Notebook
from .turn import after_silence


def prompt(book: Notebook, screen: Screen) -> str:
    """Who plays the next card, and who may still bid before that."""
    now, passed = _views(book)
    assert now.seat_to_act is not None
    words = render.prompt(passed, screen.names).status.removesuffix(".")
    if now.phase is not xy.Phase.MAY_BID:
        return words
    who_may = "you may peek" if _is_mine(now) else f"{screen.seat_names[now.seat_to_act]} may bid"
    return f"{words} ({who_may} first)"


def events(book: Notebook, screen: Screen, before: Tracker) -> None:
    """Say back what was understood since `before`, so that a typo shows at once."""
    new = _news(before, book.tracker)
    for event in new:
        if isinstance(event, xy.RoundScored):
            screen.show(drawing.score_sheet(event.result, book.rules, screen.names))
            _outlook(book, screen)
        elif isinstance(event, xy.Peeked) and not event.values and event is not new[-1]:
            pass  # These two slots were not typed, but assumed.
        elif not isinstance(event, xy.Passed | xy.GameEnded):
            screen.event(event, book.tracker.player)


def changes(book: Notebook, screen: Screen, before: Tracker) -> None:
    """Say all that mending has made different since `before`."""
    old = set(_story(before, screen))
    for line in _story(book.tracker, screen):
        if line not in old:
            screen.say(line)


def position(book: Notebook, screen: Screen) -> None:
    """The table during a round, and otherwise the score."""
    if not (book.score_only or book.tracker.needs_deal or book.pad.is_over):
        _table(screen, _views(book)[1])
        return
    if book.pad.points:
        screen.show(scores.draw(book.pad, screen.names))
    _outlook(book, screen)


def table_on_my_turn(book: Notebook, screen: Screen) -> None:
    view = after_silence(book.tracker).view
    if view and _is_mine(view):
        _table(screen, view)


def odds(book: Notebook, screen: Screen, whose: str) -> None:
    """Of the row that is named, or else of the one that the player plays from."""
    view = _views(book)[1]
    seat = view.seat_to_act if view.player in (None, view.to_act) else view.player
    if whose or seat is None:
        seat = find_name(whose, screen.seat_names)
    screen.show(drawing.odds(view, screen.names, seat))


def hint(book: Notebook, screen: Screen) -> None:
    """The player may have two decisions before them: whether to peek, and then what to play."""
    now, passed = _views(book)
    if not _is_mine(now) and not _is_mine(passed):
        raise ValueError("a hint is for your own turn")
    if _is_mine(now):
        screen.hint(now)
    if _is_mine(passed) and passed.ply > now.ply:
        if _is_mine(now):
            screen.say("If you pass:")
        screen.hint(passed)


def log(book: Notebook, screen: Screen) -> None:
    screen.say(render.record(_views(book)[1], screen.names))
    screen.say("Where you typed only a bid, the other slot of its peek is a guess.")


def review(book: Notebook, screen: Screen) -> None:
    view = book.tracker.view
    if view is None or not view.is_over or view.player is None:
        raise ValueError("a review is of a game that you played, and followed to its end")
    screen.review(view, book.tracker.events)


def _news(before: Tracker, after: Tracker) -> Sequence[xy.Event]:
    """A real trick is won with its last card, whereas the tracker waits for a bid or a pass."""
    new = after.events[len(before.events) :]
    if any(isinstance(event, xy.Played) for event in new):
        return after_silence(after).events[len(after_silence(before).events) :]
    return [event for event in new if not isinstance(event, xy.TrickWon)]


def _story(tracker: Tracker, screen: Screen) -> Iterator[str]:
    """A line for each card that was seen, and for each trick's winner."""
    for event in after_silence(tracker).events:
        if isinstance(event, xy.Dealt):
            round_number, trick = event.round_number, 1
        is_my_peek = isinstance(event, xy.Peeked) and event.values
        if is_my_peek or isinstance(event, xy.Played | xy.BidMade | xy.TrickWon):
            words = render.describe(event, screen.rules, screen.names, viewer=tracker.player)
            yield f"  Round {round_number}, trick {trick}: {words}"
        if isinstance(event, xy.TrickWon):
            trick += 1


def _table(screen: Screen, view: xy.View) -> None:
    screen.table(view, mark_peeks=False)  # Other players' peeks are partly assumed.


def _outlook(book: Notebook, screen: Screen) -> None:
    """Why the game is over, or else who leads the next round."""
    pad = book.pad
    if pad.verdict not in (None, xy.Verdict.MORE_ROUNDS):
        screen.say(render.explain_verdict(pad, pad.rules, screen.names), "bold")
    if pad.next_leader is not None and book.leader is not None:
        screen.say(f"{screen.names[pad.next_leader]} leads round {len(pad.points) + 1}.", "bold")


def _views(book: Notebook) -> tuple[xy.View, xy.View]:
    """The view as it is, and as it will be if the player who may bid does not."""
    now, passed = book.tracker.view, after_silence(book.tracker).view
    if book.score_only or now is None or passed is None:
        raise ValueError("no cards are laid out now")
    return now, passed


def _is_mine(view: xy.View) -> bool:
    return view.player is not None and view.to_act == view.player
