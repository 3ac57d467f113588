"""Training meets the game, the features and the network that play does."""

import pytest

import xylotar as xy
from tests.games import game
from xylotar._engine.position import table_of
from xylotar.bots._network.inputs import card_odds, facts_at
from xylotar.bots._network.model import Evaluation, describe
from xylotar.deduction import deduce

pytestmark = pytest.mark.peer
OPTIONS = [{}, {"bid_bonus": 20, "lead_ban": False}, {"sorter_recall": True}]


def side_by_side(players, seed, options):
    """Each state of a round, with the compiled round at that moment and what it shows."""
    import numpy as np

    from tools.training import observing, odds, rounds

    end = game(players, seed, rounds=1, max_extra_rounds=0, **options)
    blank = rounds.blank_game(end.rules)
    rounds.put_cards(blank, [card for row in end.deal for card in row])
    games, flow = np.array([blank], rounds.GAME), np.zeros((odds.NODES, 2))
    edges = np.empty((1, odds.MOST_EDGES), odds.EDGE)
    rounds.begin(games[0], 0)
    odds.build(games[0], edges[0], flow)
    for state, action in zip(xy.replay(end), end.history, strict=False):
        yield state, games[0], observing.observe(games, edges, np.array([0]), flow)
        rounds.step(games[0], card_for(state, action))
    yield end, games[0], None


def card_for(state, action):
    match action:
        case xy.Pass():
            slot = xy.legal_actions(state)[-1].right
        case xy.Peek(slot, _) | xy.Play(slot) | xy.Bid(slot):
            pass
    return state.seat_to_act * state.rules.row_length + slot


def facts_of(state):
    return facts_at(table_of(state), card_odds(deduce(xy.view_for(state, state.to_act))))


@pytest.mark.parametrize("options", OPTIONS)
def test_the_compiled_round_follows_the_rules(players, options):
    for seed in range(10):
        for state, compiled, decisions in side_by_side(players, seed, options):
            seats = len(state.deal)
            assert list(xy.Phase)[compiled["phase"]] is state.phase
            assert tuple(compiled["won"][:seats]) == state.tricks_won
            assert [*compiled["bids"][:seats]] == [b.value if b else -1 for b in state.bids]
            if decisions:
                legal = sorted(card_for(state, action) for action in xy.legal_actions(state))
                assert list(decisions.numbers[decisions.allowed]) == legal


@pytest.mark.parametrize("options", OPTIONS)
def test_training_sees_the_features_that_play_does(players, options):
    for seed in range(3):
        for state, _, decisions in side_by_side(players, seed, options):
            if decisions:
                table, cards = describe(facts_of(state))
                table += [0] * (decisions.tables.size - len(table))
                assert abs(decisions.tables - [table]).max() < 1e-5
                assert abs(decisions.cards - cards).max() < 1e-5


@pytest.mark.parametrize("options", OPTIONS)
def test_training_counts_the_points_that_the_rules_give(players, options):
    from tools.training.self_play import worths

    for seed in range(10):
        *_, (end, compiled, _) = side_by_side(players, seed, options)
        (result,) = end.results
        for player, points in enumerate(result.points):
            trick, hit = worths(compiled, player)
            assert trick * result.tricks_won[player] + hit * result.hit[player] == points


def test_training_runs_the_network_that_play_does(players):
    from tools.training import network
    from tools.training.__main__ import WEIGHTS

    weights = network.from_bytes(WEIGHTS.read_bytes())
    assert network.to_bytes(weights) == WEIGHTS.read_bytes()
    for state, _, decisions in side_by_side(players, 0, {}):
        if decisions:
            run, evaluation = network.Pass(weights, decisions), Evaluation(facts_of(state))
            by_card = dict(zip(decisions.numbers[run.lines], run.scores, strict=True))
            scores = [by_card[card_for(state, action)] for action in xy.legal_actions(state)]
            # Play rounds to whole numbers at each layer. Scores run to about 50.
            assert evaluation.scores() == pytest.approx(scores, abs=0.2)
            assert evaluation.prediction() == pytest.approx(tuple(run.predictions[0]), abs=0.02)


def test_the_gradients_are_the_slopes_of_the_network():
    import numpy as np

    from tools.training import network
    from tools.training.learning import _select
    from tools.training.self_play import SelfPlay

    rng = np.random.default_rng(0)
    weights = network.random_weights(rng)
    weights["scores"] *= 20
    decisions = _select(SelfPlay(8, rng).play(weights, 0.5).decisions, np.arange(0, 200, 2))
    run = network.Pass(weights, decisions)
    by_score = rng.normal(size=run.scores.shape).astype(np.float32)
    by_prediction = (rng.normal(size=run.predictions.shape) * [1, 1, 0, 0]).astype(np.float32)

    def loss(name, change):
        moved = network.Pass({**weights, name: weights[name] + change}, decisions)
        return moved.scores @ by_score + np.sum(moved.predictions * by_prediction)

    for name, gradient in run.gradients(by_score, by_prediction).items():
        length = np.linalg.norm(gradient)
        change = 1e-3 * gradient / length
        assert (loss(name, change) - loss(name, -change)) / 2e-3 == pytest.approx(length, rel=0.03)


def test_the_command_writes_the_same_weights_for_the_same_seed(tmp_path, capsys):
    from tools.training.__main__ import WEIGHTS, main

    for name in "ab":
        main(["--rounds", "1", "--output", str(tmp_path / name)])
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert (tmp_path / "a").stat().st_size == WEIGHTS.stat().st_size
    assert "entropy" in capsys.readouterr().out
