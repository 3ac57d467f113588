"""The companion's 'undo', 'backs' and 'fix' make a mistake cheap."""

import json
from pathlib import Path

import pytest

import xylotar as xy
from examples.companion.notebook import Notebook
from examples.companion.options import main
from tests.examples.typist import BACKS, FILE, NAMES, START, TABLE, flat, kept, lines_for
from tests.games import act, game


@pytest.fixture
def program():
    return main


@pytest.mark.slow
@pytest.mark.parametrize("size", [2, 3])
def test_undo_takes_back_everything_in_words_that_can_be_typed_again(run, size):
    state = game(size, seed=1, until=lambda state: state.round_number == 2)
    run(f"{' '.join(NAMES[:size])} --leader Ann", *lines_for(xy.events_for(state, 0)))
    end, book, taken = kept(), kept(), []
    while book.leader is not None:
        book, words = book.undone()
        taken.insert(0, words.removeprefix("(the row ").removesuffix(")"))
    FILE.write_text(book.dumps())
    run("", "Ann", *taken[1:])
    assert kept() == end


def test_backs_that_fit_no_deal_are_mended_without_typing_them_all_again(run):
    typos = [BACKS[0][1:], BACKS[0], BACKS[1][::-1], BACKS[2], BACKS[3][:-1] + "r"]
    shown = flat(run(TABLE, *typos, "", "", "", BACKS[3], "", "flip", "", ""))
    for words in ("that is 14 cards", "12 red where the deck has 11", "the row of Bo fits only"):
        assert words in shown
    assert kept().tracker.view == xy.view_for(START, 0)


def test_backs_are_mended_in_mid_round_and_the_moves_are_kept(run):
    run(TABLE, "yrgobbtykvkygko", *BACKS[1:], "o5 o6", "backs", BACKS[0], "", "", "")
    assert kept().tracker.view == xy.view_for(act(START, "play 4", "pass", "play 3"), 0)


def test_backs_that_contradict_the_moves_change_nothing(run):
    run(TABLE, *BACKS, "o5 o6")
    before = kept()
    assert "the move 4o5 cannot be" in flat(run("", "backs", BACKS[2], "", BACKS[0], "", ""))
    assert kept() == before


def test_a_mis_sorted_row_is_suspected_and_can_be_put_right_in_mid_round(run):
    swapped = "rorryrrvokgrobt"  # Cy's red 0 lies before the orange 1.
    shown = flat(run(TABLE, *BACKS[:2], swapped, BACKS[3], "o5 o6 o1 o2 y7 =b2 y5 y1"))
    assert "Di cannot have yellow 1" in shown
    assert "any row may be mis-sorted" in shown
    assert "type 'backs'" in shown
    shown = run("", "backs", "", "", BACKS[2], "", "y1")
    assert "Cy plays orange 1 from slot 11." in shown
    assert "Di plays yellow 1 from slot 14." in shown


@pytest.mark.parametrize(
    ("arguments", "typed", "leader", "score_only"),
    [
        (TABLE, ["score only"], 0, False),
        (TABLE, ["score only", "5 4 3 2", "0 0 0 0", "undo"], 0, False),
        ("Ann Bo Cy Di", ["score only"], None, False),
        ("Ann Bo Cy Di", ["score only", "Bo"], None, True),
        ("Ann Bo Cy Di --score-only", ["Bo"], None, True),
    ],
)
def test_undo_takes_back_score_only_or_the_leader_whichever_came_last(
    run, arguments, typed, leader, score_only
):
    run(arguments, *typed)
    run("", "undo")
    assert (kept().leader, kept().score_only) == (leader, score_only)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "fix", "meant"),
    [
        pytest.param("o5 o6 o3 o2 y7", "o3 o1", "o5 o6 o1 o2 y7", id="a play"),
        pytest.param("o5 o6 =b1 o1", "b1 b2", "o5 o6 =b2 o1", id="a bid"),
        pytest.param("o5 o6 =r2 o1", "r2 b2", "o5 o6 =b2 o1", id="a color"),
        pytest.param("o5 o6 o1 =3r8 o2", "r8 2r8", "o5 o6 o1 =2r8 o2", id="a slot"),
        pytest.param("o5 peek g7 b5 =b5 o6", "g7 g6", "o5 peek g6 b5 =b5 o6", id="a peek"),
        pytest.param("o5 peek g7 b5 =g7", "g7 g6", "o5 peek g6 b5 =g6", id="a peek and its bid"),
        pytest.param("o5 peek g6 b5 =g6", "g6 b5", "o5 peek g6 b5 =b5", id="the other peeked card"),
        pytest.param("o5 o6 o1 o7 y7", "o7 o2", "o5 o6 o1 o2 y7", id="a trick's winner"),
        pytest.param("o5 o6 o1 o2 b2 =b1 b0", "b2 b1", "o5 o6 o1 o2 b1 =b2 b0", id="a swap"),
    ],
)
def test_a_fix_gives_the_game_that_the_right_card_would_have_given(run, typed, fix, meant):
    assert "Not possible" not in run(f"{TABLE} --save meant.json", *BACKS, meant)
    shown = run(TABLE, *BACKS, typed, f"fix {fix}")
    assert "Not possible" not in shown
    assert "Which slot" not in shown
    assert kept() == Notebook.loads(Path("meant.json").read_bytes())


