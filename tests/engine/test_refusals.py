"""What an illegal action is told: the first reason that applies, its details, and the way out."""

import pytest

import xylotar as xy
from tests.games import act, steady
from tests.worked_deal import lay, start

LEADING = start()
FOLLOWING = act(LEADING, "play 2", "pass")
ASKED = act(LEADING, "play 2")
CHOOSING = act(ASKED, "peek 1 3")

# The slots that each of those allows.
LEADS, REDS, LEFT, PEEKED = [*range(1, 15)], [1, 3, 9, 13], [0, 1, *range(3, 15)], [1, 3]


def refusal(state, action, **guards):
    with pytest.raises(xy.IllegalActionError) as refused:
        (xy.apply_as if guards else xy.apply)(state, action, **guards)
    return refused.value


@pytest.mark.parametrize(
    ("state", "action", "message"),
    [
        (LEADING, xy.Pass(), "you cannot pass now; play a card"),
        (LEADING, xy.Bid(99), "you cannot bid now; play a card"),
        (LEADING, xy.Peek(1, 2), "you cannot peek now; play a card"),
        (ASKED, xy.Play(3), "you cannot play now; pass, or peek at two neighboring cards"),
        (ASKED, xy.Bid(3), "you cannot bid now; pass, or peek at two neighboring cards"),
        (CHOOSING, xy.Pass(), "you cannot pass now; bid one of the two cards just seen"),
        (CHOOSING, xy.Play(1), "you cannot play now; bid one of the two cards just seen"),
    ],
)
def test_an_action_of_another_phase_is_told_what_is_due(state, action, message):
    error = refusal(state, action)
    assert (error.code, str(error)) == ("wrong_phase", message)
    assert error.details == {"phase": state.phase.value}


@pytest.mark.parametrize(
    ("state", "action", "code", "slot", "allowed", "words"),
    [
        (LEADING, xy.Play(15), "no_such_slot", 15, LEADS, "no slot 15"),
        (LEADING, xy.Play(16), "no_such_slot", 16, LEADS, "no slot 16"),
        (LEADING, xy.Play(-1), "no_such_slot", -1, LEADS, "no slot -1"),
        (LEADING, xy.Play(0), "cannot_lead_highest", 0, LEADS, "only lead the last trick"),
        (ASKED, xy.Peek(2, 15), "no_such_slot", 15, LEFT, "no slot 15"),
        (ASKED, xy.Peek(2, 9), "card_gone", 2, LEFT, "slot 2 is empty"),
        (ASKED, xy.Peek(1, 2), "card_gone", 2, LEFT, "slot 2 is empty"),
        (CHOOSING, xy.Bid(2), "card_gone", 2, PEEKED, "slot 2 is empty"),
        (CHOOSING, xy.Bid(4), "not_peeked", 4, PEEKED, "not one of the two cards"),
    ],
)
def test_a_wrong_slot_is_named_beside_those_allowed(state, action, code, slot, allowed, words):
    error = refusal(state, action)
    assert (error.code, error.details) == (code, {"slot": slot, "allowed": allowed})
    assert words in str(error)
    assert str(error).endswith(f"; choose from slots {str(allowed)[1:-1]}")


def test_a_follower_is_told_the_color_that_was_led():
    error = refusal(FOLLOWING, xy.Play(0))
    assert (error.code, error.details) == (
        "must_follow",
        {"slot": 0, "allowed": REDS, "color": "red"},
    )
    assert str(error) == "you must follow red; choose from slots 1, 3, 9, 13"
    trumped = lay(start(leader=3), "purple 3", "red 4")
    assert refusal(trumped, xy.Play(0)).details["color"] == "purple"


@pytest.mark.parametrize(
    ("left", "right", "words"),
    [
        (1, 4, "are not two neighbors; with slot 1, peek at 0 and 1, or 1 and 3"),
        (0, 3, "are not two neighbors; with slot 0, peek at 0 and 1"),
        (3, 3, "are not two neighbors; with slot 3, peek at 1 and 3, or 3 and 4"),
        (14, 13, "are not in order, left then right; with slot 14, peek at 13 and 14"),
    ],
)
def test_a_wrong_pair_is_told_the_neighbors_of_its_first_slot(left, right, words):
    error = refusal(ASKED, xy.Peek(left, right))
    assert (error.code, str(error)) == ("not_adjacent", f"slots {left} and {right} {words}")
    assert error.details == {"left": left, "right": right, "allowed": LEFT}


@pytest.mark.parametrize("ply", [0, 2])
@pytest.mark.parametrize("player", [0, 1])
def test_a_double_click_is_stale_whoever_made_it(player, ply):
    error = refusal(ASKED, xy.Pass(), player=player, ply=ply)
    assert (error.code, error.details) == ("stale_ply", {"ply": 1, "revision": 0})
    assert f"chosen at ply {ply}, but the game is at ply 1" in str(error)


def test_a_late_ply_is_compared_by_its_value():
    state = steady(xy.new_game(4, seed=1), until=lambda state: state.ply == 300)
    action = xy.legal_actions(state)[0]
    assert xy.apply_as(state, action, player=state.to_act, ply=300).ply == 301


@pytest.mark.parametrize(
    ("player", "whose"), [(1, "player 1's"), (-4, "player -4's"), (None, "a spectator's")]
)
def test_the_wrong_player_is_told_whose_turn_it_is(player, whose):
    error = refusal(ASKED, xy.Pass(), player=player, ply=1)
    assert (error.code, error.details) == ("not_your_turn", {"player": player, "to_act": 0})
    assert str(error) == f"it is player 0's turn, not {whose}"


def test_game_over_comes_before_any_other_refusal():
    end = steady(start(rounds=1))
    for error in (refusal(end, xy.Play(99)), refusal(end, xy.Pass(), player=None, ply=0)):
        assert (error.code, str(error), error.details) == ("game_over", "the game is over", {})
