"""The C# console game, built and started by the commands in the docs."""

import re
import shutil
from pathlib import Path

import pytest

import xylotar as xy
from tests.clients.recipes import JSON_NET, command, shell
from tests.games import ROOT, act, game
from xylotar import render, saves

pytestmark = pytest.mark.csharp
NAMES = ["You", "Bo", "Cy", "Di", "Ed"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory, dotnet):
    """A folder in which the game is built."""
    folder = tmp_path_factory.mktemp("csharp")
    shutil.copytree(ROOT / "examples/csharp", folder / "examples/csharp")
    build = command("other-languages.md", "dotnet build")
    assert " 0 Warning(s)" in shell(f"{build} --disable-build-servers", folder)
    return folder


@pytest.fixture
def save(tmp_path):
    return tmp_path / "save.json"


@pytest.fixture
def play(folder, save):
    def play(*lines, host="", status=0):
        start = f"{command('other-languages.md', 'Xylotar.dll')} {save} {host}"
        return shell(start, folder, typed="\n".join(lines) + "\n", status=status)

    return play


def test_a_game_with_a_hint_an_undo_and_a_save_is_played_to_the_end(play, save):
    shown = play("hint", "play 1", "undo", "play 2", *["auto", "save"] * 500)
    assert re.search(r"^> .*\(slot \d+\)", shown, re.M)
    assert re.search(r"Your choices: Play \w+ \(slot 1\), Play", shown)
    assert "Bo plays " in shown
    assert "Sorry" not in shown

    last_saved = saves.loads(save.read_text())
    dealt = xy.events_for(last_saved, 0)[0]
    assert render.describe(dealt, last_saved.rules, NAMES[:3], viewer=0) in shown
    assert last_saved.history[0] == xy.Play(2)
    assert last_saved.round_number >= 3
    assert re.search(r"(wins?|share) the (game|win)", shown)


def test_undo_takes_back_your_decision_and_the_bots_answers(play, save):
    shown = play("undo", "play 1", "pass", "undo", "save")
    assert "There is nothing to take back." in shown
    assert "Cy plays " in shown
    assert saves.loads(save.read_text()).history == (xy.Play(1),)


def test_the_game_goes_on_after_an_undo_and_after_loading_one(play, save):
    shown = play("1", "pass", "undo", "undo", "2", "pass", "save")
    state = saves.loads(save.read_text())
    assert (state.revision, state.history[:2]) == (2, (xy.Play(2), xy.Pass()))
    assert "from slot 2." in shown.rpartition("Taken back.")[2]
    assert "Sorry" not in shown + play("auto", "save")
    assert saves.loads(save.read_text()).ply > state.ply


@pytest.mark.parametrize("typed", [[" PLAY  1", "peek 4 3", "bid 4"], ["1", "3 4", "4"]])
def test_a_peek_and_a_bid_can_be_typed(play, save, typed):
    play(*typed, "save")
    assert saves.loads(save.read_text()).history[:3] == (xy.Play(1), xy.Peek(3, 4), xy.Bid(4))


def test_a_save_is_resumed_and_shown_as_player_0_sees_it(play, save, players):
    state = game(players, until=lambda state: state.ply > 20 and state.to_act == 0)
    save.write_text(saves.dumps(state, notes={"by": "Zoë 🂡"}), "utf-8")
    shown = play("save", "quit")
    assert render.text(xy.view_for(state, 0), names=NAMES[:players]) in shown
    assert saves.loads(save.read_text("utf-8")) == state


def test_a_line_that_names_no_action_gets_the_help_and_changes_nothing(play, save):
    shown = play("play 99999999999", "", "peek 1", "play 1 2", "1 2 3", "save")
    assert shown.count("Type a choice's slots") == 6
    assert saves.loads(save.read_text()).ply == 0


def test_each_illegal_action_gets_the_hosts_reason_and_changes_nothing(play, save):
    state, lines, reasons = xy.new_game(3, seed=1), [], []
    save.write_text(saves.dumps(state))
    for right, wrong in {
        "play 1": {"0": xy.Play(0), "1 2": xy.Peek(1, 2), "pass": xy.Pass(), "40": xy.Play(40)},
        "peek 3 4": {"5 2": xy.Peek(2, 5), "3 3": xy.Peek(3, 3), "peek 1 2": xy.Peek(1, 2)},
        "bid 3": {"5": xy.Bid(5), "play 3": xy.Play(3)},
    }.items():
        lines += [*wrong, right]
        reasons += [xy.why_illegal(state, action) for action in wrong.values()]
        state = act(state, right)
    shown = play(*lines, "save")
    assert re.findall("Sorry: (.*)", shown) == list(map(render.explain_refusal, reasons))
    assert saves.loads(save.read_text()).history[:3] == state.history


@pytest.mark.parametrize("name", ["3-sorting", "3-undone", "1-finished", "1-two-players"])
def test_any_save_is_played_to_its_end(play, save, name):
    shutil.copy(ROOT / f"tests/frozen/save-{name}.json", save)
    shown = play(*["auto"] * 500)
    assert "Sorry" not in shown
    assert not shown.endswith("> ")  # It asked for no more.


def test_a_broken_save_is_explained_and_kept(play, save):
    save.write_text("{")
    assert "cut short" in play("save", status=1)
    assert save.read_text() == "{"


def test_a_full_disk_leaves_the_last_save_whole(play, save):
    play("1", "save")
    text = save.read_text()
    Path(f"{save}.partial").symlink_to("/dev/full")
    assert "Sorry: No space left" in play("pass", "save")
    assert save.read_text() == text


def test_in_mono_the_applications_own_json_settings_do_not_reach_the_host(folder):
    sources = f"examples/csharp/*.cs {Path(__file__).with_name('OwnSettings.cs')}"
    shell(f"mcs -r:{JSON_NET} -main:OwnSettings -out:OwnSettings.exe {sources}", folder)
    assert shell("mono OwnSettings.exe", folder).split() == ["1", "view"]


def test_a_missing_host_is_explained(play):
    assert "Cannot start ./nowhere." in play(host="./nowhere", status=1)
