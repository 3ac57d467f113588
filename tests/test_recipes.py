"""The manual's server, used as a client would use it."""

import json
from itertools import pairwise
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

import xylotar as xy
from tests.clients.recipes import shell
from tests.games import ROOT, game, steady
from tests.manual import blocks
from xylotar import bots, saves, wire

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
    players = state.rules.players if state else 3
    rules = {"players": players, "rounds": 1, "two_player": "house" if players == 2 else None}
    new = {"rules": rules, "bots": bots}
    keys = server.client.post("/games", json=new).json()
    if state:
        bot_players = [*range(len(keys), players)]
        server.store(server.seats[keys[0]][0], server.Game(state, 3600, bot_players))
    return [{"X-Key": key} for key in keys]


def look(server, seat):
    return server.client.get("/seat", headers=seat).json()


def send(server, seat, action, ply, **more):
    move = {"action": wire.to_json(action), "ply": ply, **more}
    return server.client.post("/seat", headers=seat, json=move)


def set_away(server, seat, away):
    return server.client.put("/seat", headers=seat, params={"away": away}).json()


def move(server, seat):
    """The update after this player's first choice."""
    view = look(server, seat)["view"]
    action = wire.action_from_json(view["legal_actions"][0])
    return send(server, seat, action, view["ply"], revision=view["revision"]).json()


def finish_turn(server, seat):
    """The update after a card, and any pass."""
    update = move(server, seat)
    return move(server, seat) if update["view"]["phase"] == "may_bid" else update


def timing(update):
    return update["view"]["to_act"], update["bot_players"], update["due"]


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
    assert all("404" in call["responses"] for path in paths.values() for call in path.values())


def test_a_card_and_its_pass_take_one_request_except_at_the_last_chance(server):
    view = send(server, start(server)[0], xy.Play(5), 0, pass_for_me=True).json()["view"]
    assert view["history"] == ["play 5", "pass"]
    late = steady(xy.new_game(3, seed=0), until=lambda state: len(state.tricks) == 10)
    seat, card = start(server, late)[late.to_act], xy.legal_actions(late)[0]
    view = send(server, seat, card, late.ply, pass_for_me=True).json()["view"]
    assert [action["type"] for action in view["legal_actions"]] == ["pass", "peek"]


def test_one_wait_covers_a_card_its_peek_and_its_bid(server):
    seats = start(server)
    server.now = 3599
    send(server, seats[0], xy.Play(5), 0)
    assert timing(send(server, seats[0], xy.Peek(0, 1), 1).json()) == (0, [], 3600)
    server.now = 3600
    assert send(server, seats[0], xy.Bid(0), 2).json()["code"] == "stale_ply"
    server.now = 7199  # The refused request did store the next player's time.
    assert timing(look(server, seats[1])) == (1, [0], 7200)


@pytest.mark.slow
def test_whoever_is_late_costs_one_wait_and_is_told(server):
    late, *others = start(server)
    server.now = 3600
    update = look(server, late)
    while not update["view"]["is_over"]:
        assert timing(update)[1:] == ([0], 7200)
        update = move(server, others[update["view"]["to_act"] - 1])
    assert set_away(server, others[0], True)["bot_players"] == [0]  # The game is over.


def test_a_late_player_takes_the_seat_back_and_has_a_whole_wait_again(server):
    late, second, third = start(server, xy.new_game(3, seed=1))
    server.now = 3600
    assert timing(look(server, late)) == (1, [0], 7200)
    server.now = 4000
    assert timing(set_away(server, late, False)) == (1, [], 7200)
    while (player := look(server, late)["view"]["to_act"]) != 0:
        move(server, [second, third][player - 1])
    assert timing(look(server, late)) == (0, [], 7600)


def test_a_bot_plays_for_whoever_is_away_and_no_other_clock_restarts(server):
    first, second, _ = start(server)
    server.now = 10
    for away, bot_players in (True, [1]), (True, [1]), (False, []), (False, []):
        assert timing(set_away(server, second, away)) == (0, bot_players, 3600)
    assert timing(set_away(server, first, True)) == (1, [0], 3610)


def test_nobody_plays_for_the_last_person(server):
    (alone,) = start(server, bots=2)
    server.now = 10**6
    for update in look(server, alone), set_away(server, alone, True):
        assert (update["view"]["ply"], update["bot_players"]) == (0, [1, 2])


def test_the_last_person_is_not_waited_for_again_when_another_returns(server):
    seats = start(server)
    for hour, player, bot_players, due in (9, 1, [0], 10), (10, 2, [0, 1], 11), (99, 2, [0, 1], 11):
        server.now = hour * 3600
        assert timing(look(server, seats[0])) == (player, bot_players, due * 3600)
    assert timing(set_away(server, seats[0], False)) == (2, [1], 11 * 3600)
    assert timing(look(server, seats[0])) == (0, [1, 2], 100 * 3600)


def test_a_players_time_covers_their_ghost(server):
    first, _ = start(server, game(2, until=lambda state: True))
    server.now = 10
    assert timing(finish_turn(server, first)) == (0, [], 3600)
    assert timing(finish_turn(server, first)) == (1, [], 3610)


def test_a_players_time_covers_the_lead_after_a_trick_that_they_ended_and_won(server):
    states = list(xy.replay(steady(xy.new_game(3, seed=1), lambda state: state.tricks_left == 1)))
    state = next(
        before
        for before, after in pairwise(states)
        if len(after.tricks) > len(before.tricks) and after.to_act == before.to_act
    )
    seat, action = start(server, state)[state.to_act], states[state.ply + 1].history[-1]
    server.now = 10
    assert timing(send(server, seat, action, state.ply).json()) == (state.to_act, [], 3600)
    assert timing(finish_turn(server, seat))[2] == 3610


def test_a_players_time_starts_afresh_once_bots_have_acted(server):
    (alone,) = start(server, bots=2)
    server.now = 10
    assert timing(finish_turn(server, alone)) == (0, [1, 2], 3610)


def test_a_stored_game_is_played_or_says_why_not(server):
    def frozen(name):
        return saves.loads((ROOT / f"tests/frozen/save-{name}.json").read_bytes())

    undone, sorting = frozen("3-undone"), frozen("3-sorting")
    assert move(server, start(server, undone)[undone.to_act])["view"]["ply"] == undone.ply + 1
    assert look(server, start(server, frozen("1-finished"))[0])["view"]["is_over"]
    assert look(server, start(server, sorting)[0])["code"] == "still_sorting"
    assert xy.hands_to_sort(sorting, 0) == {}  # Only the bots have rows to sort.
    assert look(server, start(server, sorting, bots=2)[0])["view"]["to_act"] == 0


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
    client.raise_on_unexpected_status = True
    assert look_seat_get.sync(client=client, x_key="guess")["detail"] == "Not Found"
