"""The manual's server, used as a client would use it."""

import json
import random
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

import xylotar as xy
from tests.clients.recipes import shell
from tests.games import ROOT, steady
from tests.manual import blocks
from xylotar import bots, wire

QUICK = {"policy_bot": bots.random_bot, "SearchBot": lambda: bots.SearchBot(simulations=1)}


@pytest.fixture
def server():
    """The page's names, with a client, quick bots, and a clock that stands at `now`."""
    names = {"__name__": "builtins"}
    for _, code in blocks(ROOT / "docs" / "embedding.md"):
        exec(code, names)
    server = SimpleNamespace(**names, now=0, client=TestClient(names["app"]))
    names["time"] = SimpleNamespace(time=lambda: server.now)
    names["bots"] = SimpleNamespace(**vars(bots) | QUICK)
    return server


def start(server, state=None, bots=0):
    """Each person's header in a new game, or in this one."""
    new = {"rules": {"players": 3, "rounds": 1}, "bots": bots}
    keys = server.client.post("/games", json=new).json()
    if state:
        server.store(server.seats[keys[0]][0], server.Game(state, 3600, []))
    return [{"X-Key": key} for key in keys]


def look(server, seat):
    return server.client.get("/seat", headers=seat).json()


def send(server, seat, action, ply, **more):
    move = {"action": wire.to_json(action), "ply": ply, **more}
    return server.client.post("/seat", headers=seat, json=move)


def test_bad_requests_are_refused_and_a_double_click_plays_once(server):
    seats = start(server)
    assert server.client.get("/seat", headers={"X-Key": "guess"}).status_code == 404
    for players, rounds, count in (6, 1, 0), (3, 11, 0), (3, 1, -1), (3, 1, 3):
        new = {"rules": {"players": players, "rounds": rounds}, "bots": count}
        assert server.client.post("/games", json=new).status_code == 422
    assert send(server, seats[0], xy.Play(5), False).json()["detail"][0]["loc"] == ["body", "ply"]
    assert send(server, seats[0], xy.Play(5), 0, passforme=True).status_code == 422
    assert send(server, seats[1], xy.Play(5), 0).json()["code"] == "not_your_turn"
    assert [send(server, seats[0], xy.Play(5), 0).status_code for _ in range(2)] == [200, 409]
    assert look(server, seats[1])["view"]["history"] == ["play 5"]


@pytest.mark.parametrize("kind", ["application/json", "text/plain"])
def test_a_body_that_cannot_be_echoed_gets_a_422(server, kind):
    (seat,) = start(server, bots=2)
    action = b'"action": {"type": "play", "slot": 5}'
    for body in [
        b'{%s, "ply": NaN}' % action,
        b'{%s, "ply": 1e999}' % action,
        b'{%s, "ply": "\\ud800"}' % action,
        b'{%s, "ply": 0, "\\ud800": 1}' % action,
        b'{"action": {"type": "\\ud800"}, "ply": 0}',
        b'{%s, "ply": "\xff"}' % action,
        b"[" * 100_000,
    ]:
        reply = server.client.post("/seat", headers=seat | {"Content-Type": kind}, content=body)
        assert (reply.status_code, reply.json()["detail"][0]["loc"][0]) == (422, "body"), body[:60]


def test_no_address_holds_a_key_and_a_refusal_has_its_schema(server):
    paths = server.app.openapi()["paths"]
    assert [path for path in paths if "{" in path] == []
    refusal = paths["/seat"]["post"]["responses"]["409"]["content"]["application/json"]["schema"]
    assert refusal["$ref"] == "#/components/schemas/Refusal"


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
    view = look(server, seats[1])["view"]
    assert (view["ply"], view["to_act"]) == (3, 1)
    server.now = 7200  # So the refused request did store the new deadline.
    assert look(server, seats[1])["view"]["to_act"] == 2


def test_bots_play_their_seats_and_that_of_whoever_resigns(server):
    stays, leaves = start(server, bots=1)
    assert server.client.delete("/seat", headers=leaves).json()["bot_players"] == [2, 1]
    while choices := (update := look(server, stays))["prompt"]["choices"]:
        action = wire.action_from_json(random.Random(0).choice(choices)["action"])
        assert send(server, stays, action, update["view"]["ply"]).status_code == 200
    assert update["view"]["is_over"]
    assert server.client.delete("/seat", headers=stays).json() == update


def test_a_hint_is_for_the_player_to_act(server):
    first, second, _ = start(server)
    assert "slot" in server.client.get("/seat/hint", headers=first).json()
    assert server.client.get("/seat/hint", headers=second).json()["code"] == "not_your_turn"


@pytest.mark.peer
def test_a_generated_python_client_plays_a_move(server, tmp_path, monkeypatch):
    (tmp_path / "api.json").write_text(json.dumps(server.app.openapi()))
    options = "--path api.json --meta none --output-path generated --fail-on-warning"
    shell(f"openapi-python-client generate {options}", tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    from generated import Client, models
    from generated.api.default import act_seat_post, create_games_post, look_seat_get

    client = Client("http://testserver").set_httpx_client(server.client)
    new = models.NewGame(rules=models.Setup(players=3), bots=2)
    (key,) = create_games_post.sync(client=client, body=new)
    update = look_seat_get.sync(client=client, x_key=key)
    move = models.Move(action=update.prompt.choices[0].action, ply=update.view.ply)
    assert act_seat_post.sync(client=client, x_key=key, body=move).view.history == ["play 1"]
    assert act_seat_post.sync(client=client, x_key=key, body=move).code == "stale_ply"
