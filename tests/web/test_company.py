"""Presence, stand-ins and rematches."""

import json

import pytest

from examples.web_table.limits import LONG_WAIT
from tests.games import game
from tests.web.server import move, people, presence, until

pytestmark = pytest.mark.slow  # These tests start a server.
EXTRAS = "?extras=1"


def test_presence_goes_only_to_those_who_ask(server):
    tokens, view = people(server)
    leader = view["player"]
    with server.join(tokens[None], EXTRAS) as watcher, server.join(tokens[None]) as plain:
        until(plain)
        with server.join(tokens[leader]) as player:
            assert presence(watcher, lambda p: p["spectators"] == 2 and p["present"] == [leader])
            move(player, view)
            assert [frame["type"] for frame in until(plain)] == ["played", "view"]
        assert presence(watcher, lambda p: p["present"] == [])


def test_a_bot_plays_for_an_absent_person_until_they_return(server):
    tokens, view = people(server)
    absent, other = view["player"], (view["player"] + 1) % 3
    with server.join(tokens[other], EXTRAS) as friend:
        presence(friend, lambda p: p["present"] == [other])
        assert server.ask(f"/api/t/{tokens[other]}/stand-in?player={absent}", {})[0] == 200
        assert presence(friend)["stand_ins"] == [absent]
        assert until(friend, lambda view: view["to_act"] == other)[-1]["ply"] >= 2
        with server.join(tokens[absent]):
            assert presence(friend, lambda p: absent in p["present"])["stand_ins"] == []


def test_only_a_player_seats_a_bot_and_only_for_a_person_who_is_away(server):
    tokens = server.create("Ann", "Bo", "easy", "Di")
    with server.join(tokens[1]) as bo:
        until(bo)
        for asker, player, code in [
            (0, 1, "not_absent"), (0, 2, "not_absent"), (0, 9, "not_absent"),
            (0, "x", "bad_value"), (None, 3, "not_a_player"),
        ]:  # fmt: skip
            reply = server.ask(f"/api/t/{tokens[asker]}/stand-in?player={player}", {})
            assert reply[1]["code"] == code


def test_a_connected_person_gets_a_stand_in_only_once_their_own_turn_has_lasted_long(timed_server):
    def stand_in(player):
        return server.ask(f"/api/t/{tokens[friend]}/stand-in?player={player}", {})[1]

    server = timed_server
    tokens, view = people(server)
    idle, friend = view["player"], (view["player"] + 1) % 3
    with server.join(tokens[idle]) as tab, server.join(tokens[friend]) as other:
        until(tab), until(other)
        server.pass_time(LONG_WAIT - 1)
        move(tab, view)
        until(tab)
        server.pass_time(LONG_WAIT - 1)
        assert stand_in(idle)["code"] == "not_absent"
        server.pass_time(1)
        assert stand_in(friend)["code"] == "not_absent"
        assert stand_in(idle)["stand_ins"] == [idle]


def test_whoever_takes_a_seat_back_is_told_so_once(server):
    tokens, view = people(server)
    absent, friend = (view["player"] + 1) % 3, view["player"]
    server.ask(f"/api/t/{tokens[friend]}/stand-in?player={absent}", {})
    with server.join(tokens[absent], EXTRAS) as owner:
        first = presence(owner)
        assert (first["seat_returned"], first["stand_ins"]) == (True, [])
        with server.join(tokens[None], EXTRAS) as watcher:
            assert "seat_returned" not in presence(watcher) | presence(owner)


def test_a_rematch_waits_for_the_end(server):
    assert (
        server.ask(f"/api/t/{server.create('Ann', 'Bo')[0]}/rematch", {})[1]["code"] == "not_over"
    )


def test_there_is_one_rematch_and_each_viewer_learns_only_their_own_link_to_it(own_server):
    server = own_server
    tokens = server.stage(game(3), "Ann", "Bo", "hard", hints=True)
    assert server.ask(f"/api/t/{tokens[None]}/rematch", {})[1]["code"] == "not_a_player"
    with server.join(tokens[1], EXTRAS) as bo, server.join(tokens[None], EXTRAS) as watcher:
        new = {0: server.ask(f"/api/t/{tokens[0]}/rematch", {})[1]["token"]}
        for viewer, socket in ((1, bo), (None, watcher)):
            new[viewer] = presence(socket, lambda p: p["rematch"])["rematch"]
    server.kill()
    server.start()
    assert server.ask(f"/api/t/{tokens[1]}/rematch", {})[1] == {"token": new[1]}
    old = server.ask(f"/api/t/{tokens[0]}")[1]
    for viewer, token in new.items():
        assert server.ask(f"/api/t/{tokens[viewer]}")[1]["rematch"] == token
        about = server.ask(f"/api/t/{token}")[1]
        assert (about["player"], about["winners"]) == (viewer, [])
        assert (about["players"], about["hints"]) == (old["players"], True)
    server.kill()
    assert len(server.stored_games()) == 2


def test_a_visitor_who_is_silent_for_12_seconds_is_away_but_a_plain_client_stays(timed_server):
    server = timed_server
    tokens = server.create("Ann", "Bo", "Cy")
    with (
        server.join(tokens[0], EXTRAS) as silent,
        server.join(tokens[1]) as plain,
        server.join(tokens[2], EXTRAS) as cy,
    ):
        for socket in (silent, plain):
            until(socket)
        presence(cy, lambda p: p["present"] == [0, 1, 2])
        until(cy)
        for _ in range(2):
            server.pass_time(4)
            assert json.loads(cy.recv(timeout=30)) == {"type": "ping"}
            cy.send('{"type": "pong"}')
        server.pass_time(4)
        assert presence(cy)["present"] == [1, 2]
        with pytest.raises(TimeoutError):
            plain.recv(timeout=0)
