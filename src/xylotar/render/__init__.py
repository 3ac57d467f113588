"""A view as text or a picture, and events and verdicts as English sentences."""

from ._svg import svg
from ._text import text
from ._words import describe, explain_verdict, seat_names

__all__ = ["describe", "explain_verdict", "seat_names", "svg", "text"]
