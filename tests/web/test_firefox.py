"""A round in the system's Firefox. Playwright cannot drive that, so this speaks WebDriver BiDi."""

import json
import re
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from tests.web.server import until

pytestmark = pytest.mark.browser

# It looks up no name and uses no proxy, so it reaches nothing but the test's server.
PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0, "ui.prefersReducedMotion": 1}
# The page's pauses for reading are shortened, and its errors are kept.
PREPARE = """() => {
    const wait = setTimeout;
    window.setTimeout = (go, ms) => wait(go, ms < 2000 ? ms / 20 : ms);
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
}"""
FIND = """new Promise(function look(found) {
    const element = document.querySelector(%s);
    if (element?.checkVisibility()) found(element);
    else requestAnimationFrame(() => look(found));
})"""


class Firefox:
    def __init__(self, socket):
        self.socket = socket
        self.call("session.new", capabilities={})
        self.call("script.addPreloadScript", functionDeclaration=PREPARE)
        self.tab = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv(timeout=120))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, script):
        target = {"context": self.tab}
        reply = self.call("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert reply["type"] == "success", reply
        return reply["result"]

    def find(self, selector):
        return self.evaluate(FIND % json.dumps(selector))

    def click(self, element):
        origin = {"type": "element", "element": {"sharedId": element["sharedId"]}}
        steps = [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.call("input.performActions", context=self.tab, actions=[mouse])
        self.call("input.releaseActions", context=self.tab)  # The next is no double click.


@pytest.fixture
def firefox(tmp_path):
    profile = tmp_path / "profile"
    profile.mkdir()
    lines = [f'user_pref("{key}", {json.dumps(value)});\n' for key, value in PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    program = shutil.which("firefox-esr") or "firefox"
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with ExitStack() as stack:
        process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        stack.callback(process.terminate)
        address = next(found[0] for line in process.stderr if (found := re.search("ws://.*", line)))
        socket = connect(f"{address}/session", proxy=None, open_timeout=120, ping_interval=None)
        yield Firefox(stack.enter_context(socket))


def test_a_round_is_played_with_a_peek_and_a_bid(firefox, own_server):
    token = own_server.create("Ann", "easy", "easy", rounds=2)[0]
    firefox.open(f"{own_server.url}/t/{token}")
    firefox.click(firefox.find("#help[open] .primary"))
    while True:
        element = firefox.find("#scores[open], body:not(:has(dialog[open])) .legal:not(.picked)")
        if element["value"]["localName"] == "dialog":
            break
        firefox.click(element)
    totals = firefox.evaluate("[...document.querySelectorAll('.total')].map(td => td.innerText)")
    scores = own_server.ask(f"/api/t/{token}")[1]["scores"]
    assert [int(total["value"]) for total in totals["value"]] == scores
    assert sum(scores) >= 12
    with own_server.join(token, "?since=0") as socket:
        peeks = [frame["text"] for frame in until(socket) if frame.get("values")]
    assert peeks[0] in firefox.evaluate("document.getElementById('log').textContent")["value"]
    assert firefox.evaluate("errors")["value"] == []
