"""With three tricks left, the search takes a win or a hit that is sure in every deal that fits."""

import json
import random
from itertools import count
from pathlib import Path

import pytest

import xylotar as xy
from tests.games import game, steady
from tests.puzzles.minimax import endings, is_small, minimax, sure_actions, worlds
from xylotar import saves
from xylotar.bots import LevelBot, SearchBot, policy_bot
from xylotar.bots._endings import FEWEST_POSITIONS
from xylotar.bots._search import clock, simulation
from xylotar.deduction import deduce

# The last round with and without a shared win, and a round that cannot end the game.
SETTINGS = [{"rounds": 1, "max_extra_rounds": 0}, {"rounds": 1, "bid_bonus": 3}, {"rounds": 2}]


def saved(name):
    state = saves.loads(Path(__file__).with_name(f"{name}.json").read_text())
    return state, xy.view_for(state, state.to_act)


def verdict(state, action, bot):
    after = xy.view_for(xy.apply(state, action), state.to_act)
    (decision,) = bot.review(after, random.Random(0), since=state.ply)
    return decision


def hard_ending():
    """A view whose sure hits take long to prove. A round is added, so that they are looked for."""
    save = json.loads(saves.dumps(saved("slow-ending")[0]))
    save["rules"]["rounds"] += 1
    state = saves.loads(json.dumps(save))
    return xy.view_for(state, state.to_act)


def best_goal(states):
    """The best goal that is sure in these worlds, the actions that keep it, and those to prefer."""
    state, player = states[0], states[0].to_act
    goals = {
        "win": lambda result: result.winners == (player,),
        "share": lambda result: player in result.winners,
        "hit": lambda result: result.hit[player],
    }
    most = state.tricks_won[player] + state.rules.tricks_per_round - len(state.tricks)
    rivals = state.tricks_won[: state.rules.players]
    if state.rules.rounds == 2:
        del goals["win"], goals["share"]
    elif most + state.rules.bid_bonus >= max(rivals):
        del goals["hit"]  # The game may still be won, so simulations weigh the hit.
    for name, goal in goals.items():
        if sure := sure_actions(states, goal):
            with_hit = sure_actions(states, lambda end, goal=goal: goal(end) and end.hit[player])
            return name, sure, with_hit or sure
    return None, set(), set()


def check(state):
    """Hold a choice, a hint and the reviews to the plain search, and say what was at stake."""
    states, legal = list(worlds(state)), set(xy.legal_actions(state))
    goal, kept, sure = best_goal(states)
    wins = kept if goal in ("win", "share") else set()
    view, bot = xy.view_for(state, state.to_act), SearchBot(simulations=1)
    estimates = bot.analyze(view, random.Random(0))
    assert {action for action in legal if estimates[action].is_sure_win} == wins
    if not sure or sure == legal:
        return None
    assert bot(view, random.Random(0)) in sure
    assert set(list(estimates)[: len(sure)]) == sure
    assert set(list(estimates)[: len(kept)]) == kept
    assert {action for action in legal if estimates[action].is_close} <= sure
    if goal == "hit" and state.rules.rounds == 2:
        assert {estimates[action].hit_chance for action in sure} == {1}
    for action in legal:
        decision = verdict(state, action, bot)
        assert decision.best in sure
        assert decision.gave_up_win == (action not in kept and goal != "hit")
        assert decision.is_mistake == decision.gave_up_win or goal == "hit"
    if wins and len(state.tricks) >= state.rules.tricks_per_round - 2:
        assert policy_bot(view, random.Random(0)) in sure
    twin = xy.view_for(states[-1], view.player)
    assert list(bot.analyze(twin, random.Random(0)).items()) == list(estimates.items())
    goal = goal if sure == kept else f"{goal} and hit"
    return goal, "several deals" if len(states) > 1 else "one deal"


