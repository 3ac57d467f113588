"""The nginx configuration in the docs, run for real on loopback."""

import re
import shutil
import socket as tcp
import subprocess
import time

import pytest

from tests.games import ROOT
from tests.web.pages import is_asked, says

pytestmark = pytest.mark.browser


@pytest.fixture
def proxy(own_server, tmp_path):
    """The table's address behind nginx. Only the ports and the certificate's place are changed."""
    with tcp.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    page = (ROOT / "examples/web_table/README.md").read_text("utf-8")
    (site,) = re.findall(r"^```nginx\n(.*?)^```", page, re.S | re.M)
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace(":8000", f":{own_server.port}").replace("/etc/ssl", str(tmp_path))
    certify = "openssl req -x509 -nodes -subj /CN=localhost -keyout cards.key -out cards.pem"
    subprocess.run([*certify.split(), "-newkey", "rsa:2048"], cwd=tmp_path, check=True)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; error_log error.log; events {}\n"
        f"http {{ access_log access.log; {folders}\n{site} }}"
    )
    command = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([command, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        for _ in range(100):
            if (tmp_path / "pid").exists():
                break
            time.sleep(0.1)
        yield f"https://127.0.0.1:{port}/xylotar/"
        nginx.terminate()


def test_a_game_is_played_under_a_prefix_and_no_link_is_logged(visit, proxy, own_server, tmp_path):
    page, asked = visit(proxy.rstrip("/"), ignore_https_errors=True), []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_role("button", name="Create table").click()
    page.get_by_role("button", name="Got it").click()
    page.locator(".key.legal").first.click()
    is_asked(page, "may_bid")
    link = page.url
    page.goto(f"{link}/")
    assert page.url == link
    page.goto(f"{link}/cut")
    page.get_by_role("link", name="Go to the lobby").click()
    says(page, "#tables", "Your turn")
    assert [url for url in asked if not url.startswith(proxy)] == []

    own_server.kill()
    assert page.goto(link).status == 502
    page.evaluate("fetch('/favicon.ico').then(reply => reply.text())")  # As a browser soon does.
    logs = (tmp_path / "access.log").read_text() + (tmp_path / "error.log").read_text()
    assert link.split("/")[-1] not in logs


def test_a_visitor_behind_the_proxy_cannot_pose_as_another(browser, proxy):
    client = browser.new_context(ignore_https_errors=True).request
    table = {"players": [{"name": "Ann"}, {"name": "Bo"}]}
    for number in range(202):
        headers = {"X-Forwarded-For": f"192.0.2.{number}"}
        reply = client.post(f"{proxy}api/tables", data=table, headers=headers)
    assert reply.status == 429
