"""What the pages offer and say while a person is away."""

import random

import pytest

import xylotar as xy
from examples.web_table.limits import LONG_WAIT
from tests.games import game
from tests.web.pages import HURRIED, MY_TURN, NO_REPLY, Cable, says, sit, stop_the_clock, told
from tests.web.server import people, presence, until
from xylotar import bots, wire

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


def test_an_owner_who_is_back_before_the_bot_has_moved_is_not_told_that_it_played(visit, server):
    tokens, view = people(server)
    absent = (view["player"] + 1) % 3
    server.ask(f"/api/t/{tokens[view['player']]}/stand-in?player={absent}", {})
    owner = sit(visit, server, tokens[absent])
    assert owner.received[0]["seat_returned"]
    assert owner.locator("#notice").is_hidden()


def test_no_dialog_hides_the_banner_that_a_bot_has_your_seat(visit, server):
    (tokens, view), cable = people(server), Cable()
    owner, friend = (view["player"] + 1) % 3, tokens[view["player"]]
    page = visit(f"{server.url}/t/{tokens[owner]}", cable.plug_into)
    page.wait_for_selector("#help[open]")
    cable.is_cut = True
    page.clock.fast_forward(10_000)
    with server.join(friend) as socket:
        presence(socket, lambda p: owner not in p["present"])
        assert server.ask(f"/api/t/{friend}/stand-in?player={owner}", {})[0] == 200
    cable.is_cut = False
    banner = page.locator("#standing-in")
    banner.hover()  # This waits until nothing covers it.
    for button in ("#show-scores", "#leave-scores", "#help .primary", "#show-moves"):
        page.locator(button).dispatch_event("click")  # A real click would take the seat back.
        banner.hover()
    page.keyboard.press("Shift")
    banner.wait_for(state="hidden")
    assert page.locator("#notice").is_hidden()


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
    told(owner, "played", by_stand_in=True)
    owner.locator("#heading").click()
    says(owner, "#notice", "A bot stood in")
    says(friend, status, "here")
    assert owner.locator("#standing-in").is_hidden()


def test_a_page_that_reconnects_leaves_its_stand_in_and_tells_of_a_lost_move_too(visit, server):
    (tokens, view), cable = people(server), Cable()
    owner, friend = view["player"], tokens[(view["player"] + 1) % 3]
    page = sit(visit, server, tokens[owner], prepare=cable.plug_into)
    cable.is_cut = True
    # Had the stand-in chosen the same card, no move would be lost.
    taken = bots.policy_bot(wire.view_from_json(view), random.Random()).slot
    page.locator(f'.key.legal:not([aria-label^="Slot {taken}:"])').last.click()
    page.clock.fast_forward(NO_REPLY)
    with server.join(friend) as socket:
        presence(socket, lambda p: owner not in p["present"])
        assert server.ask(f"/api/t/{friend}/stand-in?player={owner}", {})[0] == 200
        until(socket, lambda view: view["legal_actions"])
    cable.is_cut = False
    page.get_by_text("A bot is playing for you").wait_for()
    says(page, "#notice", "Your move was not made")
    page.locator("#heading").click()
    says(page, "#notice", "A bot stood in while you were away")
    says(page, "#notice", "Your move was not made")
    assert page.locator("#standing-in").is_hidden()
    page.get_by_role("button", name="OK").click()
    assert page.locator("#notice").is_hidden()


def test_whoever_never_moved_is_told_of_the_stand_in_and_blamed_for_nothing(visit, own_server):
    *before, state = xy.replay(game(3))
    plies = [each.ply for each in before if each.to_act == 0]
    tokens = own_server.stage(state, "Ann", "Bo", "Cy", stand_in_plies=plies)
    page = visit(f"{own_server.url}/t/{tokens[0]}")
    page.locator("#scores").get_by_text("A bot stood in for you").wait_for()
    page.get_by_role("button", name="Review").click()
    says(page, "#review-status", "nothing to review")
    cards = page.locator("#log .chip:has-text('*')").count()
    assert cards == sum(isinstance(state.history[ply], xy.Play) for ply in plies)
    assert page.locator("#log .note:has-text('A stand-in chose')").count() == len(plies) - cards
    other = visit(f"{own_server.url}/t/{tokens[1]}")
    other.wait_for_selector("#rematch")
    assert other.locator("#stood-in:visible, #notice:visible").count() == 0


def test_no_bot_plays_in_a_finished_game(visit, own_server):
    server = own_server
    tokens = server.stage(game(3), "Ann", "Bo", "Cy", stand_ins=[1])
    page = visit(f"{server.url}/t/{tokens[0]}")
    page.wait_for_selector("#rematch")
    assert page.received[0]["stand_ins"] == [1]
    assert page.locator(status_of(1)).inner_text() == "away"
