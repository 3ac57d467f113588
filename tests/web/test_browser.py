"""Playing at the table, in the system's Chromium."""

import re

import pytest

import xylotar as xy
from tests.games import game, rules_for
from tests.web.frames import assert_lawful
from tests.web.pages import (
    HURRIED,
    MY_TURN,
    PHONE,
    SIDEWAYS,
    close_help,
    is_asked,
    is_on_screen,
    latest_view,
    own_clock,
    peek_label,
    prompt,
    says,
    shows_round,
    sit,
    stop_the_clock,
    told,
    wait_until,
)
from tests.web.server import people
from xylotar import render

pytestmark = pytest.mark.browser


def test_two_browsers_play_through_a_reload_and_a_crash_and_on_to_a_rematch(visit, own_server):
    server = own_server
    ann = visit(server.url, **HURRIED)
    ann.get_by_label("Rounds").fill("2")
    ann.get_by_label("Player 1's name").fill("Ann")
    ann.get_by_label("Player 3 is a").select_option("Person")
    ann.get_by_role("button", name="Create table").click()
    links = [ann.get_by_label(f"Link for {who}", exact=True) for who in ("Player 3", "Spectators")]
    tokens = [link.input_value().split("/")[-1] for link in links]
    cy, watcher = [sit(visit, server, token, **HURRIED) for token in tokens]
    ann.get_by_role("button", name="Done").click()
    close_help(ann)
    reloaded = crashed = False

    while not all(page.locator("#rematch").is_visible() for page in (ann, cy)):
        for page in (ann, cy):
            if page.locator("#leave-scores").is_visible():
                page.locator("#leave-scores").click()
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
                says(page, "#log", told(page, "peeked", seat=0))
                assert [bool(re.search(r"\d", text)) for text in seen] == [True, True]
                assert cy.locator('.key.peeked[data-status="down"] b:not(:empty)').count() == 0
                reloaded = True
            else:
                legal.last.click()

    watcher.wait_for_selector("#afterwards")
    verdict = watcher.locator("#verdict").inner_text()
    heard = {0: ann.received[:], 2: cy.received[:], None: watcher.received[:]}
    totals = [page.locator("td.total").all_inner_texts() for page in (ann, cy, watcher)]
    tricks = ann.locator("#log .trick:has(.won)").count()

    ann.get_by_role("button", name="Rematch", exact=True).click()
    cy.get_by_role("button", name="Join the rematch").click()
    watcher.get_by_role("button", name="Watch the rematch").click()
    for page in (ann, cy, watcher):
        shows_round(page, 1)
    says(ann, '[aria-label="Row of Player 3"] .status', "here")
    says(cy, "#spectators", "1 watching")

    server.kill()
    state, _ = server.stored_games()
    assert (state.is_over, reloaded, crashed) == (True, True, True)
    assert (totals, tricks) == ([[*map(str, state.scores)]] * 3, 14 * state.round_number)
    names = ["Ann", "Marimba", "Player 3", "Gong"]
    assert verdict == render.explain_verdict(state.results[-1], state.rules, names)
    for player, frames in heard.items():
        assert_lawful(frames, state, player, names)
        assert max(frame.get("ply", 0) for frame in frames) == state.ply


def test_the_keyboard_plays_passes_and_bids_without_motion(visit, server):
    page = sit(visit, server, server.create("Ann", "easy", "easy")[0], **HURRIED)
    page.evaluate("() => { Element.prototype.animate = () => { throw Error('motion') } }")

    def press(*keys):
        page.wait_for_selector(MY_TURN)
        for key in keys:
            page.keyboard.press(key)

    page.wait_for_selector(".key.legal:focus")
    press("Enter")
    press("p")
    press("Enter")
    is_asked(page, "may_bid")
    press("Enter")
    neighbor = page.locator(".key.legal:not(.picked)").first
    steps = page.locator(".key").evaluate_all(
        "keys => keys.findIndex(k => k.matches('.legal:not(.picked)'))"
        " - keys.indexOf(document.activeElement)"
    )
    assert re.match(r"Slot \d+: \w+, face down", neighbor.get_attribute("aria-label"))
    press(*["ArrowRight" if steps > 0 else "ArrowLeft"] * abs(steps), "Enter")
    is_asked(page, "choose_bid")
    press("Enter")
    says(page, "#log", told(page, "bid_made", seat=0))


