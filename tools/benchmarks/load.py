"""The web table under load, on loopback: python -m tools.benchmarks.load

With --chart, it measures the work for the chart of a three-round game instead.
"""

import argparse
import asyncio
import gc
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection, connect

import xylotar as xy
from examples.web_table import advice, chart
from xylotar import bots

from .timing import report

INTERVAL = 0.5
Json = dict[str, Any]  # Reading views into the library's classes would slow the clients down.


@contextmanager
def running_server() -> Iterator[str]:
    """A server with an empty database, in a process of its own. Gives its host and port."""
    with tempfile.TemporaryDirectory() as folder:
        options = ["--port", "0", "--database", str(Path(folder, "tables.sqlite"))]
        command = [sys.executable, "-m", "examples.web_table", *options]
        root = Path(__file__).parents[2]
        with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                address = re.search(r"127\.0\.0\.1:\d+", server.stdout.readline())
                yield address[0] if address else sys.exit("The server did not start.")
            finally:
                server.terminate()


def checked(text: str | bytes) -> Json:
    message: Json = orjson.loads(text)
    if message.get("type") == "error":
        raise RuntimeError(message["message"])
    return message


def create_table(address: str) -> Json:
    body = orjson.dumps({"players": [{"name": name} for name in ("Ann", "Bo", "Cy", "Di")]})
    with closing(HTTPConnection(address, timeout=30)) as connection:
        connection.request("POST", "/api/tables", body, {"Content-Type": "application/json"})
        return checked(connection.getresponse().read())


async def next_view(socket: ClientConnection) -> Json:
    while (message := checked(await socket.recv()))["type"] != "view":
        if message["type"] == "ping":
            await socket.send('{"type": "pong"}')
    return message


async def play_table(urls: Sequence[str], start: float, moves: int) -> list[float]:
    """Four clients. A delay runs from sending a move until all four have the view after it."""
    sockets = [await connect(url, proxy=None) for url in urls]
    views = [await next_view(socket) for socket in sockets]
    delays = []
    for number in range(moves):
        if (player := views[0]["to_act"]) is None:
            break
        await asyncio.sleep(start + number * INTERVAL - time.perf_counter())
        request = {"action": random.choice(views[player]["legal_actions"]), "ply": number}
        sent = time.perf_counter()
        await sockets[player].send(orjson.dumps(request).decode())
        views = [await next_view(socket) for socket in sockets]
        delays.append((time.perf_counter() - sent) * 1000)
        assert {view["ply"] for view in views} == {number + 1}
    for socket in sockets:
        await socket.close()
    return delays


async def load(address: str, tables: int, seconds: int) -> tuple[list[float], float]:
    """Every delay in milliseconds, and the seconds that the moves took."""
    links = [create_table(address)["players"] for _ in range(tables)]
    start, moves = time.perf_counter() + 3, int(seconds / INTERVAL)
    games = []
    for tokens in links:
        urls = [f"ws://{address}/api/t/{token}/socket" for token in tokens]
        games.append(play_table(urls, start + random.uniform(0, INTERVAL), moves))
    async with asyncio.timeout(seconds + 30):
        by_table = await asyncio.gather(*games)
    return [delay for delays in by_table for delay in delays], time.perf_counter() - start


def report_delays(tables: int, duration: int) -> None:
    gc.disable()  # Collecting among 400 clients' views would count as the server's delay.
    with running_server() as address:
        delays, seconds = asyncio.run(load(address, tables, duration))
    cuts = statistics.quantiles(delays, n=100)
    figures = len(delays), len(delays) / seconds, cuts[49], cuts[98], max(delays)
    header = "moves", "a second", "median, ms", "99th percentile", "slowest"
    report(header, [[f"{figure:,.1f}".removesuffix(".0") for figure in figures]])


def chart_seconds(players: int, seed: int) -> float:
    """The processor time for one player's chart of a game among bots."""
    start = xy.new_game(players, seed=seed)
    end = bots.play_out(start, [bots.policy_bot] * players, random.Random(seed))
    began, view = time.process_time(), xy.view_for(end, 0)
    for plies in chart.plies_by_round(xy.events_for(end, 0)):
        advice.chances(view, plies)
    return time.process_time() - began


def report_charts() -> None:
    rows: list[list[str | float]] = []
    for players in (3, 4, 5):
        seconds = [chart_seconds(players, seed) for seed in range(10)]
        rows.append([str(players), statistics.median(seconds), max(seconds)])
    report(("players", "median of 10 charts, s", "slowest"), rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=90)
    parser.add_argument("--chart", action="store_true")
    args = parser.parse_args()
    if args.chart:
        report_charts()
    else:
        report_delays(args.tables, args.seconds)


if __name__ == "__main__":
    main()
