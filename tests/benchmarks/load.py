"""The web table under load, on loopback: python -m tests.benchmarks.load"""

import argparse
import asyncio
import gc
import random
import statistics
import tempfile
import time
from pathlib import Path

import orjson
from websockets.asyncio.client import connect

from tests.web.server import Server
from tools.benchmarks.timing import report

INTERVAL = 0.5


async def play_table(server, tokens, start, moves, delays):
    """Four clients. A delay runs from sending a move until all four have the view after it."""
    urls = [server.socket_url(tokens[player]) for player in range(4)]
    sockets = [await connect(url, proxy=None) for url in urls]

    async def next_view(socket):
        while (message := orjson.loads(await socket.recv()))["type"] != "view":
            assert message["type"] != "error", message
        return message

    views = [await next_view(socket) for socket in sockets]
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


async def load(server, tables, seconds):
    links, delays = [server.create("Ann", "Bo", "Cy", "Di") for _ in range(tables)], []
    start, moves = time.perf_counter() + 3, int(seconds / INTERVAL)
    async with asyncio.timeout(seconds + 30), asyncio.TaskGroup() as group:
        for tokens in links:
            offset = random.uniform(0, INTERVAL)
            group.create_task(play_table(server, tokens, start + offset, moves, delays))
    return delays, time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=90)
    parser.add_argument("--hard", type=int, default=0, help="further tables, of four hard bots")
    args = parser.parse_args()
    gc.disable()  # Collecting among 400 clients' views would count as the server's delay.
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "db"), pace=0.7) as server:
        for _ in range(args.hard):
            server.ask(f"/api/t/{server.create(*['hard'] * 4)[None]}")
        delays, seconds = asyncio.run(load(server, args.tables, args.seconds))
    cuts = statistics.quantiles(delays, n=100)
    figures = len(delays), len(delays) / seconds, cuts[49], cuts[98], max(delays)
    header = "moves", "a second", "median, ms", "99th percentile", "slowest"
    report(header, [[f"{figure:,.1f}".removesuffix(".0") for figure in figures]])


if __name__ == "__main__":
    main()
