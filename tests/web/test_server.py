import asyncio
import re
import socket as tcp
from contextlib import ExitStack, suppress
from datetime import UTC, datetime

import pytest
from websockets.exceptions import ConnectionClosed

from examples.web_table import limits, pages
from tests.games import ROOT
from tests.web.frames import assert_lawful
from tests.web.server import Server, move, my_turn, people, until

pytestmark = pytest.mark.slow  # These tests start a server.

ANN = {"name": "Ann"}
THREE = [ANN, {"name": "Bo"}, {"name": "Cy"}]


def test_a_whole_game_tells_each_viewer_only_their_own_messages(own_server, players):
    tokens = own_server.create(
        "Ann", *["normal", "skilled", "easy", "easy"][: players - 1], rounds=1
    )
    with own_server.join(tokens[0], "?since=0") as ann, own_server.join(tokens[None]) as spectator:
        frames = until(ann, my_turn)
        while not frames[-1]["is_over"]:
            move(ann, frames[-1], -1)
            frames += until(ann, my_turn)
        watched = until(spectator, my_turn)
    names = [player["name"] for player in own_server.ask(f"/api/t/{tokens[0]}")[1]["players"]]
    own_server.kill()
    (state,) = own_server.stored_games()
    assert [frame["index"] for frame in frames if "index" in frame] == [*range(state.event_count)]
    assert_lawful(frames, state, 0, names)
    assert_lawful(watched, state, None, names)


def test_after_a_kill_no_acknowledged_move_is_lost_and_bots_go_on(tmp_path):
    with Server(tmp_path / "tables.sqlite", pace=0.2) as server:
        tokens = server.create("Ann", "hard", "normal")
        with server.join(tokens[0]) as ann:
            last = until(ann, my_turn)[-1]
            while last["to_act"] == 0:
                move(ann, last)
                last = until(ann)[-1]
            server.kill()
        assert server.stored_games()[0].ply >= last["ply"]
        server.start()
        with server.join(tokens[0], f"?since={last['event_count']}") as ann:
            frames = until(ann, my_turn)
        server.kill()
    assert next(frame["index"] for frame in frames if "index" in frame) == last["event_count"]
    assert_lawful([last, *frames], server.stored_games()[0], 0, ["Ann", "hard 1", "normal 2"])


def test_two_tabs_and_a_double_click_play_once(server):
    tokens, view = people(server)
    with server.join(tokens[view["player"]]) as one, server.join(tokens[view["player"]]) as two:
        for tab in (one, two, one):
            move(tab, view)
        for tab in (one, two):
            tab.send("{}")
        replies = [
            m for tab in (one, two) for m in until(tab, lambda m: m.get("code") == "bad_value")
        ]
    assert [reply.get("code") for reply in replies].count("stale_ply") == 2
    with server.join(tokens[None]) as spectator:
        assert until(spectator)[-1]["ply"] == 1


@pytest.mark.parametrize(
    ("message", "code"),
    [("", "bad_json"), (b"\xff", "bad_json"), ("[" * 900, "too_deep"), (" " * 1001, "too_large"),
     ('{"action": {"type": "play", "slot": true}, "ply": 0}', "bad_value"),
     ('{"action": {"type": "play", "slot": 1}, "ply": 0, "player": 1}', "bad_value"),
     ('{"action": {"type": "play", "slot": 0}, "ply": 0}', "cannot_lead_highest")],
    ids=lambda value: str(value)[:20],
)  # fmt: skip
def test_a_bad_message_is_refused_and_the_game_goes_on(server, message, code):
    tokens, view = people(server)
    with server.join(tokens[view["player"]]) as player:
        until(player)
        player.send(message)
        assert until(player)[-1]["code"] == code
        move(player, view)
        assert until(player)[-1]["ply"] == 1


def test_a_link_moves_only_its_own_player(server):
    tokens, view = people(server)
    for viewer in tokens.keys() - {view["player"]}:
        with server.join(tokens[viewer]) as other:
            until(other)
            move(other, view)
            assert until(other)[-1]["code"] == "not_your_turn"


