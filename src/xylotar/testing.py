"""Hypothesis strategies for rules, deals and reachable states. Needs the `testing` extra.

They shrink toward few players, one round, an early ply and the first legal action.
"""

from math import inf
from random import Random
from zlib import crc32

from . import Deal, Phase, Rules, State, apply, legal_actions, new_game, replay
from ._rulebook.dealing import into_rows
from ._rulebook.options import to_rules, variant_of
from ._support.arguments import wrong_type
from ._support.errors import needs_extra

with needs_extra("testing", __name__):
    from hypothesis import currently_in_test_context, note
    from hypothesis import strategies as st

__all__ = ["deals", "rules", "states"]


@st.composite
def rules(draw: st.DrawFn, players: int | None = None) -> Rules:
    """Rules for a short game that is sure to end: up to 3 rounds, and up to 2 extra ones.

    `bid_bonus` and `lead_ban` keep their defaults. To test a house rule, give `states` your own.

    >>> from hypothesis import given
    >>> from xylotar import testing
    >>> @given(testing.rules())
    ... def test_one_card_of_a_row_is_never_played(rules):
    ...     assert rules.tricks_per_round == rules.row_length - 1
    >>> test_one_card_of_a_row_is_never_played()
    """
    if players is None:
        players = draw(st.sampled_from([3, 4, 5, 2]))
    return Rules(
        players,
        rounds=draw(st.integers(1, 3)),
        max_extra_rounds=draw(st.integers(0, 2)),
        sorter_recall=draw(st.booleans()),
        two_player="house" if players == 2 else None,
    )


_any_rules = rules


@st.composite
def deals(draw: st.DrawFn, rules: Rules | int) -> Deal:
    """Lawful deals for these rules, or this many players, with equal values in any order.

    >>> from hypothesis import given
    >>> from xylotar import testing
    >>> @given(testing.deals(3))
    ... def test_three_players_get_thirteen_cards_each(deal):
    ...     assert [len(row) for row in deal] == [13, 13, 13]
    >>> test_three_players_get_thirteen_cards_each()
    """
    table = draw(_any_rules(rules)) if isinstance(rules, int) else to_rules(rules)
    return into_rows(variant_of(table), draw(st.permutations(table.deck)))


@st.composite
def states(
    draw: st.DrawFn,
    rules: Rules | int | st.SearchStrategy[Rules] | None = None,
    *,
    phase: Phase | None = None,
) -> State:
    """States that legal play reaches, in `phase` if one is given.

    `rules` may be fixed, a strategy, a number of players (any rules for that many) or `None`.
    Ties and extra rounds come up more often than in real play. A failing test's report
    says how to reach its state.

    >>> from hypothesis import given
    >>> import xylotar as xy
    >>> from xylotar import testing
    >>> @given(testing.states(xy.Rules(3, rounds=1, lead_ban=False), phase=xy.Phase.CHOOSE_BID))
    ... def test_a_bid_is_one_of_two_cards(state):
    ...     assert len(xy.legal_actions(state)) == 2
    >>> test_a_bid_is_one_of_two_cards()
    """
    if phase is not None and not isinstance(phase, Phase):
        raise wrong_type("phase", "a Phase or None", phase)
    if rules is None or isinstance(rules, int):
        rules = _any_rules(rules)
    table = draw(rules) if isinstance(rules, st.SearchStrategy) else to_rules(rules)
    leader = draw(st.integers(0, table.players - 1))
    # One block of bytes steers the whole game. That is far quicker than a draw for each action,
    # and it shrinks toward zeros.
    steering = draw(st.binary(min_size=_STEERING, max_size=_STEERING))
    eagerness = draw(st.sampled_from([256, 8, 0, 32, 8]))
    phase = phase or draw(st.sampled_from(list(Phase)))
    # Hypothesis favors the low end of a long range, so a moment is a round and a stage of it.
    number = draw(st.sampled_from(range(1, table.rounds + 2)))
    stage = draw(st.sampled_from(range(_STAGES)))

    # Hypothesis makes most examples by changing one draw of another, so the seed depends on all.
    draws = table, leader, steering, eagerness, phase, number, stage
    start = new_game(table, seed=crc32(repr(draws).encode()), leader=leader)
    is_extra = number > table.rounds
    game = _play(_seek_tie(start, steering, eagerness) if is_extra else start, steering, eagerness)
    moments = list(replay(game))
    in_round = [s for s in moments if s.round_number == min(number, game.round_number)]
    earliest = in_round[len(in_round) * stage // _STAGES].ply
    if any(steering):  # The first plies are left to the plainest games, of which there are many.
        earliest = max(earliest, _FIRST_PLIES)
    found = [state for state in moments if state.phase is phase]
    if not found:  # Every bid was forced. Eager players are sure to choose one.
        found = [s for s in replay(_play(start, steering, eagerness=256)) if s.phase is phase]
    state = next((state for state in found if state.ply >= earliest), found[-1])
    if currently_in_test_context():
        opening = f"new_game({table}, seed={start.seed}, leader={start.round_leader})"
        note(f"state: {opening}, then {[str(action) for action in state.history]}")
    return state


_STEERING = 61
_STAGES = 120  # No round has more plies.
_FIRST_PLIES = 5
_TRIES_FOR_A_TIE = 16


def _seek_tie(start: State, steering: bytes, eagerness: int) -> State:
    """The game after its last regular round, if one of a few tries ties it; else before it."""
    last = start.rules.rounds
    opening = _play(start, steering, eagerness, last_round=last - 1)
    rng = Random(steering)
    for _ in range(_TRIES_FOR_A_TIE):
        closing = _play(opening, rng.randbytes(_STEERING), eagerness, last_round=last)
        if len(closing.results[-1].contenders) > 1:
            return closing
    return opening


def _play(state: State, steering: bytes, eagerness: int, last_round: float = inf) -> State:
    """Play to the end. Of 256 players who may bid, `eagerness` peek, so late bids occur too."""
    while (actions := legal_actions(state)) and state.round_number <= last_round:
        choice = steering[state.ply % _STEERING]
        if state.phase is Phase.MAY_BID:
            actions = actions[1:] if 255 - choice < eagerness else actions[:1]
        state = apply(state, actions[choice % len(actions)])
    return state
