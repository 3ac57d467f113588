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
from io import BufferedIOBase
from itertools import count
from typing import cast

from .. import FormatError
from .._support.arguments import check_type
from ..wire import MAX_SIZE
from ..wire._readers import LARGEST_INTEGER, read
from ..wire._text import parse_within
from ..wire._writers import write
from ._commands.base import Id
from ._failures import FAULT_REPLY, NO_MEMORY_REPLY, explain, report
from ._games import Game, Games
from ._lines import MOST_VALUES, read_lines, without_line_break, write_line
from ._protocol import Command, Failure, Reply, Success

__all__ = ["MAX_GAMES", "Host", "main"]

MAX_GAMES = 10_000


class Host:
    """Some open games, and the answers to commands about them.

    >>> from xylotar.host import Host
    >>> print(Host().reply('{"id": 1, "type": "new_game", "rules": {"players": 3}}'))
    {"id":1,"ok":true,"result":{"type":"status","game":1,"ply":0,"event_count":1,"to_act":0,...}}
    """

    def __init__(self) -> None:
        self._open: dict[int, Game] = {}
        self._numbers = count(1)

    def reply(self, line: str | bytes) -> str:
        """The reply to one line, without a line break. Whatever fails gets an error reply."""
        check_type("line", line, str | bytes | bytearray, "a str or bytes")
        try:
            return self._answer(line)
        except MemoryError:
            return NO_MEMORY_REPLY
        except Exception as error:
            report(error)
            return FAULT_REPLY
        except BaseException as interruption:  # Its frames may hold a save or a row of cards.
            raise interruption.with_traceback(None) from None

    def _answer(self, line: str | bytes) -> str:
        id_: Id = None
        try:
            data = parse_within(without_line_break(line), MAX_SIZE, MOST_VALUES)
            if isinstance(data, dict):
                with suppress(FormatError):  # The fault is reported with the whole command.
                    id_ = read(data.get("id"), Id, "the id")
            games = Games(self._open, self._numbers, MAX_GAMES)
            reply = _as_line(Success(id_, True, _read_command(data).run(games)))
            games.keep_changes()
            return reply
        except Exception as error:
            refusal = explain(error)
        # Leaving the block above has freed the memory that the command used.
        return _as_line(Failure(id_, False, refusal))


def _read_command(data: object) -> Command:
    try:
        return cast(Command, read(data, Command, "the command"))
    except FormatError as error:
        if error.details.get("place") != "seed" or f"{LARGEST_INTEGER:,}" not in str(error):
            raise
        message = f"{error}; send a larger seed as a string"
        raise FormatError(error.code, message, error.details) from None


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
        for line in read_lines(source):
            write_line(sink, NO_MEMORY_REPLY if line is None else host.reply(line))
    except KeyboardInterrupt:
        _discard_output()
    except OSError as error:
        # The frontend has gone, which is a way to end. Windows calls a closed pipe EINVAL.
        if not isinstance(error, ConnectionError) and error.errno != errno.EINVAL:
            raise error.with_traceback(None) from None  # Its frames hold a reply, such as a save.
        _discard_output()


def _discard_output() -> None:
    """Python flushes the output again as it exits, which would fail again."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
