"""What the host says when a line could not be carried out."""

import sys
import traceback
from contextlib import suppress

from .. import XylotarError
from ..wire._messages import ErrorMessage

OUT_OF_MEMORY = ErrorMessage(
    "too_large", "the host has too little memory for this; ask for less, or close some games", {}
)
_INTERNAL = ErrorMessage(
    "internal_error", "the host is at fault, and no game has changed; see its standard error", {}
)


def explain(error: Exception) -> ErrorMessage:
    """The error for a reply. One that is the host's own fault also goes to standard error."""
    if isinstance(error, XylotarError):
        return ErrorMessage.of(error)
    if isinstance(error, MemoryError):
        return OUT_OF_MEMORY
    with suppress(Exception):  # Standard error may be missing, closed or full.
        sys.stderr.write(_traceback_of(error))
        sys.stderr.flush()
    return _INTERNAL


def _traceback_of(error: Exception) -> str:
    """Where an exception was raised. Its message, its notes and its causes could quote a secret."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    ending = f"{type(error).__name__} (its message is left out, as it may hold a secret)"
    return f"Traceback (most recent call last):\n{frames}{ending}\n"
