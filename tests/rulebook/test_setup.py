"""What each table is dealt, and what a caller is told about bad input."""

import pkgutil
import subprocess
import sys
import traceback

import pytest

import xylotar as xy
from tests.games import rules_for
from tests.worked_deal import DEAL

STATE = xy.new_game(4, seed=1)
VIEW = xy.view_for(STATE, 0)


@pytest.mark.parametrize(
    ("size", "cards", "trump", "length", "tricks", "seating"),
    [
        (2, 60, "red", 15, 14, (0, 2, 1, 3)),
        (3, 39, "yellow", 13, 12, (0, 1, 2)),
        (4, 60, "red", 15, 14, (0, 1, 2, 3)),
        (5, 60, "red", 12, 11, (0, 1, 2, 3, 4)),
    ],
)
def test_each_table_size(size, cards, trump, length, tricks, seating):
    rules = rules_for(size)
    assert (len(set(rules.deck)), rules.trump, rules.seating) == (cards, trump, seating)
    assert (rules.row_length, rules.tricks_per_round, rules.bid_bonus) == (length, tricks, 5)
    assert (rules.rounds, rules.max_extra_rounds, rules.sorter_recall) == (3, None, False)


def test_the_colors_and_their_tops():
    tops = dict(red=10, orange=9, yellow=8, green=7, teal=6, blue=5, purple=4, pink=3)  # noqa: C408
    assert {color: xy.Rules(4).top(color) for color in xy.Rules(4).colors} == tops
    assert xy.Rules(3).colors == tuple(tops)[2:]


def test_who_sorts_and_who_plays_each_seat():
    two, four = rules_for(2), rules_for(4)
    assert [(two.sorter(s), two.controller(s)) for s in range(4)] == [
        (1, 0),
        (0, 1),
        (0, 0),
        (1, 1),
    ]
    assert [four.sorter(seat) for seat in range(4)] == [3, 0, 1, 2]


def test_cards_and_actions_read_back_from_text():
    assert all(xy.Card.parse(f" {card} ".upper()) == card for card in xy.Rules(4).deck)
    for action in (xy.Play(3), xy.Pass(), xy.Peek(2, 14), xy.Bid(0)):
        assert xy.parse_action(f" {action} ".upper()) == action


def with_row(row):
    return lambda: xy.new_game(4, deals=[[row, *DEAL[1:]]])


@pytest.mark.parametrize(
    ("call", "code", "advice"),
    [
        (lambda: xy.new_game(1), "bad_players", "2, 3, 4 or 5"),
        (lambda: xy.new_game(6), "bad_players", "2, 3, 4 or 5"),
        (lambda: xy.new_game(10**5000), "bad_players", "2, 3, 4 or 5"),
        (lambda: xy.new_game(2), "bad_two_player", 'two_player="house".*house rule'),
        (lambda: xy.Rules(2, two_player="official"), "bad_two_player", 'two_player="house"'),
        (lambda: xy.Rules(3, two_player="house"), "bad_two_player", "leave it out"),
        (lambda: xy.Rules(4, rounds=0), "bad_rounds", "from 1 to"),
        (lambda: xy.Rules(4, max_extra_rounds=-1), "bad_rounds", "from 0 to"),
        (lambda: xy.new_game(4, leader=4), "bad_leader", "from 0 to 3"),
        (lambda: xy.new_game(4, leader=-1), "bad_leader", "from 0 to 3"),
        (lambda: xy.new_game(rules_for(2), leader=2), "bad_leader", "from 0 to 1"),
        (lambda: xy.new_game(4, seed="x" * 1001), "bad_seed", "at most 1,000"),
        (lambda: xy.new_game(4, seed=10**5000), "bad_seed", "at most 1,000"),
        (lambda: xy.new_game(4, seed="\ud800"), "bad_seed", "UTF-8"),
        (lambda: xy.new_game(4, deals=[DEAL[1:]]), "bad_deal", "give 4"),
        (with_row(DEAL[0][1:]), "bad_deal", r"deals\[0\]\[0\] has 14 cards; give each row 15"),
        (with_row(DEAL[0][::-1]), "bad_deal", "highest first"),
        (with_row(DEAL[1]), "bad_deal", "repeats a card"),
        (lambda: xy.new_game(3, deals=[[row[:13] for row in DEAL[:3]]]), "bad_deal", "not in this"),
        (lambda: xy.Card(xy.Color.PINK, 4), "no_such_card", "from 0 to 3"),
        (lambda: xy.Card("black", 1), "no_such_color", "red, orange"),
    ],
)
def test_a_bad_setup_says_what_to_write(call, code, advice):
    with pytest.raises(xy.SetupError, match=advice) as refused:
        call()
    assert refused.value.code == code
    assert isinstance(refused.value, ValueError)


@pytest.mark.parametrize("text", ["", "red", "red 11", "play", "play 15", "peek 3 2", "7 red"])
def test_text_that_is_no_card_or_action(text):
    for parse in (xy.Card.parse, xy.parse_action):
        with pytest.raises(xy.FormatError, match="write"):
            parse(text)


