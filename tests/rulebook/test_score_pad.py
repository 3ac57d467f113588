"""The rulebook without a game: a score pad, and the winner of a trick."""

import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xylotar as xy
from tests.games import rules_for
from tests.tracking.following import finished_games


@given(st.data())
def test_a_pad_fed_a_games_rounds_gives_that_games_scores(players, data):
    end = data.draw(finished_games(players))
    pad = by_numbers = xy.ScorePad(end.rules, leader=end.results[0].leader)
    assert (pad.verdict, pad.points, pad.totals) == (None, (), (0,) * players)
    for result in end.results:
        assert (pad.next_leader, pad.is_over) == (result.leader, False)
        pad = pad.add(result.tricks_won, result.bids)
        values = [bid.value for bid in result.bids[:players]]
        by_numbers = by_numbers.add(result.tricks_won[:players], values)
        assert (pad.totals, pad.verdict) == (result.totals, result.verdict)
        assert (pad.contenders, pad.winners) == (result.contenders, result.winners)
    assert pad.points == tuple(result.points for result in end.results)
    assert (pad.next_leader, pad.is_over) == (None, True)
    assert (pad, hash(pad)) == (by_numbers, hash(by_numbers))


def test_the_first_leader_decides_a_tie_for_the_lead():
    pads = [xy.ScorePad(3, leader=leader).add([4, 4, 4], [0, 0, 0]) for leader in range(3)]
    assert [pad.next_leader for pad in pads] == [1, 2, 0]
    assert pads[0] != pads[1]


def test_a_long_pad_compares_copies_and_pickles():
    pad = xy.ScorePad(xy.Rules(3, rounds=5000))
    for _ in range(1500):
        pad = pad.add([4, 4, 4], [4, 0, 0])
    assert pickle.loads(pickle.dumps(pad)) == copy.deepcopy(pad) == pad
    assert repr(pad) == "<ScorePad rounds=1500 totals=(13500, 6000, 6000) next_leader=2>"


@pytest.mark.parametrize(
    ("size", "tricks_won", "bids", "place"),
    [
        (3, [6, 6], [0, 0, 0], "tricks_won"),
        (3, [4, 4, 4], [0, 0, 0, 0], "bids"),
        (3, [4, 4, 3], [0, 0, 0], "tricks_won"),
        (3, [4, 4, 5], [0, 0, 0], "tricks_won"),
        (3, [7, 6, -1], [0, 0, 0], "tricks_won[2]"),
        (3, [4, 4, 4], [0, 9, 0], "bids[1]"),
        (3, [4, 4, 4], [-1, 0, 0], "bids[0]"),
        (3, [4, 4, 4], [0, 0, xy.Card.parse("red 2")], "bids[2]"),
        (4, [14, 0, 0, 0], [11, 0, 0, 0], "bids[0]"),
        (2, [8, 7], [0, 0], "tricks_won"),
        (2, [8, 3, 3], [0, 0], "tricks_won"),
    ],
)
def test_what_no_round_could_give_is_refused_by_its_place(size, tricks_won, bids, place):
    with pytest.raises(xy.SetupError) as refused:
        xy.ScorePad(rules_for(size)).add(tricks_won, bids)
    assert (refused.value.code, refused.value.details) == ("bad_score", {"place": place})


def test_the_edges_of_a_round_are_accepted():
    assert xy.ScorePad(4).add([14, 0, 0, 0], [10, 0, 1, 1]).totals == (14, 5, 0, 0)
    assert xy.ScorePad(rules_for(2)).add([0, 0], [0, 8]).totals == (5, 0)


def test_a_finished_game_takes_no_more_rounds():
    pad = xy.ScorePad(xy.Rules(3, rounds=1)).add([6, 3, 3], [0, 0, 0])
    with pytest.raises(xy.SetupError, match="finished") as refused:
        pad.add([6, 3, 3], [0, 0, 0])
    assert refused.value.code == "bad_score"


@pytest.mark.parametrize(
    ("tricks_won", "bids"),
    [("444", [0, 0, 0]), ([4, 4, 4.0], [0, 0, 0]), ([4, 4, 4], [0, 0, None]), ([4, 4, 4], {0})],
)
def test_a_wrong_type_is_a_type_error(tricks_won, bids):
    with pytest.raises(TypeError, match="must be"):
        xy.ScorePad(3).add(tricks_won, bids)


@given(st.data())
def test_the_highest_trump_is_winning_or_else_the_highest_of_the_led_color(players, data):
    rules = rules_for(players)
    some_cards = st.lists(st.sampled_from(rules.deck), min_size=1, max_size=players, unique=True)
    cards = data.draw(some_cards)
    best = max(cards, key=lambda c: (c.color == rules.trump, c.color == cards[0].color, c.value))
    assert cards[xy.winning_index(rules, cards)] == best


@pytest.mark.parametrize(
    ("texts", "place"),
    [
        ([], "cards"),
        (["teal 0", "teal 1", "teal 2", "teal 3"], "cards"),
        (["teal 0", "teal 0"], "cards[1]"),
        (["teal 0", "red 0"], "cards[1]"),
    ],
)
def test_cards_that_no_trick_could_hold_are_refused(texts, place):
    with pytest.raises(xy.SetupError) as refused:
        xy.winning_index(xy.Rules(3), [*map(xy.Card.parse, texts)])
    assert (refused.value.code, refused.value.details) == ("bad_trick", {"place": place})


@pytest.mark.parametrize(
    ("bids", "place"),
    [
        ([10, 10, 10, 1], "bids[1]"),
        ([9, 9, 1, xy.Card.parse("red 9")], "bids[3]"),
        ([xy.Card.parse("pink 1"), 1, xy.Card.parse("pink 1"), 1], "bids[2]"),
    ],
)
def test_bids_that_the_deck_cannot_supply_are_refused(bids, place):
    with pytest.raises(xy.SetupError) as refused:
        xy.ScorePad(4).add([10, 2, 1, 1], bids)
    assert (refused.value.code, refused.value.details) == ("bad_score", {"place": place})


def test_every_card_of_a_value_may_be_bid_in_one_round():
    assert xy.ScorePad(4).add([8, 2, 3, 1], [8, 8, 8, 10]).totals == (13, 2, 3, 1)
