"""A view as text, and events and verdicts as English sentences."""

from ._text import text
from ._words import describe, explain_verdict, seat_names

__all__ = ["describe", "explain_verdict", "seat_names", "text"]
