"""The files that a browser loads. They link to each other relatively, so any path prefix works."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).with_name("static")
# Python would ask the system, and Windows may answer that a script is plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Cache-Control": "no-cache",  # After an upgrade, old scripts must not meet new ones.
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}


class Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        kind = TYPES.get(Path(path).suffix, "text/plain")
        response.headers.update({**HEADERS, "Content-Type": kind})
        return response


async def lobby(_: Request) -> Response:
    return FileResponse(STATIC / "lobby.html", headers=HEADERS, media_type=TYPES[".html"])


async def table(_: Request) -> Response:
    return FileResponse(STATIC / "table.html", headers=HEADERS, media_type=TYPES[".html"])


def not_found(request: Request, error: Exception) -> Response:
    """For a person, a page with a way back to the lobby."""
    assert isinstance(error, HTTPException)
    if "text/html" not in request.headers.get("accept", ""):
        return PlainTextResponse(error.detail, 404)
    root = "./" + "../" * (request.scope["raw_path"].count(b"/") - 1)
    page = (STATIC / "lost.html").read_text("utf-8").replace("ROOT/", root)
    return HTMLResponse(page, 404, HEADERS)
