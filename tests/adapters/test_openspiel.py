import pickle
import random
import re
import subprocess
import sys
from collections import Counter
from itertools import pairwise

import pytest

import xylotar as xy
from tests.games import ROOT, game
from xylotar.adapters import encoding
from xylotar.deduction import deduce

pytestmark = pytest.mark.peer


@pytest.fixture
def spiel():
    import pyspiel

    import xylotar.adapters.openspiel  # noqa: F401

    return pyspiel


def load(spiel, players, **params):
    house = {"two_player": "house"} if players == 2 else {}
    return spiel.load_game("python_xylotar", {"players": players, **house, **params})


def random_states(game, seed=0):
    rng, states = random.Random(seed), [game.new_initial_state()]
    while actions := states[-1].legal_actions():
        waits = actions[0] == 15 and not states[-1].is_chance_node() and rng.random() < 0.8
        states.append(states[-1].child(15 if waits else rng.choice(actions)))
    return states


def knowledge(state, player):
    kinds = "information_state_string", "observation_string"
    tensors = state.information_state_tensor(player), state.observation_tensor(player)
    return *[getattr(state, kind)(player) for kind in kinds], *[bytes(map(int, t)) for t in tensors]


def test_openspiels_own_test_passes(spiel, players):
    spiel.random_sim_test(load(spiel, players), num_sims=2, serialize=True, verbose=False)


def test_chance_is_a_fair_shuffle_and_the_game_is_the_librarys(spiel, players):
    game = load(spiel, players)
    states, deck, length = random_states(game), game.rules.deck, game.rules.row_length
    cards, actions = [], []
    for state, action in zip(states, states[-1].history(), strict=False):
        if state.is_chance_node():
            left = sorted({*range(len(deck))} - {*cards[len(cards) - len(cards) % len(deck) :]})
            assert state.chance_outcomes() == [(card, 1 / len(left)) for card in left]
            cards.append(action)
        else:
            actions.append(encoding.index_to_action(action))
    hands = [[deck[card] for card in cards[n : n + length]] for n in range(0, len(cards), length)]
    rows, seats = [sorted(hand, key=lambda c: -c.value) for hand in hands], len(deck) // length
    ours = xy.new_game(game.rules, deals=[rows[n : n + seats] for n in range(0, len(rows), seats)])
    for action in actions:
        ours = xy.apply(ours, action)
    assert states[-1].view(0) == xy.view_for(ours, 0)
    assert states[-1].returns() == [(p in ours.winners) / len(ours.winners) for p in range(players)]
    assert len(cards) <= game.max_chance_nodes_in_history()


def test_information_states_forget_nothing(spiel, players):
    """Over games that branch off one another, equal information means an equal past."""
    rng, pasts = random.Random(0), {}
    trunk = random_states(load(spiel, players, rounds=2, max_extra_rounds=0))
    trunk = [state for state in trunk if not state.is_chance_node()]
    for before in trunk[::5]:
        for state in [before.child(action) for action in before.legal_actions()[:3]]:
            for _ in range(6):
                if not state.is_chance_node():
                    string, _, tensor, _ = knowledge(state, 0)
                    assert pasts.setdefault(string, state.view(0)) == state.view(0)
                    assert pasts.setdefault(tensor, state.view(0)) == state.view(0)
                state = (
                    state.child(rng.choice(state.legal_actions()))
                    if not state.is_terminal()
                    else state
                )
    for before, after in pairwise(trunk):  # What has been written of a round is never unwritten.
        start = len(before.observation_tensor(0))
        old, new = (knowledge(state, 0)[2][start:] for state in (before, after))
        assert int.from_bytes(old) & ~int.from_bytes(new) == 0


