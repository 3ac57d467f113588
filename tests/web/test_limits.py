"""A crowded server, on loopback and with at most 1,024 open files."""

import json
import os
import resource
import socket as tcp
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

import xylotar as xy
from examples.web_table import limits
from tests.web.server import Server, move, my_turn, people, until

TWO = {"players": [{"name": "Ann"}, {"name": "Bo"}]}


@pytest.fixture
def server(tmp_path):
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(before[0], 2048), before[1]))  # for our ends
    with Server(tmp_path / "tables.sqlite", files=1024) as server:
        yield server
    resource.setrlimit(resource.RLIMIT_NOFILE, before)


def connect(server):
    return tcp.create_connection(("127.0.0.1", server.port), timeout=15)


def wait_until_closed(connection):
    with suppress(ConnectionResetError):
        while connection.recv(65536):
            pass


@pytest.mark.slow
def test_idle_connections_are_closed_and_keep_nobody_out(server):
    tokens, view = people(server)
    post = b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
    starts = [
        b"",
        b"GET / HT",
        post + b"Content-Length: 90\r\n\r\n{",
        b"GET /nothing HTTP/1.1\r\nHost: x\r\n\r\nGET / HT",
    ]
    with ExitStack() as stack:
        player = stack.enter_context(server.join(tokens[view["player"]]))
        until(player)
        idle = [stack.enter_context(connect(server)) for _ in range(1100)]
        for start in starts:
            idle.append(stack.enter_context(connect(server)))
            idle[-1].sendall(start)
        opened = time.monotonic()
        assert server.ask("/")[0] == server.ask("/static/table.js")[0] == 200
        assert people(server)[1]["ply"] == 0
        assert time.monotonic() - opened < limits.REQUEST_SECONDS / 2  # It did not wait for them.
        for connection in idle:
            wait_until_closed(connection)
        assert time.monotonic() - opened < limits.REQUEST_SECONDS + 2
        move(player, view)
        assert until(player)[-1]["ply"] == 1
    assert os.fstat(server.errors.fileno()).st_size == 0


@pytest.mark.slow
def test_hints_on_eight_tables_hold_up_neither_a_hint_nor_a_bot_at_another(server):
    def hint_path():
        tokens, view = people(server, hints=True)
        return f"/api/t/{tokens[view['player']]}/hint"

    *busy, own, first = [hint_path() for _ in range(10)]
    # A worker's start is not what is timed, so both kinds of worker first do some work.
    server.ask(first)
    with server.join(server.create("Bo", "hard", "hard")[0]) as bo:
        while not (view := until(bo, my_turn)[-1])["tricks"]:
            move(bo, view)
    with (
        server.join(server.create("Ann", "hard", "hard")[0]) as ann,
        ThreadPoolExecutor(161) as pool,
    ):
        view = until(ann, my_turn)[-1]
        flood = [pool.submit(server.ask, path) for _ in range(20) for path in busy]
        asked = time.monotonic()
        hint = pool.submit(lambda: (server.ask(own), time.monotonic() - asked))
        while view["to_act"] == 0:
            move(ann, view)
            view = until(ann)[-1]
        assert until(ann)[-1]["ply"] > view["ply"]
        assert time.monotonic() - asked < 2
        (status, _), waited = hint.result()
    assert (status, waited < 2) == (200, True), waited
    assert {reply.result()[1].get("code") for reply in flood} <= {None, "try_again"}


@pytest.mark.slow
def test_one_visitor_cannot_use_up_anothers_new_tables(server):
    def create(visitor):  # The header is what a proxy on this machine sends.
        return server.ask("/api/tables", TWO, headers={"X-Forwarded-For": visitor})[0]

    assert [create("192.0.2.1") for _ in range(202)] == [201] * 200 + [429] * 2
    assert create("192.0.2.2") == 201


@pytest.mark.slow
def test_one_visitor_cannot_take_every_connection_with_sockets(server):
    tokens = [token for _ in range(4) for token in server.create("Ann", "Bo", "Cy").values()]
    with ExitStack() as stack:
        for token in tokens * limits.MOST_SOCKETS:
            first = json.loads(stack.enter_context(server.join(token)).recv(timeout=30))
            if first["type"] == "error":
                break
        assert (first["code"], "your address" in first["message"]) == ("too_many_sockets", True)
        assert server.ask("/")[0] == 200


def test_a_home_with_many_ipv6_addresses_is_one_visitor():
    assert limits.visitor_at("2001:db8::1") == limits.visitor_at("2001:db8::ffff:2")
    assert limits.visitor_at("2001:db8::1") != limits.visitor_at("2001:db8:0:1::1")
    assert limits.visitor_at("::ffff:192.0.2.1") == limits.visitor_at("192.0.2.1")


def test_a_closed_socket_makes_room_for_the_visitors_next():
    gate = limits.Gate(room=2)
    for _ in range(2):
        with gate.open_socket("ann", 1), gate.open_socket("bo", 1):  # noqa: SIM117
            with pytest.raises(xy.XylotarError, match="address"), gate.open_socket("ann", 2):
                pass
