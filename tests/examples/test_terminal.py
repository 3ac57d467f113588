import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import xylotar as xy
from examples.terminal.options import main
from examples.terminal.players import BOTS, LEVELS, seat_players
from examples.terminal.session import read_move
from tests.examples.typist import flat
from tests.games import ROOT, act, game
from xylotar import bots, render, saves
from xylotar.deduction import deduce


@pytest.fixture
def program():
    return main


def has_verdict(shown, file):
    """Whether the game in this file is over, and its ending was told."""
    text = Path(file).read_bytes()
    state, who = saves.loads(text), saves.notes(text)["terminal_players"].splitlines()
    names = [player.name for player in seat_players(who, state.rules, watch=False, filler="bot")]
    verdict = render.explain_verdict(state.results[-1], state.rules, names)
    return state.is_over and verdict in flat(shown)


@pytest.mark.slow
def test_bots_play_a_whole_game_in_80_plain_columns(run, players):
    shown = run(f"--watch --players {players} --seed 1 --save end")
    assert has_verdict(shown, "end")
    assert all(len(line) <= 80 and line.isprintable() for line in shown.splitlines())
    assert ("house rule" in shown) == (players == 2)


@pytest.mark.slow
@pytest.mark.parametrize("who", ["", "Ann Bo", "Ann bot Cy"])
def test_people_who_try_every_slot_finish_a_game(run, who):
    tries = [*range(15), "0 1", "", ""] * 200
    assert has_verdict(run(f"{who} --rounds 1 --seed 2 --save end", *tries), "end")


def test_a_refused_move_is_explained_and_asked_again(run):
    shown = run("--seed 1", "0", "banana", "99", "help", "  PLAY  2 ", "1 4")
    for words in ("highest card", "type a slot's number", "no slot 99", "not two neighbors"):
        assert words in shown
    assert "You play red 8 from slot 2." in shown
    assert "Game stopped" in shown


def test_a_curtain_hides_a_peek_from_the_next_person(run):
    shown = run("Ann Bo Cy Di --seed 1", "2", "1 3", "wait!", "", "3")
    before, still_closed, private, after = re.split(r"Only Ann may look|\n{40,}", shown)
    before += still_closed
    assert "Bid orange 8 (slot 1) or Bid orange 6 (slot 3)" in private
    assert "Bo: play slot" in after
    assert not re.search(r"\(8\)|orange 8|sees 8", before + after)


def view_after(*actions):
    return xy.view_for(act(xy.new_game(4, seed=1), *actions), 0)


@pytest.mark.parametrize(
    ("before", "line", "action"),
    [
        ([], "3", xy.Play(3)),
        ([], "play slot 3.", xy.Play(3)),
        (["play 2", "peek 3 4"], "3", xy.Bid(3)),
        (["play 2"], "", xy.Pass()),
        (["play 2"], "5,4", xy.Peek(4, 5)),
        (["play 2"], "4-5", xy.Peek(4, 5)),
        (["play 2"], "peek 4 and 5", xy.Peek(4, 5)),
    ],
)
def test_moves_are_read_as_people_type_them(before, line, action):
    assert read_move(line, view_after(*before)) == action


