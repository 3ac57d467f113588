"""The SQLite file: its format, opening it, and clearing it of old tables.

SQLite's `user_version` holds the format's version, and every later release opens it. An older file
is upgraded when it is first opened, after which the release that wrote it refuses it.

A row of `tables` has:
- `settings`, as posted, but with every key that its release knew;
- `save`, the game as `xylotar.saves` writes it;
- `bot_to_act`, so that a restart knows which tables to wake;
- `created` and `updated`, in UTC;
- `stand_ins`, a JSON list of the players for whom a bot plays;
- `rematch`, the next table's `id`, or NULL;
- `stand_in_plies`, a JSON list of the places in the game's history, from 0, of the moves that
  stand-ins made. Before version 3 these were not recorded, so they count as the person's own.

A row of `links` has a `token` of 128 random bits, and its `player`, which is NULL for spectators.
"""

import sqlite3
from pathlib import Path

APPLICATION = int.from_bytes(b"xylo")
# Step N turns version N into version N + 1, and an empty file is version 0. Never edit a step.
STEPS = (
    f"""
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
    """,
    """
    ALTER TABLE tables ADD COLUMN stand_ins TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE tables ADD COLUMN rematch INTEGER;
    CREATE INDEX links_by_table ON links (table_id);
    """,
    "ALTER TABLE tables ADD COLUMN stand_in_plies TEXT NOT NULL DEFAULT '[]';",
)
VERSION = len(STEPS)


def connect(path: Path) -> sqlite3.Connection:
    """Open the file for this process alone, in the latest format, or raise a `sqlite3.Error`."""
    try:
        path.touch(0o600)  # It holds every card and link.
    except OSError as error:
        raise sqlite3.OperationalError(error.strerror) from None
    db = sqlite3.connect(path, timeout=1, check_same_thread=False)
    try:
        _prepare(db)
    except sqlite3.Error as error:
        db.close()
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise sqlite3.OperationalError("another server or program has it open") from None
        raise
    return db


def _prepare(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA locking_mode = EXCLUSIVE")  # Two servers would undo each other.
    version = 0
    if db.execute("SELECT 1 FROM sqlite_master").fetchall():
        if db.execute("PRAGMA application_id").fetchone() != (APPLICATION,):
            raise sqlite3.DatabaseError("it is another program's database")
        (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise sqlite3.DatabaseError("it is from a newer xylotar; upgrade this one")
    if steps := "".join(STEPS[version:]):
        db.executescript(f"BEGIN; {steps} PRAGMA user_version = {VERSION}; COMMIT;")
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")


def remove_older_than(db: sqlite3.Connection, days: int) -> tuple[int, int]:
    """Delete the tables with no move in so many days. Gives how many went, and how many remain."""
    with db:
        query = "DELETE FROM tables WHERE updated < datetime('now', ?)"
        removed = db.execute(query, [f"-{days} days"]).rowcount
        db.execute("DELETE FROM links WHERE table_id NOT IN (SELECT id FROM tables)")
    return removed, db.execute("SELECT count(*) FROM tables").fetchone()[0]
