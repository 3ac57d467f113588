"""The Textual game, driven by Textual's pilot."""

import asyncio
import random
import re
import subprocess
import sys
import threading

import pytest

import xylotar as xy
from tests.games import ROOT, rules_for, steady
from xylotar import bots, render

pytestmark = pytest.mark.peer


def drive(state, language, script):
    """Runs `script(pilot, click, words)` on a game that shows its frames with no pause."""
    from examples.textual_game import Game

    async def run():
        app = Game(state, language, pause=0)
        async with app.run_test(size=(80, 24)) as pilot:

            async def click(*targets):
                for target in targets:
                    key = f"#key-{app.state.seat_to_act}-{target}"
                    assert await pilot.click(f"#{target}" if isinstance(target, str) else key)
                await pilot.pause()  # A button's action starts a moment after its click.
                await app.workers.wait_for_complete()
                await pilot.pause()  # The new words may move the widgets.

            await click()
            await script(pilot, click, lambda name: str(app.query_one(f"#{name}").render()))

    asyncio.run(run())


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_wrong_pick_is_explained_and_a_right_one_is_played(language):
    async def script(pilot, click, words):
        app = pilot.app
        await click(0)
        assert words("remark") == app.prompt.blocked[0]
        await click(2, 1, 5)
        error = xy.why_illegal(app.state, xy.Peek(1, 5))
        assert words("remark") == render.explain_refusal(error, language=language)
        await click(3, 1, 3)
        assert app.state.history[:3] == (xy.Play(2), xy.Peek(1, 3), xy.Bid(3))
        prompt = render.prompt(xy.view_for(app.state, 0), language=language)
        assert (words("status"), words("remark")) == (prompt.status, "")
        assert words("seat-0").endswith(prompt.tallies[0])

    drive(xy.new_game(4, seed=1), language, script)


@pytest.mark.parametrize(
    ("language", "you", "hint"), [("en", "You", "Hint"), ("ru", "Вы", "Совет")]
)
def test_your_row_and_the_hint_button_are_named(language, you, hint):
    async def script(pilot, click, words):
        assert words("seat-0").startswith(f"{you}: 0")
        assert words("hint") == f"{hint} (H)"

    drive(xy.new_game(4, seed=1), language, script)


def test_a_click_in_another_row_is_explained_and_a_second_click_puts_a_card_back():
    async def script(pilot, click, words):
        await click("key-1-3")
        assert words("remark") == render.pick(xy.view_for(pilot.app.state, 0), (), 1, 3)[2]
        await click(2, 4)
        assert "*?*" in words("key-0-4")
        await click(4)
        assert ("*" in words("key-0-4"), words("remark")) == (False, "")
        assert pilot.app.state.history == (xy.Play(2),)

    drive(xy.new_game(4, seed=1), "en", script)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_two_kinds_of_card_differ_by_color_alone_and_no_name_is_respelled(language):
    async def script(pilot, click, words):
        key, faces = pilot.app.query_one("#key-0-0"), set()
        for color in xy.Color:
            seen = [xy.Slot(color, status, 3) for status in xy.SlotStatus]
            for card in xy.Slot(color, xy.SlotStatus.DOWN, None), *seen:
                key.show(card, language)
                name, value, _ = re.sub(r"\[.*?\]", "", words("key-0-0")).splitlines()
                assert render.color_name(color, language=language).startswith(name)
                faces.add((name, value))
        assert len(faces) == 8 * 4

    drive(xy.new_game(4, seed=1), language, script)


@pytest.mark.parametrize("players", [2, 5])
def test_a_game_is_played_to_its_end_by_keys(players):
    async def script(pilot, click, words):
        async def press(*keys):
            await pilot.press(*keys)
            await click()

        app = pilot.app
        await press("h")
        assert words("remark") not in ("", "…")
        while choices := app.prompt.choices:
            ply, action = app.state.ply, choices[-1].action
            for slot in action.slots:
                for _ in range(app.state.rules.row_length):
                    if ">" not in words(f"key-{app.state.seat_to_act}-{slot}"):
                        await press("left")
                await press("enter")
            assert app.state.history[ply] == action
        assert app.state.is_over

    start = xy.new_game(rules_for(players, rounds=1, max_extra_rounds=0), seed=1)
    drive(steady(start, lambda state: state.tricks_left == 3), "en", script)


@pytest.mark.parametrize("key", ["p", "enter"])
def test_a_key_passes_only_when_a_pass_is_due(key):
    async def script(pilot, click, words):
        await pilot.press("p")
        assert words("remark") == render.explain_refusal(xy.why_illegal(pilot.app.state, xy.Pass()))
        for pressed in "right", "enter", key:
            await pilot.press(pressed)
            await click()
        assert pilot.app.state.history[:2] == (xy.Play(2), xy.Pass())

    drive(xy.new_game(4, seed=1), "en", script)


@pytest.mark.parametrize(("players", "language"), [(2, "ru"), (5, "en")])
def test_a_game_is_clicked_to_its_end(players, language):
    async def script(pilot, click, words):
        app = pilot.app
        while app.prompt.choices:
            ply = app.state.ply
            await click(*app.prompt.choices[0].action.slots or ["pass"])
            assert app.state.ply > ply
        result, rules = app.state.results[-1], app.state.rules
        assert words("status") == render.explain_verdict(result, rules, viewer=0, language=language)
        await click("hint")
        assert words("remark") == ""

    start = xy.new_game(rules_for(players, rounds=1, max_extra_rounds=0), seed=1)
    drive(steady(start, lambda state: state.tricks_left == 2), language, script)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_hint_is_for_the_position_on_the_table(language):
    def hint(state):
        view = xy.view_for(state, 0)
        estimates = bots.SearchBot().analyze(view, random.Random(0))
        return bots.explain_hint(view, estimates, language=language)

    async def script(pilot, click, words):
        await click("hint")
        assert words("remark") == hint(pilot.app.state)
        await click(2)
        assert words("remark") == ""
        await click("hint")
        assert words("remark") == hint(pilot.app.state)

    drive(xy.new_game(4, seed=1), language, script)


def test_play_goes_on_during_a_search_whose_hint_is_then_dropped(monkeypatch):
    has_moved, analyze, waits = threading.Event(), bots.SearchBot.analyze, []

    def slowly(_, view, rng):
        waits.append(has_moved.wait(timeout=20))
        return analyze(bots.SearchBot(simulations=1), view, rng)

    async def script(pilot, click, words):
        await pilot.click("#hint")
        await pilot.pause()
        assert words("remark") == "…"
        await pilot.click("#key-0-2")
        assert pilot.app.state.history == (xy.Play(2),)
        has_moved.set()
        await click()
        assert (waits, words("remark")) == ([True], "")

    monkeypatch.setattr(bots.SearchBot, "analyze", slowly)
    drive(xy.new_game(4, seed=1), "en", script)


def test_an_unknown_language_is_named():
    command = [sys.executable, "-m", "examples.textual_game", "--language", "xx"]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert ended.returncode == 2
    assert "invalid choice: 'xx'" in ended.stderr
