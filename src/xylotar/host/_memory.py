"""Keeps a little memory free, so that a full host can still read a line and refuse it."""

CHUNK = 1 << 14
"""How many bytes are read or written at a time."""


def check_spare_memory() -> None:
    """Raise a `MemoryError` unless there is room for the work on a chunk, and for a short reply."""
    bytes(16 * CHUNK)
