"""An ordinary game can reach each limit that the manual states, and one step more is refused."""

import json
import sys

import pytest

import xylotar as xy
from tests.games import game
from tests.host.test_memory import replies_within
from xylotar import host, saves, wire

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="caps memory")]
GIGABYTE = 10**9


def longest_game(rounds):
    """So many of the longest rounds, and all but the last card of another."""
    state = xy.new_game(xy.Rules(4, rounds=rounds + 1), seed=0)
    while state.ply < (rounds + 1) * 112 - 1:  # Everyone passes until their last chance to peek.
        actions = xy.legal_actions(state)
        state = xy.apply(state, actions[0] if state.can_wait else actions[-1])
    return state


@pytest.fixture
def send():
    """Like `ask`, but with no check against the schema, which is slow for so much."""
    games = host.Host()

    def send(**command):
        reply = json.loads(games.reply(json.dumps(command)))
        return reply["result"] if reply["ok"] else reply["error"]

    return send


def test_200_rounds_are_tracked_in_a_gigabyte_from_a_view_or_a_generated_clients_events():
    state = longest_game(200)
    events = [wire.to_json(event) for event in xy.events_for(state, 0)]
    unset = dict.fromkeys([key for event in events for key in event])
    track = {"type": "track", "rules": {"players": 4, "rounds": 201}, "player": 0}
    last = xy.events_for(xy.apply(state, *xy.legal_actions(state)), 0, since=state.event_count)
    by_events, by_view, longer, hostile = replies_within(
        GIGABYTE,
        track | {"events": [unset | event for event in events]},
        {"type": "track", "view": wire.to_json(xy.view_for(state, 0))},
        track | {"events": [*events, *map(wire.to_json, last)]},
        track | {"events": [{}] * 650_000},
    )
    assert by_events["result"]["ply"] == by_view["result"]["ply"] == state.ply
    assert "limit of 200 rounds" in longer["error"]["message"]
    assert "limit of 1,300,000 keys and values" in hostile["error"]["message"]


def test_a_save_of_10_000_rounds_is_loaded_and_given_back_in_a_gigabyte():
    save = saves.dumps(longest_game(10_000))
    load, get = {"type": "load", "save": save}, {"type": "get_save", "game": 1}
    _, saved = replies_within(GIGABYTE, load, get)
    assert saved["result"]["save"] == save


def test_100_000_events_are_put_into_words_with_names_of_200_characters(send):
    status = send(type="load", save=saves.dumps(longest_game(781)))
    since, names = status["event_count"] - 100_000, [letter * 200 for letter in "abcd"]
    news = {"type": "get_events", "game": 1, "player": None}
    assert len(send(**news, since=since, names=names)["texts"]) == 100_000
    assert send(**news, since=since - 1, names=names)["details"]["place"] == "since"
    assert send(**news, names=[name + "!" for name in names])["details"]["most"] == 200


def test_10_000_games_are_open_at_once(send):
    *opened, refused = [send(type="new_game", rules={"players": 3}) for _ in range(10_001)]
    assert (opened[-1]["game"], refused["code"]) == (10_000, "too_many_games")


def test_a_decision_may_have_10_000_simulations_and_30_seconds(send):
    state = game(3, rounds=1, until=lambda state: state.tricks_left == 1)
    send(type="load", save=saves.dumps(state))
    hint = send(type="get_hint", game=1, player=state.to_act, simulations=10_000, seconds=30)
    assert len(hint["estimates"]) == len(xy.legal_actions(state))


def test_500_decisions_are_reviewed_in_one_line(send):
    send(type="load", save=saves.dumps(game(3, rounds=40)))
    review = {"type": "get_review", "game": 1, "player": 0, "simulations": 1}
    until = send(**review)["details"]["most"]
    assert len(send(**review, until=until)["decisions"]) == 500
