"""The page on a poor connection."""

import signal

import pytest

from tests.games import game
from tests.web.pages import (
    MY_TURN,
    NO_REPLY,
    Cable,
    is_asked,
    is_on_screen,
    latest_view,
    own_clock,
    prompt,
    says,
    sit,
    stop_the_clock,
    wait_until,
)
from tests.web.server import move, people, until

pytestmark = pytest.mark.browser


@pytest.fixture
def leading(visit, server):
    """The page of a table's first leader, its cable, and its token."""
    tokens, view = people(server)
    cable, token = Cable(), tokens[view["player"]]
    page = sit(visit, server, token, prepare=cable.plug_into)
    page.wait_for_selector(MY_TURN)
    return page, cable, token


def test_a_quiet_line_is_kept_and_a_dead_one_is_noticed_in_10_seconds(visit, timed_server):
    cable, (tokens, view) = Cable(), people(timed_server)
    page = sit(
        visit, timed_server, tokens[view["player"]], prepare=cable.plug_in_and_stop_the_clock
    )
    page.wait_for_selector(MY_TURN)
    for pings in range(1, 5):
        page.clock.run_for(4_000)
        timed_server.pass_time(4)
        assert any(page.wait_for_timeout(50) or cable.pongs == pings for _ in range(600))
    assert (cable.sockets, page.locator(MY_TURN).count()) == (1, 1)
    cable.is_cut = True
    page.clock.run_for(10_000)
    says(page, "#connection", "does not answer")
    assert page.locator(".key.legal").count() == 0
    header, banner = [page.locator(part).bounding_box() for part in ("header", "#connection")]
    assert banner["y"] >= header["y"] + header["height"]
    assert is_on_screen(page, "#prompt")


def test_a_move_shows_at_once_that_it_is_on_its_way(visit, timed_server):
    cable, (tokens, view) = Cable(), people(timed_server)
    page = sit(
        visit, timed_server, tokens[view["player"]], prepare=cable.plug_in_and_stop_the_clock
    )
    for phase, control, sent in [("play", ".key.legal", 1), ("may_bid", "#pass", 0)]:
        is_asked(page, phase)
        cable.held, label = [], prompt(page).choices[0].label
        page.locator(control).first.click()
        assert page.locator("#prompt.busy").inner_text() == f"Sending: {label}"
        assert (page.locator(".key.sent").count(), page.locator(".key.legal").count()) == (sent, 0)
        wait_until(page, lambda: any(cable.held))
        cable.release()
        page.wait_for_selector(".key.sent, #prompt.busy", state="detached")
        page.clock.run_for(1_000)


def test_a_refused_move_is_no_longer_shown_as_on_its_way(visit, server):
    def refuse_moves(near):
        far, error = near.connect_to_server(), '{"type": "error", "message": "not now"}'
        near.on_message(lambda frame: far.send(frame) if "pong" in frame else near.send(error))

    tokens, view = people(server)
    prepare = lambda page: page.route_web_socket("**/socket*", refuse_moves)  # noqa: E731
    page = sit(visit, server, tokens[view["player"]], prepare=prepare)
    page.locator(".key.legal").first.click()
    says(page, "#remark", "Not now.")
    is_asked(page, "play")
    assert page.locator(".key.sent, #prompt.busy").count() == 0


def test_a_button_is_busy_until_the_server_answers(visit, own_server):
    def press(page, button, route):
        held = []
        page.route(route, lambda request: held.append(request))
        page.locator(button).click()
        assert page.locator(f"{button}.busy").is_disabled()
        wait_until(page, lambda: held)
        held[0].abort()
        page.wait_for_selector(f"{button}:enabled:not(.busy)")

    finished = own_server.stage(game(3), "Ann", "Bo", "Cy")[0]
    press(visit(f"{own_server.url}/t/{finished}"), "#rematch", "**/rematch")
    press(visit(own_server.url), "#create", "**/api/tables")
    tokens, view = people(own_server)
    friend = sit(visit, own_server, tokens[(view["player"] + 1) % 3], prepare=stop_the_clock)
    friend.clock.run_for(5_000)
    press(friend, "#stand-in", "**/stand-in?*")


