"""`compose` gives an ordinary game that stands at the position asked for."""

import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xylotar as xy
from tests.games import any_rules, play, rules_for, steady
from xylotar import saves
from xylotar.puzzles import compose


def cards(text):
    return [xy.Card.parse(card) for card in text.split(",")]


def statement_of(state):
    """The arguments of `compose` for a state at the start of a trick."""
    rows = zip(state.deal, xy.view_for(state, None).rows, strict=True)
    return {
        "rules": state.rules,
        "rows": [
            [card for card, slot in zip(*row, strict=True) if slot.status is xy.SlotStatus.DOWN]
            for row in rows
        ],
        "tricks_won": state.tricks_won,
        "bids": state.bids,
        "leader": state.seat_to_act,
        "earlier": [(each.tricks_won, each.bids[: state.rules.players]) for each in state.results],
    }


ENDING = {
    "rules": xy.Rules(3),
    "rows": [cards("green 7, pink 1"), cards("green 5"), cards("yellow 3, teal 3")],
    "tricks_won": (6, 1, 4),
    "bids": (None, xy.Card.parse("blue 2"), None),
    "leader": 2,
    "earlier": [],
}


@pytest.mark.slow
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_any_position_that_play_reaches_can_be_composed_again(players, data, seed):
    rules, rng = data.draw(any_rules(players)), random.Random(seed)
    moment = rng.randint(1, rules.rounds), rng.randrange(rules.tricks_per_round)
    start = xy.new_game(rules, seed=seed, leader=rng.randrange(players))
    real = play(start, rng, until=lambda state: (state.round_number, len(state.tricks)) == moment)
    state = compose(**statement_of(real), seed=seed)
    assert statement_of(state) == statement_of(real)
    assert (state.phase, state.trick, state.scores) == (xy.Phase.PLAY, None, real.scores)
    assert saves.loads(saves.dumps(state)) == state


@pytest.mark.slow
def test_the_seed_alone_picks_the_invention():
    code = "from tests.puzzles.test_compose import *; print(saves.dumps(compose(**ENDING, seed=7)))"
    elsewhere = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert saves.loads(elsewhere) == compose(**ENDING, seed=7)
    assert len({compose(**ENDING, seed=seed).deal for seed in range(5)}) == 5


def test_equal_values_keep_their_order():
    for row in cards("yellow 3, teal 3"), cards("teal 3, yellow 3"):
        statement = ENDING | {"rows": [*ENDING["rows"][:2], row]}
        assert statement_of(compose(**statement)) == statement


def test_earlier_rounds_may_be_just_numbers_however_one_sided(players):
    rules = rules_for(players, rounds=9)
    nothing = [0] * (players - 1)
    rounds = [([rules.tricks_per_round, *nothing], [8, *nothing])]
    if players == 2:
        rounds += [([0, 0], [10, 9]), ([3, 4, 7, 0], [3, 3, 0, 0])]
    pad = xy.ScorePad(rules)
    for round_ in rounds:
        pad = pad.add(*round_)
    start = statement_of(xy.new_game(rules, seed=1))
    state = compose(**start | {"earlier": rounds, "leader": pad.next_leader})
    assert (state.scores, state.round_number) == (pad.totals, len(rounds) + 1)


@pytest.mark.parametrize("leader", [1, 2])
def test_any_player_whom_tied_totals_could_make_the_leader_may_lead(leader):
    start = statement_of(xy.new_game(3, seed=1)) | {"earlier": [([6, 3, 3], [0, 0, 0])]}
    assert compose(**start | {"leader": leader}).round_leader == leader


TWO = statement_of(xy.new_game(rules_for(2), seed=1))
LAST_OF_TWO = {
    **TWO,
    "rows": [cards(f"red {n + 1}, teal {n}") for n in range(4)],
    "tricks_won": [4, 3, 3, 3],
}
TEN = xy.Card.parse("red 10")


