"""A subclass works everywhere as the class that it extends, or else it is a `TypeError`."""

import attrs
import pytest

import xylotar as xy
from tests.engine.test_properties import EVERY_ACTION
from tests.games import game, steady
from xylotar import saves


def extended(action):
    subclass = type("Mine", (type(action),), {"__str__": lambda _: "mine"})
    return subclass(*attrs.astuple(action))


@pytest.mark.parametrize("phase", xy.Phase)
def test_a_subclass_of_an_action_is_accepted_and_refused_as_that_action_is(phase):
    state = game(4, until=lambda state: state.phase is phase)
    for action in EVERY_ACTION:
        mine, refusal = extended(action), xy.why_illegal(state, action)
        assert str(xy.why_illegal(state, mine)) == str(refusal)
        if refusal:
            with pytest.raises(xy.IllegalActionError):
                xy.apply(state, mine)
        else:
            after = xy.apply_as(state, mine, player=state.to_act, ply=state.ply)
            assert after == xy.apply(state, mine) == xy.apply(state, action)


class WithAMethod(xy.Rules):
    def is_short(self):
        return self.rounds == 1


class WithAnOverride(xy.Rules):
    trump = xy.Color.PINK


class WithAnotherBonus(xy.Rules):
    @property
    def bid_bonus(self):
        return 10


@attrs.frozen
class WithAField(xy.Rules):
    stake: int = 0


def test_rules_may_gain_methods():
    end = steady(xy.new_game(WithAMethod(4, rounds=1), seed=1))
    assert end.rules.is_short()
    assert saves.loads(saves.dumps(end)) == end
    assert hash(end.rules) == hash(xy.Rules(4, rounds=1))


@pytest.mark.parametrize(
    ("subclass", "name"),
    [(WithAnOverride, "trump"), (WithAnotherBonus, "bid_bonus"), (WithAField, "stake")],
)
def test_rules_that_a_game_would_not_honor_are_refused(subclass, name):
    with pytest.raises(TypeError, match=f"{subclass.__name__} defines {name},"):
        xy.new_game(subclass(4))


def test_a_subclass_may_change_a_default_but_not_escape_its_limits():
    @attrs.frozen(eq=False)
    class Generous(xy.Rules):
        bid_bonus: int = 10

    assert xy.new_game(Generous(4)).rules == xy.Rules(4, bid_bonus=10)
    with pytest.raises(xy.SetupError, match="from 0 to 100"):
        xy.new_game(Generous(4, bid_bonus=500))


def test_a_hosts_own_refusal_may_set_its_own_slot_and_allowed():
    error = xy.IllegalActionError("too_slow", "time is up")
    error.slot, error.allowed = 3, [1]
    assert (error.slot, error.allowed) == (3, [1])
