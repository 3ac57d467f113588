"""A view as text, a picture or frames, and turns, events, verdicts and whole games in words.

Each `language` is the code of one that ships, such as "ru", with any region ignored. Another code
is a `ValueError`. Or it is a `gettext.NullTranslations` made from `xylotar/locale/xylotar.pot`.
"""

from .._engine.prompts import Choice, Prompt
from ._clicks import pick
from ._colors import card_name, color_name
from ._frames import Frame, frames
from ._names import seat_names
from ._prompts import label, prompt
from ._record import record
from ._refusals import explain_refusal
from ._shapes import PALETTE
from ._svg import svg
from ._text import text
from ._verdicts import explain_verdict
from ._words import describe

__all__ = [
    "PALETTE",
    "Choice",
    "Frame",
    "Prompt",
    "card_name",
    "color_name",
    "describe",
    "explain_refusal",
    "explain_verdict",
    "frames",
    "label",
    "pick",
    "prompt",
    "record",
    "seat_names",
    "svg",
    "text",
]
