import random
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xylotar as xy
from tests.games import act, any_states, game, rules_for, twin, viewers
from xylotar import render

each_phase = pytest.mark.parametrize("phase", [p for p in xy.Phase if p is not xy.Phase.OVER])
START = xy.new_game(4, seed=1)
ASKED = xy.view_for(act(START, "play 2"), 0)


def any_picks(state):
    """Picks that no click may have left: gone, repeated, or too many."""
    return st.lists(st.integers(0, state.rules.row_length - 1), max_size=4).map(tuple)


def keys_of(picture, kind):
    keys = ElementTree.fromstring(picture).findall("*[@data-slot]")
    kept = [key for key in keys if kind in key.get("class").split()]
    return [(int(key.get("data-seat")), int(key.get("data-slot"))) for key in kept]


@given(st.data())
def test_from_any_picks_clicks_in_any_order_give_only_legal_actions(players, data):
    state = data.draw(any_states(players))
    seats = st.just(state.seat_to_act or 0) | st.sampled_from(state.rules.seating)
    clicks = st.lists(st.tuples(seats, st.integers(0, state.rules.row_length - 1)), max_size=8)
    for player in viewers(state):
        view, picked = xy.view_for(state, player), data.draw(any_picks(state))
        for seat, slot in data.draw(clicks):
            picked, action, reason = render.pick(view, picked, seat, slot)
            if action:
                assert action in xy.legal_actions(view)
                assert (seat, picked, reason) == (view.seat_to_act, (), None)
                assert slot in action.slots


@each_phase
@given(st.data())
def test_from_any_picks_every_legal_action_but_a_pass_can_be_reached(phase, data):
    state = data.draw(any_states(phase=phase))
    view, start = xy.view_for(state, state.to_act), data.draw(any_picks(state))
    for wanted in xy.legal_actions(view):
        for order in (wanted.slots, wanted.slots[::-1]):
            picked, action = start, xy.Pass()
            for slot in order[:1] * 2:  # At most two clicks on one card let every pick go.
                picked = picked and render.pick(view, picked, view.seat_to_act, slot)[0]
            for slot in order:
                picked, action, _ = render.pick(view, picked, view.seat_to_act, slot)
            assert action == wanted


@given(st.data())
def test_twins_answer_a_click_and_are_marked_alike(data):
    state = data.draw(any_states())
    player, picked = state.to_act or 0, data.draw(any_picks(state))
    one, other = [xy.view_for(s, player) for s in (state, twin(state, player, random.Random(0)))]
    assert render.svg(one, marked=picked) == render.svg(other, marked=picked)
    for slot in range(state.rules.row_length):
        click = picked, state.seat_to_act or 0, slot
        assert render.pick(one, *click) == render.pick(other, *click)


def test_what_each_click_of_a_peek_means():
    apart = render.explain_refusal(xy.why_illegal(ASKED, xy.Peek(3, 7)))
    assert render.pick(ASKED, (), 0, 3) == ((3,), None, None)
    assert render.pick(ASKED, [3], 0, 3) == ((), None, None)
    assert render.pick(ASKED, [3], 0, 1) == ((), xy.Peek(1, 3), None)
    assert render.pick(ASKED, [7], 0, 3) == ((), None, apart)
    assert render.pick(ASKED, [3], 0, 2) == ((3,), None, "That card has left the row.")


def test_a_pick_that_is_out_of_date_counts_for_nothing():
    assert render.pick(ASKED, [2], 0, 3) == ((3,), None, None)
    assert render.pick(xy.view_for(START, 0), [3], 0, 3) == ((), xy.Play(3), None)


def test_a_click_in_another_row_says_which_row_is_to_act():
    assert render.pick(ASKED, [3], 1, 2) == (
        (3,),
        None,
        "That card is in another row. Choose from your own.",
    )
    ghost = xy.view_for(act(xy.new_game(rules_for(2), seed=1), "play 2", "pass"), 0)
    play = xy.legal_actions(ghost)[0]
    assert render.pick(ghost, (), 2, play.slot) == ((), play, None)
    assert render.pick(ghost, (), 0, play.slot)[2].endswith("Choose from your ghost's.")
    assert "другом ряду" in render.pick(ghost, (), 0, play.slot, language="ru")[2]


def idle_views():
    pairs = (START, 1), (START, None), (game(4, rounds=1), 0)
    return [xy.view_for(*pair) for pair in pairs]


def test_off_the_viewers_turn_a_click_in_any_row_gets_the_prompts_reason():
    for view in idle_views():
        for seat in (0, 1):
            assert render.pick(view, [5], seat, 3) == ((5,), None, render.prompt(view).blocked[3])


@each_phase
@given(st.data())
def test_the_picture_rings_the_marked_keys_and_dims_those_that_are_blocked(phase, data):
    state = data.draw(any_states(phase=phase))
    view, marked = xy.view_for(state, state.to_act), data.draw(any_picks(state))
    picture, blocked = render.svg(view, marked=marked), render.prompt(view).blocked
    down = [(seat, n) for seat, n in keys_of(picture, "down") if seat == view.seat_to_act]
    assert keys_of(picture, "marked") == [(seat, n) for seat, n in down if n in marked]
    assert keys_of(picture, "blocked") == [
        (s, n) for s, n in down if blocked[n] and n not in marked
    ]


def test_marks_change_nothing_off_the_viewers_turn_or_in_a_frame():
    for shown in (*idle_views(), render.frames(ASKED)[-1]):
        assert render.svg(shown, marked=[3]) == render.svg(shown)
    assert keys_of(render.svg(xy.view_for(START, 0)), "blocked") == []


def test_a_seat_or_a_slot_that_does_not_exist_is_refused_on_any_turn():
    for view in (ASKED, *idle_views()):
        for click in ([(), 4, 0], [(), -1, 0], [(), 0, 15], [(), 0, -1], [[15], 0, 0]):
            with pytest.raises(ValueError, match="must be from 0 to") as caught:
                render.pick(view, *click)
            assert caught.value.code == "bad_argument"
        with pytest.raises(ValueError, match="marked must be from 0 to 14"):
            render.svg(view, marked=[-1])


def test_a_state_or_another_wrong_type_is_refused():
    for click in ([START, (), 0, 1], [ASKED, 3, 0, 1], [ASKED, "3", 0, 1], [ASKED, (), 0, "1"]):
        with pytest.raises(TypeError, match="must be"):
            render.pick(*click)
    with pytest.raises(TypeError, match="marked must be"):
        render.svg(ASKED, marked=3)
