"""The host, built by the recipe in the docs, runs where there is no Python."""

import json
import shutil
import subprocess

import pytest

import xylotar as xy
from tests.clients.recipes import recipe, shell
from xylotar import render, saves

pytestmark = pytest.mark.packaging


@pytest.fixture(scope="module")
def program(wheel, tmp_path_factory):
    """The shipped folder's program, after all else that the build left has been deleted."""
    workshop, shipped = tmp_path_factory.mktemp("workshop"), tmp_path_factory.mktemp("shipped")
    script = recipe("other-languages.md", "pyinstaller ")
    shell(f"unset PYTHONPATH; XYLOTAR={wheel}\n{script}", workshop)
    shutil.move(workshop / "dist/xylotar-host", shipped)
    shutil.rmtree(workshop)
    return shipped / "xylotar-host/xylotar-host"


@pytest.fixture
def ask(program, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    only_an_empty_path = {"PATH": str(tmp_path)}
    with subprocess.Popen(
        program, cwd=tmp_path, env=only_an_empty_path, text=True, **pipes
    ) as host:

        def ask(type, **fields):
            print(json.dumps({"type": type, **fields}), file=host.stdin, flush=True)
            reply = json.loads(host.stdout.readline())
            assert reply["ok"], reply
            return reply["result"]

        yield ask
    assert host.returncode == 0


def test_every_bot_plays_a_game_to_the_end(ask):
    bots = ask("hello")["bots"]
    assert "policy" in bots
    status = ask("new_game", rules={"players": len(bots), "rounds": 1})
    game = status["game"]
    while (player := status["to_act"]) is not None:
        action = ask("ask_bot", game=game, bot=bots[player], simulations=5)["action"]
        status = ask("act", game=game, player=player, ply=status["ply"], action=action)

    assert saves.loads(ask("get_save", game=game)["save"]).is_over
    assert ask("get_review", game=game, player=0, until=9, simulations=5)["decisions"]


def test_without_its_data_files_the_host_answers_and_keeps_its_games(program, tmp_path):
    copy = shutil.copytree(program.parent, tmp_path / "copy")
    shutil.rmtree(copy / "_internal/xylotar/bots")
    commands = [{"type": "new_game", "rules": {"players": 3}}]
    commands += [{"type": "ask_bot", "game": 1, "bot": bot} for bot in ("policy", "random")]
    lines = "\n".join(map(json.dumps, commands))
    done = subprocess.run(copy / program.name, input=lines, capture_output=True, text=True)
    _, fault, choice = map(json.loads, done.stdout.splitlines())
    assert (fault["error"]["code"], choice["ok"], done.returncode) == ("internal_error", True, 0)
    assert "FileNotFoundError" in done.stderr


def test_hints_odds_words_and_pictures_are_shipped(ask):
    game = ask("new_game", rules={"players": 3}, seed="shipped")["game"]
    view = xy.view_for(xy.new_game(3, seed="shipped"), 0)
    yours = {"game": game, "player": 0}

    assert len(ask("get_hint", **yours, simulations=20)["estimates"]) == len(xy.legal_actions(view))
    odds = ask("get_odds", **yours)["rows"][0][0]
    assert sum(each["chance"] for each in odds) == pytest.approx(1)
    texts = ask("get_events", **yours, names=["Ann", "Bo", "Cy"])["texts"]
    assert texts == ["Round 1 is dealt. You lead."]
    assert ask("render", **yours, form="text")["text"] == render.text(view)
    assert ask("render", **yours, form="svg")["text"] == render.svg(view)
    assert "Round 1" in ask("render", **yours, form="record")["text"]