def test_a_phone_fits_a_long_row_and_names_stay_text(visit, server):
    name = "<img src=x>WWWWWWWWW"
    token = server.create(name, "easy", odds=True, hints=True)[0]
    page = sit(visit, server, token, **PHONE)
    page.wait_for_selector(MY_TURN)
    boxes = [key.bounding_box() for key in page.locator("#board .key").all()]
    assert len(boxes) == 60
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 390 for box in boxes)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    says(page, ".mine[data-place=left]", render.seat_names(rules_for(2), [name, "Bo"])[2])
    says(page, "#heading", *prompt(page).notes)
    assert page.locator("#board img, dialog img").count() == 0

    page.locator(".seat:not(.mine) .key").first.tap(force=True)
    says(page, "#remark", "one of the raised cards")
    page.get_by_role("button", name="Odds").tap()
    page.wait_for_selector(".guessed")
    says(page, "#remark", "Tap a card")
    sizes = "parts => parts.map(part => parseFloat(getComputedStyle(part).fontSize))"
    assert min(page.locator(".guessed b").evaluate_all(sizes)) >= 14
    ply = latest_view(page)["ply"]
    slot = prompt(page).choices[0].action.slot
    page.locator(".key.legal").first.tap()
    says(page, "#remark", re.compile(r"Tap it again.*%"))
    assert latest_view(page)["ply"] == ply
    page.locator(".key.picked").tap()
    page.wait_for_selector("#pass")
    page.locator('.acting .key[data-status="played"]').tap(force=True)
    says(page, "#remark", prompt(page).blocked[slot])
    page.get_by_role("button", name="Hint").tap()
    says(page, "#advice", server.ask(f"/api/t/{token}/hint")[1]["text"])
    page.locator(".key.legal").first.tap()
    says(page, "#remark", "Now pick a raised card")
    page.locator(".key.legal:not(.picked)").tap()
    says(page, "#confirm", peek_label(page))
    assert (page.locator(".key.picked").count(), latest_view(page)["phase"]) == (2, "may_bid")
    page.locator("#confirm").tap()
    is_asked(page, "choose_bid")


def test_a_double_click_on_a_neighbor_peeks_but_does_not_bid(visit, server):
    page = sit(visit, server, server.create("Ann", "easy", "easy")[0])
    assert not page.locator("#show-odds").is_visible()
    page.locator(".key.legal").first.dblclick()
    is_asked(page, "may_bid")
    page.locator(".key.legal").first.click()
    page.locator(".key.legal:not(.picked)").dblclick(delay=300)
    is_asked(page, "choose_bid")
    assert latest_view(page)["bids"][0] is None


def test_a_hint_stays_beside_the_odds_and_is_the_same_after_a_reload(visit, server):
    tokens, view = people(server, odds=True, hints=True)
    page, hints = sit(visit, server, tokens[view["player"]]), []
    for _ in range(2):
        page.reload()
        page.wait_for_selector(MY_TURN)
        page.get_by_role("button", name="Hint").click()
        page.wait_for_selector(".hinted", timeout=120_000)  # The workers may still be loading.
        hints.append(page.locator("#advice").inner_text())
    page.get_by_role("button", name="Odds").click()
    card = page.locator(".mine .guessed").last
    card.hover()
    says(page, "#remark", f"card is {card.get_attribute('aria-label').split('odds: ')[1]}.")
    assert hints == [page.locator("#advice").inner_text()] * 2


def test_the_odds_stay_on_or_off_through_a_reload(visit, server):
    page = sit(visit, server, server.create("Ann", "Bo", "Cy", odds=True)[0])
    page.get_by_role("button", name="Odds").click()
    page.reload()
    page.wait_for_selector(".guessed")
    page.get_by_role("button", name="Odds", pressed=True).click()
    page.reload()
    page.get_by_role("button", name="Odds", pressed=False).click()
    page.goto(f"{server.url}/t/{server.create('Ann', 'Bo', 'Cy')[0]}")  # This table has no odds.
    page.wait_for_selector("#board")
    assert page.locator("#show-odds").get_attribute("aria-pressed") == "false"


