"""What the host says when a line could not be carried out."""

import json
import sys
import traceback
from contextlib import suppress

import attrs

from .. import XylotarError
from ..wire._small_values import ErrorMessage

_OUT_OF_MEMORY = ErrorMessage(
    "too_large", "the host has too little memory for this; ask for less, or close some games", {}
)
_INTERNAL = ErrorMessage(
    "internal_error", "the host is at fault, and no game has changed; see its standard error", {}
)


def _reply_with_no_id(message: ErrorMessage) -> str:
    error = {"type": message.TAG, **attrs.asdict(message)}
    return json.dumps({"id": None, "ok": False, "error": error}, separators=(",", ":"))


# These are written in advance, for when not even a refusal can be.
NO_MEMORY_REPLY = _reply_with_no_id(_OUT_OF_MEMORY)
FAULT_REPLY = _reply_with_no_id(_INTERNAL)


def explain(error: Exception) -> ErrorMessage:
    """The error for a reply. One that is the host's own fault is also reported."""
    if isinstance(error, XylotarError):
        return ErrorMessage.of(error)
    if isinstance(error, MemoryError):
        return _OUT_OF_MEMORY
    report(error)
    return _INTERNAL


def report(error: Exception) -> None:
    """Write the traceback of the host's own fault to standard error."""
    with suppress(Exception):  # Standard error may be missing, closed or full.
        sys.stderr.write(_traceback_of(error))
        sys.stderr.flush()


def _traceback_of(error: BaseException | None) -> str:
    """Where an exception and its causes were raised. Their messages could quote a secret."""
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    lines = []
    for link in reversed(chain):
        lines.append("Traceback (most recent call last):\n")
        lines += traceback.format_tb(link.__traceback__)
        lines.append(f"{type(link).__name__} (its message is left out, as it may hold a secret)\n")
    return "".join(lines)
