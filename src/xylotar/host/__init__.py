"""Games over JSON Lines, for frontends that cannot import Python.

Each line of standard input is one command and gets one line in reply. Whoever runs this process is
the host: it may ask for any player's view, and must pass each on to that player alone.
"""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import IO

from .. import FormatError, XylotarError, wire
from ..wire.internal import ErrorMessage, read, write
from ._games import Games, Id
from ._protocol import Command, Failure, Reply, Success

__all__ = ["MAX_GAMES", "Host", "main"]

MAX_GAMES = 10_000


class Host:
    """Some open games, and the answers to commands about them.

    >>> from xylotar.host import Host
    >>> print(Host().reply('{"id": 1, "type": "new_game", "rules": {"players": 3}}'))
    {"id":1,"ok":true,"result":{"type":"status","game":1,"ply":0,"event_count":1,"to_act":0...}}
    """

    def __init__(self) -> None:
        self._games = Games(most=lambda: MAX_GAMES)

    def reply(self, line: str | bytes) -> str:
        """The reply to one line, without a line break. A bad line gets an error reply."""
        id_: Id = None
        reply: Reply
        try:
            data = wire.parse(line)
            if isinstance(data, dict):
                with suppress(FormatError):  # The fault is reported with the whole command.
                    id_ = read(data.get("id"), Id, "the id")
            command: Command = read(data, Command, "the command")
            reply = Success(id_, True, command.run(self._games))
        except XylotarError as error:
            reply = Failure(id_, False, ErrorMessage.of(error))
        return json.dumps(write(reply), separators=(",", ":"))


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line. One past the limit comes cut, to be refused at once, and its rest is skipped."""
    while line := stream.readline(wire.MAX_SIZE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(1 << 20)


def main() -> None:
    """Answer each line of standard input until it ends. This is the command `xylotar-host`.

    >>> from xylotar import host
    >>> host.main()  # doctest: +SKIP
    """
    argparse.ArgumentParser(prog="xylotar-host", description=__doc__).parse_args()
    host = Host()
    try:
        for line in _lines(sys.stdin.buffer):
            sys.stdout.buffer.write(host.reply(line).encode() + b"\n")
            sys.stdout.buffer.flush()
    except (KeyboardInterrupt, BrokenPipeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Exit flushes it again.
