"""The lobby, and the way to a table."""

import pytest

from tests.games import game
from tests.web.pages import MY_TURN, says, sit

pytestmark = pytest.mark.browser


def test_one_person_goes_straight_to_one_table_and_back_to_a_whole_form(visit, server):
    page, posts = visit(server.url), []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    page.locator("#count").select_option("3")
    page.get_by_label("Player 1's name").fill("Ann")
    page.get_by_label("Player 2 is a").select_option("Skilled bot")
    page.get_by_label("Allow hints").check()
    form = "fields => fields.map(f => [f.value, f.checked, f.checkVisibility()])"
    filled = page.locator("input, select").evaluate_all(form)
    page.get_by_role("button", name="Create table").dblclick(delay=30)
    page.get_by_role("button", name="Got it").click()
    page.wait_for_selector(MY_TURN)
    assert len(posts) == 1
    assert page.locator("#show-invite").is_hidden()
    assert page.locator(".link").count() == 0

    page.go_back()
    says(page, "#tables", "Your turn")
    assert page.locator("input, select").evaluate_all(form) == filled
    assert page.get_by_role("button", name="Create table").is_enabled()


def test_a_creator_can_copy_each_friends_link(visit, server):
    page = visit(server.url, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Player 2 is a").select_option("Person")
    page.get_by_label("Player 2's name").fill("Bo")
    page.get_by_role("button", name="Create table").click()
    page.get_by_label("Copy the link for Bo").click()
    says(page, "#links", "Copied")
    token = page.evaluate("navigator.clipboard.readText()").removeprefix(f"{server.url}/t/")
    assert server.ask(f"/api/t/{token}")[1]["player"] == 1
    assert page.locator(".link bdi").all_inner_texts() == ["Bo", "Spectators"]


def test_a_refused_table_says_why_and_can_be_mended(visit, server):
    page = visit(server.url)
    page.get_by_label("Player 1's name").fill("Chime")
    page.get_by_role("button", name="Create table").click()
    says(page, "#problem", "same name")
    assert page.get_by_role("button", name="Create table").is_enabled()


def test_the_list_says_who_plays_whose_turn_it_is_or_who_won_and_when(visit, own_server):
    state, names = game(3), ["Ann", "Bo", "Cy"]
    finished = own_server.stage(state, *names)[None]
    going = own_server.create("Di", "Ed", rounds=2)[None]
    to_act = ["Di", "Ed"][own_server.ask(f"/api/t/{going}")[1]["to_act"]]
    page = sit(visit, own_server, going)
    page.goto(f"{own_server.url}/t/{finished}")
    page.wait_for_selector("#scores[open]")
    # This is how release 0.1.0 remembered a table.
    old = "{title: 'Fay, Gus (1 May)', links: [['Fay', 'removed']]}"
    page.evaluate(
        f"localStorage.tables = JSON.stringify([{old}, ...JSON.parse(localStorage.tables)])"
    )
    page.goto(own_server.url)
    lines = [
        [f"{names[state.winners[0]]} won", "Finished", f"Bo {state.scores[1]}"],
        [f"{to_act}'s turn", "Round 1 of 2", "Ed 0"],
        ["no longer on the server"],
    ]
    for number, line in enumerate(lines, 1):
        for words in line:
            says(page, f"#tables li:nth-child({number})", words)
    assert page.locator("#tables time").count() == 2
    page.get_by_role("button", name="Forget it").click()
    assert page.locator("#tables li").count() == 2


@pytest.mark.parametrize("path", ["/t/nonsense", "/t/", "/t/cut/short"])
def test_a_bad_link_leads_back_to_the_lobby(visit, server, path):
    page = visit(server.url + path)
    says(page, ".lost", "leads to no table")
    page.get_by_role("link", name="Go to the lobby").click()
    page.wait_for_selector("#create")
