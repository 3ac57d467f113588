"""The C# console game, built and started by the commands in the docs."""

import re
import shutil
from pathlib import Path

import pytest

import xylotar as xy
from tests.clients.recipes import JSON_NET, command, shell
from tests.games import ROOT, game
from xylotar import render, saves

pytestmark = pytest.mark.csharp
NAMES = ["You", "Bo", "Cy", "Di", "Ed"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("csharp")
    shutil.copytree(ROOT / "examples/csharp", folder / "examples/csharp")
    assert shell(command("other-languages.md", "mcs "), folder) == ""
    return folder


@pytest.fixture
def save(tmp_path):
    return tmp_path / "save.json"


@pytest.fixture
def play(folder, save):
    def play(*lines, host="", status=0):
        start = f"{command('other-languages.md', 'mono Xylotar.exe')} {save} {host}"
        return shell(start, folder, typed="\n".join(lines) + "\n", status=status)

    return play


def test_a_game_with_a_hint_an_undo_and_a_save_is_played_to_the_end(play, save):
    shown = play("hint", "play 1", "undo", "play 2", *["auto", "save"] * 500)
    assert len(re.findall(r"play \d+: about -?\d+\.\d points", shown)) == 3
    assert "Round 1 is dealt. You lead." in shown
    assert "Bo plays " in shown
    assert "Sorry" not in shown

    last_saved = saves.loads(save.read_text())
    assert last_saved.history[0] == xy.Play(2)
    assert last_saved.round_number >= 3
    assert re.search(r"(wins?|share) the (game|win)", shown)


def test_undo_takes_back_your_decision_and_the_bots_answers(play, save):
    shown = play("undo", "play 1", "pass", "undo", "save")
    assert "There is nothing to take back." in shown
    assert "Cy plays " in shown
    assert saves.loads(save.read_text()).history == (xy.Play(1),)


def test_a_peek_and_a_bid_can_be_typed(play, save):
    play(" PLAY  1", "peek 4 3", "bid 4", "save")
    assert saves.loads(save.read_text()).history[:3] == (xy.Play(1), xy.Peek(3, 4), xy.Bid(4))


def test_a_save_is_resumed_and_shown_as_player_0_sees_it(play, save, players):
    state = game(players, until=lambda state: state.ply > 20 and state.to_act == 0)
    save.write_text(saves.dumps(state, notes={"by": "Zoë 🂡"}), "utf-8")
    shown = play("save", "quit")
    assert render.text(xy.view_for(state, 0), names=NAMES[:players]) in shown
    assert saves.loads(save.read_text("utf-8")) == state


def test_a_mistake_is_explained_and_changes_nothing(play, save):
    shown = play("play 0", "play 99999999999", "", "peek 1", "save")
    assert "Sorry: slot 0 is the highest card" in shown
    assert shown.count("Type one of your choices") == 4
    assert saves.loads(save.read_text()).ply == 0


def test_a_broken_save_is_explained_and_kept(play, save):
    save.write_text("{")
    assert "cut short" in play("save", status=1)
    assert save.read_text() == "{"


def test_the_applications_own_json_settings_do_not_reach_the_host(folder):
    sources = f"examples/csharp/*.cs {Path(__file__).with_name('OwnSettings.cs')}"
    shell(f"mcs -r:{JSON_NET} -main:OwnSettings -out:OwnSettings.exe {sources}", folder)
    assert shell("mono OwnSettings.exe", folder).split() == ["1", "view"]


def test_a_missing_host_is_explained(play):
    assert "Cannot start ./nowhere." in play(host="./nowhere", status=1)
