"""Presence, stand-ins and rematches."""

import re

import pytest

import xylotar as xy
from examples.web_table.limits import LONG_WAIT
from tests.games import game
from tests.web.server import move, people, presence, receive, until
from xylotar import render

pytestmark = pytest.mark.slow  # These tests start a server.


def test_a_visitor_is_told_who_comes_and_goes(server):
    tokens = server.create("Ann", "Bo", "Cy")
    with server.join(tokens[None]) as watcher, server.join(tokens[None]):
        with server.join(tokens[1]):
            assert presence(watcher, lambda p: p["spectators"] == 2 and p["present"] == [1])
        assert presence(watcher, lambda p: p["present"] == [])


def test_a_bot_plays_for_an_absent_person_until_they_return(server):
    tokens, view = people(server)
    absent, other = view["player"], (view["player"] + 1) % 3
    with server.join(tokens[other]) as friend:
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

    def linger(seconds):
        """Time passes, but neither tab is silent for long enough to count as gone."""
        for start in range(0, seconds, 10):
            server.pass_time(min(10, seconds - start))
            for socket in (tab, other):
                socket.send("{}")
                until(socket, lambda message: message["type"] == "error")

    server = timed_server
    tokens, view = people(server)
    idle, friend = view["player"], (view["player"] + 1) % 3
    with server.join(tokens[idle]) as tab, server.join(tokens[friend]) as other:
        until(tab), until(other)
        linger(LONG_WAIT - 1)
        move(tab, view)
        until(tab)
        linger(LONG_WAIT - 1)
        assert stand_in(idle)["code"] == "not_absent"
        server.pass_time(1)
        assert stand_in(friend)["code"] == "not_absent"
        assert stand_in(idle)["stand_ins"] == [idle]


def test_whoever_takes_a_seat_back_is_told_so_once(server):
    tokens, view = people(server)
    absent, friend = (view["player"] + 1) % 3, view["player"]
    server.ask(f"/api/t/{tokens[friend]}/stand-in?player={absent}", {})
    with server.join(tokens[absent]) as owner:
        first = presence(owner)
        assert (first["seat_returned"], first["stand_ins"]) == (True, [])
        with server.join(tokens[None]) as watcher:
            assert "seat_returned" not in presence(watcher) | presence(owner)


def test_an_unattended_socket_leaves_the_stand_in_seated(server):
    tokens, view = people(server)
    absent, friend = (view["player"] + 1) % 3, view["player"]
    server.ask(f"/api/t/{tokens[friend]}/stand-in?player={absent}", {})
    with server.join(tokens[absent], "?unattended") as tab:
        first = presence(tab)
    assert (first["stand_ins"], "seat_returned" in first) == ([absent], False)


def test_a_stand_ins_moves_are_marked_and_never_reviewed(own_server):
    state = game(3)
    tokens = own_server.stage(state, "Ann", "Bo", "Cy", stand_in_plies=[0])
    leader = tokens[xy.rewind(state, 0).to_act]
    with own_server.join(leader, "?since=0") as socket:
        marked = [frame for frame in until(socket) if "by_stand_in" in frame]
    assert [(frame["type"], frame["ply"]) for frame in marked] == [("played", 1)]
    first, second = [own_server.ask(f"/api/t/{leader}/review?ply={ply}")[1] for ply in (0, 1)]
    assert (first["decision"], second["decision"]["ply"]) == (None, 1)


def test_the_record_says_under_each_trick_what_a_stand_in_did(own_server):
    state = game(
        3, until=lambda state: state.round_number == 2 and len(state.tricks) == 2 and state.trick
    )
    names, view = ["Ann", "Bo", "1. Cy"], xy.view_for(state, 1)
    plays = [event for event in xy.events_for(state, 1) if isinstance(event, xy.Played)]
    chosen = {0: plays[:2], 11: [plays[35]], 14: [plays[-1]]}  # by trick, from 0
    plies = [play.ply - 1 for some in chosen.values() for play in some]
    tokens = own_server.stage(state, *names, stand_in_plies=plies)
    lines = own_server.ask(f"/api/t/{tokens[1]}/record")[1].splitlines()
    assert [line for line in lines if "stand-in" not in line] == render.record(
        view, names
    ).splitlines()
    tricks = [number for number, line in enumerate(lines) if re.match(r"[ 1]\d\. ", line)]
    assert sum("stand-in" in line for line in lines) == len(chosen)
    for trick, some in chosen.items():
        words = " ".join(render.describe(play, state.rules, names) for play in some)
        assert lines[tricks[trick] + 1] == f"    * A stand-in chose this: {words}"


def test_a_rematch_waits_for_the_end(server):
    assert (
        server.ask(f"/api/t/{server.create('Ann', 'Bo')[0]}/rematch", {})[1]["code"] == "not_over"
    )


def test_there_is_one_rematch_and_each_viewer_learns_only_their_own_link_to_it(own_server):
    server = own_server
    tokens = server.stage(game(3), "Ann", "Bo", "hard", hints=True)
    assert server.ask(f"/api/t/{tokens[None]}/rematch", {})[1]["code"] == "not_a_player"
    with server.join(tokens[1]) as bo, server.join(tokens[None]) as watcher:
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


def test_a_visitor_who_is_silent_for_12_seconds_is_away(timed_server):
    server = timed_server
    tokens = server.create("Ann", "Bo", "Cy")
    with server.join(tokens[0]) as silent:
        until(silent)
        with server.join(tokens[2]) as cy:
            assert presence(cy)["present"] == [0, 2]
            until(cy)
            for _ in range(2):
                server.pass_time(4)
                assert receive(cy) == {"type": "ping"}
            server.pass_time(4)
            assert presence(cy)["present"] == [2]
