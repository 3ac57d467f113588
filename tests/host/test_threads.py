"""A host that several threads share answers one line at a time."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from xylotar import host

THREADS = 4


@pytest.fixture
def at_once():
    """Sends one host a command from each thread at the same moment, and gives the replies."""
    games, start, usual = host.Host(), Barrier(THREADS), sys.getswitchinterval()

    def send(command):
        start.wait()
        return json.loads(games.reply(json.dumps(command)))

    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(THREADS) as pool:
        yield lambda commands: list(pool.map(send, commands))
    sys.setswitchinterval(usual)


def test_of_several_moves_for_one_ply_one_is_made_and_the_others_are_stale(at_once):
    new = [{"type": "new_game", "rules": {"players": 4}}] * THREADS
    plays = [{"type": "play", "slot": slot + 1} for slot in range(THREADS)]
    for game in [reply["result"]["game"] for _ in range(20) for reply in at_once(new)]:
        move = {"type": "act", "game": game, "player": 0, "ply": 0}
        replies = at_once([move | {"action": play} for play in plays])
        codes = [reply["ok"] or reply["error"]["code"] for reply in replies]
        assert (codes.count(True), codes.count("stale_ply")) == (1, THREADS - 1)
        shown, *_ = at_once([{"type": "get_view", "game": game, "player": 0}] * THREADS)
        assert shown["result"]["history"] == [f"play {codes.index(True) + 1}"]
