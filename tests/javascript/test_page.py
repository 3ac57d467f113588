"""The page that runs the host in a Web Worker, built by the commands in the docs."""

import json
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from zipfile import ZipFile

import pytest

import xylotar as xy
from tests.chromium import QUIET
from tests.clients.recipes import recipe, shell
from tests.games import ROOT, act, game
from xylotar import render, saves

pytestmark = pytest.mark.browser
NAMES = ["You", "Bo", "Cy"]
SHIPPED = "packages/xylotar/__init__.py"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The page, built over what an earlier run of the recipe left."""
    folder = tmp_path_factory.mktemp("page")
    shutil.copytree(ROOT / "examples/javascript", folder / "examples/javascript")
    shutil.copy(Path(__file__).with_name("package.json"), folder)
    older = folder / "dist" / SHIPPED
    older.parent.mkdir(parents=True)
    older.write_text("an older release")
    *lines, serve = recipe("other-languages.md", "zipfile").splitlines()
    assert "http.server" in serve
    shell("\n".join(lines).replace("pip install . ", f"pip install {ROOT} "), folder)
    return folder


@pytest.fixture(scope="module")
def address(folder):
    files = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/examples/javascript/browser/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1280, "height": 600}) as context:
        context.set_default_timeout(120_000)
        yield context.new_page()


def message(page):
    """What the page says, once it is ready for a click."""
    page.wait_for_selector("fieldset:enabled")
    return page.inner_text("#message")


def click(page, name):
    page.get_by_role("button", name=name).click()
    return message(page)


def stored(page):
    return saves.loads(json.loads(page.evaluate("localStorage.xylotar"))["save"])


def choices(page):
    return page.locator("#choices button").all_inner_texts()


def put(page, text):
    page.add_init_script(f"localStorage.xylotar ??= {json.dumps(text)}")


def open_at(page, address, state):
    put(page, json.dumps({"save": saves.dumps(state), "yourPlies": []}))
    page.goto(address)
    assert message(page) == ""


def status(state):
    return render.prompt(xy.view_for(state, 0), NAMES).status


def test_bots_answer_a_hint_is_legal_and_play_goes_on_after_an_undo(page, address):
    page.goto(address)
    assert message(page) == ""
    assert page.inner_text("#status") == status(stored(page))
    assert all(name in page.locator("#table text").all_text_contents() for name in NAMES)
    assert click(page, "Undo") == "There is nothing to take back."
    place = page.evaluate("undo.offsetTop")
    advice = click(page, "Hint").lower()
    assert page.evaluate("scrollY == 0 && message.getBoundingClientRect().bottom < innerHeight")
    assert any(choice.lower() in advice for choice in choices(page))
    assert click(page, "(slot 5)") == click(page, "Pass") == ""
    state, picture = stored(page), page.inner_html("#table")
    assert len(state.tricks) == 1
    assert choices(page) == [each.label for each in render.prompt(xy.view_for(state, 0)).choices]

    assert click(page, "Undo") == ""
    assert stored(page) == xy.rewind(state, 1)
    assert page.inner_html("#table") != picture
    assert page.evaluate("undo.offsetTop") == place  # so a second undo makes no move
    assert click(page, "Pass") == ""
    assert (len(stored(page).tricks), stored(page).revision) == (1, 1)


def test_a_stray_click_or_key_makes_no_move_and_erases_nothing(page, address):
    open_at(page, address, xy.new_game(3, seed=1))
    page.evaluate(  # The page's own clock times the second click, however slow this machine is.
        """() => {
            const click = () => document.querySelector("#choices button").click();
            setTimeout(click, 500);
            click();
        }"""
    )
    assert (message(page), stored(page).history) == ("", (xy.Play(1),))

    page.keyboard.down("Enter")  # The focus is on the first choice.
    assert (message(page), stored(page).history[1]) == ("", xy.Pass())
    state = stored(page)
    assert page.inner_text(":focus") == choices(page)[0]
    page.keyboard.down("Enter")  # It repeats.
    assert (message(page), stored(page)) == ("", state)

    page.once("dialog", lambda dialog: dialog.dismiss())
    assert (click(page, "New game"), stored(page)) == ("", state)
    assert page.inner_text(":focus") == "New game"
    page.once("dialog", lambda dialog: dialog.accept())
    assert (click(page, "New game"), stored(page).ply) == ("", 0)


def test_a_new_tab_goes_on_with_the_game_and_an_older_tab_takes_that_up(page, address):
    open_at(page, address, xy.new_game(3, seed=1))
    assert click(page, "(slot 1)") == ""
    newer = page.context.new_page()
    newer.goto(address)
    assert message(newer) == ""
    assert newer.inner_html("#table") == page.inner_html("#table")
    assert click(newer, "Undo") == click(newer, "(slot 5)") == ""
    assert "another tab" in click(page, "Pass")
    assert stored(page).history == (xy.Play(5),)
    assert page.inner_html("#table") == newer.inner_html("#table")
    assert click(page, "Pass") == ""

    assert "another tab" in click(newer, "Hint")
    assert page.inner_html("#table") == newer.inner_html("#table")

    assert click(page, "Undo") == ""
    state = stored(page)
    newer.once("dialog", lambda dialog: dialog.accept())
    assert "another tab" in click(newer, "New game")
    assert stored(newer) == state


def test_the_last_round_ends_with_its_result_and_another_game_can_be_started(page, address):
    states = xy.replay(game(3, rounds=1, max_extra_rounds=0))
    open_at(page, address, [state for state in states if state.to_act == 0][-1])
    assert page.inner_text("#result") == ""
    assert (click(page, choices(page)[0]), choices(page)) == ("", [])
    state = stored(page)
    scored = xy.events_for(state, 0)[-2]
    result = render.describe(scored, state.rules, NAMES, viewer=0)
    assert page.inner_text("#result") == f"Last round: {result}"
    assert page.inner_text("#status") == status(state)
    assert page.inner_text(":focus") == "Hint"
    assert click(page, "Hint") == "The game is over."
    assert click(page, "New game") == ""
    assert (stored(page).ply, page.inner_text("#result")) == (0, "")


def test_a_click_shows_at_once_and_its_move_outlives_a_reload_before_the_host_answers(
    page, address
):
    def click_and_reload(button):
        page.evaluate("Worker.prototype.postMessage = () => {}")  # The host never answers.
        label = button.inner_text()
        button.click()
        assert page.inner_text("#message") == f"{label}…"
        page.reload()
        assert message(page) == ""

    open_at(page, address, xy.new_game(3, seed=1))
    click_and_reload(page.get_by_role("button", name="(slot 5)"))
    assert stored(page).history == (xy.Play(5),)
    click_and_reload(page.get_by_role("button", name="Undo"))
    assert (stored(page).history, stored(page).revision) == ((), 1)


def test_a_stored_move_that_the_host_refuses_does_not_cost_the_game(page, address):
    state = act(xy.new_game(3, seed=1), "play 5")
    stale = {"type": "act", "player": 0, "ply": 0, "action": {"type": "play", "slot": 5}}
    put(page, json.dumps({"save": saves.dumps(state), "yourPlies": [0], "pending": stale}))
    page.goto(address)
    assert (message(page), stored(page), choices(page)[0]) == ("", state, "Pass")


def test_a_phone_shows_every_key_and_card_at_a_size_that_can_be_read(page, address):
    state = game(4, until=lambda state: state.to_act == 0 and len(state.tricks) > 1)
    open_at(page, address, state)
    view = xy.view_for(state, 0)
    played = [play.card for trick in (view.trick, view.last_trick) if trick for play in trick.plays]
    for width, height in (375, 667), (667, 375):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        scales = page.locator(".key:visible").evaluate_all("all => all.map(k => k.getCTM().a)")
        assert (len(scales), min(scales) > 0.75) == (60, True)
        cards = page.locator(".card:visible title").all_text_contents()
        assert cards == list(map(render.card_name, played))


@pytest.mark.parametrize("name", ["3-sorting", "3-undone", "1-two-players"])
def test_another_programs_save_is_played(page, address, name):
    state = saves.loads((ROOT / f"tests/frozen/save-{name}.json").read_bytes())
    open_at(page, address, state)
    assert click(page, choices(page)[0]) == ""
    assert stored(page).history[: state.ply] == state.history
    assert stored(page).ply > state.ply


def test_a_stored_game_that_cannot_be_opened_is_explained_and_kept_until_a_new_game(page, address):
    page.goto(address)
    message(page)
    for text in "{", "null", json.dumps({"save": "{}", "yourPlies": []}):
        page.evaluate("text => localStorage.xylotar = text", text)  # as if by another tab
        assert click(page, "New game").startswith("The stored game is damaged")
        assert page.evaluate("localStorage.xylotar") == text
        assert (page.is_disabled("#hint"), page.is_disabled("#undo")) == (True, True)
    page.once("dialog", lambda dialog: dialog.accept())
    assert (click(page, "New game"), stored(page).ply) == ("", 0)


def test_a_browser_that_allows_no_storage_still_plays_and_says_so(page, address):
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 0; } })")
    page.goto(address)
    assert message(page).startswith("This browser will not store the game")
    assert click(page, "(slot 5)").startswith("This browser will not store the game")
    assert page.inner_text("#status") == status(act(xy.new_game(3), "play 5"))


def test_running_the_recipe_again_ships_the_new_code(folder):
    with ZipFile(folder / "dist/packages.zip") as shipped:
        assert shipped.read(SHIPPED) == (ROOT / "src/xylotar/__init__.py").read_bytes()


@pytest.mark.parametrize("missing", ["packages.zip", "pyodide.mjs", "worker.js"])
def test_a_host_that_cannot_start_is_explained(page, address, missing):
    page.context.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    page.goto(address)
    assert message(page) == "The host has stopped. Check your connection, and reload the page."
