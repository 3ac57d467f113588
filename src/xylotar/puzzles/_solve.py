"""The exact value of each action in an ending."""

from collections.abc import Mapping

from .._engine.game import State, check_state
from .._engine.position import table_of
from .._rulebook.actions import Action
from .._solver import LAST_TRICKS, OwnGoal, Solver, finishes_at, is_ending
from .._support.errors import bad_argument
from .._support.secrecy import forgets_locals


@forgets_locals
def solve(state: State) -> Mapping[Action, int]:
    """For each legal action, the most points this round that the player to act can be sure of.

    It treats every card as known to all, and the others as doing their worst. So it is for whoever
    sets a puzzle, and not for a player. Raises a `ValueError` if the game is over, or if more than
    three tricks are left.

    >>> import xylotar as xy
    >>> from xylotar.puzzles import solve
    >>> state = xy.new_game(3, seed=9)
    >>> while len(state.tricks) < 9:
    ...     state = xy.apply(state, xy.legal_actions(state)[0])
    >>> solve(state)
    {Play(slot=8): 5, Play(slot=10): 7, Play(slot=11): 4}
    """
    check_state(state)
    table, deal, player = table_of(state), state.deal, state.to_act
    if player is None:
        raise bad_argument("state", "has nothing to solve, since the game is over")
    if not is_ending(table):
        words = f"must have at most {LAST_TRICKS} tricks left, not {table.tricks_left}"
        raise bad_argument("state", words, LAST_TRICKS)
    points = table.round.variant.points

    def solver_for(target: int) -> Solver:
        goal = OwnGoal(player, lambda tricks, hit: points(tricks, hit) >= target)
        return Solver(table, [deal], goal)

    # Questions of yes or no cut a search far shorter than asking how many, and a no is quickest.
    least, *targets = sorted({points(*finish) for finish in finishes_at(table, deal, player)})
    solvers = {target: solver_for(target) for target in reversed(targets)}

    def value(action: Action) -> int:
        sure = (target for target in solvers if solvers[target].is_sure(table, action, deal))
        return next(sure, least)

    return {action: value(action) for action in table.legal}