@pytest.mark.parametrize(
    ("before", "line"),
    [([], "bid 3"), ([], "3 4"), ([], "red 3"), (["play 2"], "3"), (["play 2"], "3 4 5")],
)
def test_a_line_that_may_mean_something_else_is_no_move(before, line):
    with pytest.raises(ValueError, match="type a slot's number"):
        read_move(line, view_after(*before))


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [("--players 6", "2, 3, 4 or 5"), ("4", "--players 4"), ("Ann ann", "same name"),
     ("--rounds 0", "from 1"), ("--watch Ann", "only bots"), ("--delay nan", "seconds"),
     ("--save no/such/folder.json", "cannot save")],
)  # fmt: skip
def test_bad_options_say_what_to_write(arguments, advice, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    assert advice in capsys.readouterr().err


def test_odds_are_shown_for_any_row(run):
    shown = run("--seed 1", "odds", "ODDS  bot 2", "odds nobody")
    odds = deduce(xy.view_for(xy.new_game(4, seed=1), 0)).odds(0, 1)
    cells = r"\s+".join(str(round(100 * chance) or "<1") for chance in odds.values())
    assert re.search(rf"1 orange\s+{cells}\s", shown)
    assert "Bot 2: each value's chance" in shown
    assert "name one of: Human, Bot 1" in shown
    assert max(map(len, shown.splitlines())) <= 80


@pytest.mark.slow
def test_a_hint_names_a_legal_move_and_stays_behind_the_curtain(run):
    shown = run("Ann Bo Cy Di --seed 1", "2", "1 3", "", "hint", "3")
    before, private, after = re.split(r"Only Ann may look|\n{40,}", shown)
    assert re.search(r"Hint: bid orange \d \(slot [13]\)", private)
    assert "Hint" not in before + after


def test_each_bot_has_the_strength_asked_for(run):
    assert re.search(r"Easy 1.*Hard 2.*Hard 3", run("Ann easy --players 4 --bots hard"), re.S)


def test_a_round_ends_with_its_rows_face_up(run):
    rows = run("--watch --seed 1 --rounds 1").partition("The rows were")[2].splitlines()
    assert rows[1].split()[-15:][:3] == ["red", "org", "red"]
    assert rows[2].replace("=", "").split()[:3] == ["10", "8", "8"]


@pytest.mark.slow
def test_a_game_is_saved_and_resumed_with_its_players(run):
    shown = run("Ann Bo Cy Di --seed 1", "2", "SAVE My Game.json", "1 3")
    assert "--resume 'My Game.json'" in shown
    expected = act(xy.new_game(4, seed=1), "play 2", "peek 1 3")
    assert saves.loads(Path("My Game.json").read_text()) == expected
    assert "Bo: play slot" in run(["--resume", "My Game.json"], "", "3")
    assert "The rows were" in run(["--resume", "My Game.json", "--watch"])
    assert saves.loads(Path("My Game.json").read_text()) == act(expected, "bid 3")


@pytest.mark.parametrize("who", ["Bo", "Ann", "Bo Ann bot"])
def test_resuming_puts_nobody_in_anothers_seat(run, capsys, who):
    run("Ann Bo bot --save game.json")
    with pytest.raises(SystemExit):
        main(["--resume", "game.json", *who.split()])
    assert "in their seats: Ann Bo bot" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["3-sorting", "3-undone", "1-two-players"])
def test_another_programs_save_goes_on_with_its_cards(run, name):
    before = saves.loads(text := (ROOT / f"tests/frozen/save-{name}.json").read_bytes())
    Path("game.json").write_bytes(text)
    assert "Game stopped" in run("--resume game.json", *range(15), "")
    after = saves.loads(Path("game.json").read_bytes())
    assert after.ply > before.ply
    assert (after.history[: before.ply], after.deal) == (before.history, before.deal)


@pytest.mark.slow
def test_a_save_whose_later_rounds_wait_for_sorters_is_played_to_its_end(run):
    sorting = str(ROOT / "tests/frozen/save-3-sorting.json")
    assert has_verdict(run(["--resume", sorting, "--watch", "--save", "end"]), "end")


def test_resuming_keeps_another_programs_notes(run):
    Path("game.json").write_text(saves.dumps(xy.new_game(3), notes={"players": "O'Brien"}))
    run("--resume game.json", "2")
    assert saves.notes(Path("game.json").read_text())["players"] == "O'Brien"


def test_saving_never_replaces_another_file(run, capsys):
    Path("diary.txt").write_text("dear diary")
    shown = run("", "save diary.txt", "save no/such/folder.json")
    assert "already exists" in shown
    assert "cannot save to no/such/folder.json" in shown
    for option, cause in (("--save", "already exists"), ("--resume", "not JSON")):
        with pytest.raises(SystemExit):
            main([option, "diary.txt"])
        assert cause in capsys.readouterr().err
    assert Path("diary.txt").read_text() == "dear diary"


def test_a_name_is_not_markup(run):
    assert "[red]:dog:[/x]: play slot" in run(["[red]:dog:[/x]"])


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_ctrl_c_exits_cleanly():
    with subprocess.Popen(
        [sys.executable, "-u", "-m", "examples.terminal"],
        cwd=ROOT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE),
    ) as child:
        due = render.prompt(xy.view_for(xy.new_game(4), 0)).status.encode()
        assert any(line.strip() == due for line in child.stdout)
        child.send_signal(signal.SIGINT)
        assert child.wait(timeout=30) == 0
        assert child.stderr.read() == b""