def test_the_information_state_tensor_has_the_documented_layout(spiel, players):
    import numpy as np

    game = load(spiel, players)
    states = [s for seed in range(3) for s in random_states(game, seed) if not s.is_chance_node()]
    state = next(s for s in states if s.view(1).round_number == 2 and s.view(1).peeks[1])
    view, tensor = state.view(1), np.array(state.information_state_tensor(1))
    now = [player == 1 for player in range(players)] + list(encoding.observation(view))
    assert [*tensor[: len(now)]] == state.observation_tensor(1) == now
    rounds = tensor[len(now) :].reshape(5, len(view.rows), game.rules.row_length, 35)
    assert (rounds[0, ..., 8:19].sum(), rounds[2:].sum()) == (len(game.rules.deck), 0)
    tricks = enumerate([trick.plays for trick in (*view.tricks, view.trick) if trick])
    played_in = {(play.seat, play.slot): n for n, plays in tricks for play in plays}
    order = np.roll(game.rules.seating, -game.rules.seating.index(1))
    for seat, row in zip(order, rounds[1], strict=True):
        for number, (slot, bits) in enumerate(zip(view.rows[seat], row, strict=True)):
            assert [*bits[:8]] == [slot.color == color for color in xy.Color]
            assert [*bits[8:19]] == [slot.value == value for value in range(11)]
            assert [*bits[19:21]] == [slot.status == "bid", number in (view.peeks[seat] or ())]
            if slot.status == "bid":
                assert bits[21:].sum() == 1
            else:
                assert [*bits[21:]] == [played_in.get((seat, number)) == n for n in range(14)]


def test_others_observe_where_a_player_peeked(spiel):
    played = random_states(load(spiel, 4))[60].child(1)
    peeks = [played.child(encoding.action_to_index(xy.Peek(n, n + 1))) for n in (2, 3)]
    assert all(a != b for a, b in zip(*[knowledge(state, 1) for state in peeks], strict=True))


def test_openspiels_playthrough_runs(spiel):
    from open_spiel.python.algorithms.generate_playthrough import playthrough

    record = playthrough("python_xylotar(players=3,rounds=1,max_extra_rounds=0)", None, seed=1)
    assert "IsTerminal() = True" in record
    assert re.search(r'PrivateObservationString\(0\) = "peeked \[\d, \d\]"', record)


def test_the_order_of_earlier_tricks_is_remembered_though_not_observed(spiel):
    from xylotar.adapters.openspiel import sample_state

    start, seen = xy.new_game(xy.Rules(3, max_extra_rounds=0), seed=0), {}
    for seed in range(3000):
        state, rng = start, random.Random(seed)
        while len(state.tricks) < 2:
            actions = xy.legal_actions(state)
            state = xy.apply(state, actions[0] if xy.Pass() in actions else rng.choice(actions[:3]))
        view = xy.view_for(state, 0)
        if (other := seen.setdefault(encoding.observation(view), view)) != view:
            ours, theirs = (knowledge(sample_state(v, rng), 0) for v in (view, other))
            assert [ours[0] == theirs[0], ours[2] == theirs[2], ours[3] == theirs[3]] == [0, 0, 1]
            return
    pytest.fail("no two games met in one position")


def test_a_resampled_state_is_one_that_the_player_cannot_tell_apart(spiel, players):
    states, changed = random_states(load(spiel, players, rounds=2)), 0
    for state in (*states[::13], states[-1]):
        for player in range(players):
            other = state.resample_from_infostate(player, spiel.UniformProbabilitySampler(1, 0, 1))
            assert knowledge(other, player) == knowledge(state, player)
            assert (other.current_player(), len(other.history())) == (
                state.current_player(),
                len(state.history()),
            )
            changed += str(other) != str(state)
    assert changed > players


def test_resampling_has_the_exact_odds_and_ignores_the_true_cards(spiel):
    from xylotar.adapters.openspiel import sample_state

    ours, rng = game(4, until=lambda state: state.ply == 9, max_extra_rounds=0), random.Random(0)
    view = xy.view_for(ours, 0)
    one, two = sample_state(view, rng), sample_state(view, rng)
    assert str(one) != str(two)
    assert len({s.resample_from_infostate(0, lambda: 0.5).history_str() for s in (one, two)}) == 1
    deals = [one.resample_from_infostate(0, rng.random)._state.deal for _ in range(1000)]
    for slot in range(15):
        drawn = Counter(deal[1][slot].value for deal in deals)
        odds = deduce(view).odds(1, slot)
        assert {value: drawn[value] / 1000 for value in odds} == pytest.approx(odds, abs=0.06)


