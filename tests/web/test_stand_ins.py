"""What the pages offer and say while a person is away."""

import pytest

from examples.web_table.limits import LONG_WAIT
from tests.games import game
from tests.web.pages import HURRIED, MY_TURN, says, sit, stop_the_clock
from tests.web.server import people

pytestmark = pytest.mark.browser


def status_of(player):
    return f'[aria-label="Row of {["Ann", "Bo", "Cy"][player]}"] .status'


def test_a_friend_hands_an_empty_seat_to_a_bot_until_its_owner_comes_and_is_told(visit, server):
    tokens, view = people(server)
    absent, status = view["player"], status_of(view["player"])
    friend = sit(visit, server, tokens[(absent + 1) % 3], **HURRIED)
    says(friend, status, "away")
    friend.get_by_role("button", name=f"Let a bot play for {['Ann', 'Bo', 'Cy'][absent]}").click()
    says(friend, status, "a bot plays")
    friend.wait_for_selector(MY_TURN)
    owner = sit(visit, server, tokens[absent])
    says(owner, "#notice", "A bot stood in")
    says(friend, status, "here")
    owner.close()
    says(friend, status, "away")
    assert "a bot plays" not in friend.locator(status).inner_text()


def test_a_reload_does_not_offer_the_seat(visit, timed_server):
    tokens, view = people(timed_server)
    friend = sit(visit, timed_server, tokens[(view["player"] + 1) % 3], prepare=stop_the_clock)
    for _ in range(2):
        with timed_server.join(tokens[view["player"]]):
            says(friend, status_of(view["player"]), "here")
        says(friend, status_of(view["player"]), "away")
        friend.clock.run_for(4_000)
        assert friend.locator("#stand-in").is_hidden()
    friend.clock.run_for(1_000)
    assert friend.locator("#stand-in").is_visible()


def test_a_bot_is_offered_after_a_long_wait_and_the_owners_first_touch_ends_it(visit, timed_server):
    server = timed_server
    tokens, view = people(server)
    status = status_of(view["player"])
    owner, friend = [
        sit(visit, server, tokens[(view["player"] + step) % 3], prepare=stop_the_clock)
        for step in (0, 1)
    ]
    for pongs in range(1, LONG_WAIT // 4 + 1):  # Both pages go on answering pings.
        assert friend.locator("#stand-in").is_hidden()
        server.pass_time(4)
        for page in (owner, friend):
            assert any(page.wait_for_timeout(20) or len(page.sent) == pongs for _ in range(1500))
        friend.clock.run_for(4_000)
    friend.locator("#stand-in").click()
    says(friend, status, "a bot plays")
    owner.get_by_text("A bot is playing for you").wait_for()
    owner.locator("#heading").click()
    says(owner, "#notice", "A bot stood in")
    says(friend, status, "here")
    assert owner.locator("#standing-in").is_hidden()


def test_no_bot_plays_in_a_finished_game(visit, own_server):
    server = own_server
    tokens = server.stage(game(3), "Ann", "Bo", "Cy", stand_ins=[1])
    page = visit(f"{server.url}/t/{tokens[0]}")
    page.wait_for_selector("#rematch")
    assert page.received[0]["stand_ins"] == [1]
    assert page.locator(status_of(1)).inner_text() == "away"
