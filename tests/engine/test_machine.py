"""A state machine plays, rewinds, pickles and tries illegal actions beside the plain referee."""

import copy
import pickle

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import xylotar as xy
from tests.games import any_rules
from tests.referee import Referee
from xylotar import testing

slots = st.integers(-2, 16)
actions = st.one_of(
    st.builds(xy.Play, slots),
    st.just(xy.Pass()),
    st.builds(xy.Peek, slots, slots),
    st.builds(xy.Bid, slots),
)


class Game(RuleBasedStateMachine):
    def __init__(self, players):
        super().__init__()
        self.players = players

    @initialize(data=st.data())
    def deal(self, data):
        rules = data.draw(any_rules(self.players))
        leader = data.draw(st.integers(0, self.players - 1))
        self.state = xy.new_game(
            rules, seed=0, leader=leader, deals=[data.draw(testing.deals(rules))]
        )
        self.referee = Referee(rules, leader, self.state.deal)
        self.checkpoints = [(self.state, copy.deepcopy(self.referee))]

    def take(self, action):
        self.state = xy.apply(self.state, action)
        self.referee.act(action)
        if self.referee.phase == "deal":
            self.referee.start_round(self.state.deal)
        self.agrees_with_the_referee()

    @precondition(lambda self: not self.state.is_over)
    @rule(rng=st.randoms(use_true_random=True), count=st.sampled_from([1, 5, 30, 90]))
    def play_on(self, rng, count):
        for _ in range(count):
            if legal := self.referee.legal():
                self.take(
                    xy.Pass() if xy.Pass() in legal and rng.random() < 0.8 else rng.choice(legal)
                )
        self.checkpoints.append((self.state, copy.deepcopy(self.referee)))

    @rule(action=actions)
    def try_anything(self, action):
        if action in self.referee.legal():
            self.take(action)
        else:
            with pytest.raises(xy.IllegalActionError):
                xy.apply(self.state, action)

    @rule(back=st.integers(1, 2))
    def undo(self, back):
        del self.checkpoints[max(1, len(self.checkpoints) - back + 1) :]
        then, referee = self.checkpoints[-1]
        self.state, self.referee = xy.rewind(self.state, then.ply), copy.deepcopy(referee)
        assert self.state == then

    @rule()
    def cross_a_process(self):
        self.state = pickle.loads(pickle.dumps(self.state))

    @invariant()
    def agrees_with_the_referee(self):
        state, referee = self.state, self.referee
        assert list(xy.legal_actions(state)) == referee.legal()
        assert (state.phase, state.round_number) == (referee.phase, referee.round)
        assert state.round_leader == referee.leader
        assert state.seat_to_act == (None if state.is_over else referee.seat)
        assert state.to_act == (None if state.is_over else referee.seat % self.players)
        assert (list(state.tricks_won), list(state.bids)) == (referee.won, referee.bids)
        assert (list(state.scores), list(state.winners)) == (referee.totals, referee.winners)


def test_the_engine_agrees_with_the_plain_rules(players):
    run_state_machine_as_test(lambda: Game(players), settings=settings(stateful_step_count=25))
