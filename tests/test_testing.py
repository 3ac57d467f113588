import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st

import xylotar as xy
from xylotar import testing


@pytest.mark.parametrize("phase", xy.Phase)
@given(data=st.data())
def test_a_state_has_the_phase_and_players_asked_for(players, phase, data):
    state = data.draw(testing.states(players, phase=phase))
    assert (state.phase, state.rules.players) == (phase, players)


@given(st.data())
def test_a_deal_is_lawful(players, data):
    rules = data.draw(testing.rules(players))
    deal = data.draw(testing.deals(rules))
    assert xy.new_game(rules, deals=[deal]).deal == deal


@pytest.mark.parametrize(
    ("wanted", "ply"),
    [(lambda state: True, 0), (lambda state: state.trick, 1), (lambda state: state.tricks, 6)],
)
def test_states_shrink_to_the_smallest_game_and_an_early_ply(wanted, ply):
    state = find(testing.states(), wanted, settings=settings(max_examples=200))
    assert (state.rules, state.ply) == (xy.Rules(3, rounds=1, max_extra_rounds=0), ply)
