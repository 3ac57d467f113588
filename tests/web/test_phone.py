"""The smallest phones, upright and on their sides, with long names."""

import pytest

import xylotar as xy
from tests.games import game
from tests.web.pages import (
    MY_TURN,
    PHONE,
    close_help,
    is_asked,
    is_on_screen,
    latest_view,
    peek_label,
    says,
    sit,
    stop_the_clock,
    tap,
    told,
    wait_until,
)
from tests.web.server import people

pytestmark = pytest.mark.browser
SIZES = [(375, 553), (320, 500), (667, 320)]
NAMES = [f"Alexandria Johnson {letter}" for letter in "ABCDE"]


def choosing_a_card(visit, server, players, seat, stood_in=False):
    """Player 0's page, when this seat has a choice of cards to follow with."""

    def is_time(state):
        view = xy.view_for(state, 0)
        playing = view.phase is xy.Phase.PLAY and view.seat_to_act == seat
        return playing and view.trick and len(xy.legal_actions(view)) > 1

    state = game(players, until=is_time)
    plies = [*range(state.ply)] if stood_in else []
    tokens = server.stage(state, *NAMES[:players], stand_in_plies=plies, hints=True, odds=True)
    page = sit(visit, server, tokens[0], reduced_motion="reduce", **PHONE)
    page.wait_for_selector(MY_TURN)
    return page


def settle(page):
    """The page answers a new size in the next frame, and may then answer its own change."""
    for _ in range(4):
        page.evaluate("new Promise(requestAnimationFrame)")


