"""Odds, hints and the review, and how their time is shared."""

import asyncio
import random
from itertools import count
from types import SimpleNamespace

import attrs
import pytest

import xylotar as xy
from examples.web_table import advice, adviser
from examples.web_table.adviser import Adviser, Question
from tests.games import game, twin
from tests.web.server import move, people, until
from xylotar import bots, render, wire
from xylotar.deduction import deduce

pytestmark = pytest.mark.slow  # These tests start a server, or processes that search.


def test_odds_and_hints_are_off_unless_chosen_and_come_from_the_viewers_view(server):
    tokens, view = people(server)
    for aid in ("odds", "hint"):
        assert server.ask(f"/api/t/{tokens[view['player']]}/{aid}")[0] == 403
    tokens, view = people(server, odds=True, hints=True)
    hint = server.ask(f"/api/t/{tokens[view['player']]}/hint")[1]
    assert hint["action"] in view["legal_actions"]
    assert hint == server.ask(f"/api/t/{tokens[view['player']]}/hint")[1]
    assert hint.keys() >= {"ply", "action", "points", "hit_chance", "simulations"}
    assert server.ask(f"/api/t/{tokens[None]}/hint")[1]["code"] == "not_your_turn"
    with server.join(tokens[view["player"]]) as player:
        move(player, until(player)[-1])
        move(player, until(player)[-1], -1)
        until(player)
    for token in tokens.values():
        with server.join(token) as socket:
            beliefs = deduce(wire.view_from_json(until(socket)[-1]))
        for seat, row in enumerate(server.ask(f"/api/t/{token}/odds")[1]["rows"]):
            assert [*map(dict, row)] == [beliefs.odds(seat, slot) for slot in range(13)]


def test_a_position_and_its_twin_get_the_same_hint():
    state = game(4, until=lambda state: len(state.tricks) == 6)
    games = state, state, twin(state, state.to_act, random.Random(0))
    first, *others = [advice.hint(xy.view_for(each, state.to_act)) for each in games]
    assert others == [first, first]


def test_a_hint_has_the_librarys_words_and_the_slots_to_mark(monkeypatch):
    view = xy.view_for(xy.new_game(4, seed=1), 0)
    first = next(iter(advice.SEARCH.analyze(view, random.Random(0)).values()))
    legal = xy.legal_actions(view)
    estimates = {play: attrs.evolve(first, is_close=play.slot < 3) for play in legal}
    monkeypatch.setattr(bots.SearchBot, "analyze", lambda *_: estimates)
    hint = advice.hint(view)
    assert (hint["action"]["slot"], hint["close"]) == (1, [{"type": "play", "slot": 2}])
    assert (hint["slots"], hint["close_slots"]) == ((1,), [2])
    assert hint["text"] == bots.explain_hint(view, estimates)


def test_a_review_blames_no_move_that_the_hint_gave_or_called_as_good(monkeypatch):
    def blame_everything(_, view, rng, since, until):
        played = view.history[since]
        other = next(action for action in legal if action != played)
        return [attrs.evolve(verdict, played=played, best=other, **blame)]

    def has_some_close_moves(state):
        return 0 < len(advice.hint(xy.view_for(state, 0))["close"]) < 6

    state = next(filter(has_some_close_moves, (xy.new_game(3, seed=seed) for seed in range(50))))
    view, legal = xy.view_for(state, 0), xy.legal_actions(state)
    (verdict,) = advice.SEARCH.review(xy.view_for(xy.apply(state, legal[0]), 0), random.Random(0))
    hint, blame = advice.hint(view), {"loss": 9.0, "is_mistake": True, "gave_up_win": True}
    monkeypatch.setattr(bots.SearchBot, "review", blame_everything)
    spared = []
    for action in legal:
        after = xy.apply(state, action)
        then = xy.view_for(xy.rewind(after, 0), 0)
        decision = advice.review(xy.view_for(after, 0), then)["decision"]
        if not decision["is_mistake"]:
            assert (decision["loss"], decision["gave_up_win"]) == (0, False)
            spared.append(decision["played"])
    assert sorted(spared, key=str) == sorted([hint["action"], *hint["close"]], key=str)


def test_the_review_waits_for_the_end(server):
    tokens, _ = people(server, hints=True)
    assert server.ask(f"/api/t/{tokens[0]}/review?ply=0")[1]["code"] == "not_over"


