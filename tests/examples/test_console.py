"""What the terminal game and the companion share."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import attrs
import pytest

import xylotar as xy
from examples.console import drawing, screen
from examples.console.storage import SaveFile
from examples.terminal.options import main
from tests.examples.typist import NAMES, flat
from tests.games import ROOT, choosing, game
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
    names = NAMES[:players]
    for view in xy.view_for(state, state.to_act), xy.view_for(state, None):
        drawn = drawing.table(view, names).plain.split("\n\n")[1]
        expected = render.text(view, names).split("\n\n")[1]  # from the slots to the legend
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


@pytest.mark.slow
def test_one_position_always_gets_the_same_hint(run, monkeypatch):
    monkeypatch.setattr(screen, "ADVISER", bots.SearchBot(simulations=28))
    first, second = re.findall(r"Hint: play .*?Human: ", run("--seed 1", "hint", "hint"), re.S)
    assert first == second


class Adviser:
    """It calls one action as good as the best, and remembers what it was asked."""

    def __init__(self, liking):
        self.liking, self.asked = liking, []

    def analyze(self, view, rng):
        self.asked.append((view, rng.getstate()))
        estimates = bots.SearchBot(simulations=1).analyze(view, rng)
        return {
            action: attrs.evolve(estimate, is_close=action == self.liking)
            for action, estimate in estimates.items()
        }


@pytest.mark.parametrize("is_hinted", [True, False])
def test_a_review_blames_no_move_that_the_hint_called_as_good(monkeypatch, capsys, is_hinted):
    state = game(3, rounds=1, max_extra_rounds=0)
    turn = next(each for each in xy.replay(state) if each.to_act == 0 and choosing(each))
    played = state.history[turn.ply]
    (best,) = set(xy.legal_actions(turn)) - {played}
    blame = bots.Decision(turn.ply, played, best, 2.5, 0.1, True, False)
    adviser = Adviser(liking=played if is_hinted else best)
    monkeypatch.setattr(screen, "ADVISER", adviser)
    monkeypatch.setattr(screen, "REVIEWER", SimpleNamespace(review=lambda *_, **__: [blame]))

    table = screen.Screen(state.rules, ["Ann", "Bo", "Cy"], color=False)
    table.hint(xy.view_for(turn, 0))
    table.review(xy.view_for(state, 0), xy.events_for(state, 0))
    assert f"and {0 if is_hinted else 1} had a clearly better" in flat(capsys.readouterr().out)
    for_the_hint, for_the_review = adviser.asked
    assert for_the_review == for_the_hint


def test_a_review_tells_the_mistakes_of_every_round_and_a_lost_win_first(monkeypatch, capsys):
    state = game(3, rounds=2, max_extra_rounds=0)
    view, turns = xy.view_for(state, 0), [each for each in xy.replay(state) if each.to_act == 0]

    def decision(turn, loss, is_mistake, gave_up_win):
        played = state.history[turn.ply]
        best = next(action for action in xy.legal_actions(turn) if action != played)
        return bots.Decision(turn.ply, played, best, loss, 0.1, is_mistake, gave_up_win)

    later = next(turn for turn in turns if turn.round_number == 2 and turn.phase == "may_bid")
    costly = decision(turns[0], 2.5, True, False)
    unsure = decision(turns[1], 3, False, False)
    lost_win = decision(later, 0, True, True)

    class Reviewer:
        def review(self, view, rng, since, until):
            return [each for each in (costly, unsure, lost_win) if since <= each.ply < until]

    monkeypatch.setattr(screen, "REVIEWER", Reviewer())
    monkeypatch.setattr(screen, "ADVISER", Adviser(liking=None))
    names = ["Ann", "Bo", "Cy"]
    screen.Screen(state.rules, names, color=False).review(view, xy.events_for(state, 0))
    summary = "Ann made 3 decisions, and 2 had a clearly better move."
    verdicts = [bots.explain_decision(view, mistake) for mistake in (lost_win, costly)]
    assert flat(capsys.readouterr().out).endswith(" ".join([summary, *verdicts]))
