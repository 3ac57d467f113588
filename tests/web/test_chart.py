"""The chart in Review, and the chances beside the scores."""

import re

import pytest

import xylotar as xy
from tests.games import game
from tests.web.pages import PHONE, SIDEWAYS, is_asked, is_on_screen, says, sit, wait_until
from tests.web.server import Server, people

pytestmark = pytest.mark.browser
NAMES = ["<img src=X>", "Bo", "Cy"]
STATE = game(3, rounds=2)
(WINNER,) = STATE.winners
LOSER = (WINNER + 1) % 3
# The winner has 20% until the third trick of the second round, which is the game's 15th.
LINE = [0.2] * 15 + [0.7] * 9 + [1]
POINTS = [[each if player == WINNER else (1 - each) / 2 for player in range(3)] for each in LINE]


@pytest.fixture(scope="module")
def links(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("chart") / "tables.sqlite") as server:
        tokens = server.stage(STATE, *NAMES)
        yield {viewer: f"{server.url}/t/{token}" for viewer, token in tokens.items()}


def reviewing(visit, link, losses=None, **options):
    """A page with the chart of `POINTS`. `losses` gives the mistakes, by ply."""

    def judge(route):
        loss = (losses or {}).get(int(route.request.url.split("=")[-1]), 0)
        decision = {"text": f"Lost {loss}.", "loss": loss, "played_slots": [], "best_slots": []}
        route.fulfill(json={"decision": decision | {"is_mistake": loss > 0}})

    page, chart = visit(link, **options), {"chances": POINTS, "turning_point": 15}
    page.route("**/chart", lambda route: route.fulfill(json=chart))
    page.route("**/review?*", judge)
    page.get_by_role("button", name="Review").click()
    page.wait_for_selector("#chart")
    return page


@pytest.mark.parametrize("viewer", [WINNER, LOSER, None])
def test_one_sentence_says_where_the_game_turned_and_is_the_charts_text(visit, links, viewer):
    page = reviewing(visit, links[viewer])
    whose = "your" if viewer == WINNER else f"{NAMES[WINNER]}'s"
    words = (
        f"The game turned in round 2, trick 3, when {whose} chance of winning rose from 20% to 70%."
    )
    assert page.locator("#turning").inner_text() == words
    assert page.get_by_role("img", name="The game turned").locator(".plot").count() == 3
    names = {"You" if player == viewer else name for player, name in enumerate(NAMES)}
    assert set(page.locator(".strip bdi").all_inner_texts()) == names
    assert page.locator("#rounds span").all_inner_texts() == ["Round 1", "Round 2"]
    assert page.locator("dialog img").count() == 0


def test_the_keyboard_and_a_finger_read_the_chart_trick_by_trick(visit, links):
    def figures():
        return page.locator("#when").inner_text(), page.locator(".strip b").last.inner_text()

    page = reviewing(visit, links[WINNER], **PHONE | {"viewport": {"width": 375, "height": 667}})
    slider = page.get_by_role("slider")
    assert figures() == ("After round 2, trick 3", "70%")
    slider.press("ArrowLeft")
    assert figures() == ("After round 2, trick 2", "20%")
    assert "You 20%" in slider.get_attribute("aria-valuetext")
    slider.press("End")
    assert page.locator(".strip b").all_inner_texts() == ["0%", "0%", "100%"]
    page.locator("#strips").tap()
    assert figures() == ("After round 1, trick 12", "20%")
    assert is_on_screen(page, "#chart")
    # What is drawn: late in the game, only the winner's strip is filled at half its height.
    plots = [plot.bounding_box() for plot in page.locator(".plot").all()]
    spots = [[box["x"] + 0.8 * box["width"], box["y"] + box["height"] / 2] for box in plots]
    filled = "([x, y]) => document.elementsFromPoint(x, y).some(part => part.matches('.area'))"
    assert [page.evaluate(filled, spot) for spot in spots] == [False, False, True]


def test_a_strip_is_dark_while_its_player_is_ahead(visit, links):
    def is_dark(area):
        """At each point, by the stops of its background, of which each point has two."""
        background = area.evaluate("area => getComputedStyle(area).backgroundImage")
        return [int(red) < 80 for red in re.findall(r"rgb\((\d+)", background)[::2]]

    areas = reviewing(visit, links[WINNER]).locator(".area")
    assert is_dark(areas.last) == [chance > 0.5 for chance in LINE]
    assert is_dark(areas.first) == [chance < 0.5 for chance in LINE]


