import copy
import pickle
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xylotar as xy
from tests.games import act, any_states, game, rules_for, steady, viewers
from xylotar import render

START = xy.new_game(4, seed=1)
NAMES = ["Ann", "Bo", "Cy", "Di"]


@given(st.data())
def test_the_prompt_and_action_for_reach_every_legal_action_and_no_other(players, data):
    state = data.draw(any_states(players))
    for player in viewers(state):
        view = xy.view_for(state, player)
        prompt = render.prompt(view, language=data.draw(st.sampled_from(["en", "ru"])))
        offered = [choice.action for choice in prompt.choices]
        assert offered == list(xy.legal_actions(view))
        assert len({choice.label for choice in prompt.choices}) == len(offered)
        assert len(prompt.blocked) == view.rules.row_length
        free = [slot for slot, reason in enumerate(prompt.blocked) if reason is None]
        assert set(free) == {slot for action in offered for slot in action.slots}
        by_one = {xy.action_for(view, slot) for slot in free} - {None}
        by_two = {xy.action_for(view, *pair) for pair in product(free, free)}
        # One card that is not blocked is always legal. Of pairs, the choices say which are.
        clicked = by_one or by_two & set(offered)
        assert clicked == {action for action in offered if action.slots}
        assert not any(char.isdigit() for reason in prompt.blocked for char in reason or "")


def test_a_prompt_to_choose_a_bid():
    prompt = render.prompt(xy.view_for(act(START, "play 2", "peek 1 3"), 0), NAMES)
    other = "You must bid one of the two cards that you have just seen."
    assert prompt == render.Prompt(
        heading="Round 1 of 3, trick 1 of 14. Trump is red.",
        status="Choose one of the two cards as your bid.",
        notes=(),
        tallies=("won 0, no bid",) * 4,
        choices=(
            render.Choice(xy.Bid(1), "Bid orange 8 (slot 1)"),
            render.Choice(xy.Bid(3), "Bid orange 6 (slot 3)"),
        ),
        blocked=(other, None, "That card has left the row.", None, *[other] * 11),
    )
    assert len({prompt, copy.deepcopy(prompt), pickle.loads(pickle.dumps(prompt))}) == 1


def test_a_follower_is_told_the_color():
    prompt = render.prompt(xy.view_for(act(START, "play 2", "pass"), 1))
    assert (prompt.status, set(prompt.blocked)) == (
        "Your turn: follow red.",
        {None, "You must follow red."},
    )


def test_whoever_cannot_act_has_a_whole_row_of_the_same_reason():
    for state, player, reason in (
        (START, 1, "It is not your turn."),
        (START, None, "You are only watching this game."),
        (game(4, rounds=1), 0, "The game is over."),
    ):
        prompt = render.prompt(xy.view_for(state, player))
        assert (prompt.choices, prompt.blocked) == ((), (reason,) * 15)


def test_the_status_knows_a_ghosts_turn():
    state = act(xy.new_game(rules_for(2), seed=1), "play 2", "pass")
    own, other = [render.prompt(xy.view_for(state, player), NAMES[:2]) for player in (0, 1)]
    assert own.status == "Your ghost must follow red: choose its card."
    assert other.status == "Waiting for Ghost of Ann to follow red."
    assert own.tallies == ("won 0, no bid", "won 0, no bid", "won 0", "won 0")
    assert "house rule" in own.notes[0]


def test_each_status_says_what_the_seat_to_act_may_do(players):
    kinds = set()
    for state in list(xy.replay(game(players, rounds=1, max_extra_rounds=0)))[:-1]:
        for player in (state.to_act, None):
            status = render.prompt(xy.view_for(state, player)).status
            assert status.startswith("Waiting for") == (player is None)
            assert ("our ghost" in status) == (player not in (None, state.seat_to_act))
            if state.phase is xy.Phase.PLAY:
                row, led = state.deal[state.seat_to_act], state.trick and state.trick.led_color
                follows = row[xy.legal_actions(state)[0].slot].color is led
                kind = "lead" if not led else f"follow {led}" if follows else f"no {led}"
                assert kind in status
                kinds.add(kind.split()[0])
    assert kinds == {"lead", "follow", "no"}


def test_the_status_knows_the_last_chance_to_peek():
    for state in xy.replay(steady(xy.new_game(xy.Rules(3, rounds=1, max_extra_rounds=0), seed=1))):
        is_last = state.phase is xy.Phase.MAY_BID and state.tricks_left == 2
        assert ("last chance" in render.prompt(xy.view_for(state, 0)).status) == is_last


def test_a_label_has_a_value_only_if_the_view_knows_it_and_need_not_be_legal():
    state = act(START, "play 2", "peek 1 3")
    actions = [xy.Bid(1), xy.Play(2), xy.Pass(), xy.Peek(3, 0)]
    own, public = [[render.label(a, xy.view_for(state, p)) for a in actions] for p in (0, None)]
    assert own[::3] == ["Bid orange 8 (slot 1)", "Peek at orange 6 and red (slots 3, 0)"]
    assert public == [
        "Bid orange (slot 1)",
        "Play red 8 (slot 2)",
        "Pass",
        "Peek at orange and red (slots 3, 0)",
    ]


def test_a_label_needs_slots_that_the_row_to_act_has():
    for action in (xy.Play(15), xy.Bid(-1), xy.Peek(14, 15)):
        with pytest.raises(ValueError, match="slots from 0 to 14"):
            render.label(action, xy.view_for(START, 0))
    with pytest.raises(ValueError, match="the game is over"):
        render.label(xy.Play(0), xy.view_for(game(4, rounds=1), 0))


def test_a_state_or_another_wrong_type_is_refused():
    for function, *arguments in (
        (render.prompt, START),
        (render.label, xy.Pass(), START),
        (render.label, "pass", xy.view_for(START, 0)),
        (render.card_name, "red 7"),
        (render.color_name, 0),
    ):
        with pytest.raises(TypeError, match="must be"):
            function(*arguments)
