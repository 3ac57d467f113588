"""Tables in SQLite. One thread reads and writes them, so the event loop never waits on disk."""

import asyncio
import json
import logging
import secrets
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

import attrs
import cattrs

import xylotar as xy
from xylotar import saves

from .limits import MOST_TABLES
from .settings import Settings

T = TypeVar("T")
APPLICATION = int.from_bytes(b"xylo")
VERSION = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    settings TEXT NOT NULL,
    save TEXT NOT NULL,
    bot_to_act INTEGER NOT NULL,
    created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    updated TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE TABLE links (token TEXT PRIMARY KEY, table_id INTEGER NOT NULL, player INTEGER);
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Link(NamedTuple):
    table_id: int
    player: int | None  # None for spectators


class Store:
    def __init__(self, path: Path) -> None:
        path.touch(0o600)  # It holds every card and link.
        self._thread = ThreadPoolExecutor(1)
        self._db = sqlite3.connect(path, timeout=1, check_same_thread=False)
        try:
            self._prepare()
        except sqlite3.Error as error:
            self.close()
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise sqlite3.OperationalError("another server or program has it open") from None
            raise

    def _prepare(self) -> None:
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")  # Two servers would undo each other.
        if not self._db.execute("SELECT 1 FROM sqlite_master").fetchall():
            self._db.executescript(SCHEMA)
        if self._db.execute("PRAGMA application_id").fetchone() != (APPLICATION,):
            raise sqlite3.DatabaseError("it is another program's database")
        if self._db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            raise sqlite3.DatabaseError("it is from a newer xylotar; upgrade this one")
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")

    async def create(self, settings: Settings) -> dict[int | None, str]:
        """Deal a new table. Gives the token of each person, and of spectators under `None`."""
        state = xy.new_game(settings.rules(), leader=secrets.randbelow(len(settings.players)))
        people = [number for number, player in enumerate(settings.players) if not player.bot]
        tokens = {viewer: secrets.token_urlsafe(16) for viewer in (*people, None)}

        def insert() -> None:
            if self._db.execute("SELECT count(*) FROM tables").fetchone()[0] >= MOST_TABLES:
                message = f"this server's database is full, at {MOST_TABLES:,} tables"
                raise xy.XylotarError("server_full", message)
            row = json.dumps(attrs.asdict(settings)), *_game_columns(settings, state)
            query = "INSERT INTO tables (settings, save, bot_to_act) VALUES (?, ?, ?)"
            table_id = self._db.execute(query, row).lastrowid
            links = [(token, table_id, viewer) for viewer, token in tokens.items()]
            self._db.executemany("INSERT INTO links VALUES (?, ?, ?)", links)

        await self._run(insert)
        return tokens

    async def link(self, token: str) -> Link:
        query = "SELECT table_id, player FROM links WHERE token = ?"
        if row := await self._run(lambda: self._db.execute(query, [token]).fetchone()):
            return Link(*row)
        raise xy.XylotarError("no_such_link", "this link leads to no table; check that it is whole")

    async def read(self, table_id: int) -> tuple[Settings, xy.State]:
        query = "SELECT settings, save FROM tables WHERE id = ?"
        settings, save = await self._run(lambda: self._db.execute(query, [table_id]).fetchone())
        # Limits are for new tables, and are not checked again.
        return cattrs.structure(json.loads(settings), Settings), saves.loads(save)

    async def write(self, table_id: int, settings: Settings, state: xy.State) -> None:
        """Returns once the game is safely on disk."""
        query = "UPDATE tables SET save = ?, bot_to_act = ?, updated = datetime() WHERE id = ?"
        row = *_game_columns(settings, state), table_id
        await self._run(lambda: self._db.execute(query, row).rowcount)

    async def waiting_for_bots(self) -> list[int]:
        query = "SELECT id FROM tables WHERE bot_to_act"
        return await self._run(lambda: [table_id for (table_id,) in self._db.execute(query)])

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()

    async def _run(self, work: Callable[[], T]) -> T:
        def transaction() -> T:
            with self._db:
                return work()

        try:
            return await asyncio.wrap_future(self._thread.submit(transaction))
        except sqlite3.Error as error:
            logging.error("The database failed: %s", error)
            message = "the server cannot use its database, so nothing changed; try again"
            raise xy.XylotarError("try_again", message) from error


def _game_columns(settings: Settings, state: xy.State) -> tuple[str, bool]:
    return saves.dumps(state), settings.bot_to_act(state) is not None