def check_games(players, seeds, tricks):
    ends = [game(players, seed, lead_ban=seed % 4 > 0, **SETTINGS[seed % 3]) for seed in seeds]
    states = [state for end in ends for state in endings(end, tricks) if is_small(state)]
    return {check(state) for state in states if len(xy.legal_actions(state)) > 1}


@pytest.mark.parametrize(
    ("players", "seed", "goal"),
    [(2, 15, "share"), (3, 4, "win"), (3, 68, "hit"), (4, 14, "hit"), (4, 16, "win")],
)
def test_what_is_sure_in_several_deals_is_taken_in_the_last_two_tricks(players, seed, goal):
    assert (goal, "several deals") in check_games(players, [seed], tricks=2)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "seed"), [(2, 37), (3, 27), (3, 28), (4, 7), (5, 12)])
def test_among_the_actions_that_keep_a_win_a_sure_hit_is_taken(players, seed):
    assert "win and hit" in {met and met[0] for met in check_games(players, [seed], tricks=2)}


@pytest.mark.slow
def test_what_is_sure_is_taken_in_the_last_two_tricks(players):
    assert ("win", "one deal") in check_games(players, range(18), tricks=2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "seeds"), [(2, [11, 21]), (3, [5, 15, 33, 34]), (4, [1, 3, 14]), (5, [10, 17])]
)
def test_what_is_sure_is_taken_in_the_last_three_tricks(players, seeds):
    met = check_games(players, seeds, tricks=3)
    assert {("win", "several deals"), ("hit", "several deals")} <= met


@pytest.mark.parametrize("budget", [{"simulations": 1}, {"simulations": 30}, {"seconds": 1e-9}])
def test_a_card_that_wins_in_both_deals_is_played_though_the_network_dislikes_it(budget):
    (state, view), bot = saved("two-deals"), SearchBot(**budget)
    assert deduce(view).count == 2
    assert bot(view, random.Random(0)) == xy.Play(3)
    action, estimate = next(iter(bot.analyze(view, random.Random(0)).items()))
    assert (action, estimate.is_sure_win) == (xy.Play(3), True)
    decision = verdict(state, xy.Play(1), bot)
    assert (decision.best, decision.gave_up_win, decision.is_mistake) == (xy.Play(3), True, True)


def test_a_pass_that_wins_in_each_deal_alone_is_not_sure_if_the_player_must_then_guess():
    state = steady(xy.new_game(xy.Rules(3, rounds=1), seed=675), lambda state: state.ply == 61)
    states, view = list(worlds(state)), xy.view_for(state, state.to_act)

    def wins(result):
        return result.winners == (view.player,)

    assert all(xy.Pass() in sure_actions([world], wins) for world in states)
    estimates = SearchBot(simulations=1).analyze(view, random.Random(0))
    sure = {action for action in estimates if estimates[action].is_sure_win}
    assert sure == sure_actions(states, wins)
    assert {type(action) for action in sure} == {xy.Peek}


def test_where_simulations_reach_the_end_a_card_that_the_network_dislikes_is_tried(monkeypatch):
    monkeypatch.setattr("xylotar.bots._endings.MOST_POSITIONS", 0)  # So nothing is proved.
    (state, view), bot = saved("two-deals"), SearchBot(simulations=60)
    assert bot(view, random.Random(0)) == verdict(state, xy.Play(1), bot).best == xy.Play(3)


@pytest.mark.parametrize("bot", [policy_bot, LevelBot(10)])
def test_the_top_level_wins_with_its_last_card_and_draws_nothing(bot):
    rng = random.Random(0)
    assert bot(saved("last-trick")[1], rng) == xy.Play(4)
    assert rng.getstate() == random.Random(0).getstate()


def test_a_lower_level_can_throw_a_win_away():
    assert LevelBot(9)(saved("last-trick")[1], random.Random(0)) == xy.Play(0)


def test_a_bid_that_needs_a_trick_that_no_card_can_take_has_no_chance():
    estimates = SearchBot(simulations=12).analyze(saved("out-of-reach")[1], random.Random(0))
    assert {(each.hit_chance, each.trick_chance) for each in estimates.values()} == {(0, 0)}


