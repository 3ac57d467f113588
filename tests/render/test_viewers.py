"""The picture in the programs that show it: pygame and Chromium."""

import io
import re
import shutil
from xml.etree import ElementTree

import pytest

import xylotar as xy
from tests.chromium import QUIET
from tests.games import ROOT, act, game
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


@pytest.mark.browser
def test_keys_can_be_styled_and_clicked_in_chromium_as_the_docs_say():
    from playwright.sync_api import sync_playwright

    manual = (ROOT / "docs" / "rendering.md").read_text("utf-8")
    (recipe,) = re.findall(r"^```html\n(.*?)^```", manual, re.S | re.M)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        for players in (2, 3, 4, 5):
            view, page = midway(players), browser.new_page()
            page.set_content(recipe.replace("<!-- the picture -->", render.svg(view)))
            page.evaluate("window.clicks = []; window.chosen = (...place) => clicks.push(place); 0")
            seat = view.rules.seating[1]
            # Both ends of a row, and a key of each status that it has.
            row = view.rows[seat]
            numbers = [0, len(row) - 1, *{slot.status: n for n, slot in enumerate(row)}.values()]
            for number in numbers:
                key = page.locator(f'.key[data-seat="{seat}"][data-slot="{number}"]')
                key.click()
                fill = key.locator(".face").evaluate("face => getComputedStyle(face).fill")
                assert (fill == "rgb(255, 255, 255)") == (row[number].status == "down")
            assert page.evaluate("clicks") == [[seat, n] for n in numbers]
            page.close()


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