def test_a_hints_slots_are_marked_and_the_odds_are_put_in_a_sentence(visit, server):
    def answer(page):
        hint = {"ply": 0, "text": "Play it.", "slots": [1], "close_slots": [2]}
        page.route("**/hint", lambda route: route.fulfill(json=hint))
        odds = {"ply": 0, "rows": [[[[4, 0.75], [3, 0.25]]] * 13] * 3}
        page.route("**/odds", lambda route: route.fulfill(json=odds))

    tokens, view = people(server, odds=True, hints=True)
    page = sit(visit, server, tokens[view["player"]], prepare=answer)
    page.get_by_role("button", name="Hint").click()
    says(page, "#advice", "Play it.")
    assert page.get_by_label("hinted").get_attribute("aria-label").startswith("Slot 1:")
    assert page.get_by_label("about as good").get_attribute("aria-label").startswith("Slot 2:")
    page.get_by_role("button", name="Odds").click()
    page.locator(".mine .guessed").first.hover()
    says(page, "#remark", "card is 4 (75%) or 3 (25%).")


def test_the_focused_cards_odds_are_never_those_of_an_earlier_position(visit, server):
    def answer(ply, odds):
        wait_until(page, lambda: asked)
        asked.pop().fulfill(json={"ply": ply, "rows": [[odds] * 13] * 3})

    (tokens, view), asked = people(server, odds=True), []
    page = sit(visit, server, tokens[view["player"]], **HURRIED)
    page.route("**/odds", lambda route: asked.append(route))
    page.wait_for_selector(".key.legal:focus")
    page.keyboard.press("o")
    answer(0, [[4, 0.2], [3, 0.8]])
    page.wait_for_selector(".guessed")
    page.keyboard.press("ArrowRight")
    says(page, "#remark", "4 (20%) or 3 (80%)")
    page.keyboard.press("Enter")
    is_asked(page, "may_bid")
    assert "%" not in page.locator("#remark").inner_text()
    answer(1, [[4, 1]])
    says(page, "#remark", "card is 4 (100%).")


def test_the_mouse_leaves_the_odds_to_the_card_that_the_keyboard_is_on(visit, server):
    tokens, view = people(server, odds=True)
    page = sit(visit, server, tokens[view["player"]])
    odds = {"ply": 0, "rows": [[[[slot, 1]] for slot in range(13)]] * 3}
    page.route("**/odds", lambda route: route.fulfill(json=odds))
    page.wait_for_selector(".key.legal:focus")
    page.keyboard.press("o")
    page.wait_for_selector(".guessed")
    page.keyboard.press("ArrowRight")
    page.locator(".mine .key").nth(7).hover()
    says(page, "#chances", "is 7 (100%)")
    page.locator("#heading").hover()
    says(page, "#chances", "is 2 (100%)")
    page.keyboard.press("Tab")
    says(page, "#chances", re.compile("^$"))


def test_the_review_lists_a_win_given_up_and_then_the_costliest_mistakes(visit, own_server):
    def judge(route):
        asked.append(route.request.url)
        loss = len(asked)
        decision = {"text": f"Lost {loss}.", "loss": loss, "played_slots": [], "best_slots": []}
        verdict = {"is_mistake": loss <= 7, "gave_up_win": loss == 2}
        route.fulfill(json={"decision": decision | verdict})

    tokens, asked = own_server.stage(game(2, rounds=1), "Ann", "Bo"), []
    page = visit(f"{own_server.url}/t/{tokens[0]}")
    page.route("**/review?*", judge)
    page.get_by_role("button", name="Review").click()
    says(page, "#review-status", "Your costliest decisions")
    texts = page.locator("#decisions p:first-child").all_inner_texts()
    assert texts == [f"Lost {loss}." for loss in (2, 7, 6, 5, 4)]


@pytest.fixture(scope="module")
def crowded(server):
    """The tokens of a table of five, where the second of two people with long names is to lead."""
    while True:  # The leader is drawn by lot.
        tokens = server.create("Alexandria Johnson A", "Alexandria Johnson B", *["easy"] * 3)
        if server.ask(f"/api/t/{tokens[None]}")[1]["to_act"] == 1:
            return tokens


LAPTOP = {"viewport": {"width": 1280, "height": 640}}
SMALL = {**PHONE, "viewport": {"width": 360, "height": 640}}


