"""Lines to and from a stream of bytes. Whatever the memory, each line gets one whole reply."""

import codecs
import json
from collections.abc import Iterable, Iterator
from io import BufferedIOBase, BytesIO
from itertools import chain
from typing import BinaryIO

from ..wire import MAX_SIZE
from ._memory import CHUNK, check_spare_memory

MOST_VALUES = 500_000


def read_lines(source: BufferedIOBase) -> Iterator[bytes | None]:
    """Each line in UTF-8, as soon as it has arrived, or `None` if it does not fit in memory.

    A line past the limit comes cut short, to be refused at once.
    """
    chunks = _as_utf8(iter(lambda: _read_some(source), b""))
    pieces = chain.from_iterable(map(BytesIO, chunks))  # Each ends with its line, or its chunk.
    for first in pieces:
        line = _up_to_line_break(chain([first], pieces))
        yield _joined(line)
        for _ in line:  # What is left of a refused line must not pass for another.
            pass


def write_line(sink: BinaryIO, line: str) -> None:
    """Send a line a chunk at a time, since there may be no room for a copy of it."""
    for start in range(0, len(line), CHUNK):
        sink.write(line[start : start + CHUNK].encode())
    sink.write(b"\n")
    sink.flush()


def without_line_break(line: str | bytes) -> str | bytes:
    """The line as its limit counts it."""
    if isinstance(line, str):
        return line.removesuffix("\n").removesuffix("\r")
    if isinstance(line, bytes) and len(line) > MAX_SIZE:
        return line.removesuffix(b"\n").removesuffix(b"\r")
    return line  # Cutting a byte off UTF-16 would spoil it, and `json` skips a line break anyway.


def _read_some(source: BufferedIOBase) -> bytes:
    try:
        return source.read1(CHUNK)
    except MemoryError:  # Nothing has been read.
        return source.read1(64)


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


def _up_to_line_break(pieces: Iterable[bytes]) -> Iterator[bytes]:
    for piece in pieces:
        yield piece.removesuffix(b"\n")
        if piece.endswith(b"\n"):
            return


def _joined(pieces: Iterable[bytes]) -> bytes | None:
    line = bytearray()
    try:
        for piece in pieces:
            line += piece
            if len(line) > MAX_SIZE + line.endswith(b"\r"):
                break
            if len(line) > CHUNK:
                check_spare_memory()  # Failing in the next chunk could lose a line break.
        return bytes(line)
    except MemoryError:
        return None