@pytest.mark.parametrize(
    ("statement", "place", "words"),
    [
        (ENDING | {"rows": ENDING["rows"][:2]}, "rows", "give 3"),
        (ENDING | {"tricks_won": [6, 6]}, "tricks_won", "give 3"),
        (ENDING | {"tricks_won": [13, -6, 4]}, "tricks_won[1]", "0 or more"),
        (ENDING | {"tricks_won": [6, 2, 4]}, "tricks_won", "at most 11"),
        (ENDING | {"tricks_won": [5, 1, 4]}, "tricks_won", "left after 11 tricks"),
        (ENDING | {"rows": [[], *ENDING["rows"][1:]]}, "rows[0]", "and no bid it must be 2"),
        (ENDING | {"rows": [cards("pink 1, green 7"), *ENDING["rows"][1:]]}, "rows[0]", "sorted"),
        (ENDING | {"rows": [cards("red 7, pink 1"), *ENDING["rows"][1:]]}, "rows[0][0]", "deck"),
        (ENDING | {"bids": [None, *cards("pink 1"), None]}, "bids[1]", "same card as rows[0][1]"),
        (ENDING | {"leader": 3}, "leader", "from 0 to 2"),
        (ENDING | {"tricks_won": [7, 0, 4], "leader": 1}, "leader", "won the last trick"),
        (ENDING | {"earlier": [([4, 4, 3], [1, 1, 1])]}, "earlier[0]", "adds up to 11"),
        (ENDING | {"earlier": [([4, 4, 4], [8, 8, 1])]}, "earlier[0]", "one 8 too many"),
        (ENDING | {"earlier": [([4, 4, 4], cards("pink 1") * 3)]}, "earlier[0]", "same card"),
        (ENDING | {"earlier": [([5, 4, 3], [1, 1, 1])] * 3}, "earlier[2]", "ends the game"),
        (ENDING | {"earlier": [([4, 4, 4],)]}, "earlier[0]", "give a pair"),
        (LAST_OF_TWO | {"bids": [None, None, TEN, None]}, "bids[2]", "ghost"),
        (TWO | {"bids": [TEN, None, None, None]}, "bids[0]", "first trick"),
        (TWO | {"leader": 2}, "leader", "player 0 or 1"),
        (TWO | {"earlier": [([3, 4], [0, 0])], "leader": 1}, "leader", "must be player 0"),
    ],
)
def test_a_statement_that_is_wrong_on_its_face_is_refused_with_its_place(statement, place, words):
    with pytest.raises(xy.SetupError) as refusal:
        compose(**statement)
    assert (refusal.value.code, refusal.value.details) == ("bad_position", {"place": place})
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    "change",
    [
        {"rows": "abc"},
        {"rows": [["green 7", "pink 1"], *ENDING["rows"][1:]]},
        {"bids": [None, 2, None]},
        {"tricks_won": [6.0, 1, 4]},
        {"leader": None},
        {"earlier": [4]},
    ],
)
def test_a_wrong_type_is_a_type_error(change):
    with pytest.raises(TypeError, match="must be"):
        compose(**ENDING | change)


@pytest.mark.slow
def test_a_position_that_no_play_reaches_is_not_found():
    """The three cards that are missing have three colors, and every seat had to follow."""
    deal = xy.new_game(3, seed=1).deal
    colors = [xy.Color.YELLOW, xy.Color.GREEN, xy.Color.TEAL]
    gone = [
        next(c for c in row if c.color is color) for row, color in zip(deal, colors, strict=True)
    ]
    rows = [[card for card in row if card not in gone] for row in deal]
    assert all(color in [card.color for card in row] for row in rows for color in colors)
    with pytest.raises(xy.SetupError) as refusal:
        compose(3, rows, tricks_won=[1, 0, 0], bids=[None] * 3, leader=0)
    assert refusal.value.code == "position_not_found"


@pytest.mark.parametrize("tricks", [[3, 3, 9, 9], [3, 3, 0, 0], [3, 3, 9, -1]])
def test_ghosts_tricks_that_cannot_be_are_refused_and_not_changed(tricks):
    start = statement_of(xy.new_game(rules_for(2), seed=1))
    with pytest.raises(xy.SetupError, match="a round has 14 tricks") as refused:
        compose(**start | {"earlier": [(tricks, [0, 1, 2, 3])]})
    assert (refused.value.code, refused.value.details) == ("bad_position", {"place": "earlier[0]"})


@pytest.mark.parametrize("seed", [{}, {"seed": None}, {"seed": ""}])
def test_with_no_seed_the_position_is_that_of_seed_0_but_later_rounds_are_secret(seed):
    games = [compose(**ENDING, seed=0), compose(**ENDING, **seed), compose(**ENDING, **seed)]
    assert len({(state.deal, state.history) for state in games}) == 1
    assert len({steady(state).results[1].deal for state in games}) == 3
