"""The routes. A link's token is all that says who a visitor is."""

import re
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import attrs
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

import xylotar as xy
from xylotar import render, wire

from . import limits, sockets, thinking
from .settings import read_settings
from .store import Link, Store
from .tables import Hall, Table

STATIC = Path(__file__).with_name("static")
PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}
STATUS = {"no_such_link": 404, "turned_off": 403, "too_frequent": 429}
STATUS |= {"server_full": 503, "try_again": 503}


def create_app(store: Store, pace: float) -> Starlette:
    api = Api(Hall(store, pace))
    return Starlette(
        routes=[
            Route("/", lambda _: FileResponse(STATIC / "lobby.html", headers=PAGE_HEADERS)),
            Route(
                "/t/{token}", lambda _: FileResponse(STATIC / "table.html", headers=PAGE_HEADERS)
            ),
            Mount("/static", StaticFiles(directory=STATIC)),
            Route("/api/tables", api.create, methods=["POST"]),
            Route("/api/t/{token}", api.about),
            Route("/api/t/{token}/odds", api.odds),
            Route("/api/t/{token}/hint", api.hint),
            WebSocketRoute("/api/t/{token}/socket", api.socket),
        ],
        exception_handlers={xy.XylotarError: _refusal, ClientDisconnect: lambda *_: Response()},
        lifespan=api.lifespan,
        max_body_size=limits.LARGEST_SETTINGS,
    )


class Api:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self.new_tables = limits.for_new_tables()
        self.requests = defaultdict[Link, limits.Allowance](limits.for_a_link)
        self.sockets = Counter[Link]()

    @asynccontextmanager
    async def lifespan(self, _: Starlette) -> AsyncIterator[None]:
        await self.hall.resume()
        yield
        self.hall.close()

    async def create(self, request: Request) -> Response:
        # A page from another site cannot send this type without asking first.
        if not request.headers.get("content-type", "").lower().startswith("application/json"):
            raise xy.FormatError("bad_json", "send the table as application/json")
        settings = read_settings(wire.parse(await request.body()))
        self.new_tables.spend()
        tokens = await self.hall.store.create(settings)
        players = [tokens.get(number) for number in range(len(settings.players))]
        return JSONResponse({"players": players, "spectators": tokens[None]}, 201)

    async def about(self, request: Request) -> Response:
        table, _ = await self._visit(request)
        names = [player.name for player in table.settings.players]
        seats = render.seat_names(table.settings.rules(), names)
        return JSONResponse(
            {**attrs.asdict(table.settings), "seats": [*names, *seats[len(names) :]]}
        )

    async def odds(self, request: Request) -> Response:
        table, link = await self._visit(request)
        if not table.settings.odds:
            raise xy.XylotarError("turned_off", "this table plays without odds")
        return JSONResponse(thinking.odds(table.view(link.player)))

    async def hint(self, request: Request) -> Response:
        table, link = await self._visit(request)
        if not table.settings.hints:
            raise xy.XylotarError("turned_off", "this table plays without hints")
        return JSONResponse(await self.hall.thinker.hint(table.view(link.player)))

    async def socket(self, socket: WebSocket) -> None:
        with suppress(*sockets.GONE):
            await socket.accept()  # A browser cannot read why a handshake was refused.
            try:
                await self._seat(socket)
            except xy.XylotarError as error:
                await sockets.turn_away(socket, error)

    async def _seat(self, socket: WebSocket) -> None:
        table, link = await self._visit(socket)
        since = socket.query_params.get("since")
        if since is not None and not re.fullmatch(r"[0-9]{1,9}", since):
            raise xy.FormatError("bad_value", "since must be the number of events already seen")
        if self.sockets[link] >= limits.MOST_SOCKETS:
            message = f"this link is open {limits.MOST_SOCKETS} times already; close one"
            raise xy.XylotarError("too_many_sockets", message)
        self.sockets[link] += 1
        try:
            await sockets.serve(socket, table, link.player, None if since is None else int(since))
        finally:
            self.sockets[link] -= 1

    async def _visit(self, connection: HTTPConnection) -> tuple[Table, Link]:
        link = await self.hall.store.link(connection.path_params["token"])
        self.requests[link].spend()
        return await self.hall.table(link.table_id), link


async def _refusal(_: Request, error: Exception) -> Response:
    assert isinstance(error, xy.XylotarError)
    return JSONResponse(wire.to_json(error), STATUS.get(error.code, 400))
