"""Reading and writing tables. One thread does it, so the event loop never waits on the disk."""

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

from . import database
from .limits import MOST_TABLES
from .settings import Settings
from .thinking import STAND_IN

T = TypeVar("T")
Tokens = dict[int | None, str]  # by person, and under None for spectators


class Link(NamedTuple):
    table_id: int
    player: int | None  # None for spectators


def _left_as_dealt(state: xy.State) -> xy.State:
    """A game that another program stored may wait for sorters, and the page has no such step."""
    if state.is_sorting:
        for player in range(state.rules.players):
            for seat, cards in xy.hands_to_sort(state, player).items():
                state = xy.arrange(state, seat, cards, player=player)
    return state


@attrs.frozen
class Game:
    """What is stored of a table."""

    settings: Settings
    state: xy.State = attrs.field(converter=_left_as_dealt)
    stand_ins: frozenset[int] = frozenset()  # the absent people for whom a bot plays
    stand_in_plies: frozenset[int] = frozenset()  # the plies at which such a bot chose the move

    def bot_to_act(self) -> str | None:
        """The level of the bot whose turn it is, if it is a bot's."""
        player = self.state.to_act
        if player is None:
            return None
        return STAND_IN if player in self.stand_ins else self.settings.players[player].bot


class Store:
    def __init__(self, path: Path) -> None:
        self._db = database.connect(path)
        self._thread = ThreadPoolExecutor(1)

    async def create(self, settings: Settings, rematch_of: int | None = None) -> Tokens:
        """Deal a new table."""
        state = xy.new_game(settings.rules(), leader=secrets.randbelow(len(settings.players)))
        tokens = {viewer: secrets.token_urlsafe(16) for viewer in (*settings.people(), None)}

        def insert() -> None:
            if self._db.execute("SELECT count(*) FROM tables").fetchone()[0] >= MOST_TABLES:
                message = f"this server is full, at {MOST_TABLES:,} tables; ask its operator"
                raise xy.XylotarError("server_full", f"{message} to remove old ones")
            game = Game(settings, state)
            row = json.dumps(attrs.asdict(settings)), saves.dumps(state), bool(game.bot_to_act())
            query = "INSERT INTO tables (settings, save, bot_to_act) VALUES (?, ?, ?)"
            table_id = self._db.execute(query, row).lastrowid
            links = [(token, table_id, viewer) for viewer, token in tokens.items()]
            self._db.executemany("INSERT INTO links VALUES (?, ?, ?)", links)
            self._db.execute("UPDATE tables SET rematch = ? WHERE id = ?", [table_id, rematch_of])

        await self._run(insert)
        return tokens

    async def link(self, token: str) -> Link:
        query = "SELECT table_id, player FROM links WHERE token = ?"
        if row := await self._run(lambda: self._db.execute(query, [token]).fetchone()):
            return Link(*row)
        raise xy.XylotarError("no_such_link", "this link leads to no table; check that it is whole")

    async def read(self, table_id: int) -> Game:
        query = "SELECT settings, save, stand_ins, stand_in_plies FROM tables WHERE id = ?"
        row = await self._run(lambda: self._db.execute(query, [table_id]).fetchone())
        # Limits are for new tables, and are not checked again.
        settings = cattrs.structure(json.loads(row[0]), Settings)
        stand_ins, plies = frozenset(json.loads(row[2])), frozenset(json.loads(row[3]))
        return Game(settings, saves.loads(row[1]), stand_ins, plies)

    async def write(self, table_id: int, game: Game) -> None:
        """Returns once the game is safely on disk."""
        changes = "save = ?, bot_to_act = ?, stand_ins = ?, stand_in_plies = ?"
        query = f"UPDATE tables SET {changes}, updated = datetime() WHERE id = ?"
        stand_ins = json.dumps(sorted(game.stand_ins))
        plies = json.dumps(sorted(game.stand_in_plies))
        row = saves.dumps(game.state), bool(game.bot_to_act()), stand_ins, plies, table_id
        await self._run(lambda: self._db.execute(query, row).rowcount)

    async def rematch(self, table_id: int) -> Tokens:
        """The tokens of the table that follows this one. Empty if there is none."""
        query = "SELECT player, token FROM tables JOIN links ON table_id = rematch WHERE id = ?"
        return await self._run(lambda: dict(self._db.execute(query, [table_id])))

    async def updated(self, table_id: int) -> str:
        """When the table last changed, in ISO 8601."""
        query = "SELECT strftime('%Y-%m-%dT%H:%M:%SZ', updated) FROM tables WHERE id = ?"
        return str(await self._run(lambda: self._db.execute(query, [table_id]).fetchone()[0]))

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
