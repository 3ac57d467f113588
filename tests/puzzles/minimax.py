"""A plain minimax over the public functions, which the solver and the search are held to."""

import xylotar as xy


def endings(end, tricks, round_number=1):
    """The states of one round of a game at which at most so many tricks are left."""
    first = end.rules.tricks_per_round - tricks
    states = [state for state in xy.replay(end) if state.round_number == round_number]
    return [state for state in states if len(state.tricks) >= first and not state.is_over]


def is_small(state):
    """Whether `minimax` takes no more than seconds. Each seat with no bid multiplies its work."""
    tricks_left = state.rules.tricks_per_round - len(state.tricks)
    return tricks_left < 3 or state.bids.count(None) <= min(3, 6 - state.rules.players)


def minimax(state, worth, known):
    """For each action, the `worth` of the round's result that the player to act can be sure of.

    It tries everything, with no shortcut but remembering identical tables in `known`.
    """
    player, number = state.to_act, state.round_number

    def value(state):
        if state.is_over or state.round_number > number:
            return worth(state.results[number - 1])
        legal = xy.legal_actions(state)
        gone = frozenset(play.card for trick in state.tricks for play in trick.plays)
        key = legal, state.trick, state.seat_to_act, state.tricks_won, state.bids, gone
        if key not in known:
            choose = max if state.to_act == player else min
            known[key] = choose(value(xy.apply(state, action)) for action in legal)
        return known[key]

    return {action: value(xy.apply(state, action)) for action in xy.legal_actions(state)}