def test_levels_go_from_weak_to_strong_and_released_names_keep_their_bots():
    assert list(LEVELS) == ["easy", "normal", "skilled", "hard"]
    assert BOTS["easy"] == bots.LevelBot(2)
    assert BOTS["random"] is bots.random_bot
    assert BOTS["bot"] is BOTS["normal"] is BOTS["heuristic"] is bots.heuristic_bot
    assert BOTS["skilled"] is BOTS["policy"] is bots.policy_bot
    assert BOTS["hard"] is BOTS["search"]
    assert isinstance(BOTS["hard"], bots.SearchBot)


def test_a_person_in_a_released_save_is_not_taken_for_a_newer_level(run):
    notes = {"terminal_players": "Skilled\nAnn\nbot"}
    Path("old.json").write_text(saves.dumps(xy.new_game(3, seed=1), notes=notes))
    assert "Skilled: play slot" in run("--resume old.json", "2")
    assert "Skilled: Enter to pass" in run("--resume old.json")
    run("Ann skilled bot --save new.json")
    assert "Skilled 1 plays" in run("--resume new.json", "2", "")


def test_help_follows_the_house_rules(run):
    usual = " ".join(run("Ann --players 3", "help").split())
    assert all(words in usual for words in ("but their leftmost", "5 more", "trump (yellow)"))
    house = " ".join(run("--bid-bonus 9 --no-lead-ban", "help", "0").split())
    assert all(words in house for words in ("plays any card.", "9 more", "from slot 0"))


@pytest.mark.parametrize(
    ("answers", "files"),
    [
        (["no"], []),
        (["No thanks"], []),
        (["help", "nope", "n"], []),
        (["yes please"], ["xylotar-save.json"]),
        (["save no/such/folder", 'save "A b"'], ["A b"]),
    ],
)
def test_quit_offers_to_save(run, answers, files):
    assert "Save the game first?" in run("--seed 1", "2", "quit", *answers)
    assert os.listdir() == files
    assert all(saves.loads(Path(file).read_text()).ply == 1 for file in files)


def test_quit_asks_nothing_when_the_game_is_saved(run):
    assert "Save the game first?" not in run("--save game.json", "2", "quit")


def test_a_piped_script_ends_at_quit(run):
    assert "Game stopped" in run("--seed 1", "2", "quit", "yes", piped=True)
    assert sys.stdin.read() == "yes\n"
    assert os.listdir() == []


def test_a_piped_script_ends_with_the_game(run):
    Path("over.json").write_text(saves.dumps(game(3, rounds=1, max_extra_rounds=0)))
    assert " > " not in run("--resume over.json", "left over", piped=True)
    assert sys.stdin.read() == "left over\n"


def test_quotes_are_no_part_of_a_name(run):
    assert "Ann Lee: play slot" in run(["'Ann Lee'"], "save 'My Game.json'")
    assert os.listdir() == ["My Game.json"]


@pytest.mark.parametrize(
    "name", ["\u0645\u06cc\u200c\u0646", "👩\u200d🔬", "\U0001fa77", "名" * 14]
)
def test_a_name_that_the_library_accepts_is_shown_whole(run, name):
    assert f">{name}: 0pt" in run([name])


@pytest.mark.parametrize(
    "names", [["A\x1b[2J"], ["\u202eAnn"], ["Zo\xe9", "Zoe\u0301"], ["x" * 15]]
)
def test_a_name_that_would_confuse_the_table_is_refused(run, capsys, names):
    with pytest.raises(SystemExit, match="2"):
        run(names)
    assert " name" in capsys.readouterr().err


def test_a_game_is_reviewed_only_once_it_is_over(run, monkeypatch):
    monkeypatch.setattr("examples.console.screen.REVIEWER", bots.SearchBot(simulations=16))
    assert "the review comes after the game" in run("", "review")
    notes = {"terminal_players": "Ann\nbot\nCy"}
    Path("over.json").write_text(saves.dumps(game(3, rounds=1, max_extra_rounds=0), notes=notes))
    shown = run("--resume over.json", "review bot", "review cy", "quit")
    assert "name one of: Ann, Cy" in shown
    assert re.search(r"Cy made \d+ decisions.*\nRound 1, trick \d+: you chose to ", shown)
    assert "Ann made" not in shown
    assert "Save the game first?" not in shown
