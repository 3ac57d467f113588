"""Estimates for the action at hand, and reviews of past ones."""

import collections
import functools
import itertools
import pickle
import random

import pytest

import xylotar as xy
from tests.games import game, play, rules_for
from xylotar import bots
from xylotar.bots import SearchBot, policy_bot
from xylotar.bots._search.simulation import Simulator
from xylotar.deduction import deduce

ONE_ROUND = xy.Rules(4, rounds=1, max_extra_rounds=0)
QUICK = SearchBot(simulations=6)


def own_view(state):
    return xy.view_for(state, state.to_act)


@functools.cache
def good_game(seed):
    return bots.play_out(xy.new_game(ONE_ROUND, seed=seed), [policy_bot] * 4, random.Random(0))


@pytest.mark.parametrize("bot", [SearchBot(simulations=1), SearchBot(seconds=1e-9)])
def test_every_legal_action_gets_an_estimate(players, bot):
    for state in itertools.islice(xy.replay(game(players)), 2):
        estimates = bot.analyze(own_view(state), random.Random(0))
        assert estimates.keys() == set(xy.legal_actions(state))
        for estimate in estimates.values():
            assert 0 <= 5 * estimate.hit_chance <= estimate.points <= 19
            assert (estimate.simulations, estimate.standard_error) == (1, None)


def test_a_plainly_bad_action_is_soon_dropped_and_the_close_ones_get_enough_deals():
    view = own_view(xy.rewind(good_game(0), 41))
    estimates = SearchBot().analyze(view, random.Random(0))
    deals = [estimate.simulations for estimate in estimates.values()]
    assert (min(deals), max(deals)) == (2, deals[0])
    assert sum(deals) < 150
    assert all(each.simulations >= 10 for each in estimates.values() if each.is_close)
    assert list(estimates.items()) == list(SearchBot().analyze(view, random.Random(0)).items())


@pytest.mark.slow
def test_a_larger_budget_buys_every_action_more_deals_and_is_never_passed():
    view, fewest, bests = own_view(xy.rewind(good_game(0), 41)), [], []
    for budget in 40, 300, 900:
        estimates = SearchBot(simulations=budget).analyze(view, random.Random(0))
        deals = [estimate.simulations for estimate in estimates.values()]
        assert sum(deals) <= budget
        fewest, bests = [*fewest, min(deals)], [*bests, deals[0]]
    assert (fewest, bests) == (sorted(set(fewest)), sorted(set(bests)))


def test_an_error_allows_for_the_network_unless_every_simulation_reaches_the_end():
    opening = SearchBot(simulations=28).analyze(own_view(xy.new_game(4, seed=3)), random.Random(0))
    assert min(estimate.standard_error for estimate in opening.values()) > 0.1
    last = own_view(xy.rewind(good_game(0), good_game(0).ply - 1))
    assert {
        each.standard_error for each in SearchBot().analyze(last, random.Random(0)).values()
    } == {0}


def test_deals_that_happen_to_agree_do_not_make_an_ending_certain():
    start = xy.new_game(xy.Rules(3, rounds=2), seed=103)
    view = own_view(xy.rewind(bots.play_out(start, [policy_bot] * 3, random.Random(0)), 60))
    bests = [next(iter(SearchBot().analyze(view, random.Random(n)).values())) for n in range(6)]
    assert len({best.points for best in bests}) > 1
    assert min(best.standard_error for best in bests) > 0.1


@pytest.mark.slow
def test_an_action_that_was_dropped_early_is_within_two_errors_of_a_long_search():
    agree, long = [], SearchBot(simulations=1500)
    for state in itertools.islice(xy.replay(good_game(0)), 40, 90, 4):
        truth = long.analyze(own_view(state), random.Random(0))
        for seed in range(1, 4):
            quick = SearchBot().analyze(own_view(state), random.Random(seed))
            for action in [action for action in quick if quick[action].simulations < 10]:
                gap = abs(quick[action].points - truth[action].points)
                agree.append(gap <= 2 * quick[action].standard_error)
    assert len(agree) > 30
    assert sum(agree) / len(agree) > 0.93


def test_an_action_that_trails_by_much_is_not_close_however_few_the_simulations():
    view = own_view(xy.new_game(4, seed=1))
    best, *others = SearchBot(simulations=28).analyze(view, random.Random(0)).values()
    assert best.is_close
    assert {other.is_close for other in others if best.lead - other.lead > 0.2} == {False}
    assert any(other.is_close for other in others)


@pytest.mark.parametrize("is_ahead", [True, False])
def test_once_every_seat_has_played_the_trick_is_certain(is_ahead):
    def is_decided(state):
        is_full = state.trick and len(state.trick.plays) == 4
        return is_full and (state.trick.winner == state.to_act) == is_ahead

    estimates = QUICK.analyze(own_view(game(4, until=is_decided)), random.Random(0))
    assert {estimate.trick_chance for estimate in estimates.values()} == {is_ahead}


def test_a_simulation_plays_out_a_trick_that_a_ghost_leads_before_the_players_own_card():
    def ghost_leads(state):
        return state.rules.is_ghost(state.seat_to_act) and not state.trick

    view = own_view(game(2, until=ghost_leads))
    estimates = SearchBot(simulations=30).analyze(view, random.Random(0))
    assert any(estimate.trick_chance > 0 for estimate in estimates.values())


