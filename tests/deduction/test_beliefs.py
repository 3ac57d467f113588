"""The odds are held to plain enumeration, the samples to the odds, and both to real shuffles."""

import math
import pickle
import random
from collections import Counter, defaultdict
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xylotar as xy
from tests.games import any_states, game, is_sorted, play, rules_for, viewers
from xylotar import saves, wire
from xylotar.deduction import deduce


def places(view):
    return [(seat, slot) for seat, row in enumerate(view.rows) for slot in range(len(row))]


def fitting_deals(view):
    """Try every unused card of the right color in every slot, keeping the rows sorted."""
    known = {(x.color, x.value) for row in view.rows for x in row}
    spare = {(card.color, card.value) for card in view.rules.deck} - known
    values = [[x.value for x in row] for row in view.rows]
    unknown = [(n, s) for s, n in places(view) if values[s][n] is None]
    unknown.sort(key=lambda place: view.rules.top(view.rows[place[1]][place[0]].color))

    def fill(done):
        if done == len(unknown):
            yield [tuple(row) for row in values]
            return
        slot, seat = unknown[done]
        for card in [card for card in spare if card[0] == view.rows[seat][slot].color]:
            values[seat][slot] = card[1]
            if (row := [v for v in values[seat] if v is not None]) == sorted(row, reverse=True):
                spare.remove(card)
                yield from fill(done + 1)
                spare.add(card)
        values[seat][slot] = None

    return fill(0)


def likelihood(deal):
    """Each set of hands is as likely as any other, and shows one of its orders of equal values."""
    ties = [count for row in deal for count in Counter(row).values()]
    return Fraction(1, math.prod(map(math.factorial, ties)))


def with_hidden(players, seed, hidden, **options):
    def few_enough(state):
        return sum(x.value is None for row in xy.view_for(state, None).rows for x in row) <= hidden

    return game(players, seed, until=few_enough, **options)


@pytest.mark.parametrize("recall", [False, True])
def test_odds_and_count_are_those_of_enumeration(players, recall):
    counts = []
    for seed in range(6):
        state = with_hidden(players, seed, 30, sorter_recall=recall)
        for player in viewers(state):
            view = xy.view_for(state, player)
            beliefs, deals = deduce(view), list(fitting_deals(view))
            weights = [likelihood(deal) for deal in deals]
            counts.append(beliefs.count)
            assert beliefs.count == len(deals)
            for seat, slot in places(view):
                odds = Counter()
                for deal, weight in zip(deals, weights, strict=True):
                    odds[deal[seat][slot]] += weight
                assert beliefs.odds(seat, slot) == {
                    v: float(w / odds.total()) for v, w in odds.items()
                }
    assert max(counts) > 10


def test_a_whole_fresh_deal_is_counted_like_enumeration():
    view = xy.view_for(xy.new_game(3, seed=1), None)
    assert deduce(view).count == sum(1 for _ in fitting_deals(view)) > 100


@pytest.mark.slow
def test_samples_come_with_the_chance_of_each_whole_deal(players):
    views = [xy.view_for(with_hidden(players, seed, 30), 0) for seed in range(6)]
    beliefs, rng = max(map(deduce, views), key=lambda known: known.count), random.Random(0)
    weights = {tuple(deal): likelihood(deal) for deal in fitting_deals(beliefs.view)}
    samples = [beliefs.sample(rng).deal for _ in range(5000)]
    drawn = Counter(tuple(tuple(card.value for card in row) for row in deal) for deal in samples)
    assert len(set(weights.values())) > 1
    assert drawn.keys() <= weights.keys()
    total = sum(weights.values())
    for deal, weight in weights.items():
        expected = 5000 * weight / total
        assert abs(drawn[deal] - expected) < 4.5 * math.sqrt(expected) + 1


@pytest.mark.slow
def test_samples_match_the_odds_at_the_start_of_a_round(players):
    beliefs, rng = deduce(xy.view_for(xy.new_game(rules_for(players), seed=3), 0)), random.Random(0)
    deals = [beliefs.sample(rng).deal for _ in range(3000)]
    for seat, slot in places(beliefs.view):
        drawn, odds = Counter(deal[seat][slot].value for deal in deals), beliefs.odds(seat, slot)
        assert drawn.keys() <= odds.keys()
        for value, chance in odds.items():
            assert abs(drawn[value] - 3000 * chance) < 5 * math.sqrt(3000 * chance) + 1


@pytest.mark.slow
def test_what_is_given_a_chance_happens_that_often_in_real_shuffles(players):
    surprises = defaultdict(list)  # By tenth of chance. Cards of one deal go together.
    for seed in range(250):
        state = game(players, seed, until=lambda state, seed=seed: state.ply == seed % 30)
        beliefs, surprise = deduce(xy.view_for(state, 0)), Counter()
        for seat, slot in places(beliefs.view):
            for value, chance in beliefs.odds(seat, slot).items():
                surprise[min(9, int(10 * chance))] += (
                    value == state.deal[seat][slot].value
                ) - chance
        for tenth, amount in surprise.items():
            surprises[tenth].append(amount)
    assert len(surprises) == 10
    for amounts in surprises.values():
        assert abs(sum(amounts)) < 4 * math.hypot(*amounts)


@pytest.mark.slow
@given(st.data())
def test_a_sample_gives_the_same_view_and_plays_on(players, data):
    state, rng = data.draw(any_states(players)), random.Random(0)
    view = xy.view_for(state, data.draw(st.sampled_from(viewers(state))))
    beliefs = deduce(wire.view_from_json(wire.to_json(view)))
    sample = beliefs.sample(rng)
    assert sample == deduce(view).sample(random.Random(0))
    assert xy.view_for(sample, view.player) == view
    assert xy.events_for(sample, view.player) == xy.events_for(state, view.player)
    assert all(map(is_sorted, sample.deal))
    assert sample.seed != state.seed
    assert saves.loads(saves.dumps(sample)) == sample
    assert play(sample, rng).is_over
    assert all(state.deal[s][n].value in beliefs.odds(s, n) for s, n in places(view))


def test_beliefs_pickle_and_their_odds_cannot_be_spoiled():
    beliefs = deduce(xy.view_for(xy.new_game(4, seed=1), 0))
    odds = dict(beliefs.odds(0, 3))
    beliefs.odds(0, 3).clear()
    assert beliefs.odds(0, 3) == pickle.loads(pickle.dumps(beliefs)).odds(0, 3) == odds


def test_bad_arguments():
    state = xy.new_game(4)
    beliefs = deduce(xy.view_for(state, 0))
    for call in (lambda: deduce(state), lambda: beliefs.sample(1), lambda: beliefs.odds(0, 1.0)):
        with pytest.raises(TypeError, match="must be"):
            call()
    for seat, slot in ((-1, 0), (4, 0), (0, -1), (0, 15)):
        with pytest.raises(ValueError, match="must be from 0 to"):
            beliefs.odds(seat, slot)
