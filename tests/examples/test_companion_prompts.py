"""No prompt of the companion takes a stray line for a move, drops one in silence, or traps you."""

import pytest

import xylotar as xy
from examples.companion.options import main
from tests.examples.typist import BACKS, FILE, START, TABLE, flat, kept, status
from tests.games import act

CY_LEADS = status(xy.new_game(4, leader=2))


@pytest.fixture
def program():
    return main


@pytest.mark.parametrize(
    "stray",
    ["9r8", "4 8", "=8", "=r8", "peek 8 9", "r8 r3", "g6", "99", "2", "", "108", "fix r8 r6"],
)
def test_a_value_is_asked_for_again_after_any_other_line(run, stray):
    shown = run(TABLE, *BACKS, "1", stray, "6")
    assert shown.count("Value of Ann's card, the red in slot 1?") == 2
    assert kept().tracker.view == xy.view_for(act(START, "play 1"), 0)


@pytest.mark.parametrize(
    "typed", ["1 9r8", "1 =8", "1 peek 8 9", "r100", "hint o5", "l o5", "score o5", "o5 banana"]
)
def test_a_line_that_is_not_quite_a_move_is_refused_whole(run, typed):
    assert "Not possible" in run(TABLE, *BACKS, typed)
    assert kept().tracker.ply == 0


def test_a_wrong_value_does_not_cost_the_rest_of_a_peek(run):
    run(TABLE, *BACKS, "4o5", "peek 5 6", "4", "99", "4")
    assert kept().tracker.view == xy.view_for(act(START, "play 4", "peek 5 6"), 0)


def test_only_a_pair_that_can_hold_both_cards_is_offered(run):
    backs = ["ryoyorvobvgrvto", "ogyttgyogrvgtgy", "rogbbybyykrytkk", "rrortrtkvorobbg"]
    shown = run(TABLE, *backs, "g1", "peek y7 o6")
    assert "Which slot" not in shown
    assert kept().tracker.view.peeks[0] == (3, 4)


def test_two_peeked_cards_of_one_color_are_read_in_either_order(run):
    run("Ann Bo Cy Di --leader Cy --me Cy", *BACKS, "o1", "peek r4 r5")
    assert [slot.value for slot in kept().tracker.view.rows[2][5:7]] == [5, 4]


def test_my_peek_typed_too_late_is_not_taken_for_the_next_players(run):
    assert "If the peek was yours" in flat(run(TABLE, *BACKS, "o5 o6", "peek g4 y3"))
    assert kept().tracker.ply == 3


@pytest.mark.parametrize("leaving", [["cancel"], ["undo"], ["score only"], ["quit"], []])
def test_a_move_that_is_left_unfinished_is_named(run, leaving):
    assert "Not entered: peek 5 6" in run(TABLE, *BACKS, "o5 peek 5 6", "4", *leaving)
    assert kept().tracker.ply == 1


def test_a_card_after_the_end_of_the_game_is_refused_aloud(run):
    shown = run(f"{TABLE} --score-only --rounds 1", "5 4 3 2", "5 0 0 0", "r8")
    assert "the game is over, so that was not entered" in shown


@pytest.mark.parametrize(
    ("before", "opening", "prompt"),
    [
        ([], [], "Who leads the first trick?"),
        (["Cy", BACKS[0]], [], "Bo's backs"),
        (["Cy", *BACKS[:3]], [BACKS[0], BACKS[1]], "Di's backs"),
        (["Cy", *BACKS], [], CY_LEADS),
        (["Cy", *BACKS], ["r8"], CY_LEADS),
        (["Cy", *BACKS], ["2"], CY_LEADS),
        (["Cy", *BACKS], ["backs"], CY_LEADS),
        (["Cy", *BACKS], ["backs", "flip", "", "", ""], CY_LEADS),
        (["Cy", *BACKS, "2r8"], ["fix r8 r7"], "(Cy may bid first)"),
        (["Cy", "score only"], ["5 4 3 2"], "tricks won"),
    ],
)
def test_cancel_leaves_any_prompt_and_changes_nothing(run, before, opening, prompt):
    run("Ann Bo Cy Di", *before)
    text = FILE.read_text()
    shown = run("", *opening, "Cancel")
    assert flat(shown).rpartition(" > Game stopped")[0].endswith(prompt)
    assert FILE.read_text() == text


def test_cancel_at_the_offer_to_save_goes_back_to_the_game(run, monkeypatch):
    run(TABLE)
    monkeypatch.setattr("os.access", lambda *_: False)  # The file has become read-only.
    shown = run("", BACKS[0], "quit", "cancel")
    assert "Bo's backs" in shown.partition("Save the game first?")[2]
