"""Games in play: the only part that holds a state."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import attrs

import xylotar as xy
from xylotar import wire

from . import thinking
from .limits import LONG_WAIT, Allowance
from .store import Game, Store, Tokens
from .workers import Workers


class Hall:
    """All the tables. One stays in memory only while it has a visitor or a bot to move."""

    def __init__(self, store: Store, pace: float) -> None:
        self.store, self.pace = store, pace
        self.workers = Workers(niceness=10)  # People's moves come before bots' searches.
        self.bot_tasks: dict[Table, asyncio.Task[None]] = {}
        self._tables = WeakValueDictionary[int, Table]()
        self._loading = asyncio.Lock()

    async def table(self, table_id: int) -> "Table":
        if table := self._tables.get(table_id):
            return table
        async with self._loading:  # There must never be two copies of a table.
            if (table := self._tables.get(table_id)) is None:
                game, rematch = await self.store.read(table_id), await self.store.rematch(table_id)
                table = self._tables[table_id] = Table(self, table_id, game, rematch)
                table.wake_bots()
        return table

    async def resume(self) -> None:
        for table_id in await self.store.waiting_for_bots():
            try:
                await self.table(table_id)
            except xy.XylotarError as error:
                logging.error("Table %d cannot be resumed: %s", table_id, error)

    def close(self) -> None:
        for task in self.bot_tasks.values():
            task.cancel()
        self.workers.close()
        self.store.close()


class Table:
    def __init__(self, hall: Hall, table_id: int, game: Game, rematch: Tokens) -> None:
        self.hall, self.id, self.settings = hall, table_id, game.settings
        self.next_change = asyncio.Event()  # It is set once, and then replaced.
        self._game, self._rematch = game, rematch
        self._sockets = Counter[int | None]()  # by viewer
        self._waiting_since = time.monotonic()
        self._writing = asyncio.Lock()

    def view(self, player: int | None) -> xy.View:
        return xy.view_for(self._game.state, player)

    def earlier_view(self, player: int, ply: int) -> xy.View:
        return xy.view_for(xy.rewind(self._game.state, ply), player)

    def news(self, player: int | None, since: int | None) -> tuple[tuple[xy.Event, ...], xy.View]:
        """The events that a viewer has missed, if they had seen any, and where those lead."""
        state, view = self._game.state, self.view(player)
        if since is None or since > state.event_count:
            return (), view
        # A table has no undo, so every count was taken at the revision that its game has.
        return xy.events_for(state, player, since=since, revision=state.revision), view

    def stand_in_chose(self, ply: int) -> bool:
        return ply in self._game.stand_in_plies

    def is_by_stand_in(self, event: xy.Event) -> bool:
        """Whether it tells of a move that a stand-in chose."""
        match event:
            case xy.Played() | xy.Passed() | xy.Peeked() | xy.BidMade(forced=False):
                return self.stand_in_chose(event.ply - 1)  # An event has the ply after its move.
        return False

    def presence(self, player: int | None) -> dict[str, object]:
        """Who is here, and this viewer's own token for the rematch, if there is one."""
        return {
            "present": [person for person in self.settings.people() if self._sockets[person]],
            "stand_ins": sorted(self._game.stand_ins),
            "spectators": self._sockets[None],
            "rematch": self._rematch.get(player),
        }

    @asynccontextmanager
    async def attended_by(self, player: int | None, takes_seat: bool) -> AsyncIterator[bool]:
        """Count a viewer as present. Gives whether they took their seat back from a stand-in."""
        self._sockets[player] += 1
        try:
            async with self._writing:
                if seat_returned := takes_seat and player in self._game.stand_ins:
                    stand_ins = self._game.stand_ins - {player}
                    await self._store(attrs.evolve(self._game, stand_ins=stand_ins))
            self._announce()
            yield seat_returned
        finally:
            self._sockets[player] -= 1
            self._announce()

    async def move(self, player: int | None, request: wire.Request) -> None:
        action, ply, revision = request.action, request.ply, request.revision
        async with self._writing:
            state = xy.apply_as(self._game.state, action, player=player, ply=ply, revision=revision)
            stand_ins = self._game.stand_ins - {player}  # Whoever moves is back.
            await self._store(attrs.evolve(self._game, state=state, stand_ins=stand_ins))

    async def seat_stand_in(self, absent: int) -> None:
        """Let a bot play for a person, until they return."""
        async with self._writing:
            if absent not in self.settings.people() or not self._is_away(absent):
                raise xy.XylotarError("not_absent", "a bot can play only for a person who is away")
            if self._game.state.is_over:
                raise xy.XylotarError("game_over", "the game is over")
            await self._store(attrs.evolve(self._game, stand_ins=self._game.stand_ins | {absent}))

    def _is_away(self, person: int) -> bool:
        """Whether they have left, or seem to have walked off with the page open."""
        waited = time.monotonic() - self._waiting_since
        return not self._sockets[person] or (
            person == self._game.state.to_act and waited >= LONG_WAIT
        )

    async def rematch(self, player: int, allowance: Allowance) -> str:
        """This player's token for the next game. Whoever asks first pays for the new table."""
        async with self._writing:
            if not self._game.state.is_over:
                raise xy.XylotarError("not_over", "a rematch has to wait for the end of the game")
            if not self._rematch:
                allowance.spend()
                self._rematch = await self.hall.store.create(self.settings, rematch_of=self.id)
                self._announce()
        return self._rematch[player]

    async def _store(self, game: Game) -> None:
        """Put a change on disk, and only then let anyone see it."""
        await self.hall.store.write(self.id, game)
        self._game, self._waiting_since = game, time.monotonic()
        self._announce()
        self.wake_bots()

    def _announce(self) -> None:
        self.next_change.set()
        self.next_change = asyncio.Event()

    def wake_bots(self) -> None:
        if self not in self.hall.bot_tasks and self._game.bot_to_act():
            self.hall.bot_tasks[self] = asyncio.create_task(self._run_bots())

    async def _run_bots(self) -> None:
        try:
            while level := self._game.bot_to_act():
                try:
                    await self._move_bot(level)
                except xy.XylotarError:  # The disk or a search failed, which may pass.
                    await asyncio.sleep(1)
        finally:
            del self.hall.bot_tasks[self]

    async def _move_bot(self, level: str) -> None:
        game = self._game
        view = self.view(game.state.to_act)
        choice = thinking.choose(level, view, self.hall.workers)
        action, _ = await asyncio.gather(choice, asyncio.sleep(self._pause(view)))
        async with self._writing:
            if self._game is game:  # Otherwise the seat's owner may have come back.
                state, plies = xy.apply(game.state, action), game.stand_in_plies
                if view.player in game.stand_ins:
                    plies |= {view.ply}
                await self._store(attrs.evolve(game, state=state, stand_in_plies=plies))

    def _pause(self, view: xy.View) -> float:
        """Time for people to read the last card, or the last trick if this is a lead."""
        return self.hall.pace * (0 if view.phase is not xy.Phase.PLAY else 1 if view.trick else 3)
