"""The page that runs the host in a Web Worker, built by the commands in the docs."""

import json
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

import xylotar as xy
from tests.chromium import QUIET
from tests.clients.recipes import recipe, shell
from tests.games import ROOT, game
from xylotar import saves

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    shutil.copytree(ROOT / "examples/javascript", folder / "examples/javascript")
    shutil.copy(Path(__file__).with_name("package.json"), folder)
    *build, serve = recipe("other-languages.md", "zipfile").splitlines()
    assert "http.server" in serve
    shell("\n".join(build).replace("pip install . ", f"pip install {ROOT} "), folder)

    files = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/examples/javascript/browser/"
        server.shutdown()


@pytest.fixture
def page():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page()
        page.set_default_timeout(120_000)
        yield page


def message(page):
    """What the page says, once it is ready for a click."""
    page.wait_for_selector("fieldset:enabled")
    return page.inner_text("#message")


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    return message(page)


def stored(page):
    return saves.loads(json.loads(page.evaluate("localStorage.xylotar"))["save"])


def choices(page):
    return page.locator("#choices button").all_inner_texts()


def test_bots_answer_a_hint_is_legal_and_undo_works_after_a_reload(page, address):
    page.goto(address)
    assert message(page) == ""
    assert click(page, "Undo") == "There is nothing to take back."
    assert click(page, "Hint") in [f"Try {choice}." for choice in choices(page)]
    assert click(page, "play 5") == click(page, "pass") == ""
    state, picture = stored(page), page.inner_html("#table")
    assert len(state.tricks) == 1
    assert choices(page) == list(map(str, xy.legal_actions(state)))

    page.reload()
    assert message(page) == ""
    assert (stored(page), page.inner_html("#table")) == (state, picture)
    assert click(page, "Undo") == ""
    assert stored(page) == xy.rewind(state, 1)
    assert page.inner_html("#table") != picture


def test_a_finished_game_is_shown_and_another_can_be_started(page, address):
    kept = json.dumps({"save": saves.dumps(game(3)), "yourPlies": []})
    page.add_init_script(f"localStorage.xylotar = {json.dumps(kept)}")
    page.goto(address)
    assert (message(page), choices(page)) == ("", [])
    assert "win" in page.text_content("#table")
    assert click(page, "New game") == ""
    assert stored(page).ply == 0


@pytest.mark.parametrize("missing", ["packages.zip", "pyodide.mjs", "worker.js"])
def test_a_host_that_cannot_start_is_explained(page, address, missing):
    page.context.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    page.goto(address)
    assert message(page).startswith("The host has stopped.")
