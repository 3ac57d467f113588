"""Plain searches over the public functions, which the solver and the bots are held to."""

from collections import defaultdict
from functools import reduce
from itertools import permutations, product

import xylotar as xy
from tests.games import is_sorted


def endings(end, tricks, round_number=1):
    """The states of one round of a game at which at most so many tricks are left."""
    first = end.rules.tricks_per_round - tricks
    states = [state for state in xy.replay(end) if state.round_number == round_number]
    return [state for state in states if len(state.tricks) >= first and not state.is_over]


def is_small(state):
    """Whether `minimax` takes no more than seconds. Each seat with no bid multiplies its work."""
    tricks_left = state.rules.tricks_per_round - len(state.tricks)
    return tricks_left < 3 or state.bids.count(None) <= min(3, 6 - state.rules.players)


def position(state):
    """All that bears on the rest of a round, given its deal."""
    gone = frozenset((play.seat, play.slot) for trick in state.tricks for play in trick.plays)
    legal = xy.legal_actions(state)
    return legal, state.trick, state.seat_to_act, state.tricks_won, state.bids, gone


def minimax(state, worth, known):
    """For each action, the `worth` of the round's result that the player to act can be sure of.

    It tries everything, with no shortcut but remembering identical tables in `known`.
    """
    player, number = state.to_act, state.round_number

    def value(state):
        if state.is_over or state.round_number > number:
            return worth(state.results[number - 1])
        if (key := position(state)) not in known:
            choose = max if state.to_act == player else min
            known[key] = choose(
                value(xy.apply(state, action)) for action in xy.legal_actions(state)
            )
        return known[key]

    return {action: value(xy.apply(state, action)) for action in xy.legal_actions(state)}


def worlds(state):
    """A game for each deal that looks like this one to the player to act."""
    unseen = defaultdict(list)
    for seat, row in enumerate(xy.view_for(state, state.to_act).rows):
        for slot, seen in enumerate(row):
            if seen.value is None:
                unseen[seen.color].append((seat, slot))
    places = [place for suit in unseen.values() for place in suit]
    orders = [permutations(state.deal[seat][n] for seat, n in suit) for suit in unseen.values()]
    earlier, leader = [result.deal for result in state.results], xy.rewind(state, 0).round_leader
    for suits in product(*orders):
        deal = [list(row) for row in state.deal]
        for (seat, slot), card in zip(places, sum(suits, ()), strict=True):
            deal[seat][slot] = card
        if all(map(is_sorted, deal)):
            start = xy.new_game(state.rules, seed=0, leader=leader, deals=[*earlier, deal])
            yield reduce(xy.apply, state.history, start)


def sure_actions(states, is_met):
    """The actions that make sure of a round's result that `is_met`, in all of these `worlds`.

    The player makes one choice for all the worlds that their view cannot tell apart.
    """
    player, number, known = states[0].to_act, states[0].round_number, {}

    def is_sure_after(action, alike):
        after = {world: xy.apply(state, action) for world, state in alike.items()}
        if len(after) == 1:
            return is_sure(after)
        by_view = defaultdict(dict)
        for world, state in after.items():
            by_view[xy.view_for(state, player).rows][world] = state
        return all(map(is_sure, by_view.values()))

    def is_sure(alike):
        state = next(iter(alike.values()))
        if state.is_over or state.round_number > number:
            return all(is_met(each.results[number - 1]) for each in alike.values())
        if (key := (position(state), *alike)) not in known:
            choose = any if state.to_act == player else all
            known[key] = choose(is_sure_after(action, alike) for action in xy.legal_actions(state))
        return known[key]

    every = dict(enumerate(states))
    return {action for action in xy.legal_actions(states[0]) if is_sure_after(action, every)}
