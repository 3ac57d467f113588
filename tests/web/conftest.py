import json
import shutil

import pytest

from tests.chromium import QUIET
from tests.web.server import Server, TimedServer


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that do it no harm."""
    with Server(tmp_path_factory.mktemp("web") / "tables.sqlite") as server:
        yield server


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "tables.sqlite") as server:
        yield server


@pytest.fixture
def timed_server(tmp_path):
    with TimedServer(tmp_path / "tables.sqlite") as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens an address in a browser of its own. `page.received` and `.sent` have its frames."""
    contexts, errors = [], []

    def visit(url, prepare=lambda page: None, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.received, page.sent = [], []
        origin = "/".join(url.split("/")[:3])
        record = lambda text: page.received.append(json.loads(text))  # noqa: E731
        page.on("websocket", lambda socket: socket.on("framereceived", record))
        keep = lambda text: page.sent.append(text)  # noqa: E731
        page.on("websocket", lambda socket: socket.on("framesent", keep))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda ask: ask.url.startswith(origin) or errors.append(ask.url))
        prepare(page)
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
