"""Games over JSON Lines, for frontends that cannot import Python.

Each line of standard input is one command and gets one line in reply. Whoever runs this process is
the host: it may ask for any player's view, and must pass each on to that player alone.
"""

import argparse
import errno
import json
import os
import sys
from contextlib import suppress
from itertools import count
from threading import Lock
from typing import BinaryIO

from .. import FormatError
from .._support.arguments import check_type
from ..wire._limits import MAX_SIZE, check_size
from ..wire._readers import read
from ..wire._text import parse_within
from ..wire._writers import write
from ._commands.base import Id
from ._failures import OUT_OF_MEMORY, explain
from ._games import Game, OpenGames
from ._protocol import Command, Failure, Reply, Success

__all__ = ["MAX_GAMES", "Host", "main"]

MAX_GAMES = 10_000
# In a line. This bounds every list in a command, and so its work. It leaves room for the longest
# game that `track` takes, even from a generated client, which adds nulls to every event.
_MOST_VALUES = 1_300_000
_PIECE = 1 << 14  # Of a long line, read or written at a time: there may be no room for a copy.


class Host:
    """Some open games, and the answers to commands about them. Threads may share one.

    >>> from xylotar.host import Host
    >>> print(Host().reply('{"id": 1, "type": "new_game", "rules": {"players": 3}}'))
    {"id":1,"ok":true,"result":{"type":"status","game":1,"ply":0,"revision":0,...}}
    """

    def __init__(self) -> None:
        self._open: dict[int, Game] = {}
        self._numbers = count(1)
        self._lock = Lock()

    def reply(self, line: str | bytes) -> str:
        """The reply to one line, without a line break. Whatever fails gets an error reply.

        It answers one line at a time, so a call from another thread waits.
        """
        check_type("line", line, str | bytes | bytearray, "a str or bytes")
        id_: Id = None
        try:
            with self._lock:
                data = parse_within(_text_of(line), MAX_SIZE, _MOST_VALUES)
                if isinstance(data, dict):
                    with suppress(FormatError):  # The fault is reported with the whole command.
                        id_ = read(data.get("id"), Id, "the id")
                return self._carry_out(read(data, Command, "the command"), id_)
        except Exception as error:
            refusal = explain(error)
        except BaseException as interruption:  # The frames may hold a save or a row of cards.
            raise interruption.with_traceback(None) from None
        # Leaving the block above has freed the memory that the command used.
        return _as_line(Failure(id_, False, refusal))

    def _carry_out(self, command: Command, id_: Id) -> str:
        games = OpenGames(self._open, self._numbers, MAX_GAMES)
        reply = _as_line(Success(id_, True, command.run(games)))
        games.keep_changes()
        return reply


def _text_of(line: str | bytes) -> str:
    """The line without its line break, which the limit does not count."""
    if isinstance(line, str):
        return line.removesuffix("\n").removesuffix("\r")
    line = line.removesuffix(b"\n").removesuffix(b"\r")
    check_size(len(line))
    try:
        if (fault := line.find(b"\0")) < 0:  # UTF-16 would decode, but its zeros are never JSON.
            return line.decode()
    except UnicodeDecodeError as error:
        fault = error.start
    place = f"byte {fault}"
    raise FormatError("bad_json", f"the line is not UTF-8 at {place}", {"place": place})


def _as_line(reply: Reply) -> str:
    return json.dumps(write(reply), separators=(",", ":"))


def main() -> None:
    """Answer each line of standard input until it ends. This is the command `xylotar-host`.

    >>> from xylotar import host
    >>> host.main()  # doctest: +SKIP
    """
    argparse.ArgumentParser(prog="xylotar-host", description=__doc__).parse_args()
    host, source = Host(), sys.stdin.buffer
    try:
        while piece := source.readline(_PIECE):
            _answer_line(host, piece, source, sys.stdout.buffer)
    except KeyboardInterrupt:
        _discard_output()
    except OSError as error:
        # The frontend has gone, which is a way to end. Windows calls a closed pipe EINVAL.
        if not isinstance(error, ConnectionError) and error.errno != errno.EINVAL:
            raise error.with_traceback(None) from None  # Its frames hold a reply, such as a save.
        _discard_output()


def _answer_line(host: Host, piece: bytes, source: BinaryIO, sink: BinaryIO) -> None:
    """Give one reply to the line that begins with `piece`, even if it does not fit in memory."""
    line = bytearray()
    try:
        line += piece
        while _goes_on(piece) and len(line) <= MAX_SIZE + len(b"\r"):
            piece = source.readline(_PIECE)
            line += piece
        reply = host.reply(bytes(line))
    except MemoryError:
        line.clear()
        reply = _as_line(Failure(None, False, OUT_OF_MEMORY))
    sink.writelines(reply[at : at + _PIECE].encode() for at in range(0, len(reply), _PIECE))
    sink.write(b"\n")
    sink.flush()
    while _goes_on(piece):  # What is left of a refused line must not pass for another.
        piece = source.readline(_PIECE)


def _goes_on(piece: bytes) -> bool:
    return len(piece) == _PIECE and not piece.endswith(b"\n")


def _discard_output() -> None:
    """Python flushes the output again as it exits, which would fail again."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
