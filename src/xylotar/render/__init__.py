"""A view as text or a picture, and events, verdicts and whole games in words."""

from ._names import seat_names
from ._record import record
from ._refusals import explain_refusal
from ._svg import svg
from ._text import text
from ._verdicts import explain_verdict
from ._words import describe

__all__ = ["describe", "explain_refusal", "explain_verdict", "record", "seat_names", "svg", "text"]
