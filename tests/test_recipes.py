"""The manual's server, used as a client would use it."""

import json
import random
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

import xylotar as xy
from tests.games import ROOT, game, steady
from tests.manual import blocks
from xylotar import bots, wire


@pytest.fixture
def server():
    """The page's names, with a client, a quick bot, and a clock that stands at `now`."""
    names = {"__name__": "builtins"}
    for _, code in blocks(ROOT / "docs" / "embedding.md"):
        exec(code, names)
    server = SimpleNamespace(**names, now=0, client=TestClient(names["app"]))
    names["time"] = SimpleNamespace(time=lambda: server.now)
    names["bots"] = SimpleNamespace(policy_bot=bots.random_bot)
    return server


def start(server, state=None, resigned=()):
    """Each player's address in a new game, or in this one."""
    keys = server.client.post("/games", json={"players": 3, "rounds": 1}).json()
    if state:
        server.store(server.seats[keys[0]][0], server.Game(state, 3600, [*resigned]))
    return [f"/seats/{key}" for key in keys]


def send(server, seat, action, ply, **more):
    return server.client.post(seat, json={"action": wire.to_json(action), "ply": ply, **more})


def test_bad_requests_are_refused_and_a_double_click_plays_once(server):
    seats = start(server)
    assert server.client.get("/seats/guess").status_code == 404
    for rules in ({"players": 6}, {"players": 3, "rounds": 11}):
        refusal = server.client.post("/games", json=rules)
        assert (refusal.status_code, refusal.json()["detail"][0]["loc"][-1]) == (422, [*rules][-1])
    assert send(server, seats[0], xy.Play(5), False).status_code == 422
    assert send(server, seats[0], xy.Play(5), 0, passforme=True).status_code == 422
    assert send(server, seats[1], xy.Play(5), 0).json()["code"] == "not_your_turn"
    assert [send(server, seats[0], xy.Play(5), 0).status_code for _ in range(2)] == [200, 409]
    assert server.client.get(seats[1]).json()["view"]["history"] == ["play 5"]


def test_a_card_and_its_pass_take_one_request_except_at_the_last_chance(server):
    view = send(server, start(server)[0], xy.Play(5), 0, pass_for_me=True).json()["view"]
    assert view["history"] == ["play 5", "pass"]
    late = steady(xy.new_game(3, seed=0), until=lambda state: len(state.tricks) == 10)
    seat, card = start(server, late)[late.to_act], xy.legal_actions(late)[0]
    view = send(server, seat, card, late.ply, pass_for_me=True).json()["view"]
    assert [action["type"] for action in view["legal_actions"]] == ["pass", "peek"]


def test_the_timer_covers_a_whole_turn_and_then_starts_afresh(server):
    seats = start(server)
    server.now = 3599
    send(server, seats[0], xy.Play(5), 0)
    assert send(server, seats[0], xy.Peek(0, 1), 1).status_code == 200
    server.now = 3600
    assert send(server, seats[0], xy.Bid(0), 2).json()["code"] == "stale_ply"
    server.now = 7199
    view = server.client.get(seats[1]).json()["view"]
    assert (view["ply"], view["to_act"]) == (3, 1)
    server.now = 7200  # So the refused request did store the new deadline.
    assert server.client.get(seats[1]).json()["view"]["to_act"] == 2


def test_a_bot_finishes_for_those_who_resign(server):
    seats = start(server)
    update = [server.client.delete(seat).json() for seat in seats[:2]][-1]
    while actions := (update := server.client.get(seats[2]).json())["view"]["legal_actions"]:
        action = wire.action_from_json(random.Random(0).choice(actions))
        assert send(server, seats[2], action, update["view"]["ply"]).status_code == 200
    assert (update["view"]["is_over"], update["winners"]) == (True, [2])
    assert update["resigned"] == [0, 1]


def test_a_winner_who_resigned_is_passed_over_unless_the_game_had_ended(server):
    end = game(3, rounds=1)
    third, second, first = sorted(range(3), key=end.scores.__getitem__)
    assert end.scores[third] < end.scores[second] < end.scores[first]
    assert server.client.get(start(server, end, [first])[0]).json()["winners"] == [second]
    assert server.client.delete(start(server, end)[first]).json()["winners"] == [first]


def test_a_refusal_keeps_its_code_and_details_as_json(server):
    key, move = server.create(xy.Rules(3))[0], {"action": {"type": "play", "slot": 0}, "ply": 0}
    refusal = json.loads(json.dumps(server.act_in_worker(key, move)))
    assert (refusal["code"], refusal["details"]["slot"]) == ("cannot_lead_highest", 0)