def test_a_huge_frame_or_a_flood_closes_only_that_socket(timed_server):
    server = timed_server
    tokens, view = people(server)
    with server.join(tokens[None]) as huge, server.join(tokens[None]) as flood:
        for _ in range(150):
            with suppress(ConnectionClosed):
                flood.send("{}")
        assert until(flood, lambda message: message.get("code") == "too_frequent")
        until(huge)
        huge.send("x" * (limits.LARGEST_FRAME + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            until(huge)
    with server.join(tokens[view["player"]]) as player:
        assert until(player)[-1] == view


def test_a_wrong_link_or_count_of_events_is_refused(server):
    status, error = server.ask("/api/t/nonsense")
    assert (status, error["code"]) == (404, "no_such_link")
    tokens = server.create("Ann", "Bo")
    assert all(len(token) >= 22 for token in tokens.values())
    for token, query, code in (
        ("nonsense", "", "no_such_link"),
        (tokens[0], "?since=-1", "bad_value"),
    ):
        with server.join(token, query) as socket:
            assert until(socket)[-1]["code"] == code
    with server.join(tokens[0], "?since=99") as ahead:
        assert [message["type"] for message in until(ahead)] == ["presence", "prompt", "view"]


def test_a_link_has_a_limit_of_sockets_and_of_requests(timed_server):
    server = timed_server
    token = server.create("Ann", "Bo")[None]
    with ExitStack() as stack:
        count = limits.MOST_SOCKETS + 1
        firsts = [until(stack.enter_context(server.join(token)))[0] for _ in range(count)]
    assert [first.get("code") for first in firsts] == [None] * (count - 1) + ["too_many_sockets"]
    assert any(server.ask(f"/api/t/{token}")[0] == 429 for _ in range(300))


def test_a_visitor_who_reads_nothing_holds_nobody_up(server):
    tokens = server.create("easy", "easy", "easy", "easy", rounds=10)
    with tcp.socket() as stalled:
        stalled.setsockopt(tcp.SOL_SOCKET, tcp.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", server.port))
        stalled.sendall(
            f"GET /api/t/{tokens[None]}/socket HTTP/1.1\r\nHost: localhost\r\n"
            f"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        assert b" 101 " in stalled.recv(20)
        with server.join(tokens[None]) as spectator:
            assert until(spectator, my_turn)[-1]["is_over"]


@pytest.mark.parametrize(
    ("body", "words"),
    [(b"{", "cut short"), ([], "must be an object"), ({"players": [ANN]}, "2, 3, 4 or 5"),
     ({"players": [ANN, {"name": " ann"}]}, "same name"),
     ({"players": THREE, "seed": 1}, "no keys"),
     ({"players": THREE, "rounds": 11}, "1 to 10"), ({"players": THREE, "rounds": True}, "integer"),
     ({"players": [ANN, {"name": "\u202eB"}]}, "printable"), ({"players": [ANN, {}]}, "a name"),
     ({"players": [ANN, {"name": "\ud800"}]}, "printable"), (b" " * 4001, "Too Large"),
     ({"players": [ANN, {"name": "Bo", "bot": []}]}, "easy, normal, skilled, hard"),
     ({"players": [{"name": "Zo\u00e9"}, {"name": "Zoe\u0301"}]}, "same name"),
     ({"players": [ANN, {"name": "A\u200dnn"}]}, "same name"),
     ({"players": [ANN, {"name": "\u200d"}]}, "printable"),
     ({"players": THREE, "bid_bonus": 101}, "bad_bonus"),
     ({"players": THREE, "lead_ban": 0}, "true or false")],
    ids=lambda value: ascii(value)[-20:],
)  # fmt: skip
def test_a_bad_table_says_why(server, body, words):
    status, error = server.ask("/api/tables", body)
    assert status in (400, 413)
    assert words in str(error)


def test_another_sites_form_cannot_create_a_table(server):
    assert server.ask("/api/tables", {"players": THREE}, "text/plain")[0] == 400


def test_a_name_may_have_a_recent_emoji_or_a_joiner(server):
    names = ["Ann \U0001fa77", "\U0001f469\u200d\U0001f680", "Zoe\u0301"]
    assert server.ask(f"/api/t/{server.create(*names)[0]}")[1]["seats"] == names


def test_house_rules_reach_the_game(server):
    _, view = people(server, bid_bonus=10, lead_ban=False)
    assert view["rules"]["bid_bonus"] == 10
    assert {"type": "play", "slot": 0} in view["legal_actions"]


def test_a_table_says_how_it_stands(server):
    before = datetime.now(UTC).replace(microsecond=0)
    tokens, view = people(server, rounds=2)
    about = server.ask(f"/api/t/{tokens[1]}")[1]
    assert (about["player"], about["round_number"], about["rounds"]) == (1, 1, 2)
    assert (about["to_act"], about["scores"], about["winners"]) == (view["player"], [0] * 3, [])
    assert before <= datetime.fromisoformat(about["updated"]) <= datetime.now(UTC)


def test_the_pages_types_do_not_depend_on_the_system(monkeypatch):
    monkeypatch.setattr("starlette.responses.guess_type", lambda _: ("text/plain", None))
    files, scope = pages.Files(directory=pages.STATIC), {"method": "GET", "headers": []}
    kinds = {"table.js": "text/javascript", "page.css": "text/css", "icon.svg": "image/svg+xml"}
    for name, kind in kinds.items():
        assert asyncio.run(files.get_response(name, scope)).headers["content-type"].startswith(kind)
    for page in (pages.lobby, pages.table):
        assert asyncio.run(page(None)).headers["content-type"].startswith("text/html")


def test_the_examples_use_public_names_alone():
    for path in (ROOT / "examples").glob("**/*.py"):
        # A named tuple's `_replace` is public.
        private = r"(?<!self)(?<!os)\._(?!replace\b)[a-z]\w*|from xylotar.* import .*\b_"
        assert re.findall(private, path.read_text("utf-8")) == [], path
