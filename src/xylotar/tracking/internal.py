"""What tracking shares with the library's other packages. None of it is public."""

from ._tracker import Tracker


def events_told(tracker: Tracker) -> int:
    """`len(tracker.events)`, without building them."""
    return tracker._progress.told