def test_a_player_reviews_only_their_own_decisions_and_can_save_the_record(own_server):
    state, names = game(3), ["Ann", "Bo", "Cy"]
    tokens, leader = own_server.stage(state, *names), xy.rewind(state, 0).to_act

    def review(viewer, query):
        return own_server.ask(f"/api/t/{tokens[viewer]}/review{query}")[1]

    decision = review(leader, "?ply=0")["decision"]
    assert (decision["ply"], decision["played"]) == (0, wire.to_json(state.history[0]))
    assert wire.action_from_json(decision["best"]) in xy.legal_actions(xy.rewind(state, 0))
    assert decision["loss"] >= 0
    assert decision.keys() >= {"standard_error", "is_mistake", "gave_up_win"}
    fields = {field.name: decision[field.name] for field in attrs.fields(bots.Decision)}
    fields |= {key: wire.action_from_json(decision[key]) for key in ("played", "best")}
    text = bots.explain_decision(xy.view_for(state, leader), bots.Decision(**fields))
    assert decision["text"] == text
    assert review((leader + 1) % 3, "?ply=0") == {"decision": None}
    assert review(None, "?ply=0")["code"] == "not_a_player"
    for query in ("", "?ply=-1", f"?ply={state.ply}"):
        assert review(leader, query)["code"] == "bad_value"
    record = render.record(xy.view_for(state, 1), names)
    assert own_server.ask(f"/api/t/{tokens[1]}/record") == (200, record)


@pytest.fixture
def ask_all(monkeypatch):
    """Asks one worker some questions at once. Gives those it worked on, and each outcome."""
    monkeypatch.setattr(adviser, "time", SimpleNamespace(monotonic=count(1).__next__))
    monkeypatch.setattr(adviser, "GIVE_UP_AFTER", 60)
    monkeypatch.setattr("examples.web_table.workers.COUNT", 1)

    async def ask_all(questions):
        one, worked = Adviser(), []

        async def run(work):
            worked.append(work())
            for _ in range(20):  # Meanwhile, the other questions arrive.
                await asyncio.sleep(0)
            return {}

        one.workers.run = run
        asked = [one.answer(q, lambda q=q: q) for q in questions]
        outcomes = await asyncio.gather(*asked, return_exceptions=True)
        again = await one.answer(questions[-1], lambda: questions[-1])
        return worked, [*outcomes, again]

    return lambda questions: asyncio.run(ask_all(questions))


def test_a_question_asked_many_times_is_worked_out_once(ask_all):
    question = Question("hint", 1, 0, 0)
    assert ask_all([question] * 50) == ([question], [{}] * 51)


def test_a_table_goes_ahead_of_one_that_asks_more_and_reviews_come_last(ask_all):
    greedy = [Question("hint", 1, 0, ply) for ply in range(3)]
    patient = [Question(kind, 2, 0, 0) for kind in ("chances", "chart", "review")]
    modest = Question("hint", 3, 0, 0)
    worked, _ = ask_all([*greedy, *reversed(patient), modest])
    assert worked == [greedy[0], modest, *greedy[1:], *patient]


def test_a_crowd_at_eight_tables_does_not_hold_up_a_hint_at_another(ask_all):
    *busy, own = [Question("hint", table, 0, 0) for table in range(9)]
    assert ask_all([*busy * 20, own])[0][:2] == [busy[0], own]


def test_a_slow_machine_gives_the_same_hint_and_review(monkeypatch):
    state = game(3, until=lambda state: state.tricks)
    view, leader = xy.view_for(state, state.to_act), xy.view_for(state, xy.rewind(state, 0).to_act)
    then = xy.view_for(xy.rewind(state, 0), leader.player)
    usual = advice.hint(view), advice.review(leader, then)
    monkeypatch.setattr("xylotar.bots._search.clock.perf_counter", count(step=10).__next__)
    assert (advice.hint(view), advice.review(leader, then)) == usual


def test_a_question_whose_turn_does_not_come_is_refused_and_may_be_asked_again(
    ask_all, monkeypatch
):
    monkeypatch.setattr(adviser, "GIVE_UP_AFTER", 0)
    _, (first, refused, again) = ask_all([Question("hint", n, 0, 0) for n in (1, 2)])
    assert (first, refused.code, again) == ({}, "try_again", {})
