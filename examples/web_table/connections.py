"""Keeping the server open to visitors, however many connections sit idle.

Each takes one of the process's open files, and uvicorn would wait for ever for its request.

It has no setting for this, so `_Connection` extends one of its undocumented classes. That is why
the `web` extra has an upper bound on uvicorn: run tests/web/test_limits.py before you raise it.
"""

import asyncio
import socket
import sys
from contextlib import suppress
from typing import ClassVar

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from . import limits

WANTED_FILES = 10_000
SPARE_FILES = 256  # for the database, the workers, the pages, and connections being accepted
ACCEPTED_AT_ONCE = 16
WAITING_TO_BE_ACCEPTED = 2048


def make_room() -> int:
    """Ask the system for enough open files. Gives how many connections can then be held."""
    files = WANTED_FILES
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        files = files if hard == resource.RLIM_INFINITY else min(files, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
            soft = files
        files = min(files, soft)
    return max(files - SPARE_FILES, files // 2)


def serve(app: ASGIApp, listener: socket.socket, room: int) -> None:
    """Serve until Ctrl-C, with up to `room` connections."""
    _Connection.room = room
    config = uvicorn.Config(
        app,
        http=_Connection,
        backlog=ACCEPTED_AT_ONCE,
        log_level="error",  # Requests would list the secret links, and warnings could fill a disk.
        ws_max_size=limits.LARGEST_FRAME,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    with suppress(KeyboardInterrupt):
        _Server(config).run([listener])


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # asyncio takes `backlog` both as how many to accept at once and as how many may wait.
        for listener in sockets or []:
            listener.listen(WAITING_TO_BE_ACCEPTED)


class _Connection(H11Protocol):
    """An HTTP connection that is closed if it stays idle, or sooner if its place is needed."""

    room: ClassVar[int]
    deadlines: ClassVar[dict["_Connection", asyncio.TimerHandle]] = {}  # the oldest first

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_clock()
        if len(self.connections) > self.room:  # This counts the WebSockets too.
            next(other for other in self.deadlines if other.is_idle()).drop()

    def on_response_complete(self) -> None:
        self._start_clock()
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: object) -> None:
        self._stop_clock()
        super().handle_websocket_upgrade(event)  # type: ignore[arg-type]

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)

    def is_idle(self) -> bool:
        """Whether it is the visitor who keeps us waiting, to send a request or to read a reply."""
        request = self.cycle
        if request is None or request.response_complete:
            return True
        return request.more_body or self.flow.write_paused

    def _start_clock(self) -> None:
        self._stop_clock()
        self.deadlines[self] = self.loop.call_later(limits.REQUEST_SECONDS, self._time_is_up)

    def _stop_clock(self) -> None:
        if deadline := self.deadlines.pop(self, None):
            deadline.cancel()

    def _time_is_up(self) -> None:
        if self.is_idle():
            self.drop()
        else:
            self._start_clock()

    def drop(self) -> None:
        self._stop_clock()
        self.connections.discard(self)
        self.transport.abort()
