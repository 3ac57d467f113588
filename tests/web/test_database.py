"""The SQLite file: old formats, other programs' files, and removing old tables."""

import asyncio
import sqlite3
import subprocess
from contextlib import closing

import pytest

from examples.web_table import database
from examples.web_table.store import Store
from tests.games import ROOT
from tests.web.server import COMMAND, Server, my_turn, until


def thaw(version, folder):
    with closing(sqlite3.connect(folder / "old.sqlite")) as db:
        db.executescript((ROOT / f"tests/frozen/tables-{version}.sql").read_text("utf-8"))
    return folder / "old.sqlite"


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return [db.execute(f"SELECT * FROM {table}").fetchall() for table in ("tables", "links")]


@pytest.mark.slow
def test_version_1_keeps_opening_and_its_bots_resume(tmp_path):
    with Server(thaw(1, tmp_path)) as server:
        about = server.ask("/api/t/zoe")[1]
        assert (about["seats"], about["odds"]) == (["Zoë", "Chime", "Gong"], True)
        with server.join("zoe") as zoe:
            view = until(zoe, my_turn)[-1]
    assert (view["player"], view["history"][:3]) == (0, ["play 2", "peek 1 3", "bid 3"])
    assert view["ply"] > 3


@pytest.mark.parametrize(("version", "added"), [(1, ("[]", None, "[]")), (2, ("[]",)), (3, ())])
def test_a_migration_only_adds_columns(tmp_path, version, added):
    path = thaw(version, tmp_path)
    tables, links = contents(path)
    for _ in range(2):
        database.connect(path).close()
        assert contents(path) == [[row + added for row in tables], links]


@pytest.mark.parametrize("version", [1, 2])
def test_a_migration_that_fails_leaves_the_old_version_whole(tmp_path, monkeypatch, version):
    path = thaw(version, tmp_path)
    before = contents(path)
    monkeypatch.setattr(database, "STEPS", (*database.STEPS, "SELECT nonsense;"))
    with pytest.raises(sqlite3.Error, match="nonsense"):
        database.connect(path)
    assert contents(path) == before


def test_version_2_keeps_opening_with_its_rematch_stand_in_and_house_rules(tmp_path):
    with closing(Store(thaw(2, tmp_path))) as store:
        assert asyncio.run(store.read(1)).state.is_over
        assert asyncio.run(store.rematch(1)) == {0: "zoe-2", 1: "bo-2", None: "spectators-2"}
        game = asyncio.run(store.read(2))
    assert (game.stand_ins, game.settings.players[2].bot) == ({1}, "skilled")
    assert game.state.rules == game.settings.rules()
    assert (game.state.rules.bid_bonus, game.state.rules.lead_ban) == (10, False)
    assert game.stand_in_plies == set()


def test_version_3_keeps_opening_with_the_moves_that_a_stand_in_made(tmp_path):
    with closing(Store(thaw(3, tmp_path))) as store:
        game = asyncio.run(store.read(1))
    assert (game.stand_ins, game.stand_in_plies, game.state.ply) == ({1}, {2, 3}, 4)


@pytest.mark.parametrize(
    ("script", "words"),
    [("CREATE TABLE recipes (name)", "another program's"),
     (f"{database.STEPS[0]} PRAGMA user_version = {database.VERSION + 1}", "newer xylotar")],
    ids=["foreign", "newer"],
)  # fmt: skip
def test_a_database_that_is_not_ours_is_refused_and_left_alone(tmp_path, script, words):
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        db.executescript(script)
    before = (tmp_path / "db").read_bytes()
    with pytest.raises(sqlite3.Error, match=words):
        Store(tmp_path / "db")
    assert (tmp_path / "db").read_bytes() == before


@pytest.mark.slow
def test_two_servers_cannot_share_a_database(tmp_path):
    Store(tmp_path / "db").close()
    with closing(Store(tmp_path / "db")), pytest.raises(sqlite3.Error, match="another server"):
        Store(tmp_path / "db")


@pytest.mark.slow
def test_old_tables_are_removed_only_when_the_operator_asks(own_server):
    def remove(days, path=own_server.database):
        command = [*COMMAND, "--database", path, "--remove-older-than", days]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
        return done.stdout + done.stderr

    old, recent = own_server.create("Ann", "Bo"), own_server.create("Cy", "Di")
    own_server.kill()
    with closing(sqlite3.connect(own_server.database)) as db, db:
        db.execute("UPDATE tables SET created = datetime('now', '-900 days')")
        db.execute("UPDATE tables SET updated = datetime('now', '-31 days') WHERE id = 1")
    own_server.start()
    assert own_server.ask(f"/api/t/{old[0]}")[0] == 200
    assert "another server" in remove("30")
    own_server.kill()
    assert "must be from 1" in remove("0")
    assert "no such file" in remove("30", own_server.database.with_name("misspelt"))
    assert remove("30") == "Tables removed: 1. Tables left: 1.\n"
    own_server.start()
    assert [own_server.ask(f"/api/t/{tokens[0]}")[0] for tokens in (old, recent)] == [404, 200]
