"""Follow a game that the library did not deal: from a host's events, or at a real table."""

from .._support.errors import TrackingError
from ._tracker import Tracker

__all__ = ["Tracker", "TrackingError"]