def test_a_move_made_on_a_dead_line_is_kept_and_made_once(leading, server):
    page, cable, token = leading
    cable.is_cut = True
    page.locator(".key.legal").first.click()
    page.clock.fast_forward(NO_REPLY)
    says(page, "#connection", "Your move is kept")
    says(page, "#prompt", "waiting to be sent")
    cable.is_cut = False
    is_asked(page, "may_bid")
    with server.join(token) as socket:
        assert until(socket)[-1]["history"] == ["play 1"]
    assert page.locator("#connection").is_hidden()
    assert page.locator("#notice").is_hidden()


def test_the_browser_asks_before_it_leaves_a_move_that_got_no_answer(leading):
    page, cable, _ = leading
    cable.is_cut = True
    page.locator(".key.legal").first.click()
    with page.expect_event("dialog") as asked:
        page.evaluate("void setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    page.clock.fast_forward(NO_REPLY)
    says(page, "#connection", "Your move is kept")


def test_a_kept_move_that_another_overtook_is_reported_until_the_next_move(leading, server):
    page, cable, token = leading
    cable.is_cut = True
    page.locator(".key.legal").first.click()
    with server.join(token) as other_tab:
        move(other_tab, until(other_tab)[-1], -1)
        until(other_tab)
    page.clock.fast_forward(NO_REPLY)
    says(page, "#connection", "Your move is kept")
    cable.is_cut = False
    page.get_by_text("Your move was not made").wait_for()
    page.locator("#pass").click()
    page.wait_for_selector("#notice", state="hidden")


def test_an_offline_page_claims_no_turn_and_no_company(leading):
    page, cable, _ = leading
    assert page.locator(".seat:not(.mine) .status").all_inner_texts() == ["away", "away"]
    cable.is_cut = True
    page.clock.fast_forward(10_000)
    says(page, "#prompt", "Waiting for the connection")
    assert page.title() == "Xylotar"
    assert page.locator(".seat:not(.mine) .status").all_inner_texts() == ["", ""]
    cable.is_cut = False
    is_asked(page, "play")


def test_the_pages_first_request_is_tried_again(visit, server):
    def fail(page):
        page.route("**/api/t/*", lambda route: route.abort())

    page = visit(f"{server.url}/t/{server.create('Ann', 'easy', 'easy')[0]}", fail)
    says(page, "#connection", "Trying again")
    assert page.locator("#loading").is_visible()
    page.unroute_all()
    page.wait_for_selector(MY_TURN)
    assert (latest_view(page)["player"], page.locator("#loading").is_visible()) == (0, False)


def test_a_drop_during_an_animation_offers_no_move_until_the_server_is_back(visit, own_server):
    server = own_server
    page = sit(visit, server, server.create("Ann", *["easy"] * 4)[0], prepare=own_clock)
    page.locator(".key.legal").first.click()
    page.locator("#pass").click()
    page.wait_for_selector("#log .won", state="attached")
    server.kill()
    page.clock.run_for(5000)
    assert page.locator(".key.legal").count() == 0
    server.start()
    page.wait_for_selector(MY_TURN)
    assert page.locator("#connection").inner_text() == ""


def test_a_server_that_falls_silent_is_reported_and_play_goes_on(visit, own_server):
    server = own_server
    page = sit(visit, server, server.create("Ann", "easy", "easy")[0], prepare=own_clock)
    page.wait_for_selector(MY_TURN)
    server.process.send_signal(signal.SIGSTOP)
    page.locator(".key.legal").first.click()
    page.clock.fast_forward(NO_REPLY)
    says(page, "#connection", "does not answer")
    server.process.send_signal(signal.SIGCONT)
    page.wait_for_selector(MY_TURN)
    assert page.locator("#log caption").count() == 1
