"""One visitor's socket. Requests come in; that viewer's events, views and errors go out."""

import asyncio
from contextlib import suppress

import orjson  # With `json`, writing views is a third of the server's work.
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketDisconnected

import xylotar as xy
from xylotar import wire

from . import limits
from .tables import Table

GONE = WebSocketDisconnect, WebSocketDisconnected
POLICY_VIOLATION = 1008


async def serve(socket: WebSocket, table: Table, player: int | None, since: int | None) -> None:
    """Until the visitor leaves. Only the telling is ever cancelled, never a move half stored."""
    telling = asyncio.create_task(_tell(socket, table, player, since))
    try:
        await _listen(socket, table, player)
    finally:
        telling.cancel()


async def turn_away(socket: WebSocket, error: xy.XylotarError) -> None:
    await _send(socket, error)
    await socket.close(POLICY_VIOLATION, error.code)


async def _listen(socket: WebSocket, table: Table, player: int | None) -> None:
    allowance = limits.for_a_socket()
    while (message := await socket.receive())["type"] == "websocket.receive":
        allowance.spend()
        try:
            text = message.get("text") or message.get("bytes") or ""
            request = wire.request_from_json(wire.parse(text, max_size=limits.LARGEST_MOVE))
            await table.move(player, request.action, request.ply)
        except xy.XylotarError as error:
            await _send(socket, error)


async def _tell(socket: WebSocket, table: Table, player: int | None, since: int | None) -> None:
    """Nothing queues for a slow visitor: when it is ready, it gets what it has missed."""
    with suppress(*GONE):
        while True:
            events, view = table.news(player, since)
            for message in (*events, view):
                await _send(socket, message)
            since = view.event_count
            await table.moved_on_from(view.ply)


async def _send(socket: WebSocket, message: xy.Event | xy.View | xy.XylotarError) -> None:
    await socket.send_text(orjson.dumps(wire.to_json(message)).decode())
