"""The lobby, and the way to a table."""

import shutil

import pytest

import xylotar as xy
from tests.chromium import QUIET
from tests.games import game, rules_for
from tests.web.pages import MY_TURN, says, sit, stop_the_clock, tap, wait_until
from xylotar import render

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
    page.get_by_role("button", name="Invite").click()
    assert page.locator(".link bdi").all_inner_texts() == ["Spectators"]

    page.go_back()
    says(page, "#tables", "Your turn")
    assert page.locator("input, select").evaluate_all(form) == filled
    assert page.get_by_role("button", name="Create table").is_enabled()


@pytest.mark.parametrize("late", ["lobby.js", "icon.svg"])
def test_choices_made_while_the_lobby_loads_stay_beside_the_last_visits(visit, server, late):
    page, held = visit(server.url), []
    page.locator("#count").select_option("5")
    page.get_by_label("Player 2's name").fill("Bo")
    page.route(f"**/{late}", lambda route: held.append(route))
    page.goto(server.url, wait_until="commit")
    page.locator("#count").select_option("3")
    page.get_by_label("Allow hints").check()
    page.get_by_label("Rounds").fill("2")
    if late == "lobby.js":
        page.get_by_label("Rounds").press("Enter")  # It would reload a page that has no script.
    wait_until(page, lambda: held)
    page.unroute_all()
    page.wait_for_load_state()
    for _ in range(2):
        fields = [page.locator(field).input_value() for field in ("#count", "#rounds", "#name-1")]
        assert (fields, page.locator("#hints").is_checked()) == (["3", "2", "Bo"], True)
        page.reload()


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


def test_an_invitation_is_copied_on_a_plain_http_address(browser, server):
    """Browsers give such a page no `navigator.clipboard`."""
    names = ["--host-resolver-rules=MAP cards.test 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
    path, url = shutil.which("chromium"), f"http://cards.test:{server.port}"
    with browser.browser_type.launch(executable_path=path, args=QUIET + names) as friends:
        page = friends.new_page()
        page.goto(url)
        assert page.evaluate("navigator.clipboard") is None
        page.get_by_label("Player 2 is a").select_option("Person")
        page.get_by_role("button", name="Create table").click()
        page.get_by_label("Copy the link for Player 2").click()
        says(page, "#links", "Copied")
        says(page, "#links", "Send each person their own link")
        page.goto(url)
        page.get_by_label("Player 1's name").press("ControlOrMeta+v")
        token = page.get_by_label("Player 1's name").input_value().removeprefix(f"{url}/t/")
    assert server.ask(f"/api/t/{token}")[1]["player"] == 1


def test_a_refused_name_is_pointed_out_with_the_reason_and_can_be_mended(visit, server):
    page = visit(server.url)
    field, create = page.get_by_label("Player 2's name"), page.locator("#create")
    for name, reason in {
        "chime": "same name", "\u3164": "looks blank", "\u2800 \u2800": "looks blank",
        "You": "label", "spectators": "label", "Ghost of Chime": "label",
        "x" * 21: "longer than 20", "A\u200bnn": "hidden character",
    }.items():  # fmt: skip
        field.fill(name)
        create.click()
        says(page, "#problem", "Player 2's name: ")
        says(page, "#problem", reason)
        assert page.locator("input:focus:user-invalid").input_value() == name
    field.fill("\u202aBo\u200e \U0001f469\u200d\U0001f680")
    create.click()
    page.wait_for_selector("#help[open]")
    seats = server.ask(f"/api/t/{page.url.split('/')[-1]}")[1]["seats"]
    assert seats[1] == "Bo \U0001f469\u200d\U0001f680"


def test_a_bad_field_among_the_closed_house_rules_is_shown(visit, server):
    page = visit(server.url)
    page.locator("summary").click()
    page.locator("#bonus").fill("")
    page.locator("summary").click()
    page.locator("#create").click()
    says(page, "#problem", "Points for hitting a bid: ")
    assert page.locator("#bonus:focus").is_visible()


def test_the_servers_refusal_is_shown_and_the_table_can_be_asked_for_again(visit, server):
    page, refusal = visit(server.url), {"code": "server_full", "message": "this server is full"}
    page.route("**/api/tables", lambda route: route.fulfill(status=503, json=refusal))
    page.locator("#create").click()
    says(page, "#problem", "This server is full.")
    assert page.locator("#create").is_enabled()


def test_the_lobby_shows_a_waiting_rematch_and_its_creator_can_invite_to_it(visit, own_server):
    server = own_server
    tokens = server.stage(game(3), "Ann", "Bo", "Cy")
    bos_next = server.ask(f"/api/t/{tokens[1]}/rematch", {})[1]["token"]
    page, links = visit(server.url), [["Ann", tokens[0]], ["Bo", tokens[1]]]
    page.evaluate("links => localStorage.tables = JSON.stringify([{links, invited: true}])", links)
    page.reload()
    page.get_by_role("link", name="A rematch is waiting").click()
    page.get_by_role("button", name="Join the rematch").click()
    page.get_by_role("button", name="Got it").click()
    page.get_by_role("button", name="Invite").click()
    assert page.get_by_label("Link for Bo", exact=True).input_value().endswith(bos_next)
    page.goto(server.url)
    says(page, "#tables", "Finished")
    assert "waiting" not in page.locator("#tables").inner_text()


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


def test_the_list_says_whose_seat_each_link_is(visit, server):
    tokens, page = server.create("Ann", "Bo", "Cy"), visit(server.url)
    known = [{"links": [["", tokens[viewer]]]} for viewer in (None, 1, 0)]
    page.evaluate("known => localStorage.tables = JSON.stringify(known)", known)
    page.reload()
    for number, words in enumerate(["As Ann", "As Bo", "Watching"], 1):
        says(page, f"#tables li:nth-child({number})", words)


def test_the_list_shows_each_tables_house_rules(visit, server):
    house = {"bid_bonus": 10, "lead_ban": False}
    tokens = [server.create("Ann", "Bo", **house)[0], server.create("Ann", "Bo", "Cy")[0]]
    page, known = visit(server.url), [{"links": [["", token]]} for token in tokens]
    page.evaluate("known => localStorage.tables = JSON.stringify(known)", known)
    page.reload()
    page.locator("#tables time").nth(1).wait_for()
    notes = render.prompt(xy.view_for(xy.new_game(rules_for(2, **house)), 0)).notes
    shown = [item.locator(".house-rule").all_inner_texts() for item in page.locator("li").all()]
    assert (shown, len(notes)) == ([[], [*notes]], 3)


def test_a_double_click_forgets_one_table_and_not_the_next_too(visit, server):
    page, known = visit(server.url, stop_the_clock), [{"links": [["", gone]]} for gone in "ab"]
    page.evaluate("known => localStorage.tables = JSON.stringify(known)", known)
    page.reload()
    buttons = page.get_by_role("button", name="Forget it")
    buttons.nth(1).wait_for()
    box = buttons.first.bounding_box()
    for _ in range(2):
        assert tap(page, (box["x"] + 10, box["y"] + 10)) == "Forget it"
        assert page.locator("#tables li").count() == 1
        buttons.wait_for()


@pytest.mark.parametrize("path", ["/t/nonsense", "/t/", "/t/cut/short"])
def test_a_bad_link_leads_back_to_the_lobby(visit, server, path):
    page = visit(server.url + path)
    says(page, ".lost", "leads to no table")
    page.get_by_role("link", name="Go to the lobby").click()
    page.wait_for_selector("#create")
