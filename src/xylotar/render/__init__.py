"""A view as text or a picture, and events, verdicts and whole games in English."""

from ._names import seat_names
from ._record import record
from ._svg import svg
from ._text import text
from ._words import describe, explain_verdict

__all__ = ["describe", "explain_verdict", "record", "seat_names", "svg", "text"]
