"""The page, in the system's Chromium."""

import json
import re
import shutil
import signal

import pytest

from tests.web.frames import assert_lawful
from tests.web.server import Server

pytestmark = pytest.mark.browser
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
MY_TURN = "#prompt.yours"


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "tables.sqlite") as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Opens a path in a browser of its own. `page.received` has the frames of its sockets."""
    contexts, errors = [], []

    def visit(path, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.received = []
        record = lambda text: page.received.append(json.loads(text))  # noqa: E731
        page.on("websocket", lambda socket: socket.on("framereceived", record))
        page.on("pageerror", errors.append)
        page.on("request", lambda ask: ask.url.startswith(server.url) or errors.append(ask.url))
        page.goto(server.url + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


def sit(visit, token, **options):
    page = visit(f"/t/{token}", **options)
    page.get_by_role("button", name="Got it").click()
    return page


def says(page, selector, words):
    from playwright.sync_api import expect

    expect(page.locator(selector)).to_contain_text(words, timeout=30_000)


def latest_view(page):
    return next(frame for frame in reversed(page.received) if frame["type"] == "view")


def test_two_browsers_and_bots_play_a_game_through_a_reload_and_a_crash(visit, server):
    lobby = visit("/")
    lobby.get_by_label("Rounds").fill("2")
    lobby.get_by_label("Player 1's name").fill("Ann")
    lobby.get_by_label("Player 3 is a").select_option("Person")
    lobby.get_by_role("button", name="Create table").click()
    links = [lobby.get_by_label(f"Open as {name}") for name in ("Ann", "Player 3", "Spectators")]
    ann, cy, watcher = [sit(visit, link.get_attribute("href").split("/")[-1]) for link in links]
    reloaded = crashed = False

    while not all(page.locator("#again").is_visible() for page in (ann, cy)):
        for page in (ann, cy):
            if page.locator("#scores").is_visible() and not page.locator("#again").is_visible():
                page.get_by_role("button", name="Continue").click()
            if not page.locator(MY_TURN).is_visible():
                page.wait_for_timeout(50)
                continue
            view, legal = latest_view(page), page.locator(".key.legal")
            if len(view["tricks"]) == 6 and not crashed:
                server.kill()
                says(page, "#connection", "Trying again")
                assert legal.count() == 0
                server.start()
                crashed = True
            elif view["phase"] == "may_bid" and (page is cy or len(view["tricks"]) < 2):
                page.locator("#pass").click()
            elif view["phase"] == "may_bid":
                legal.first.click()
                page.locator(".key.legal:not(.picked)").click()
            elif view["phase"] == "choose_bid" and not reloaded:
                seen = legal.all_inner_texts()
                page.reload()
                page.wait_for_selector(MY_TURN)
                assert legal.all_inner_texts() == seen
                says(page, "#log", "Ann peeks")
                assert [bool(re.search(r"\d", text)) for text in seen] == [True, True]
                assert cy.locator('.key.peeked[data-status="down"] b:not(:empty)').count() == 0
                reloaded = True
            else:
                legal.last.click()

    watcher.wait_for_selector("#again")
    server.kill()
    (state,) = server.stored_games()
    assert (state.is_over, reloaded, crashed) == (True, True, True)
    for player, page in ((0, ann), (2, cy), (None, watcher)):
        assert_lawful(page.received, state, player)
        assert page.received[-1]["ply"] == state.ply
        assert page.locator("td.total").all_inner_texts() == [*map(str, state.scores)]
        says(page, "#sheet", "wins")


def test_the_keyboard_plays_passes_and_bids_without_motion(visit, server):
    page = sit(visit, server.create("Ann", "easy", "easy")[0], reduced_motion="reduce")
    page.evaluate("() => { Element.prototype.animate = () => { throw Error('motion') } }")

    def press(*keys):
        page.wait_for_selector(MY_TURN)
        for key in keys:
            page.keyboard.press(key)

    page.wait_for_selector(".key.legal:focus")
    press("Enter")
    press("p")
    press("Enter")
    says(page, MY_TURN, "Bid now?")
    press("Enter")
    neighbor = page.locator(".key.legal:not(.picked)").first
    steps = page.locator(".key").evaluate_all(
        "keys => keys.findIndex(k => k.matches('.legal:not(.picked)'))"
        " - keys.indexOf(document.activeElement)"
    )
    assert re.match(r"Card \d+: \w+, face down", neighbor.get_attribute("aria-label"))
    press(*["ArrowRight" if steps > 0 else "ArrowLeft"] * abs(steps), "Enter")
    says(page, MY_TURN, "Pick your bid")
    press("Enter")
    says(page, "#log", "Ann bids")


def test_a_phone_fits_a_long_row_and_names_stay_text(visit, server):
    name = "<img src=x>WWWWWWWWW"
    page = sit(visit, server.create(name, "easy", odds=True, hints=True)[0], **PHONE)
    page.wait_for_selector(MY_TURN)
    boxes = [key.bounding_box() for key in page.locator(".key").all()]
    assert len(boxes) == 60
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 390 for box in boxes)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    says(page, "#mine", f"Ghost of {name}")
    says(page, "#heading", "House rule")
    assert page.locator("#game img").count() == 0

    page.locator("#others .key").first.tap(force=True)
    says(page, "#remark", "not your row")
    page.get_by_role("button", name="Odds").tap()
    says(page, "#mine", "%")
    ply = latest_view(page)["ply"]
    page.locator(".key.legal").first.tap()
    says(page, "#remark", "Tap it again")
    assert latest_view(page)["ply"] == ply
    page.locator(".key.picked").tap()
    page.wait_for_selector("#pass")
    page.locator('.acting .key[data-status="played"]').tap(force=True)
    says(page, "#remark", "already left")
    page.get_by_role("button", name="Hint").tap()
    says(page, "#remark", "Hint: pass")
    page.locator(".key.legal").first.tap()
    page.locator(".key.legal:not(.picked)").tap()
    assert (page.locator(".key.picked").count(), latest_view(page)["phase"]) == (2, "may_bid")
    page.locator("#confirm").tap()
    says(page, MY_TURN, "Pick your bid")


def test_a_double_click_on_a_neighbor_peeks_but_does_not_bid(visit, server):
    page = sit(visit, server.create("Ann", "easy", "easy")[0])
    assert not page.locator("#show-odds").is_visible()
    page.locator(".key.legal").first.dblclick()
    says(page, MY_TURN, "Bid now?")
    page.locator(".key.legal").first.click()
    page.locator(".key.legal:not(.picked)").dblclick(delay=300)
    says(page, MY_TURN, "Pick your bid")
    assert latest_view(page)["bids"][0] is None


def test_a_drop_during_an_animation_offers_no_move_until_the_server_is_back(visit, server):
    page = sit(visit, server.create("Ann", "easy", "easy", "easy", "easy")[0])
    page.locator(".key.legal").first.click()
    page.locator("#pass").click()
    says(page, "#log", "takes the trick")
    server.kill()
    page.wait_for_timeout(5000)
    assert page.locator(".key.legal").count() == 0
    server.start()
    page.wait_for_selector(MY_TURN)
    assert page.locator("#connection").inner_text() == ""


def test_a_server_that_falls_silent_is_reported_and_play_goes_on(visit, server):
    page = sit(visit, server.create("Ann", "easy", "easy")[0])
    page.wait_for_selector(MY_TURN)
    server.process.send_signal(signal.SIGSTOP)
    page.locator(".key.legal").first.click()
    says(page, "#connection", "does not answer")
    server.process.send_signal(signal.SIGCONT)
    page.wait_for_selector(MY_TURN)
    assert page.locator("#log").inner_text().count("is dealt") == 1


def test_a_wrong_link_says_so(visit):
    says(visit("/t/nonsense"), "#connection", "leads to no table")