@pytest.mark.parametrize(
    "call",
    [
        lambda: xy.new_game("4"),
        lambda: xy.new_game(4.0),
        lambda: xy.new_game(4, leader=True),
        lambda: xy.new_game(4, seed=1.5),
        lambda: xy.new_game(4, seed=b"x"),
        lambda: xy.new_game(4, deals=None),
        lambda: xy.new_game(4, deals=DEAL),
        with_row([str(card) for card in DEAL[0]]),
        lambda: xy.Rules(4, sorter_recall=1),
        lambda: xy.Rules(4, lead_ban=None),
        lambda: xy.Rules(4, bid_bonus=2.5),
        lambda: xy.Rules(2, two_player=True),
        lambda: xy.Play(True),
        lambda: xy.Peek(1, 2.0),
        lambda: xy.apply(STATE, 3),
        lambda: xy.apply(STATE, xy.Pass),
        lambda: xy.apply(VIEW, xy.Play(1)),
        lambda: xy.apply_as(STATE, xy.Play(1), player=False, ply=0),
        lambda: xy.apply_as(STATE, xy.Play(1), player=0, ply="0"),
        lambda: xy.legal_actions(None),
        lambda: xy.why_illegal(VIEW, "play 1"),
        lambda: xy.view_for(VIEW, 1),
        lambda: xy.events_for(STATE, "0"),
        lambda: xy.replay(VIEW),
    ],
)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError, match=r"must be .*, not \w+"):
        call()


@pytest.mark.parametrize("look", [xy.view_for, xy.events_for])
@pytest.mark.parametrize("player", [-1, 2, 3, pytest.param(10**5000, id="huge")])
def test_only_players_and_spectators_may_look(look, player):
    with pytest.raises(ValueError, match="from 0 to 1"):
        look(xy.new_game(rules_for(2)), player)


@pytest.mark.peer
def test_numpy_integers_are_integers_and_its_generator_is_left_alone():
    import numpy as np

    before = np.random.get_state()[1].tolist()
    state = xy.new_game(np.int64(4), seed=np.int8(1), leader=np.uint8(0))
    after = xy.apply_as(state, xy.Play(np.int8(14)), player=np.int32(0), ply=np.int64(0))
    assert after == xy.apply(STATE, xy.Play(14))
    assert np.random.get_state()[1].tolist() == before
    with pytest.raises(TypeError):
        xy.Play(np.True_)


def test_importing_the_package_loads_the_core_alone():
    code = "import sys; old = {*sys.modules}; import xylotar; print(*{*sys.modules} - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    outside = {name for name in loaded if name.split(".")[0] not in sys.stdlib_module_names}
    outside -= {"_missing_stdlib_info"}  # Python 3.15 leaves this module of its own off that list.
    core = ("attr", "xylotar._support", "xylotar._rulebook", "xylotar._engine")
    assert {name for name in outside if not name.startswith(core)} == {"xylotar"}


@pytest.mark.parametrize("bonus", [-1, 101])
def test_a_bonus_is_from_0_to_100(bonus):
    with pytest.raises(xy.SetupError, match="from 0 to 100") as refused:
        xy.Rules(4, bid_bonus=bonus)
    assert (refused.value.code, refused.value.details) == ("bad_bonus", {"bid_bonus": bonus})
    assert [xy.Rules(4, bid_bonus=n).bid_bonus for n in (0, 100)] == [0, 100]


def test_only_the_extra_seats_of_two_players_are_ghosts(players):
    rules = rules_for(players)
    ghosts = [seat for seat in rules.seating if rules.is_ghost(seat)]
    assert ghosts == ([2, 3] if players == 2 else [])
    with pytest.raises(ValueError, match="seat must be"):
        rules.is_ghost(len(rules.seating))


@pytest.mark.parametrize(
    "name", ["XylotarError", "IllegalActionError", "SetupError", "FormatError"]
)
def test_a_traceback_names_an_error_as_it_is_imported(name):
    error = getattr(xy, name)("code", "words")
    assert traceback.format_exception_only(error) == [f"xylotar.{name}: words\n"]


def test_a_refusal_gives_its_slot_and_the_allowed_ones_with_no_cast():
    error = xy.why_illegal(STATE, xy.Play(0))
    assert (error.slot, error.allowed) == (0, list(range(1, 15)))
    error = xy.why_illegal(STATE, xy.Pass())
    assert (error.slot, error.allowed) == (None, [])


def test_a_module_that_is_not_loaded_yet_says_what_to_import():
    names = [module.name for module in pkgutil.iter_modules(xy.__path__) if module.name[0] != "_"]
    for name in names:
        assert f"    xylotar.{name} " in xy.__doc__
        with pytest.raises(AttributeError, match=f"write `from xylotar import {name}`"):
            xy.__getattr__(name)
    assert "bots" in names


def test_a_deal_and_its_rows_are_short_enough_to_read():
    (dealt,) = xy.events_for(STATE, 0)
    assert len(repr(dealt)) < 200
    assert repr(dealt.rows[0][:2]) == "(<red ?>, <orange ?>)"


def test_a_subclass_is_refused_since_a_game_would_not_honor_it():
    with pytest.raises(TypeError, match="cannot be subclassed"):
        type("Mine", (xy.Rules,), {"trump": xy.Color.PINK})
    with pytest.raises(TypeError, match="not Mine"):
        xy.apply(xy.new_game(4), type("Mine", (xy.Play,), {})(3))
