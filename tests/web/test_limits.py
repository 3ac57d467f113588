"""A crowded server, on loopback and with at most 1,024 open files."""

import json
import os
import resource
import socket as tcp
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

import xylotar as xy
from examples.web_table import limits
from tests.web.server import TimedServer, move, people, until

TWO = {"players": [{"name": "Ann"}, {"name": "Bo"}]}


@pytest.fixture
def server(tmp_path):
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(before[0], 2048), before[1]))  # for our ends
    with TimedServer(tmp_path / "tables.sqlite", files=1024) as server:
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
        assert server.ask("/")[0] == server.ask("/static/table.js")[0] == 200
        assert people(server)[1]["ply"] == 0
        server.pass_time(limits.REQUEST_SECONDS)
        for connection in idle:
            wait_until_closed(connection)
        move(player, view)
        assert until(player)[-1]["ply"] == 1
    assert os.fstat(server.errors.fileno()).st_size == 0


@pytest.mark.slow
def test_a_crowd_that_asks_for_hints_on_eight_tables_is_answered(server):
    tables = [people(server, hints=True) for _ in range(8)]
    paths = [f"/api/t/{tokens[view['player']]}/hint" for tokens, view in tables] * 20
    with ThreadPoolExecutor(len(paths)) as pool:
        assert {status for status, _ in pool.map(server.ask, paths)} == {200}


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
