"""Games in play: the only part that holds a state."""

import asyncio
import logging
from weakref import WeakValueDictionary

import xylotar as xy

from .settings import Settings
from .store import Store
from .thinking import Thinker


class Hall:
    """All the tables. One stays in memory only while it has a visitor or a bot to move."""

    def __init__(self, store: Store, pace: float) -> None:
        self.store, self.pace, self.thinker = store, pace, Thinker()
        self.bot_tasks: dict[Table, asyncio.Task[None]] = {}
        self._tables = WeakValueDictionary[int, Table]()
        self._loading = asyncio.Lock()

    async def table(self, table_id: int) -> "Table":
        async with self._loading:  # There must never be two copies of a table.
            if (table := self._tables.get(table_id)) is None:
                table = Table(self, table_id, *await self.store.read(table_id))
                self._tables[table_id] = table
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
        self.thinker.close()
        self.store.close()


class Table:
    def __init__(self, hall: Hall, table_id: int, settings: Settings, state: xy.State) -> None:
        self.hall, self.id, self.settings, self._state = hall, table_id, settings, state
        self._change = asyncio.Condition()

    def view(self, player: int | None) -> xy.View:
        return xy.view_for(self._state, player)

    def news(self, player: int | None, since: int | None) -> tuple[tuple[xy.Event, ...], xy.View]:
        """The events that a viewer has missed, if they had seen any, and where those lead."""
        if since is None or since > self._state.event_count:
            return (), self.view(player)
        return xy.events_for(self._state, player, since=since), self.view(player)

    async def moved_on_from(self, ply: int) -> None:
        async with self._change:
            await self._change.wait_for(lambda: self._state.ply != ply)

    async def move(self, player: int | None, action: xy.Action, ply: int) -> None:
        """Check the move, store it, and only then let anyone see it."""
        async with self._change:
            state = xy.apply_as(self._state, action, player=player, ply=ply)
            await self.hall.store.write(self.id, self.settings, state)
            self._state = state
            self._change.notify_all()
        self.wake_bots()

    def wake_bots(self) -> None:
        if self not in self.hall.bot_tasks and self.settings.bot_to_act(self._state):
            self.hall.bot_tasks[self] = asyncio.create_task(self._run_bots())

    async def _run_bots(self) -> None:
        try:
            while strength := self.settings.bot_to_act(self._state):
                view = self.view(self._state.to_act)
                thinking = self.hall.thinker.move(strength, view)
                try:
                    action, _ = await asyncio.gather(thinking, asyncio.sleep(self._pause(view)))
                    await self.move(view.player, action, view.ply)
                except xy.XylotarError:  # The disk or a search failed, which may pass.
                    await asyncio.sleep(1)
        finally:
            del self.hall.bot_tasks[self]

    def _pause(self, view: xy.View) -> float:
        """Time for people to read the last card, or the last trick if this is a lead."""
        return self.hall.pace * (0 if view.phase is not xy.Phase.PLAY else 1 if view.trick else 3)
