"""The real server in a process of its own, and a client for it."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from tests.games import ROOT
from xylotar import saves

DIRECT = build_opener(ProxyHandler({}))
COMMAND = [sys.executable, "-m", "examples.web_table"]


class Server:
    command = COMMAND

    def __init__(self, database, pace=0, files=None):
        """`files` is a hard limit on the server's open files."""
        self.database, self.pace, self.port = database, pace, 0
        self.limit = ["sh", "-c", f'ulimit -n {files} && exec "$@"', "sh"] if files else []
        self.start()

    def start(self):
        options = f"--port {self.port} --pace {self.pace} --database".split()
        self.errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*self.limit, *self.command, *options, self.database],
            cwd=ROOT,
            stdout=subprocess.PIPE,
            stderr=self.errors,
            text=True,
        )
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        """As `kill -9` does. Output ends only when the server's workers have gone too."""
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate(timeout=30)
            with self.errors:
                self.errors.seek(0)
                errors = self.errors.read()
                assert not re.search("Exception in|never retrieved", errors), errors

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def ask(self, path, body=None, kind="application/json", headers=()):
        """The status and the JSON or text of a reply."""
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        request = Request(self.url + path, data, {"Content-Type": kind, **dict(headers)})
        try:
            reply = DIRECT.open(request, timeout=30)
        except HTTPError as refusal:
            reply = refusal
        with reply:
            read = json.loads if "json" in reply.headers["Content-Type"] else bytes.decode
            return reply.status, read(reply.read())

    def create(self, *who, **options):
        """The tokens by player, and under `None`. A bot is written as its strength."""
        players = [
            {"name": f"{word} {n}", "bot": word} if word.islower() else {"name": word}
            for n, word in enumerate(who)
        ]
        status, reply = self.ask("/api/tables", {"players": players, **options})
        assert status == 201, reply
        return {**dict(enumerate(reply["players"])), None: reply["spectators"]}

    def socket_url(self, token, query=""):
        return f"ws://127.0.0.1:{self.port}/api/t/{token}/socket{query}"

    def join(self, token, query=""):
        return connect(self.socket_url(token, query), proxy=None, max_queue=None)

    def stage(self, state, *who, stand_ins=(), stand_in_plies=(), **options):
        """Like `create`, but the table is at this state. The server is restarted."""
        tokens = self.create(*who, rounds=state.rules.rounds, **options)
        self.kill()
        with closing(sqlite3.connect(self.database)) as db, db:
            changes = "save = ?, stand_ins = ?, stand_in_plies = ?"
            query = f"UPDATE tables SET {changes} WHERE id = (SELECT max(id) FROM tables)"
            db.execute(query, [saves.dumps(state), *map(json.dumps, [stand_ins, stand_in_plies])])
        self.start()
        return tokens

    def stored_games(self):
        """The states on disk. The server must not be running."""
        with closing(sqlite3.connect(self.database)) as db:
            return [saves.loads(save) for (save,) in db.execute("SELECT save FROM tables")]


class TimedServer(Server):
    """A server for which no time passes but by `pass_time`, so a slow machine changes nothing."""

    def __init__(self, database, **options):
        self.clock, self.now = database.with_name("clock"), 0
        self.clock.touch()
        os.utime(self.clock, (0, 0))
        self.command = [sys.executable, "-m", "tests.web.stopped_clock", self.clock]
        super().__init__(database, **options)

    def pass_time(self, seconds):
        self.ask("/")  # Once this is answered, the server has set its timers for all before it.
        self.now += seconds
        os.utime(self.clock, (self.now, self.now))


def receive(socket):
    """The next frame. A ping is answered."""
    message = json.loads(socket.recv(timeout=30))
    if message["type"] == "ping":
        socket.send('{"type": "pong"}')
    return message


def until(socket, wanted=lambda message: True):
    """The messages up to the first view or error that is wanted."""
    messages = []
    while True:
        messages.append(message := receive(socket))
        if message["type"] in ("view", "error") and wanted(message):
            return messages


def presence(socket, wanted=lambda message: True):
    """The next presence frame that is wanted. Other frames are skipped."""
    while True:
        message = receive(socket)
        if message["type"] == "presence" and wanted(message):
            return message


def people(server, **options):
    """A new table of three people: its tokens, and the first leader's view."""
    tokens = server.create("Ann", "Bo", "Cy", **options)
    leader = server.ask(f"/api/t/{tokens[None]}")[1]["to_act"]
    with server.join(tokens[leader]) as player:
        return tokens, until(player)[-1]


def move(socket, view, choice=0):
    socket.send(json.dumps({"action": view["legal_actions"][choice], "ply": view["ply"]}))


def my_turn(view):
    return view["legal_actions"] or view["is_over"]
