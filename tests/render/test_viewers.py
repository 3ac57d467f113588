"""The picture in the programs that show it: pygame and Chromium."""

import io
import re
import shutil
import socket
import subprocess
import sys
from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest

import xylotar as xy
from tests.chromium import QUIET
from tests.games import ROOT, act, game
from tests.manual import fenced
from xylotar import render


def midway(players):
    state = game(players, until=lambda state: len(state.tricks) == 5 and state.trick)
    return xy.view_for(state, 0)


@pytest.fixture
def load(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    import pygame

    return lambda picture: pygame.image.load(io.BytesIO(picture.encode("ascii")), "table.svg")


def inked(surface, group):
    """How many pixels inside the group's face differ from the face's own paint."""
    face = group.find("{*}rect")
    x, y, width, height = [round(float(face.get(key))) for key in ("x", "y", "width", "height")]
    inside = [(x + i, y + j) for i in range(3, width - 3) for j in range(3, height - 3)]
    paint = tuple(bytes.fromhex(group.get("fill")[1:]))
    return sum(surface.get_at(point)[:3] != paint for point in inside)


@pytest.mark.peer
@pytest.mark.parametrize("part", ["mark", "value"])
def test_pygame_shows_every_color_mark_and_known_value(load, players, part):
    view = midway(players)
    picture = render.svg(view)
    without = re.sub(
        r'<path class="mark".*' if part == "mark" else r'<g class="value".*', "", picture
    )
    full, bare = load(picture), load(without)
    groups = ElementTree.fromstring(picture).findall("{*}g")
    slots = [slot for seat in view.rules.seating for slot in view.rows[seat]]
    cards = [play.card for play in view.trick.plays + view.last_trick.plays]
    for group, item in zip(groups, slots + cards, strict=True):
        shows = inked(full, group) - inked(bare, group) > 20
        assert shows == (part == "mark" or item.value is not None)


@pytest.mark.peer
def test_in_pygame_no_two_values_or_marks_look_alike(load):
    picture = render.svg(xy.view_for(game(4, rounds=1), None))
    keys = ElementTree.fromstring(picture).findall("*[@data-slot]")
    looks = {"mark": {}, "value": {}}
    for key in keys:
        _, color, status = key.get("class").split()
        if status == "played":
            looks["mark"][color] = key.find("*[@class='mark']")
            looks["value"][key.get("data-value")] = key.find("*[@class='value']")
    assert (len(looks["mark"]), len(looks["value"])) == (8, 11)
    for parts in looks.values():
        assert len({outline(load, part) for part in parts.values()}) == len(parts)


@pytest.mark.peer
def test_pygame_shows_the_ring_and_the_dimming_of_every_color(load):
    seen = {"marked": set(), "blocked": set()}
    for seed in range(4):
        view = xy.view_for(act(xy.new_game(4, seed=seed), "play 2", "peek 0 1"), 0)
        plain = load(render.svg(view))
        for kind, marked in (("marked", range(15)), ("blocked", ())):
            picture = render.svg(view, marked=marked)
            surface = load(picture)
            for key in ElementTree.fromstring(picture).findall("*[@data-slot]"):
                if kind in key.get("class").split():
                    face = key.find("{*}rect")
                    x, y = float(face.get("x")), float(face.get("y"))
                    edge, inside = (int(x - 1), int(y + 20)), (int(x + 6), int(y + 15))
                    if kind == "marked":
                        assert min(surface.get_at(edge)) > 240
                    else:
                        assert max(surface.get_at(inside)[:3]) < 0.6 * max(plain.get_at(inside)[:3])
                    seen[kind].add(key.get("class").split()[1])
    assert seen["marked"] == seen["blocked"] == set(xy.Color)


def outline(load, part):
    """The pixels that a mark or a value covers, each of its paths drawn in the same place."""
    paths = [node.get("d") for node in part.iter() if node.get("d")]
    drawn = "".join(f'<path d="{path}" transform="translate(9 9)"/>' for path in paths)
    surface = load(f'<svg width="24" height="24"><g fill="none" stroke="#000">{drawn}</g></svg>')
    return tuple(surface.get_at((x, y)).a > 64 for x in range(24) for y in range(24))


@pytest.fixture
def board(tmp_path):
    """The address of the manual's game, with a known deal and a name that looks like markup."""
    code = dict(fenced(ROOT / "docs" / "rendering.md"))['python title="board.py"']
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    code = code.replace("8000", str(port)).replace('"Bo"', '"<b>Bo</b>"')
    code = code.replace("new_game(3)", "new_game(xy.Rules(3, rounds=1), seed=1)")
    (tmp_path / "board.py").write_text(code, "utf-8")
    log = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    quiet = "import logging; logging.getLogger('uvicorn.access').addFilter(lambda _: False)"
    with subprocess.Popen(
        [sys.executable, "-c", f"{quiet}; import board"], cwd=tmp_path, **log
    ) as server:
        try:
            address = server.stdout.readline().strip()
            assert any("running on http://127.0.0.1" in line for line in server.stdout)
            yield address
        finally:
            server.terminate()


@pytest.mark.browser
def test_the_manuals_page_plays_a_game_with_the_picture_as_its_board(board):
    from playwright.sync_api import sync_playwright

    def click(target):
        with page.expect_navigation():
            target.click()

    def key(slot, seat=0):
        return page.locator(f'.key[data-seat="{seat}"][data-slot="{slot}"]')

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page()
        page.goto(board)
        assert (page.locator("b").count(), "<b>Bo</b>" in page.text_content("svg")) == (0, True)
        assert page.request.get(urljoin(board, "/openapi.json")).status == 404
        assert page.locator(".blocked").get_attribute("data-slot") == "0"
        click(key(2, seat=1))
        assert "another row" in page.inner_text("p")
        click(key(2))
        click(page.get_by_role("button", name="Pass"))
        free = page.locator('.key.down[data-seat="0"]:not(.blocked)')
        click(free.last)
        left, right = [free.nth(n).get_attribute("data-slot") for n in (0, 1)]
        click(key(left))
        assert page.locator(".marked").get_attribute("data-slot") == left
        click(key(right))
        # The same click, sent again or as the second of a double click, must not bid that card.
        page.request.post(page.url)
        key(right).dispatch_event("click", {"detail": 2})
        page.goto(board)
        assert "Choose one of the two cards" in page.text_content("desc")
        while free.count():
            passing = page.get_by_role("button", name="Pass")
            click(passing if passing.count() else free.last)
        click(key(0))
        assert page.inner_text("p").strip() == "The game is over."


@pytest.mark.browser
def test_keys_can_be_styled_and_clicked_through_a_ring_or_a_dimming():
    from playwright.sync_api import sync_playwright

    view = xy.view_for(act(xy.new_game(4, seed=1), "play 2", "peek 1 3"), 0)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page()
        page.set_content(
            "<style>.key.down:hover { fill: white }</style>" + render.svg(view, marked=[1])
        )
        for slot in (0, 1, 2, 3, 14):
            face = page.locator(f'.key[data-seat="0"][data-slot="{slot}"] .face')
            face.click(position={"x": 6, "y": 16})
            fill = face.evaluate("face => getComputedStyle(face).fill")
            assert (fill == "rgb(255, 255, 255)") == (slot != 2)


@pytest.mark.browser
def test_a_right_to_left_page_moves_no_label_of_the_picture():
    from playwright.sync_api import sync_playwright

    picture = render.svg(midway(4), ["\u05d3\u05d5\u05d3", "Bo", "Cy", "Di"])
    edges = "[...document.querySelectorAll('text')].map((text) => text.getBBox().x)"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page, found = browser.new_page(), []
        for direction in ("ltr", "rtl"):
            page.set_content(f'<body dir="{direction}">{picture}')
            found.append(page.evaluate(edges))
    assert found[0] == found[1]
    assert min(found[1]) > 0