def test_five_strips_fit_a_phone_on_its_side(visit, own_server):
    names = ["Ann", "Wolfeschlegelsteinha", "Maximiliana Wolfgang", "W" * 20, "Bo"]
    token = own_server.stage(game(5, rounds=1), *names)[None]
    page = visit(f"{own_server.url}/t/{token}", **SIDEWAYS)
    page.get_by_role("button", name="Review").click()
    page.wait_for_selector("#chart", timeout=120_000)  # The workers may still be loading.
    body, strips = [page.locator(part).bounding_box() for part in ("#moves-body", "#strips")]
    assert strips["y"] + strips["height"] <= body["y"] + body["height"]


def test_each_listed_mistake_has_a_mark_at_its_trick_that_leads_to_it(visit, links):
    plays = [event for event in xy.events_for(STATE, 0) if isinstance(event, xy.Played)]
    plies = [play.ply - 1 for play in plays if play.seat == 0]  # by trick
    losses = {plies[0]: 3, plies[13]: 6, plies[14]: 5, plies[15]: 4, plies[20]: 1, plies[23]: 2}
    page = reviewing(visit, links[0], losses, **PHONE)
    says(page, "#review-status", "Your costliest decisions")
    marks, plot = page.locator("#marks button").all(), page.locator(".plot").last.bounding_box()
    boxes = [mark.bounding_box() for mark in marks]
    tricks = [int(24 * (box["x"] + box["width"] / 2 - plot["x"]) / plot["width"]) for box in boxes]
    assert tricks == [13, 14, 15, 0, 23]
    assert marks[0].get_attribute("aria-label") == "Mistake 1: round 2, trick 2"
    for mark, loss in zip(marks, (6, 5, 4, 3, 2), strict=True):
        mark.press("Enter") if loss % 2 else mark.click()  # A click fails on a covered mark.
        says(page, "#decisions li:focus", f"Lost {loss}.")
        assert is_on_screen(page, "#decisions li:focus p:first-child")


def test_a_spectators_review_is_the_servers_chart_alone(visit, links):
    page = visit(links[None])
    page.get_by_role("button", name="Review").click()
    says(page, "#turning", "The game turned", seconds=120)  # The workers may still be loading.
    assert page.locator("#review-status, #decisions").all_inner_texts() == ["", ""]
    assert page.locator("#review-progress:visible, .chance:visible").count() == 0


def test_a_spectator_sees_the_chances_and_a_player_only_while_the_odds_are_on(visit, server):
    def shown(page):
        page.wait_for_selector(".chance", timeout=120_000)
        return [int(re.sub(r"\D", "", text)) for text in page.locator(".chance").all_inner_texts()]

    watcher = sit(visit, server, people(server)[0][None])
    assert sum(shown(watcher)) == pytest.approx(100, abs=2)
    watcher.get_by_role("button", name="Scores").click()
    assert watcher.locator("#sheet-chances td:visible").count() == 3
    player = sit(visit, server, people(server, odds=True)[0][0])
    assert player.locator(".chance:visible").count() == 0
    player.keyboard.press("o")
    assert sum(shown(player)) == pytest.approx(100, abs=2)
    player.keyboard.press("o")
    assert player.locator(".chance:visible").count() == 0


def test_late_chances_are_shown_but_never_over_newer_ones(visit, server):
    def answer(ply, chance):
        wait_until(page, lambda: ply in asked)
        before = page.evaluate("answersRead")
        asked[ply].fulfill(json={"ply": ply, "chances": [chance] * 3})
        wait_until(page, lambda: page.evaluate("answersRead") > before)

    (tokens, view), asked = people(server, odds=True), {}
    page = sit(visit, server, tokens[view["player"]], reduced_motion="reduce")
    page.evaluate("""() => {
        const { json } = Response.prototype;
        window.answersRead = 0;
        Response.prototype.json = function () {
            return json.call(this).finally(() => (answersRead += this.url.includes("/chances")));
        };
    }""")
    page.route("**/chances?*", lambda route: asked.update({int(route.request.url[-1]): route}))
    is_asked(page, "play")
    page.keyboard.press("o")
    page.locator(".key.legal").first.click()
    is_asked(page, "may_bid")
    answer(0, 0.1)
    says(page, ".mine .chance", "10%")
    page.keyboard.press("p")
    answer(2, 0.3)
    says(page, ".mine .chance", "30%")
    answer(1, 0.2)
    assert page.locator(".mine .chance").inner_text() == "30%"