@pytest.mark.parametrize(
    "size", [LAPTOP, PHONE, SIDEWAYS, SMALL], ids=["laptop", "upright", "sideways", "small"]
)
def test_the_prompt_the_trick_and_whole_names_fit_the_screen(visit, server, crowded, size):
    page = sit(visit, server, crowded[0], prepare=stop_the_clock, **size)
    page.clock.run_for(5_000)
    cut = "names => names.filter(n => n.parentNode.scrollWidth > n.parentNode.clientWidth).length"
    for player, call in enumerate(["#stand-in", MY_TURN]):
        if player:
            page.goto(f"{server.url}/t/{crowded[player]}")
        page.wait_for_selector(call)
        if not player:
            assert page.locator(call).inner_text() == "Let a bot play for Alexandria Johnson B"
        for part in (call, "#board", "#trick", "#menu", ".mine .row", ".mine .plate"):
            assert is_on_screen(page, part), part
        assert page.locator(".plate bdi").evaluate_all(cut) == 0
        others, own = [page.locator(row).first.bounding_box() for row in (".row", ".mine .row")]
        assert others["height"] < own["height"]


def test_a_long_games_sheet_scrolls_between_its_names_and_its_totals(visit, own_server):
    tokens = own_server.stage(game(5, rounds=10), "Ann", "Bo", "Cy", "Di", "Ed")
    for size in (PHONE, SIDEWAYS):
        page = visit(f"{own_server.url}/t/{tokens[0]}", **size)
        page.wait_for_selector("#rematch")
        body = page.locator("#scores-body")
        for top in (0, 9999):
            body.evaluate("(body, top) => body.scrollTop = top", top)
            for part in ("#sheet thead", "#sheet tfoot", "#rematch"):
                assert is_on_screen(page, part), part
        assert body.evaluate("body => body.scrollWidth == body.clientWidth")
        assert page.locator("#log .trick").count() >= 110


def test_a_sheet_stays_until_it_is_closed_even_through_a_reload(visit, own_server):
    end = game(3, until=lambda state: state.round_number == 2)
    state = xy.rewind(end, end.ply - 1)
    tokens = own_server.stage(state, "Ann", "Bo", "Cy")
    player = sit(visit, own_server, tokens[state.to_act])
    watcher = sit(visit, own_server, tokens[None], prepare=own_clock)
    player.locator(".key.legal").first.click()
    for page in (player, watcher):
        says(page, "#scores[open]", "Scores after round 1")
    watcher.clock.run_for(8000)
    assert watcher.locator("#scores").is_visible()
    player.reload()
    says(player, "#scores[open]", "Scores after round 1")
    player.get_by_role("button", name="Continue").click()
    shows_round(player, 2)
    player.wait_for_function("() => localStorage.tables.includes('sheetsRead')")
    player.reload()
    shows_round(player, 2)
    assert player.locator("#scores").is_hidden()


def test_the_review_shows_each_mistake_on_the_row_as_it_was(visit, own_server):
    state = game(3, seed=4, rounds=1)
    tokens = own_server.stage(state, "Ann", "Bo", "Cy")
    page, replies = visit(f"{own_server.url}/t/{tokens[0]}"), []
    page.on("response", lambda reply: "/review?" in reply.url and replies.append(reply))
    shows_round(page, 2)
    page.get_by_role("button", name="Review").click()
    says(page, "#review-status", "Your costliest decisions", seconds=120)
    texts = page.locator("#decisions p:first-child").all_inner_texts()
    assert 1 <= len(texts) <= 5
    assert set(texts) <= {
        reply.json()["decision"]["text"]
        for reply in replies
        if reply.ok and reply.json()["decision"]
    }
    assert page.locator('#decisions :is(.better, .chosen):not([data-status="down"])').count() == 0


@pytest.mark.parametrize(
    ("rules", "lead", "example"),
    [({}, "any card but their highest", "8 points"),
     ({"bid_bonus": 10, "lead_ban": False}, "even their highest", "13 points")],
    ids=["usual", "house"],
)  # fmt: skip
def test_the_help_and_the_heading_follow_the_rules(visit, server, rules, lead, example):
    page = visit(f"{server.url}/t/{server.create('Ann', 'Bo', 'Cy', **rules)[0]}")
    page.wait_for_selector("#help[open]")
    words = page.locator("#help").inner_text()
    assert (lead in words, example in words, words.count("their highest")) == (True, True, 1)
    assert page.locator("#help .picture").count() == 2
    assert "12 tricks make a round" in words
    assert page.locator("#help kbd").all_inner_texts() == ["Enter", "Esc", "P", "H", "O"]
    shows_round(page, 1)
    assert page.locator(".house-rule").all_inner_texts() == [*prompt(page).notes]
    assert len(prompt(page).notes) == len(rules)