def test_a_fix_tells_all_that_it_changed(run):
    shown = run(TABLE, *BACKS, "o5 o6 o1 o7 y7", "fix o7 o2")
    assert [line for line in shown.splitlines() if line.startswith("  Round 1")] == [
        "  Round 1, trick 1: Di plays orange 2 from slot 11.",
        "  Round 1, trick 1: Bo wins the trick.",
        "  Round 1, trick 2: Bo plays yellow 7 from slot 1.",
    ]


def test_a_fix_asks_for_a_slot_only_if_the_later_cards_leave_it_open(run):
    shown = run("Ann Bo Cy Di --leader Cy", *BACKS, "2r8", "fix r8 r7", "3")
    assert "Which slot held red 7" in shown
    assert kept().tracker.view.rows[2][3].value == 7


FIVE = "A B C D E --leader A"
FIVE_BACKS = ["orrgoorbkgog", "rgytyvovyrvv", "oobttgbvtbtk", "yryrrbkggktb", "rorygoytyory"]
WITH_A_TYPO = "11g1 g7 g4 {} g6 v3 =2y6 v4"  # With the green 1 gone, D's green 2 fits only slot 7.


def test_a_fix_asks_again_for_a_slot_that_was_worked_out_from_the_wrong_card(run):
    assert "Not possible" in run(FIVE, *FIVE_BACKS, WITH_A_TYPO.format("g2"), "k3")
    shown = flat(run("", "fix g1 g0", "8", "k3"))
    assert shown.count("Which slot") == shown.count("Which slot held green 2") == 1
    assert "D plays green 2 from slot 8." in shown
    assert "D plays pink 3" in shown


@pytest.mark.parametrize(
    "typed",
    [
        pytest.param([WITH_A_TYPO.format("7g2")], id="with the card"),
        pytest.param([WITH_A_TYPO.format("7 2")], id="before its value"),
        pytest.param(["11g0 g7 g4 g2", "7", "fix g0 11g1"], id="as an answer"),
        pytest.param(["11g1 g7 g4 g2", "fix g1 g0", "7", "undo"], id="in an earlier fix"),
    ],
)
def test_a_fix_does_not_ask_for_a_slot_that_was_given(run, typed):
    assert "Not possible" not in run(FIVE, *FIVE_BACKS, *typed)
    shown = run("", "fix g1 g0")
    assert "Corrected" in shown
    assert "Which slot" not in shown


def test_a_slot_that_was_taken_back_no_longer_counts_as_given(run):
    assert "Which slot" in run(FIVE, *FIVE_BACKS, "11g1 g7 g4 7g2", "undo", "g2", "fix g1 g0")


def test_a_fix_trusts_no_slot_of_a_file_that_does_not_say_which_were_given(run):
    run(FIVE, *FIVE_BACKS, WITH_A_TYPO.format("7g2"))
    older = json.loads(FILE.read_text())
    del older["placed"]
    FILE.write_text(json.dumps(older))
    assert "Which slot held green 2" in run("", "fix g1 g0", "2")  # after B's yellow 6


def test_mended_backs_ask_again_for_a_slot_that_was_worked_out_from_the_wrong_ones(run):
    typo = "yrygrrbkgktb"  # D's first green seems to lie too high for a 2.
    assert "Which slot" not in run(FIVE, *FIVE_BACKS[:3], typo, FIVE_BACKS[4], "11g0 g7 g4 g2")
    assert "Which slot held green 2" in run("", "backs", "", "", "", FIVE_BACKS[3], "")


@pytest.mark.parametrize(
    ("fix", "cause"),
    [
        ("o7 o2", "the move 4g5 cannot be, in trick 2: Bo cannot have green 5"),
        ("o5 o6", "with orange 5 and orange 6 swapped, the move"),
        ("o7 4o2", "Di's slot 4 is green, not orange"),
        ("o7 4o7", "with orange 7 from slot 4, the move"),
        ("k1 k0", "pink 1 was not typed in this round"),
        ("o7", "the wrong card and then the right one"),
    ],
)
def test_a_fix_that_cannot_be_names_the_cause_and_loses_nothing(run, fix, cause):
    run(TABLE, *BACKS, "o5 o6 o1 o7 g5")
    text = FILE.read_text()
    assert cause in flat(run("", f"fix {fix}"))
    assert FILE.read_text() == text


@pytest.mark.parametrize("mending", [["fix o3 o1"], ["backs", "yrgobbtykvkygko", "", "", ""]])
def test_undo_takes_back_a_correction_even_after_a_restart(run, mending):
    run(TABLE, *BACKS, "o5 o6 o3")
    before = kept()
    run("", *mending)
    assert kept() != before
    assert "Taken back: (the correction)" in run("", "undo")
    assert kept() == before


def test_undo_after_a_later_card_takes_back_cards_as_they_were_corrected(run):
    assert "Taken back: 11o1 11o2" in run(TABLE, *BACKS, "o5 o6 o3", "fix o3 o1", "o2", "undo 2")


@pytest.mark.slow
@pytest.mark.parametrize("rounds", [1, 2])
def test_a_round_is_fixed_after_its_last_card_and_scored_again(run, rounds):
    state = game(4, seed=3, until=lambda state: bool(state.results))
    lines = list(lines_for(xy.events_for(state, 0)))[:-4]  # without the next round's backs
    typos = {"=9t2": "=8t3", "8t3": "9t2"}  # Di's bid, and a card that she played much later
    run(f"{TABLE} --rounds {rounds}", *[typos.get(line, line) for line in lines])
    assert kept().pad.totals == (3, 5, 4, 2)
    run("", "fix t3 t2")
    assert kept().pad.totals == state.results[0].totals == (3, 5, 4, 7)
