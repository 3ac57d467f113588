"""A view as text, a picture or frames, and events, verdicts and whole games in words.

Each `language` is the code of one that ships, such as "ru", with any region ignored. Another code
is a `ValueError`. Or it is a `gettext.NullTranslations` made from `xylotar/locale/xylotar.pot`.
"""

from ._frames import Frame, frames
from ._names import seat_names
from ._record import record
from ._refusals import explain_refusal
from ._svg import svg
from ._text import text
from ._verdicts import explain_verdict
from ._words import describe

__all__ = [
    "Frame",
    "describe",
    "explain_refusal",
    "explain_verdict",
    "frames",
    "record",
    "seat_names",
    "svg",
    "text",
]
