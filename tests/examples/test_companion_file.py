"""The companion's file is never replaced or misread, and released ones keep opening."""

import json

import pytest

import xylotar as xy
from examples.companion.notebook import Notebook
from examples.companion.options import main
from examples.companion.shorthand import read_row
from tests.examples.typist import BACKS, FILE, TABLE, kept, status
from tests.games import ROOT


@pytest.fixture
def program():
    return main


def test_a_new_game_never_replaces_an_old_one(run):
    run(TABLE, BACKS[0])
    assert "xylotar-table-2.json" in run(TABLE)
    assert "Bo's backs" in run(f"--resume {FILE}")


@pytest.mark.parametrize(
    "damage",
    [{"version": 2}, {"rules": 3}, {"events": [{}]}, {"rows": [5]}, {"rows": [*BACKS, BACKS[0]]},
     {"scored": [[[1], [1]]], "score_only": True}, {"scored": [[[5, 4, 3, 2], [0, 0, 0, 0]]]},
     {"score_only": "false"}, {"names": "ABCD"}, {"names": [1, 2, 3, 4]}, {"events": ""},
     {"leader": None, "rows": BACKS[:1]}, {"unmended": [{}]}, {"placed": "banana"},
     {"scored": [[[5, 4, 3, 2], [11, 0, 0, 0]]], "score_only": True}],
)  # fmt: skip
def test_a_damaged_file_is_refused_and_left_alone(run, capsys, damage):
    run(TABLE)
    FILE.write_text(text := json.dumps(json.loads(FILE.read_text()) | damage))
    with pytest.raises(SystemExit, match="2"):
        run("")
    assert "cannot resume" in capsys.readouterr().err
    assert FILE.read_text() == text


def released_file(name):
    return (ROOT / "tests" / "frozen" / f"companion-{name}.json").read_bytes()


def test_a_released_file_from_the_middle_of_a_round_opens_whole(run):
    FILE.write_bytes(released_file("1-mid-round"))
    assert status(xy.new_game(3), viewer=1) in run(f"--resume {FILE}")
    book = kept()
    assert book.names == ("Ann", "Bo", "Cy")
    assert book.rules == xy.Rules(3, sorter_recall=True, bid_bonus=9, lead_ban=False)
    assert (book.tracker.player, book.tracker.ply, book.pad.totals) == (1, 76, (7, 0, 5))
    assert book.tracker.view.tricks_won == (1, 1, 0)


def test_a_released_file_that_keeps_only_the_score_opens_whole(run):
    FILE.write_bytes(released_file("1-score-only"))
    assert "Round 2, Ann Bo Cy Di: tricks won" in run(f"--resume {FILE}")
    book = kept()
    assert (book.leader, book.score_only, book.pad.totals) == (1, True, (10, 4, 8, 2))
    assert list(book.rows) == [read_row(BACKS[0], book.rules, recalled=False)]


def test_a_released_file_with_bids_that_the_deck_lacks_keeps_its_scores(run):
    FILE.write_bytes(released_file("1-too-many-tens"))
    shown = run(f"--resume {FILE}", "5 4 3 2", "10 10 0 0", "10 4 0 0")
    assert "Bo's bid is one 10 too many" in shown
    assert kept().pad.points == ((15, 2, 1, 6), (0, 0, 5, 14), (5, 9, 3, 2))
    assert kept().scored[0] == ([10, 2, 1, 1], [10, 10, 10, 1])


@pytest.mark.parametrize("change", ["undo", "fix o3 o1"])
def test_a_file_is_the_same_after_a_change_is_taken_back_and_holds_no_revision(run, change):
    run(TABLE, *BACKS, "o5 o6 o3")
    before = FILE.read_text()
    run("", change)
    assert FILE.read_text() != before
    assert "revision" not in FILE.read_text()
    run("", "o3" if change == "undo" else "undo")
    assert FILE.read_text() == before


def test_a_fix_that_changes_nothing_is_no_correction(run):
    assert "That changes nothing." in run(TABLE, *BACKS, "o5 o6 o3", "undo", "fix o5 o5")


def test_what_a_released_file_holds_is_still_written_just_so():
    text = released_file("1-mid-round")
    released, written = json.loads(text), json.loads(Notebook.loads(text).dumps())
    assert {field: written[field] for field in released} == released
