from collections import Counter

import attrs
import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st

import xylotar as xy
from tests.games import any_rules
from xylotar import testing


def options_that_vary(strategy):
    drawn = []

    @settings(max_examples=100)
    @given(strategy)
    def collect(rules):
        drawn.append(attrs.asdict(rules))

    collect()
    return {name for name in drawn[0] if len({options[name] for options in drawn}) > 1}


def test_the_projects_own_tests_draw_every_option():
    assert options_that_vary(any_rules()) == set(attrs.fields_dict(xy.Rules))


@given(testing.rules())
def test_users_tests_meet_no_house_rule(rules):
    assert (rules.bid_bonus, rules.lead_ban) == (5, True)


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("wanted", "ply"),
    [(lambda state: True, 0), (lambda state: state.trick, 3), (lambda state: state.tricks, 9)],
)
def test_states_shrink_to_the_smallest_game_and_an_early_ply(wanted, ply):
    state = find(testing.states(), wanted, settings=settings(max_examples=200))
    assert state.rules == xy.Rules(3, rounds=1, max_extra_rounds=0)
    assert state.ply <= ply


def test_states_are_spread_over_every_phase():
    phases = Counter()

    @settings(max_examples=200)
    @given(testing.states())
    def collect(state):
        phases[state.phase] += 1

    collect()
    assert min(phases[phase] for phase in xy.Phase) >= 10


def test_states_have_many_deals_and_are_seldom_early_and_often_tied():
    drawn = []

    @settings(max_examples=100)
    @given(testing.states())
    def collect(state):
        drawn.append(state)

    collect()
    assert len({xy.rewind(state, 0).deal for state in drawn}) >= 80
    assert sum(state.ply < 5 for state in drawn) <= 20
    assert sum(any(len(r.contenders) > 1 for r in state.results) for state in drawn) >= 10
    assert sum(state.round_number > state.rules.rounds for state in drawn) >= 5


@pytest.mark.slow
def test_a_failure_is_reported_briefly_with_the_way_to_its_state():
    @given(testing.states(phase=xy.Phase.CHOOSE_BID))
    def fails(state):
        assert state.ply == 0

    with pytest.raises(AssertionError) as failure:
        fails()
    report = "\n".join(failure.value.__notes__)
    assert "leader=0), then ['play 1', 'peek 0 2']" in report
    assert len(report) < 1000
