"""Rounds in which the network plays every seat, and what each of its decisions led to."""

from itertools import product
from typing import NamedTuple

import numpy as np

import xylotar as xy

from .compiling import Record, compiled, count
from .network import Pass, Weights
from .observing import Decisions, Flags, Integers, Singles, observe
from .odds import EDGE, MOST_EDGES, NODES, Floats, build
from .rounds import GAME, MAY_BID, OVER, begin, blank_game, shuffle, step

# The share of the rounds that have each option.
PLAYERS = {2: 0.12, 3: 0.14, 4: 0.6, 5: 0.14}
BONUSES = {5: 0.88, 0: 0.03, 2: 0.03, 10: 0.03, 50: 0.03}
LEAD_BANS = {True: 0.92, False: 0.08}
RECALLS = {False: 0.95, True: 0.05}

WHIM = 0.015  # How often an action is random, so that the network learns to judge poor positions.
USUAL_PEEK = 9  # To save time, most seats are not asked to peek while they have more cards.
TRACE = 0.6  # How far an outcome is taken from what happened, and not from the next prediction.


class Experience(NamedTuple):
    """Decisions, and for each of them what was done and how it turned out."""

    decisions: Decisions
    picks: Integers  # which of its options was taken
    log_chances: Singles  # of that option, at the time
    outcomes: Singles  # what the prediction should have been
    advantages: Singles  # in points, against what the prediction promised
    intended: Singles  # 0 for a whim, which teaches nothing


class SelfPlay:
    """Plays `size` rounds at a time."""

    def __init__(self, size: int, rng: np.random.Generator) -> None:
        options = PLAYERS, BONUSES, LEAD_BANS, RECALLS
        self.blanks = np.array([_blank(*choice) for choice in product(*options)], GAME)
        self.shares = np.prod(list(product(*[option.values() for option in options])), axis=1)
        self.rng, self.games = rng, np.zeros(size, GAME)
        self.edges, self.flow = np.empty((size, MOST_EDGES), EDGE), np.zeros((NODES, 2))

    def play(self, weights: Weights, forcing: float) -> Experience:
        """Play new rounds out. A share `forcing` of the seats is told when it may peek.

        Left alone, self-play settles on peeking at once, before it has learned to wait well.
        """
        rng = self.rng
        self.games = games = rng.choice(self.blanks, len(self.games), p=self.shares)
        _deal(games, self.edges, self.flow, forcing, rng)
        seen, notes = [], []
        while len(which := np.flatnonzero(games["phase"] != OVER)):
            decisions = observe(games, self.edges, which, self.flow)
            run = Pass(weights, decisions)
            whims = rng.random(len(which)) < WHIM
            options = _draw(run.log_chances, run.owners, whims, rng)
            players, tricks = _act(games, which, decisions.numbers[run.lines[options]])
            seen.append(decisions)
            picks, log_chances = options - run.starts, run.log_chances[options]
            notes.append((picks, log_chances, which, players, tricks, run.predictions, whims))
        columns = map(np.concatenate, zip(*notes, strict=True))
        picks, log_chances, which, players, tricks, predictions, whims = columns
        outcomes, advantages = _look_back(games, which, players, tricks, predictions, whims)
        decisions = Decisions(*map(np.concatenate, zip(*seen, strict=True)))
        intended = (~whims).astype(np.float32)
        return Experience(decisions, picks, log_chances, outcomes, advantages, intended)


def _blank(players: int, bonus: int, lead_ban: bool, recall: bool) -> Record:
    rules = xy.Rules(
        players,
        two_player="house" if players == 2 else None,
        bid_bonus=bonus,
        lead_ban=lead_ban,
        sorter_recall=recall,
    )
    return blank_game(rules)