def test_a_review_covers_each_of_the_players_choices(players):
    end = game(players, rounds=2, max_extra_rounds=0)
    states = list(xy.replay(end))
    middle = next(state.ply for state in states if state.round_number == 2)
    since, until = middle - 14, middle + 5
    decisions = QUICK.review(xy.view_for(end, 1), random.Random(0), since=since, until=until)
    choices = [s for s in states[since:until] if s.to_act == 1 and len(xy.legal_actions(s)) > 1]
    assert [decision.ply for decision in decisions] == [state.ply for state in choices] != []
    for decision, state in zip(decisions, choices, strict=True):
        assert decision.played == end.history[state.ply]
        assert decision.best in xy.legal_actions(state)
        assert decision.loss == 0 or decision.best != decision.played
        assert decision.loss >= 0
    assert pickle.loads(pickle.dumps(decisions)) == decisions


def test_a_verdict_owes_nothing_to_what_happened_later_or_to_the_range():
    start = xy.new_game(rules_for(3, rounds=2), seed=5)
    early = play(start, random.Random(0), until=lambda state: state.ply == 16)
    verdicts = QUICK.review(xy.view_for(early, 0), random.Random(7))
    assert len(verdicts) > 2
    for seed in range(2):
        view = xy.view_for(play(early, random.Random(seed)), 0)
        assert QUICK.review(view, random.Random(7), until=16) == verdicts
        assert QUICK.review(view, random.Random(7), since=verdicts[2].ply, until=16) == verdicts[2:]


def test_a_review_names_a_bad_argument():
    state = game(4, until=lambda state: state.ply == 9)
    view, rng = xy.view_for(state, 0), random.Random(0)
    assert QUICK.review(view, rng, since=9) == QUICK.review(view, rng, since=5, until=2) == ()
    with pytest.raises(ValueError, match="until must be from 0 to 9, not 10"):
        QUICK.review(view, rng, until=10)
    with pytest.raises(ValueError, match="since must be from 0 to 9, not -1"):
        QUICK.review(view, rng, since=-1)
    with pytest.raises(ValueError, match="spectator") as refusal:
        QUICK.review(xy.view_for(state, None), rng)
    assert refusal.value.code == "bad_argument"
    with pytest.raises(TypeError, match="view_for"):
        QUICK.review(state, rng)
    with pytest.raises(TypeError, match="rng must be"):
        QUICK.review(view, 0)


def game_with_a_blunder(seed):
    """A good game, but for one bid of a card that is out of reach, in place of one that is not."""
    for state in xy.replay(good_game(seed)):
        if state.phase is xy.Phase.CHOOSE_BID:
            seat, left = state.to_act, 14 - len(state.tricks)
            needs = {
                bid: state.deal[seat][bid.slot].value - state.tricks_won[seat]
                for bid in xy.legal_actions(state)
            }
            hopeless = [bid for bid in needs if not 0 <= needs[bid] <= left]
            if len(hopeless) == 1 and good_game(seed).results[0].hit[seat]:
                blundered = xy.apply(state, hopeless[0])
                end = bots.play_out(blundered, [policy_bot] * 4, random.Random(0))
                return xy.view_for(end, seat), state.ply
    return None


@pytest.mark.slow
def test_a_review_ranks_a_planted_blunder_first():
    planted = filter(None, map(game_with_a_blunder, itertools.count()))
    for view, ply in itertools.islice(planted, 4):
        decisions = SearchBot(simulations=100).review(view, random.Random(0))
        worst = max(decisions, key=lambda decision: decision.loss)
        assert worst.ply == ply
        assert worst.is_mistake


@pytest.mark.slow
def test_a_review_does_not_blame_the_hints():
    bot, decisions = SearchBot(simulations=60), []
    players = [lambda view, rng: next(iter(bot.analyze(view, rng)))] * 4
    for seed in range(3):
        end = bots.play_out(xy.new_game(ONE_ROUND, seed=seed), players, random.Random(0))
        for player in range(4):
            decisions += bot.review(xy.view_for(end, player), random.Random(1))
    assert sum(decision.is_mistake for decision in decisions) <= len(decisions) / 100


@pytest.mark.slow
def test_a_hopeless_bid_is_neither_close_nor_forgiven():
    view, ply = next(filter(None, map(game_with_a_blunder, itertools.count())))
    bot = SearchBot(simulations=60)
    (decision,) = bot.review(view, random.Random(0), since=ply, until=ply + 1)
    assert decision.is_mistake
    then = xy.rewind(deduce(view).sample(random.Random(0)), ply)
    estimates = bot.analyze(own_view(then), random.Random(1))
    closes = [(action, estimate.is_close) for action, estimate in estimates.items()]
    assert closes == [(decision.best, True), (decision.played, False)]


@pytest.mark.slow
def test_a_review_keeps_within_its_budget_and_uses_little_of_it_on_good_play(monkeypatch):
    used, try_each = collections.Counter(), Simulator.try_each

    def count(simulator, actions):
        used[simulator] += len(actions)
        return try_each(simulator, actions)

    monkeypatch.setattr(Simulator, "try_each", count)
    SearchBot(simulations=100).review(xy.view_for(good_game(0), 0), random.Random(0))
    assert sum(used.values()) < 30 * len(used)
    for budget in (2, 7, 13):
        used.clear()
        SearchBot(simulations=budget).review(xy.view_for(game(4), 0), random.Random(0), until=30)
        assert budget - 4 < max(used.values()) <= budget
