"""The server's parts, where a test has to reach inside."""

import asyncio
from contextlib import closing

import pytest

import xylotar as xy
from examples.web_table import store as storage
from examples.web_table import thinking
from examples.web_table.settings import Player, Settings
from examples.web_table.store import Store
from examples.web_table.tables import Hall
from tests.games import steady
from xylotar import bots, saves, wire


def settings(*bots):
    return Settings(tuple(Player(f"P{n}", bot) for n, bot in enumerate(bots)), 1, False, False)


@pytest.fixture
def run(tmp_path):
    """Runs a coroutine function on a hall."""

    async def in_a_hall(scenario):
        with closing(Hall(Store(tmp_path / "db"), 0)) as hall:
            await asyncio.wait_for(scenario(hall), 60)

    return lambda scenario: asyncio.run(in_a_hall(scenario))


def test_a_move_that_cannot_be_stored_is_not_made(run):
    async def scenario(hall):
        await hall.store.create(settings(None, None, None))
        table = await hall.table(1)
        leader = table.view(None).to_act
        hall.store._db.execute("PRAGMA query_only = ON")
        with pytest.raises(xy.XylotarError, match="nothing changed"):
            await table.move(leader, wire.Request(xy.Play(1), 0))
        assert table.view(None).ply == 0
        hall.store._db.execute("PRAGMA query_only = OFF")
        await table.move(leader, wire.Request(xy.Play(1), 0))
        assert (await hall.store.read(1)).state.ply == table.view(None).ply == 1

    run(scenario)


def test_bots_resume_with_no_visitor_and_do_not_wait_for_another_tables_search(run, monkeypatch):
    async def scenario(hall):
        monkeypatch.setattr(hall.workers, "run", lambda work: asyncio.Event().wait())
        for bot in ("hard", "normal"):
            await hall.store.create(settings(bot, bot, bot))
        await hall.resume()
        await asyncio.wait(hall.bot_tasks.values(), return_when=asyncio.FIRST_COMPLETED)
        assert await hall.store.waiting_for_bots() == [1]
        assert (await hall.store.read(2)).state.is_over

    run(scenario)


@pytest.mark.slow
def test_a_bots_search_does_not_wait_for_advice(run):
    from examples.web_table.app import Api  # This needs orjson, which the default tests do without.

    async def scenario(hall):
        Api(hall, room=10).adviser.workers.run = lambda work: asyncio.Event().wait()
        await hall.store.create(settings("hard", "hard", "hard"))
        table = await hall.table(1)
        while table.view(None).ply == 0:
            await table.next_change.wait()
        assert isinstance(table.view(None).history[0], xy.Play)

    run(scenario)


def test_a_search_whose_time_went_in_the_queue_still_gives_a_legal_move():
    view = xy.view_for(xy.new_game(4), 0)
    assert thinking._search(view, deadline=0) in xy.legal_actions(view)


def test_a_full_database_takes_no_new_table(run, monkeypatch):
    async def scenario(hall):
        await hall.store.create(settings(None, None))
        with pytest.raises(xy.XylotarError, match="full"):
            await hall.store.create(settings(None, None))

    monkeypatch.setattr(storage, "MOST_TABLES", 1)
    run(scenario)


def test_a_bots_move_is_dropped_if_the_seats_owner_returns_while_it_thinks(run, monkeypatch):
    async def scenario(hall):
        thinking_now, may_answer = asyncio.Event(), asyncio.Event()

        async def choose(level, view, workers):
            thinking_now.set()
            await may_answer.wait()
            return xy.Play(1)

        monkeypatch.setattr(thinking, "choose", choose)
        await hall.store.create(settings(None, None, None))
        table = await hall.table(1)
        leader = table.view(None).to_act
        await table.seat_stand_in(leader)
        await thinking_now.wait()
        async with table.attended_by(leader, takes_seat=True):
            may_answer.set()
            await hall.bot_tasks[table]
        assert table.view(None).ply == 0

    run(scenario)


def test_a_person_who_moves_has_their_seat_back(run):
    async def scenario(hall):
        hall.pace = 60  # The stand-in is still waiting to lead.
        await hall.store.create(settings(None, None, None))
        table = await hall.table(1)
        leader = table.view(None).to_act
        await table.seat_stand_in(leader)
        await table.move(leader, wire.Request(xy.Play(1), 0))
        assert (await hall.store.read(1)).stand_ins == set()

    run(scenario)


def test_the_plies_of_a_stand_in_are_stored_and_not_those_of_a_seated_bot(run):
    async def scenario(hall):
        await hall.store.create(settings(None, "easy", "easy"))
        table = await hall.table(1)
        await table.seat_stand_in(0)
        while not table.view(None).tricks:
            await table.next_change.wait()
        game = await hall.store.read(1)
        *before, _ = xy.replay(game.state)
        assert game.stand_in_plies == {state.ply for state in before if state.to_act == 0} != set()

    run(scenario)


def test_a_request_from_another_revision_is_refused(run):
    async def scenario(hall):
        await hall.store.create(settings(None, None, None))
        table = await hall.table(1)
        with pytest.raises(xy.IllegalActionError, match="revision"):
            await table.move(table.view(None).to_act, wire.Request(xy.Play(1), 0, revision=1))

    run(scenario)


async def stored(hall, state, *bots):
    """A table whose game another program put into the database."""
    await hall.store.create(settings(*bots))
    query = "UPDATE tables SET save = ?"
    await hall.store._run(lambda: hall.store._db.execute(query, [saves.dumps(state)]).rowcount)
    return await hall.table(1)


def test_a_stored_game_that_was_undone_tells_what_a_viewer_missed(run):
    async def scenario(hall):
        state = xy.rewind(steady(xy.new_game(3)), 5)
        table = await stored(hall, state, None, None, None)
        assert table.news(0, since=2)[0] == xy.events_for(state, 0)[2:]

    run(scenario)


def test_a_stored_game_that_waits_for_sorters_is_played_as_dealt_in_every_round(run):
    async def scenario(hall):
        state = xy.new_game(3, seed=1, sorting=True)
        table = await stored(hall, state, None, None, None)
        while (view := table.view(table.view(None).to_act)).round_number == 1:
            await table.move(view.player, wire.Request(xy.legal_actions(view)[0], view.ply))
        assert view.results[0].deal == state.deal

    run(scenario)


def test_the_levels_rise_in_strength_from_a_beginners():
    assert thinking.LEVELS == ("easy", "normal", "skilled", "hard")
    quick = [thinking.QUICK_BOTS[level] for level in thinking.LEVELS[:-1]]
    assert quick == [bots.LevelBot(2), bots.heuristic_bot, bots.policy_bot]
