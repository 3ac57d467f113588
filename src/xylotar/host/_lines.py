"""Lines from a stream of bytes, in whichever encoding the frontend writes."""

import codecs
import json
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from ..wire import MAX_SIZE
from ..wire._limits import Limits

LIMITS = Limits(MAX_SIZE, values=500_000, costly=500_000)
"""What a line may hold. This also bounds every list in a command, and so the work that it asks."""


def lines(read_some: Callable[[], bytes]) -> Iterator[bytes]:
    """Each line in UTF-8, as soon as it has arrived. `read_some` gives `b""` at the end."""
    return _split(_as_utf8(iter(read_some, b"")))


def without_line_break(line: str | bytes) -> str | bytes:
    """The line as its limit counts it."""
    if isinstance(line, str):
        return line.removesuffix("\n").removesuffix("\r")
    if isinstance(line, bytes) and len(line) > MAX_SIZE:
        return line.removesuffix(b"\n").removesuffix(b"\r")
    return line  # Cutting a byte off UTF-16 would spoil it, and `json` skips a line break anyway.


def _as_utf8(chunks: Iterator[bytes]) -> Iterable[bytes]:
    """UTF-16, as PowerShell writes, is decoded first: its line break is more than one byte."""
    head = b""
    while len(head) < 4 and b"\n" not in head and (chunk := next(chunks, b"")):
        head += chunk
    encoding, stream = json.detect_encoding(head), chain([head], chunks)
    if encoding.startswith("utf-8"):
        return stream
    # What cannot be decoded becomes `\x..`, which JSON refuses, so no line is misread.
    return map(str.encode, codecs.iterdecode(stream, encoding, "backslashreplace"))


def _split(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """A line past the limit comes cut short, to be refused at once, and its rest is skipped."""
    line, skipping = bytearray(), False
    for chunk in chunks:
        for number, piece in enumerate(chunk.split(b"\n")):
            if number:  # A line break came before this piece.
                if not skipping:
                    yield bytes(line)
                line, skipping = bytearray(), False
            if not skipping:
                line += piece
            if len(line) > MAX_SIZE + line.endswith(b"\r"):
                yield bytes(line)
                line, skipping = bytearray(), True
    if line:
        yield bytes(line)
