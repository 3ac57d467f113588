"""The companion follows a game, as its page says."""

import re

import pytest

import xylotar as xy
from examples.companion.options import main
from examples.companion.shorthand import read_color, read_row
from tests.examples.typist import (
    BACKS,
    NAMES,
    START,
    TABLE,
    card_word,
    flat,
    kept,
    lines_for,
    row_word,
    status,
)
from tests.games import ROOT, act, game
from xylotar import render

EVERY_OPTION = "--sorter-recall --bid-bonus 9 --no-lead-ban"


@pytest.fixture
def program():
    return main


def test_the_session_in_the_readme_is_what_the_program_prints(run):
    page = (ROOT / "examples" / "companion" / "README.md").read_text("utf-8")
    command, *lines = re.search(r"```text\n(.*?)```", page, re.S)[1].splitlines()
    typed = [line.partition(" > ")[2] for line in lines if " > " in line]
    shown = flat(run(command.partition("examples.companion")[2], *typed))
    for line in lines:
        if line != "...":
            _, found, shown = shown.partition(flat(line.partition(" > ")[0]))
            assert found, line


def test_the_backs_of_these_tests_are_those_of_their_game():
    assert [row_word(row) for row in START.deal] == BACKS


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "flags"), [(2, ""), (2, EVERY_OPTION), (3, EVERY_OPTION), (4, ""), (5, "--watch")]
)
def test_a_whole_game_is_followed_across_a_restart(run, size, flags):
    house = (
        {"sorter_recall": True, "bid_bonus": 9, "lead_ban": False} if flags == EVERY_OPTION else {}
    )
    state, me = game(size, seed=4, rounds=2, **house), None if flags == "--watch" else 1
    names, lines = NAMES[:size], list(lines_for(xy.events_for(state, me)))
    half = next(n for n in range(40, 99) if re.fullmatch(r"\d+[a-z]\d+", lines[n]))
    whose = "" if me is None else "--me Bo"
    shown = run(f"{' '.join(names)} --rounds 2 {whose} {flags}", "ann", *lines[:half])
    shown += run("", *lines[half:], "")
    assert "Not possible" not in shown
    assert max(map(len, shown.splitlines())) <= 80
    assert kept().tracker.view.rows == xy.view_for(state, me).rows
    assert kept().tracker.results == state.results
    assert render.explain_verdict(state.results[-1], state.rules, names) in flat(shown)


@pytest.mark.parametrize("typed", ["o5", "4o5", "4 5", "4 o5", "Orange 5", "org5", "4\n5"])
def test_a_card_is_read_as_people_type_it(run, typed):
    run(TABLE, *BACKS, typed)
    assert kept().tracker.view == xy.view_for(act(START, "play 4"), 0)


def test_passes_are_filled_in_and_taken_back_with_the_card(run):
    run(TABLE, *BACKS, "o5 o6 o1")
    assert (
        kept().tracker.view.history
        == act(START, "play 4", "pass", "play 3", "pass", "play 11").history
    )
    assert "Bo bids blue 2" in run("", "undo", "=9b2")


def test_a_slot_is_asked_for_only_when_two_could_hold_the_card(run):
    shown = run("Ann Bo Cy Di --leader Cy", *BACKS, "r8", "99", "2", "r3")
    assert shown.count("Which slot held red 8: 2 (2nd red) or 3 (3rd red)?") == 2
    assert shown.count("Which slot") == 2
    assert "Cy plays red 8 from slot 2." in shown
    assert "Di plays red 3 from slot 6." in shown


def test_my_peek_is_typed_as_two_cards_and_my_bid_as_one(run):
    shown = run(TABLE, *BACKS, "o5", "=b5", "peek b5 g6", "r6", "bid 3")
    assert "first type both cards" in shown
    assert "Ann cannot have chosen red 6" in shown
    assert kept().tracker.view == xy.view_for(act(START, "play 4", "peek 2 3", "bid 3"), 0)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("o5 r9", "Bo cannot have chosen red 9: that row must follow orange"),
        ("o5 o5", "orange 5 was already seen, in Ann's slot 4"),
        ("o5 o0", "Bo cannot have orange 0 there: slot 3 is "),
        ("o5 4o6", "Bo's slot 4 is teal, not orange"),
        ("o5 k1", "it is Bo's turn, and that row has no pink left"),
        ("0y8", "Ann cannot have chosen yellow 8: slot 0 is the highest card"),
        ("p3", "type v for purple (violet) and k for pink"),
        ("=o5", "it is now Ann's turn to play"),
        ("o5 peek 1 9", "cannot be neighbors in Ann's row"),
        ("banana", "is not a card"),
        ("undo 99", "not that much to take back"),
        ("o5 o6\nhint", "a hint is for your own turn"),
    ],
)
def test_a_refusal_names_the_player_and_the_fault(run, typed, reason):
    shown = flat(run(TABLE, *BACKS, typed))
    assert reason in shown
    assert not re.search(r"(seat|player) \d", shown)


