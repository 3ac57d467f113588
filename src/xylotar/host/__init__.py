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
from functools import partial
from io import BufferedIOBase
from typing import cast

from .. import FormatError, XylotarError
from ..wire._parts import ErrorMessage
from ..wire._readers import read
from ..wire._text import parse_within
from ..wire._writers import write
from ._command import Id
from ._games import Games
from ._lines import LIMITS, lines, without_line_break
from ._protocol import Command, Failure, Reply, Success

__all__ = ["MAX_GAMES", "Host", "main"]

MAX_GAMES = 10_000

_OUT_OF_MEMORY = ErrorMessage(
    "too_large", "the host has too little memory for this; ask for less, or close some games", {}
)


class Host:
    """Some open games, and the answers to commands about them.

    >>> from xylotar.host import Host
    >>> print(Host().reply('{"id": 1, "type": "new_game", "rules": {"players": 3}}'))
    {"id":1,"ok":true,"result":{"type":"status","game":1,"ply":0,"event_count":1,"to_act":0,...}}
    """

    def __init__(self) -> None:
        self._games = Games(most=lambda: MAX_GAMES)

    def reply(self, line: str | bytes) -> str:
        """The reply to one line, without a line break. A bad line gets an error reply."""
        id_: Id = None
        try:
            data = parse_within(without_line_break(line), LIMITS)
            if isinstance(data, dict):
                with suppress(FormatError):  # The fault is reported with the whole command.
                    id_ = read(data.get("id"), Id, "the id")
            command: Command = read(data, Command, "the command")
            return _as_line(Success(id_, True, command.run(self._games)))
        except XylotarError as error:
            refusal = ErrorMessage.of(error)
        except ValueError as error:
            if "most" not in vars(error):  # Only `integer_up_to` blames an argument.
                raise
            refusal = ErrorMessage("bad_argument", str(error), vars(error))
        except MemoryError:  # The open games must outlive it. Leaving this block frees the memory.
            refusal = _OUT_OF_MEMORY
        return _as_line(Failure(id_, False, refusal))


def _as_line(reply: Reply) -> str:
    return json.dumps(write(reply), separators=(",", ":"))


def main() -> None:
    """Answer each line of standard input until it ends. This is the command `xylotar-host`.

    >>> from xylotar import host
    >>> host.main()  # doctest: +SKIP
    """
    argparse.ArgumentParser(prog="xylotar-host", description=__doc__).parse_args()
    host = Host()
    source, sink = cast(BufferedIOBase, sys.stdin.buffer), sys.stdout.buffer
    try:
        for line in lines(partial(source.read1, 1 << 16)):
            sink.write(host.reply(line).encode() + b"\n")
            sink.flush()
    except KeyboardInterrupt:
        _discard_output()
    except OSError as error:
        # The frontend has gone, which is a way to end. Windows calls a closed pipe EINVAL.
        if not isinstance(error, ConnectionError) and error.errno != errno.EINVAL:
            raise
        _discard_output()


def _discard_output() -> None:
    """Python flushes the output again as it exits, which would fail again."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
