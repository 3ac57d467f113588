"""The chances of winning, and the points of the chart, as the server gives them."""

import pytest

import xylotar as xy
from examples.web_table import chart
from tests.games import game
from tests.web.server import people, until
from xylotar import bots

NAMES = ["Ann", "Bo", "Cy"]


@pytest.mark.slow
def test_chances_are_the_viewers_own_and_a_player_gets_them_only_with_the_odds(own_server):
    def chances(token, query=""):
        return own_server.ask(f"/api/t/{token}/chances{query}")[1]

    def differ_by_viewer(state):
        return len({bots.win_chances(xy.view_for(state, viewer)) for viewer in (0, 1, 2)}) > 1

    state = game(3, until=lambda state: state.ply > 9 and differ_by_viewer(state))
    assert not state.is_over
    without, tokens = [own_server.stage(state, *NAMES, odds=odds) for odds in (False, True)]
    for viewer, token in tokens.items():
        view = xy.view_for(state, viewer)
        assert chances(token) == {"ply": state.ply, "chances": [*bots.win_chances(view)]}
        assert chances(token, "?ply=9")["chances"] == [*bots.win_chances(view, ply=9)]
    assert chances(without[None]) == chances(tokens[None])
    for query in ("", "?ply=0"):
        assert chances(without[0], query)["code"] == "turned_off"
    for query in ("?ply=-1", f"?ply={state.ply + 1}"):
        assert chances(tokens[0], query)["code"] == "bad_value"
    for token in (without[0], tokens[None]):
        assert own_server.ask(f"/api/t/{token}/chart")[1]["code"] == "not_over"


@pytest.mark.slow
def test_spectators_who_ask_for_too_many_chances_can_still_join(timed_server):
    token = people(timed_server)[0][None]
    statuses = {timed_server.ask(f"/api/t/{token}/chances")[0] for _ in range(101)}
    assert statuses == {200, 429}
    with timed_server.join(token) as socket:
        assert until(socket)[-1]["type"] == "view"


@pytest.mark.slow
def test_the_chart_has_the_viewers_chances_at_the_first_deal_and_after_each_trick(own_server):
    state = game(3, rounds=2)
    tokens, states = own_server.stage(state, *NAMES), [*xy.replay(state)]
    # Where no trick is under way, the game has just been dealt or a trick collected.
    between = [each for each in states if each.trick is None]
    assert len(between) == 1 + 12 * len(state.results)
    for viewer in (1, None):
        points = [[*bots.win_chances(xy.view_for(each, viewer))] for each in between]
        turn = chart.turning_point(points, state.winners)
        reply = own_server.ask(f"/api/t/{tokens[viewer]}/chart")[1]
        assert reply == {"chances": points, "turning_point": turn}


@pytest.mark.parametrize(
    ("line", "point"),
    [
        pytest.param([0.3, 0.2, 0.8, 0.9, 1], 2, id="a leap"),
        pytest.param([0.2, 0.9, 0.3, 0.7, 1], 3, id="a leap that was given back"),
        pytest.param([0.1, 0.45, 0.6, 0.48, 1], 4, id="a leap that left the winner behind"),
        pytest.param([0.3, 0.4, 0.1, 1], 3, id="the last trick"),
        pytest.param([0.4, 0.55, 0.6, 1], 1, id="a lead that was confirmed"),
        pytest.param([0.8, 0.7, 0.9, 1], 2, id="a lead from the first deal"),
    ],
)
def test_a_game_turns_at_the_largest_lasting_gain_that_left_the_winner_ahead(line, point):
    assert chart.turning_point([(1 - chance, chance) for chance in line], [1]) == point


def test_a_shared_win_does_not_turn_on_which_winner_is_ahead():
    points = [(0.1, 0.4, 0.5), (0.48, 0.5, 0.02), (0.49, 0.51, 0), (0.5, 0.5, 0)]
    assert chart.turning_point(points, [0, 1]) == 1
