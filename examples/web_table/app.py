"""The routes. A link's token is all that says who a visitor is."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import attrs
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.websockets import WebSocket

import xylotar as xy
from xylotar import render, wire

from . import advice, chart, limits, pages, sockets
from .adviser import Adviser, Question
from .record import record
from .settings import read_settings
from .store import Link, Store
from .tables import Hall, Table

STATUS = {"no_such_link": 404, "turned_off": 403, "not_a_player": 403, "too_frequent": 429}
STATUS |= {"server_full": 503, "try_again": 503}


def create_app(store: Store, pace: float, room: int = 1_000) -> Starlette:
    """`room` is how many connections the server can hold."""
    api = Api(Hall(store, pace), room)
    return Starlette(
        routes=[
            Route("/", pages.lobby),
            Route("/t/{token}", pages.table),
            Mount("/static", pages.Files(directory=pages.STATIC)),
            Route("/api/tables", api.create, methods=["POST"]),
            Route("/api/t/{token}", api.about),
            Route("/api/t/{token}/odds", api.odds),
            Route("/api/t/{token}/chances", api.chances),
            Route("/api/t/{token}/hint", api.hint),
            Route("/api/t/{token}/chart", api.chart),
            Route("/api/t/{token}/review", api.review),
            Route("/api/t/{token}/record", api.record),
            Route("/api/t/{token}/stand-in", api.stand_in, methods=["POST"]),
            Route("/api/t/{token}/rematch", api.rematch, methods=["POST"]),
            WebSocketRoute("/api/t/{token}/socket", api.socket),
        ],
        exception_handlers={
            xy.XylotarError: _refusal,
            ClientDisconnect: lambda *_: Response(),
            404: pages.not_found,
        },
        lifespan=api.lifespan,
        max_body_size=limits.LARGEST_SETTINGS,
    )


class Api:
    def __init__(self, hall: Hall, room: int) -> None:
        self.hall, self.adviser, self.gate = hall, Adviser(), limits.Gate(room)

    @asynccontextmanager
    async def lifespan(self, _: Starlette) -> AsyncIterator[None]:
        self.adviser.workers.warm_up(advice.rehearse)
        await self.hall.resume()
        yield
        self.adviser.workers.close()
        self.hall.close()

    async def create(self, request: Request) -> Response:
        # A page from another site cannot send this type without asking first.
        if not request.headers.get("content-type", "").lower().startswith("application/json"):
            raise xy.FormatError("bad_json", "send the table as application/json")
        settings = read_settings(wire.parse(await request.body()))
        self.gate.new_tables(_visitor(request)).spend()
        tokens = await self.hall.store.create(settings)
        players = [tokens.get(number) for number in range(len(settings.players))]
        return JSONResponse({"players": players, "spectators": tokens[None]}, 201)

    async def about(self, request: Request) -> Response:
        table, link = await self._visit(request)
        view = table.view(link.player)
        standing = {
            "seats": render.seat_names(view.rules, table.settings.names()),
            "notes": render.prompt(view).notes,
            "player": link.player,
            "round_number": view.round_number,
            "to_act": view.to_act,
            "scores": view.scores,
            "winners": view.winners,
            "updated": await self.hall.store.updated(table.id),
            "rematch": table.presence(link.player)["rematch"],
        }
        return JSONResponse(attrs.asdict(table.settings) | standing)

    async def odds(self, request: Request) -> Response:
        table, link = await self._visit(request)
        if not table.settings.odds:
            raise xy.XylotarError("turned_off", "this table plays without odds")
        view = table.view(link.player)
        question = Question("odds", *link, view.ply)
        return JSONResponse(await self.adviser.answer(question, partial(advice.odds, view)))

    async def chances(self, request: Request) -> Response:
        # A crowd on the spectators' link asks after every move, and must not lock itself out.
        table, link = await self._visit(request, allowance="chances")
        if link.player is not None and not table.settings.odds:
            raise xy.XylotarError("turned_off", "this table plays without odds")
        view = table.view(link.player)
        ply = _number(request, "ply") if "ply" in request.query_params else view.ply
        if ply > view.ply:
            raise xy.FormatError("bad_value", f"ply must be at most {view.ply}")
        question = Question("chances", *link, ply)
        (chances,) = await self.adviser.answer(question, partial(advice.chances, view, [ply]))
        return JSONResponse({"ply": ply, "chances": chances})

    async def hint(self, request: Request) -> Response:
        table, link = await self._visit(request)
        if not table.settings.hints:
            raise xy.XylotarError("turned_off", "this table plays without hints")
        view = table.view(link.player)
        question = Question("hint", *link, view.ply)
        return JSONResponse(await self.adviser.answer(question, partial(advice.hint, view)))

    async def chart(self, request: Request) -> Response:
        table, link = await self._visit(request)
        if not table.view(None).is_over:
            raise xy.XylotarError("not_over", "the chart has to wait for the end of the game")
        events, view = table.news(link.player, since=0)
        points: list[advice.Chances] = []
        for plies in chart.plies_by_round(events):  # Others' advice may come between the rounds.
            question = Question("chart", *link, plies[0])
            points += await self.adviser.answer(question, partial(advice.chances, view, plies))
        turn = chart.turning_point(points, view.winners)
        return JSONResponse({"chances": points, "turning_point": turn})

    async def review(self, request: Request) -> Response:
        table, link = await self._visit(request)
        player, ply = _player(link), _number(request, "ply")
        view = table.view(player)
        if not view.is_over:
            raise xy.XylotarError("not_over", "the review has to wait for the end of the game")
        if ply >= view.ply:
            raise xy.FormatError("bad_value", f"ply must be less than {view.ply}")
        if table.stand_in_chose(ply):
            return JSONResponse({"decision": None})
        work = partial(advice.review, view, table.earlier_view(player, ply))
        return JSONResponse(await self.adviser.answer(Question("review", *link, ply), work))

    async def record(self, request: Request) -> Response:
        table, link = await self._visit(request)
        return PlainTextResponse(record(table, link.player))

    async def stand_in(self, request: Request) -> Response:
        table, link = await self._visit(request)
        player = _player(link)
        await table.seat_stand_in(_number(request, "player"))
        return JSONResponse(table.presence(player))

    async def rematch(self, request: Request) -> Response:
        table, link = await self._visit(request)
        allowance = self.gate.new_tables(_visitor(request))
        return JSONResponse({"token": await table.rematch(_player(link), allowance)})

    async def socket(self, socket: WebSocket) -> None:
        with suppress(*sockets.GONE):
            await socket.accept()  # A browser cannot read why a handshake was refused.
            try:
                table, link = await self._visit(socket)
                since = _number(socket, "since") if "since" in socket.query_params else None
                takes_seat = "unattended" not in socket.query_params
                with self.gate.open_socket(_visitor(socket), link):
                    await sockets.Visit(socket, table, link.player).serve(since, takes_seat)
            except xy.XylotarError as error:
                await sockets.turn_away(socket, error)

    async def _visit(self, connection: HTTPConnection, allowance: str = "") -> tuple[Table, Link]:
        link = await self.hall.store.link(connection.path_params["token"])
        self.gate.requests[link, allowance].spend()
        return await self.hall.table(link.table_id), link


def _visitor(connection: HTTPConnection) -> str:
    return limits.visitor_at(connection.client.host if connection.client else "")


def _player(link: Link) -> int:
    if link.player is None:
        raise xy.XylotarError("not_a_player", "a spectator cannot do this")
    return link.player


def _number(connection: HTTPConnection, name: str) -> int:
    text = connection.query_params.get(name, "")
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise xy.FormatError("bad_value", f"{name} must be a whole number, from 0")
    return int(text)


async def _refusal(_: Request, error: Exception) -> Response:
    assert isinstance(error, xy.XylotarError)
    return JSONResponse(wire.to_json(error), STATUS.get(error.code, 400))