def test_a_sure_win_comes_before_more_points():
    state, view = saved("sure-win")
    for seed in range(3):
        assert SearchBot(simulations=20)(view, random.Random(seed)) == xy.Play(4)
    decision = verdict(state, xy.Play(6), SearchBot(simulations=20))
    assert (decision.best, decision.loss, decision.is_mistake) == (xy.Play(4), 0, True)


@pytest.mark.parametrize("simulations", [1, None])
def test_once_every_card_wins_the_game_a_sure_hit_decides(simulations):
    (state, view), bot = saved("already-won"), SearchBot(simulations=simulations)
    for seed in range(3):
        assert bot(view, random.Random(seed)) == xy.Play(1)
    estimates = bot.analyze(view, random.Random(0))
    assert [(action, each.is_sure_win, each.is_close) for action, each in estimates.items()] == [
        (xy.Play(1), True, True),
        (xy.Play(9), True, False),
    ]
    assert (estimates[xy.Play(1)].hit_chance, estimates[xy.Play(1)].points) == (1, 8)
    decision = verdict(state, xy.Play(9), bot)
    assert (decision.best, decision.gave_up_win, decision.is_mistake) == (xy.Play(1), False, False)


def test_a_likely_win_comes_before_a_sure_hit():
    state, view = saved("likely-win")
    hits = minimax(state, lambda result: result.hit[view.player], {})
    assert (hits[xy.Play(2)], hits[xy.Play(0)]) == (True, False)
    assert SearchBot(simulations=60)(view, random.Random(0)) == xy.Play(0)


def test_a_simulation_that_wins_the_game_is_worth_more_than_any_that_loses(monkeypatch):
    won, lost, scored = [], [], simulation._scored

    def watch(result, player, prize):
        outcome = scored(result, player, prize)
        (won if player in result.winners else lost).append(outcome)
        return outcome

    monkeypatch.setattr(simulation, "_scored", watch)
    state, view = saved("sure-win")
    for earlier in endings(state, tricks=4, round_number=state.round_number):
        if earlier.to_act == view.player:
            SearchBot(simulations=12).analyze(xy.view_for(earlier, view.player), random.Random(0))
    assert min(outcome.lead for outcome in won) < max(outcome.lead for outcome in lost)
    assert min(outcome.worth for outcome in won) > max(outcome.worth for outcome in lost)


@pytest.mark.slow
def test_a_hard_ending_is_solved_within_the_budget():
    estimates = SearchBot(simulations=1).analyze(hard_ending(), random.Random(0))
    close = {action for action in estimates if estimates[action].is_close}
    assert close == {xy.Play(3), xy.Play(5), xy.Play(8)}


def looks_at_the_clock(monkeypatch, bot):
    """How often a hard ending reads the clock, once a position after the first few. Each is 1 s."""
    view, ticks = hard_ending(), count()
    monkeypatch.setattr(clock, "perf_counter", lambda: next(ticks))
    assert bot(view, random.Random(0)) in xy.legal_actions(view)
    return next(ticks)


def test_solving_stops_after_a_fixed_amount_of_work(monkeypatch):
    monkeypatch.setattr("xylotar.bots._endings.MOST_POSITIONS", 500)
    assert looks_at_the_clock(monkeypatch, SearchBot(simulations=1)) == 500 - FEWEST_POSITIONS


def test_solving_stops_when_time_is_up(monkeypatch):
    assert 500 < looks_at_the_clock(monkeypatch, SearchBot(seconds=500)) < 600


def test_what_is_not_solved_in_time_is_not_blamed(monkeypatch):
    state, _ = saved("sure-win")
    for most in range(0, 200, 10):
        monkeypatch.setattr("xylotar.bots._endings.MOST_POSITIONS", most)
        assert not verdict(state, xy.Play(4), SearchBot(simulations=2)).is_mistake
