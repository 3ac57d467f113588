"""What the terminal game and the companion share."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import xylotar as xy
from examples.console import advice, drawing
from examples.console.storage import SaveFile
from examples.terminal.options import main
from tests.games import ROOT, act, choosing, game
from xylotar import bots, render, saves

PROGRAMS = {"terminal": ["--seed", "1"], "companion": ["--leader", "Bo"]}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links or signals")


@pytest.fixture
def program():
    return main


def start(folder, *arguments, encoding="utf-8", **options):
    paths = os.pathsep.join([str(ROOT), *sys.path])
    environment = {**os.environ, "PYTHONPATH": paths, "PYTHONIOENCODING": encoding}
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [sys.executable, "-u", *arguments]
    return subprocess.Popen(command, cwd=folder, env=environment, **pipes | options)


def test_the_table_has_the_same_cards_as_the_librarys_picture(players):
    state = game(players, until=lambda state: len(state.tricks) > 3 and choosing(state))
    view, names = xy.view_for(state, state.to_act), ["Ann", "Bo", "Cy", "Di", "Eve"][:players]
    drawn = drawing.table(view, names).plain.split("\n\n")[1]
    expected = render.text(view, names).split("\n\n")[1]  # from the slots' numbers to the legend
    assert drawn.split() == expected.split()


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
@pytest.mark.parametrize("name", PROGRAMS)
def test_any_encoding_will_do_for_input_and_output(tmp_path, name, encoding):
    arguments = ["-m", f"examples.{name}", "名", "前", "Bo", *PROGRAMS[name]]
    with start(tmp_path, *arguments, encoding=encoding) as child:
        shown, errors = child.communicate(b"help\n\x81\xff\nodds\nscore\nsave \x81\n")
    assert (child.returncode, errors) == (0, b"")
    assert b"? 0" in shown
    assert b"? 1" in shown


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("name", PROGRAMS)
def test_closed_input_stops_the_program_politely(tmp_path, name):
    arguments = ["-m", f"examples.{name}", "Ann", "Bo", "Cy"]
    with start(tmp_path, *arguments, stdin=None, preexec_fn=lambda: os.close(0)) as child:
        shown, errors = child.communicate()
    assert (child.returncode, errors) == (0, b"")
    assert b"Game stopped" in shown


def test_of_two_programs_on_one_file_the_one_behind_is_refused(tmp_path):
    first, second = SaveFile(str(tmp_path / "game")), SaveFile(str(tmp_path / "game"))
    first.write("ply 1")
    second.read()
    first.write("ply 315")
    with pytest.raises(ValueError, match="changed by another program"):
        second.write("ply 2")
    first.write("ply 316")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["ply 316"]


def test_a_read_only_save_is_kept_and_the_game_goes_on_under_another_name(run):
    run("--seed 1 --save game.json")
    Path("game.json").chmod(0o444)
    shown = run("--resume game.json", "2", "1 3", "quit", "save copy.json")
    assert shown.count("NOT SAVED: game.json is read-only") == 1
    assert saves.loads(Path("game.json").read_text()).ply == 0
    assert saves.loads(Path("copy.json").read_text()).ply == 2


@posix_only
def test_no_name_of_a_file_loses_the_game(run):
    os.symlink("loop", "loop")
    names = ["loop", "loop/game", ".", "/", "a\0b", "x" * 300, "~nobody-at-all/game"]
    shown = run("--seed 1", *[f"save {name}" for name in names], "2", "save " + "é" * 120)
    assert shown.count("Not possible") == len(names)
    assert saves.loads(Path("é" * 120).read_text()).ply == 1


@posix_only
def test_a_save_through_a_link_keeps_the_link(run):
    run("--save game.json")
    os.symlink("game.json", "link")
    run("--resume link", "2")
    assert Path("link").is_symlink()
    assert saves.loads(Path("game.json").read_text()).ply == 1


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGHUP"])
def test_a_kill_while_saving_leaves_the_earlier_save_and_no_lasting_draft(run, tmp_path, name):
    run("--seed 1 --save game.json")
    earlier, number = Path("game.json").read_text(), int(getattr(signal, name))
    script = (
        "import os, signal; from examples.terminal.options import main;"
        "signal.signal(signal.SIGHUP, signal.SIG_DFL);"
        f"os.fsync = lambda _: signal.raise_signal({number}); main(['--resume', 'game.json'])"
    )
    with start(tmp_path, "-c", script) as child:
        assert child.communicate(b"2\n")[1] == b""
    assert Path("game.json").read_text() == earlier
    assert len(os.listdir()) == (2 if name == "SIGKILL" else 1)
    run("--resume game.json")
    assert os.listdir() == ["game.json"]


class FixedAdviser:
    """Says of the legal actions, in order, whether each is close."""

    def __init__(self, *closes):
        self.closes = closes

    def analyze(self, view, rng):
        pairs = zip(xy.legal_actions(view), self.closes, strict=False)
        return {
            action: bots.Estimate(5, 1.0, 9, 0, is_close, 0, 0, False) for action, is_close in pairs
        }


def test_a_hint_says_which_moves_are_too_close_to_call(monkeypatch):
    view = xy.view_for(xy.new_game(4, seed=1), 0)
    monkeypatch.setattr(advice, "ADVISER", FixedAdviser(True, True, False, True))
    close = advice.hint(view).partition("too close to call")[2]
    assert re.findall(r"play \d+", close) == ["play 2", "play 4"]
    monkeypatch.setattr(advice, "ADVISER", FixedAdviser(True, False))
    assert "close" not in advice.hint(view)


def test_a_hint_speaks_of_the_bid_only_once_there_is_one(monkeypatch):
    monkeypatch.setattr(advice, "ADVISER", FixedAdviser(True))
    state = xy.new_game(4, seed=1)
    for actions in ([], ["play 2"]):
        assert "bid" not in advice.hint(xy.view_for(act(state, *actions), 0))
    hint = advice.hint(xy.view_for(act(state, "play 2", "peek 1 3"), 0))
    assert "Your bid of 8 is then hit nearly always." in hint


@pytest.mark.slow
def test_one_position_always_gets_the_same_hint():
    view = xy.view_for(xy.new_game(3, seed=1), 0)
    assert advice.hint(view) == advice.hint(view)


def test_a_review_places_each_decision_in_its_round_trick_and_row(monkeypatch):
    state = game(2, rounds=2, max_extra_rounds=0)
    events = xy.events_for(state, 0)
    play = [event for event in events if isinstance(event, xy.Played) and event.seat == 2][16]
    played = xy.Play(play.slot)
    verdicts = [(0, 0, True, True), (3, 2, False, False), (2.5, 0.5, True, False)]
    decisions = [bots.Decision(play.ply - 1, played, played, *verdict) for verdict in verdicts]

    class Reviewer:
        def review(self, view, rng, since, until):
            return [decision for decision in decisions if since <= decision.ply < until]

    monkeypatch.setattr(advice, "REVIEWER", Reviewer())
    *_, summary, lost_win, _, mistake, _ = advice.review(xy.view_for(state, 0), events, "Ann")
    assert summary == "Ann made 3 decisions, and 2 had a clearly better move."
    assert lost_win.endswith(" gave up a sure win.")
    assert mistake == f"  Round 2, trick 3: {played} ({play.card.color}) cost about 2.5 points."