@compiled
def _deal(
    games: Record, edges: Record, flow: Floats, forcing: float, rng: np.random.Generator
) -> None:
    for number, game in enumerate(games):
        shuffle(game, rng)
        begin(game, int(rng.random() * game.players))
        build(game, edges[number], flow)
        for seat in range(game.players):
            # Left alone, self-play settles on peeking at once, before it has learned to wait well.
            game.peek_at[seat] = game.row_length if rng.random() < 0.3 else USUAL_PEEK
            if rng.random() < forcing:
                game.peek_at[seat] = 2 + int(rng.random() * (game.row_length - 2))
                game.must_peek[seat] = rng.random() < 0.5


@compiled
def _draw(
    log_chances: Singles, owners: Integers, whims: Flags, rng: np.random.Generator
) -> Integers:
    """One option for each decision: by its chance, or evenly on a whim."""
    options, totals = np.zeros(len(whims), np.int64), np.zeros(len(whims))
    for option, owner in enumerate(owners):
        chance = 1.0 if whims[owner] else np.exp(log_chances[option])
        totals[owner] += chance
        if rng.random() * totals[owner] <= chance:
            options[owner] = option
    return options


@compiled
def _act(games: Record, which: Integers, cards: Integers) -> tuple[Integers, Singles]:
    """Take each action, and any that follow with no choice. Return who acted, and their tricks."""
    players, tricks = np.empty_like(which), np.empty((len(which), 2), np.float32)
    for index, number in enumerate(which):
        game = games[number]
        players[index] = game.controllers[game.seat]
        tricks[index, 0], tricks[index, 1], _, _ = _standing(game, players[index])
        step(game, cards[index])
        while game.phase != OVER:
            last = game.choices
            while last & last - 1:
                last &= last - 1
            waits = game.phase == MAY_BID and count(game.choices) > game.peek_at[game.seat]
            if not waits and last != game.choices:
                break
            step(game, count(last - 1))
    return players, tricks


@compiled
def _standing(game: Record, player: int) -> tuple[float, float, float, float]:
    """In the order of a prediction: own tricks, the rivals' mean, own hit, the rivals' mean."""
    tricks = hits = 0.0
    for rival in range(game.players):
        if rival != player:
            tricks += game.won[rival] / (game.players - 1)
            hits += (game.won[rival] == game.bids[rival]) / (game.players - 1)
    return float(game.won[player]), tricks, 1.0 * (game.won[player] == game.bids[player]), hits


@compiled
def worths(game: Record, player: int) -> tuple[float, float]:
    """What one trick and what the hit were worth to a player, as their round ended."""
    won, points = game.won[player], game.points
    hit = int(won == game.bids[player])
    return float(points[hit, 1] - points[hit, 0]), float(points[1, won] - points[0, won])


@compiled
def _look_back(
    games: Record,
    which: Integers,
    players: Integers,
    tricks: Singles,
    predictions: Singles,
    whims: Flags,
) -> tuple[Singles, Singles]:
    """Each decision's outcome and advantage, by TD(lambda) from the end of its round."""
    later = np.zeros((len(games), 5, 4))
    for number, game in enumerate(games):
        for player in range(game.players):
            for part, amount in enumerate(_standing(game, player)):
                later[number, player, part] = amount
    outcomes, advantages = np.empty_like(predictions), np.zeros(len(which), np.float32)
    for index in range(len(which) - 1, -1, -1):
        number, player = which[index], players[index]
        bonus, trace = float(games[number].bonus), 0.0 if whims[index] else TRACE
        trick, hit = worths(games[number], player)
        for part, worth in enumerate((trick, -trick, hit, -hit)):
            so_far = tricks[index, part] if part < 2 else 0.0
            outcomes[index, part] = later[number, player, part] - so_far
            surprise = outcomes[index, part] - predictions[index, part]
            advantages[index] += worth * surprise * 10 / (bonus + 5)  # Alike for every bonus.
            later[number, player, part] = so_far + predictions[index, part] + trace * surprise
    return outcomes, advantages