def each_size(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        yield width, height


def overlap(one, other):
    return all(
        one[start] < other[start] + other[length] and other[start] < one[start] + one[length]
        for start, length in (("x", "width"), ("y", "height"))
    )


def test_a_tapped_card_can_be_put_back_and_play_does_not_take_hints_place(visit, own_server):
    page = choosing_a_card(visit, own_server, 4, 0)
    ply = latest_view(page)["ply"]
    for size in each_size(page):
        hint = page.locator("#hint").bounding_box()
        page.locator(".key.legal").first.tap()
        says(page, "#remark", "put it back")
        assert page.locator("#hint").bounding_box()["x"] == hint["x"], size
        assert not overlap(page.locator("#confirm").bounding_box(), hint), size
        page.locator("#trick").tap()
        page.wait_for_selector(".picked", state="detached")  # A tap's click comes a little later.
        assert (page.locator(MY_TURN).count(), latest_view(page)["ply"]) == (1, ply)


def test_five_players_leave_room_for_your_row_the_prompt_and_a_notice(visit, own_server):
    page = choosing_a_card(visit, own_server, 5, 0)
    for size in each_size(page):
        for part in (".mine", "#prompt", "#trick", "#menu"):
            assert is_on_screen(page, part), (size, part)
        prompt = page.locator("#prompt").bounding_box()
        names = [name.bounding_box() for name in page.locator("#trick bdi, .mine bdi").all()]
        assert not any(overlap(name, prompt) for name in names), size
    own_server.kill()
    says(page, "#connection", "Trying again")
    for size in each_size(page):
        page.locator(".mine").scroll_into_view_if_needed()
        assert is_on_screen(page, "#connection"), size
        assert is_on_screen(page, ".mine .row"), size


def test_the_ghosts_row_is_as_easy_to_play_from_as_your_own(visit, own_server):
    page = choosing_a_card(visit, own_server, 2, 2)
    assert "Your ghost" in page.locator("#trick bdi").all_inner_texts()
    page.locator("#hint").tap()
    hinted, own = page.locator(".hinted"), page.locator("[data-place=bottom] .key").first
    assert hinted.evaluate("key => getComputedStyle(key, '::after').content") == "counter(slot)"
    for size in each_size(page):
        card = hinted.bounding_box()
        assert card["width"] >= own.bounding_box()["width"] - 1, size
        mark = {**card, "y": card["y"] - 12, "height": 12}
        assert not overlap(mark, page.locator(".acting .plate").bounding_box()), size
        assert is_on_screen(page, "[data-place=bottom] .row"), size


def test_a_cards_odds_stay_until_the_next_tap_has_landed_so_no_button_moves(visit, own_server):
    page = choosing_a_card(visit, own_server, 2, 0)
    page.locator("#show-odds").tap()
    page.locator(".key.legal.guessed").first.tap()
    says(page, "#chances", "%")
    odds = page.locator("#chances").inner_text()
    page.evaluate("""() => addEventListener("click", () => {
        window.atClick = document.getElementById("chances").textContent;
    }, { capture: true })""")
    page.locator("#trick").tap()
    assert page.wait_for_function("() => 'atClick' in window && [atClick]").json_value() == [odds]
    page.wait_for_selector("#chances:empty", state="attached")


def test_a_peek_is_tapped_as_the_help_says_and_three_buttons_fit_in_a_line(visit, server):
    tokens, view = people(server, hints=True)
    page = sit(visit, server, tokens[view["player"]], reduced_motion="reduce", **PHONE)
    page.locator(".key.legal").first.tap()
    page.locator("#confirm").tap()
    is_asked(page, "may_bid")
    page.locator(".key.legal").first.tap()
    says(page, "#remark", "Now pick a raised card")
    page.locator(".key.legal:not(.picked)").tap()
    says(page, "#confirm", peek_label(page))
    for size in each_size(page):
        peek, hint = [page.locator(part).bounding_box() for part in ("#confirm", "#hint")]
        assert peek["height"] <= 1.25 * hint["height"], size
        assert is_on_screen(page, "#hint"), size
    words = " ".join(page.locator("#help").text_content().split())
    assert "twice" not in words
    assert "a tap only picks: then press the button that names your move" in words
    page.locator("#confirm").tap()
    is_asked(page, "choose_bid")


def test_what_does_not_fit_says_that_it_scrolls_and_your_slot_numbers_stay(visit, own_server):
    page = choosing_a_card(visit, own_server, 5, 0, stood_in=True)
    says(page, "#notice", "A bot stood in")
    hint = {"ply": latest_view(page)["ply"], "text": "Play this card. " * 30, "slots": [0]}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    page.locator("#hint").tap()
    page.wait_for_selector(".hinted")
    for size in each_size(page):
        assert_signed(page, ".notes")
        row = page.locator(".mine .row").bounding_box()
        assert row["y"] + row["height"] + 14 <= size[1], size  # The numbers hang below the row.
    page.set_viewport_size({"width": 320, "height": 500})
    assert_signed(page, "#others")
    page.locator("#others").evaluate("area => area.scrollTop = area.scrollHeight")
    page.wait_for_selector("#others + .more", state="hidden")


def assert_signed(page, area):
    """The area says that it has more, in a place where that covers none of it."""
    settle(page)
    sign = page.wait_for_selector(f"{area} + .more").bounding_box()
    box = page.locator(area).bounding_box()
    assert box["y"] + box["height"] <= sign["y"] + 0.5
    assert is_on_screen(page, f"{area} + .more")


# The words in sight that lie on two lines, or stick out of the screen or of their plate.
MANGLED = """root => {
    const walk = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), found = [];
    for (let text; (text = walk.nextNode());) {
        if (text.parentElement.closest("#trick, .key")) continue;
        const holder = text.parentElement.closest(".plate") ?? root;
        const { left, right } = holder.getBoundingClientRect();
        for (const { 0: word, index } of text.data.matchAll(/\\w+/g)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const [box, ...more] = range.getClientRects();
            const isOut = box?.left < Math.max(left, 0) || box?.right > Math.min(right, innerWidth);
            if (more.length || isOut) found.push(word);
        }
    }
    return found;
}"""


def test_no_name_is_broken_in_mid_word_or_sticks_out(visit, own_server):
    names = ["Wolfeschlegelsteinha", "Maximiliana Wolfgang", "Bartholomew Simpsons", *NAMES[:2]]
    tokens = own_server.stage(game(5, until=lambda state: state.results), *names, odds=True)
    page = sit(visit, own_server, tokens[0], **PHONE)
    page.locator("#leave-scores").click()
    page.locator("#show-odds").tap()
    page.wait_for_selector(".chance")
    for part in ("board", "scores", "moves"):
        if part != "board":
            page.locator(f"#show-{part}").dispatch_event("click")
        for size in each_size(page):
            assert page.locator(f"#{part}").evaluate(MANGLED) == [], (part, size)


def test_the_widest_winners_name_pushes_no_button_off_the_screen(visit, own_server):
    state = game(3)
    names = [letter * 20 for letter in "WM@"]
    names[0], names[state.winners[0]] = names[state.winners[0]], names[0]
    page = visit(f"{own_server.url}/t/{own_server.stage(state, *names)[None]}", **PHONE)
    page.wait_for_selector("#afterwards")
    for size in each_size(page):
        assert is_on_screen(page, "#scores .top button"), size
        assert is_on_screen(page, "#show-result"), size


def test_the_help_says_that_it_goes_on_and_the_chart_has_every_column(visit, server):
    page = visit(f"{server.url}/t/{server.create(*NAMES)[0]}", **PHONE)
    for _ in each_size(page):
        assert_signed(page, "#help .body")
    close_help(page)
    page.get_by_role("button", name="Cards").tap()
    for size in each_size(page):
        chart, body = [page.locator(f"#cards {it}").bounding_box() for it in (".colors", ".body")]
        assert body["x"] <= chart["x"] <= body["x"] + body["width"] - chart["width"], size


def test_a_long_verdict_leaves_room_to_read_each_round_and_is_shown_first(visit, own_server):
    tokens = own_server.stage(game(5, rounds=3), *NAMES, stand_in_plies=[0])
    page = visit(f"{own_server.url}/t/{tokens[0]}", **PHONE)
    page.wait_for_selector("#stood-in")
    middle = page.locator("#sheet tbody tr").nth(1)
    for size in each_size(page):
        middle.evaluate("line => line.scrollIntoView({ block: 'center' })")
        for part in ("#sheet thead", "#sheet tfoot"):
            assert not overlap(page.locator(part).bounding_box(), middle.bounding_box()), size
    page.keyboard.press("Escape")
    page.locator("#show-scores").tap()
    page.wait_for_selector("#stood-in")
    assert page.locator("#scores-body").evaluate("body => body.scrollTop") == 0


def test_a_second_tap_on_play_is_no_pass_but_a_later_one_is(visit, server):
    tokens, view = people(server)
    page = sit(visit, server, tokens[view["player"]], prepare=stop_the_clock, **PHONE)
    page.locator(".key.legal").first.tap()
    play = page.locator("#confirm").bounding_box()
    spot = play["x"] + play["width"] - 20, play["y"] + 20
    tap(page, (spot[0] - 40, spot[1]))  # A thumb does not land on the same spot twice.
    says(page, "#prompt", told(page, "played"))
    page.clock.run_for(500)
    is_asked(page, "may_bid")
    assert tap(page, spot) == "pass"
    assert page.locator("#pass").is_visible()
    page.clock.run_for(500)
    tap(page, spot)
    wait_until(page, lambda: latest_view(page)["history"][1:] == ["pass"])