def test_clones_share_our_state_and_everything_pickles(spiel):
    game = load(spiel, 2)
    state = random_states(game)[100]
    assert state.clone()._state is state._state
    assert str(pickle.loads(pickle.dumps(state)).clone()) == str(state)
    assert pickle.loads(pickle.dumps(game)).new_initial_state().is_chance_node()
    assert spiel.load_game(str(load(spiel, 5))).num_players() == 5


def test_a_public_observer_sees_no_peek(spiel):
    from open_spiel.python.observation import make_observation

    game = load(spiel, 4)
    state = random_states(game)[60].child(1).child(encoding.action_to_index(xy.Peek(2, 3)))
    kind = {"public_info": True, "private_info": spiel.PrivateInfoType.NONE}
    public = make_observation(game, spiel.IIGObservationType(perfect_recall=True, **kind))
    public.set_from(state, 0)
    assert public.string_from(state, 0).count("?") == 59
    assert state.information_state_string(0).count("?") == 57
    assert public.dict["rounds"][..., 8:19].sum() == 1


def test_bad_parameters_and_actions_say_why(spiel):
    from xylotar.adapters.openspiel import sample_state

    for params, words in (
        ({"players": 2}, "house"),
        ({"max_extra_rounds": -1}, "from 0"),
        ({"rounds": 1000}, "at most 1,000"),
    ):
        with pytest.raises(xy.SetupError, match=words):
            spiel.load_game("python_xylotar", params)
    with pytest.raises(xy.SetupError, match="needs max_extra_rounds"):
        sample_state(xy.view_for(xy.new_game(4), 0), random.Random())
    with pytest.raises(ValueError, match="still to be dealt"):
        load(spiel, 4).new_initial_state().child(3).child(3)


@pytest.mark.parametrize("option", [{"bid_bonus": 4}, {"lead_ban": False}, {"sorter_recall": True}])
def test_an_option_that_openspiel_lacks_is_refused(spiel, option):
    from xylotar.adapters.openspiel import sample_state

    view = xy.view_for(xy.new_game(xy.Rules(4, max_extra_rounds=1, **option)), 0)
    with pytest.raises(xy.SetupError, match=min(option)) as refusal:
        sample_state(view, random.Random())
    assert refusal.value.code == "not_in_openspiel"


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize(
    ("table", "rounds", "works"),
    [(2, 2, True), (3, 3, True), (4, 2, True), (5, 2, True), (4, 3, False)],
)
def test_outcome_sampling_works_for_the_documented_rounds(spiel, table, rounds, works):
    import numpy as np
    from open_spiel.python.algorithms.outcome_sampling_mccfr import OutcomeSamplingSolver

    solver = OutcomeSamplingSolver(load(spiel, table, rounds=rounds, max_extra_rounds=0))
    solver.iteration()
    assert all(np.isfinite(sums).all() for sums in solver._infostates.values()) == works


def test_openspiels_python_mcts_chooses_a_legal_action(spiel):
    from open_spiel.python.algorithms import mcts

    game = load(spiel, 4)
    state = random_states(game)[60]
    assert mcts.MCTSBot(game, 2, 5, mcts.RandomRolloutEvaluator()).step(state) in range(1, 15)


def test_openspiels_ismcts_plays_against_our_bots():
    command = "-m examples.ismcts --games 4 --seconds 0.002"
    shown = subprocess.check_output([sys.executable, *command.split()], cwd=ROOT, text=True)
    assert [line.split()[0][:6] for line in shown.splitlines()] == ["4", "ismcts", *["Search"] * 3]