@pytest.mark.parametrize("typed", ["o5 r9", "o5 o0", "o5 4o6", "o5 k1", "99", "o5 peek 1 9"])
def test_a_card_that_does_not_fit_is_refused_with_what_to_check(run, typed):
    assert "Check the card, then the earlier ones" in flat(run(TABLE, *BACKS, typed))


@pytest.mark.parametrize("then", ["", "o5", "peek g6 o5 =g6"])
def test_a_tricks_winner_is_told_once_and_with_its_last_card(run, then):
    shown = run("Ann Bo Cy Di --leader Bo", *BACKS, "b1 b0 b3 b5", then)
    assert "Not possible" not in shown
    assert "You play blue 5 from slot 3.\n  You win the trick." in shown
    assert shown.count("the trick.") == 1


def test_a_refusal_in_a_line_keeps_what_came_before_and_tells_what_was_left(run):
    assert "Not entered: o0 o1" in run(TABLE, *BACKS, "o5 o0 o1")
    assert kept().tracker.ply == 1


def test_each_color_has_one_letter_and_a_row_is_always_a_letter_to_a_card():
    assert [read_color(letter) for letter in "roygtbvk"] == list(xy.Color)
    assert [read_color(word) for word in ("pu", "pi", "pnk")] == ["purple", "pink", "pink"]
    row = read_row("org pink, purple ttttt ttttt", xy.Rules(4), recalled=False)
    assert row[:5] == ["orange", "red", "green", "pink", "purple"]


def test_a_recalled_row_is_typed_as_cards_and_refused_by_its_players_name(run):
    cards = " ".join(map(card_word, START.deal[1]))
    twice = cards.replace("r1 ", "r2 ")
    typed = [*BACKS[:2], twice, *BACKS[2:], "", cards, "", "", "o5 o6", "log"]
    shown = flat(run(f"{TABLE} --sorter-recall", *typed))
    assert "for this row, type each card" in shown
    assert "slot 8 of Bo and slot 12 of Bo" in shown
    assert "Ann orange 5 [4], Bo orange 6 [3]" in shown


@pytest.mark.slow
def test_a_hint_covers_both_the_peek_and_the_lead_that_may_follow(run):
    shown = run("Ann Bo Cy Di --leader Bo", *BACKS, "v0 v3 v2 v1", "hint")
    assert shown.count("Hint:") == 1
    shown = run("Ann Bo Cy Di --leader Bo", *BACKS, "b1 b0 b3 b5", "hint")
    assert re.search(r"Hint: (pass|peek).*If you pass:\nHint: play", shown, re.S)


def test_just_the_score_is_kept_and_the_ending_explained(run):
    shown = run("Ann Bo Cy --score-only --rounds 2", "Bo", "6 4 3", "6 4 2", "5 4 9", "5 4 0")
    assert "the count of tricks adds up to 13" in shown
    assert "Cy's bid must be a card's value" in shown
    assert "Cy leads round 2." in shown
    shown = run("", "1 1 10", "0 0 0", "undo", "4 1 7", "4 1 0", "")
    pad = kept().pad
    assert (pad.totals[:2], pad.winners) == ((15, 15), (1,))
    assert render.explain_verdict(pad, pad.rules, NAMES[:3]) in flat(shown)


def test_undo_at_the_bids_takes_back_only_that_rounds_tricks(run):
    typed = ["6 4 2", "5 4 0", "1 1 10", "undo", "4 4 4", "0 0 0"]
    run("Ann Bo Cy --score-only --leader Bo", *typed)
    assert kept().pad.points == ((6, 9, 2), (4, 4, 4))


def test_a_round_that_cannot_be_followed_can_still_be_scored(run):
    run(TABLE, *BACKS, "o5", "score only", "5 4 3 2", "5 0 0 0")
    assert kept().pad.totals == (10, 4, 3, 2)
    assert status(act(START, "play 4", "pass")) in run("", "undo 2")


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [("", "name the players"), ("Ann", "2, 3, 4 or 5"), ("Ann ann", "same name"),
     ("Ann Bo --me Cy", "name one of: Ann, Bo"), ("--resume nothing.json", "cannot read")],
)  # fmt: skip
def test_bad_options_say_what_to_write(run, capsys, arguments, advice):
    with pytest.raises(SystemExit, match="2"):
        run(arguments)
    assert advice in capsys.readouterr().err
