"""One visitor's socket. Requests come in; that viewer's events, views and errors go out.

A move is acknowledged by its events. Each view comes just after its prompt.

Beyond the library's formats, a visitor gets:
- `text` in each event, from `render.describe`, and `verdict_text` in `round_scored`.
- `"by_stand_in": true` in the event of each move that a stand-in chose.
- A `presence` frame, first and on each change. `present` and `stand_ins` list players, `spectators`
  is a count, and `rematch` is this viewer's token for the rematch, or null. The first such frame
  has `"seat_returned": true` if opening the socket took the seat back from a stand-in.
- A `ping` frame now and then, to be answered with `{"type": "pong"}`. A silent socket is closed.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import attrs
import orjson  # With `json`, writing views is a third of the server's work.
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketDisconnected

import xylotar as xy
from xylotar import render, wire

from . import limits
from .tables import Table

GONE = WebSocketDisconnect, WebSocketDisconnected
POLICY_VIOLATION = 1008
PING_SECONDS = 4
SILENT_SECONDS = 12  # After this long with no pong, the visitor has gone.


@attrs.frozen
class Visit:
    socket: WebSocket
    table: Table
    player: int | None

    async def serve(self, since: int | None, takes_seat: bool) -> None:
        """Until the visitor leaves. Only the telling is cancelled, never a move half stored."""
        async with self.table.attended_by(self.player, takes_seat) as seat_returned:
            tasks = [
                asyncio.create_task(self._tell(since, seat_returned)),
                asyncio.create_task(self._ping()),
            ]
            try:
                await self._listen()
            finally:
                for task in tasks:
                    task.cancel()

    async def _listen(self) -> None:
        allowance = limits.for_a_socket()
        while (text := await self._receive()) is not None:
            allowance.spend()
            try:
                data = wire.parse(text, max_size=limits.LARGEST_MOVE)
                if data != {"type": "pong"}:
                    await self.table.move(self.player, wire.request_from_json(data))
            except xy.XylotarError as error:
                await _send(self.socket, wire.to_json(error))

    async def _receive(self) -> str | bytes | None:
        """The next message, or None if the visitor has left or fallen silent."""
        with suppress(TimeoutError):
            async with asyncio.timeout(SILENT_SECONDS):
                message = await self.socket.receive()
            if message["type"] == "websocket.receive":
                return message.get("text") or message.get("bytes") or ""
        return None

    async def _tell(self, since: int | None, seat_returned: bool) -> None:
        """Nothing queues for a slow visitor: when it is ready, it gets what it has missed."""
        told_ply, told_presence = None, None
        greeting = {"seat_returned": True} if seat_returned else {}
        with suppress(*GONE):
            while True:
                change = self.table.next_change
                if (presence := self.table.presence(self.player)) != told_presence:
                    await _send(self.socket, {"type": "presence", **presence, **greeting})
                    told_presence, greeting = presence, {}
                events, view = self.table.news(self.player, since)
                if view.ply != told_ply:
                    for event in events:
                        await _send(self.socket, self._event_frame(event, view.rules))
                    prompt = render.prompt(view, self.table.settings.names())
                    await _send(self.socket, wire.to_json(prompt))
                    await _send(self.socket, wire.to_json(view))
                    since, told_ply = view.event_count, view.ply
                await change.wait()

    def _event_frame(self, event: xy.Event, rules: xy.Rules) -> dict[str, object]:
        names = self.table.settings.names()
        frame: dict[str, object] = {**wire.to_json(event)}
        frame["text"] = render.describe(event, rules, names, viewer=self.player)
        if isinstance(event, xy.RoundScored):
            verdict = render.explain_verdict(event.result, rules, names, viewer=self.player)
            frame["verdict_text"] = verdict
        if self.table.is_by_stand_in(event):
            frame["by_stand_in"] = True
        return frame

    async def _ping(self) -> None:
        """A page cannot see the protocol's own pings, so it could not tell quiet from dead."""
        with suppress(*GONE):
            while True:
                await asyncio.sleep(PING_SECONDS)
                await _send(self.socket, {"type": "ping"})


async def turn_away(socket: WebSocket, error: xy.XylotarError) -> None:
    await _send(socket, wire.to_json(error))
    await socket.close(POLICY_VIOLATION, error.code)


async def _send(socket: WebSocket, frame: Mapping[str, object]) -> None:
    await socket.send_text(orjson.dumps(frame).decode())
