"""A game that is made to come to a chosen position."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import SupportsIndex

from .. import Bid, Card, Deal, Pass, Peek, Phase, Play, Rules, ScorePad, SetupError, State
from .._engine.game import apply, new_game
from .._engine.views import legal_actions
from .._rulebook.dealing import is_no_seed, to_seed
from .._rulebook.options import to_rules, variant_of
from .._support.arguments import integer
from ._backward import Moment, Search
from ._wanted_position import (
    EarlierRound,
    Statement,
    bad_position,
    check_earlier,
    check_position,
    value_of,
)

MOST_GUESSES = 80_000  # for each round. It bounds the work, so that a refusal is repeatable.


def compose(
    rules: Rules | SupportsIndex,
    rows: Sequence[Sequence[Card]],
    *,
    tricks_won: Sequence[SupportsIndex],
    bids: Sequence[Card | None],
    leader: SupportsIndex,
    earlier: Sequence[EarlierRound] = (),
    seed: SupportsIndex | str | None = None,
) -> State:
    """An ordinary game at the start of a trick, with a lawful deal and history of its own.

    `rows[seat]` has the cards still face down, from high to low. `tricks_won` and `bids` are by
    seat, and the seat `leader` leads now. `earlier` has a pair `(tricks_won, bids)` for each
    finished round, as `ScorePad.add` takes them. `seed` picks all else, such as the slots, and
    deals the later rounds. Without one, the rest is as for the seed 0, but those rounds are secret.

    Raises a `SetupError`: `bad_position` with a `place` if the statement is wrong on its face, or
    `position_not_found` if a search of a few seconds finds no game.

    >>> import xylotar as xy
    >>> from xylotar.puzzles import compose
    >>> hands = ["green 7, pink 1", "green 5, blue 2", "yellow 3, green 0"]
    >>> rows = [[xy.Card.parse(card) for card in hand.split(",")] for hand in hands]
    >>> state = compose(3, rows, tricks_won=[6, 1, 4], bids=[None] * 3, leader=2)
    >>> state.tricks_won, state.to_act, len(xy.legal_actions(state))
    ((6, 1, 4), 2, 2)
    """
    rules, rng = to_rules(rules), Random(to_seed(0 if is_no_seed(seed) else seed))
    position = check_position(rules, rows, tricks_won, bids, leader)
    check_earlier(rules, earlier)

    # We may choose who led the game. Where totals tie, that settles who leads the later rounds.
    pads = [ScorePad(rules, leader=first) for first in range(rules.players)]
    leaders = [[pad.next_leader or 0 for pad in pads]]  # by round, for each such choice
    for round_ in earlier:
        pads = [pad.add(*round_) for pad in pads]
        leaders.append([pad.next_leader or 0 for pad in pads])
    if not any(position.won) and position.leader not in leaders[-1]:
        allowed = " or ".join(map(str, sorted(set(leaders[-1]))))
        raise bad_position("leader", f"of this round's first trick must be player {allowed}")

    current = _invent(Search(rules, leaders[-1], rng), "rows", lambda: position)
    first = leaders[-1].index(current.leader)
    openings = []
    for number, round_ in enumerate(earlier):
        search = Search(rules, [leaders[number][first]], rng)
        openings.append(_invent(search, f"earlier[{number}]", partial(_ending, rules, round_, rng)))
    openings.append(current)

    deals = [_deal(opening) for opening in openings]
    state = new_game(rules, seed=seed, leader=first, deals=deals)
    for opening in openings:
        state = _play(state, opening, rng)
    return state


def _invent(search: Search, place: str, statement: Callable[[], Statement]) -> Moment:
    while search.guesses < MOST_GUESSES:
        if opening := search.try_from(*statement()):
            return opening
    message = (
        f"no play was found that leads to {place}, and there may be none. Look for a seat that won "
        "tricks which the missing cards cannot win, or that must have led its highest card"
    )
    raise SetupError("position_not_found", message, {"place": place})


def _ending(rules: Rules, round_: EarlierRound, rng: Random) -> Statement:
    """One way in which a finished round may have ended. A ghost is left with one card."""
    variant, (tricks_won, bids) = variant_of(rules), round_
    won = [integer("tricks_won", tricks) for tricks in tricks_won]
    if len(won) < variant.seats:  # The ghosts were left out, and share the rest at random.
        won += [0] * len(variant.ghosts)
        for _ in range(variant.tricks_per_round - sum(won)):
            won[rng.choice(variant.ghosts)] += 1

    given = bids[: rules.players]
    spare = [card for card in rng.sample(rules.deck, len(rules.deck)) if card not in given]
    cards: list[Card] = []
    for bid in given:
        fitting = (card for card in spare if card.value == value_of(bid) and card not in cards)
        cards.append(bid if isinstance(bid, Card) else next(fitting))
    left = [[card] for card in spare if card not in cards][: len(variant.ghosts)]
    last_winner = rng.choices(range(variant.seats), won)[0]
    return Statement([[]] * len(cards) + left, won, [*cards, *[None] * len(left)], last_winner)


def _deal(opening: Moment) -> Deal:
    # The sort is stable, so equal values keep the order that the search counted on.
    return tuple(tuple(sorted(row, key=lambda card: -card.value)) for row in opening.held)


def _play(state: State, opening: Moment, rng: Random) -> State:
    """Play the invented tricks of one round by the rules."""
    deal = state.deal
    for trick, after in _tricks(opening):
        for seat in variant_of(state.rules).seats_from(trick.leader):
            state = apply(state, Play(deal[seat].index(trick.played[seat])))
            if state.phase is not Phase.MAY_BID:
                continue
            if (bid := after.bids[seat]) is None:
                state = apply(state, Pass())
                continue
            slot = deal[seat].index(bid)
            peeks = [action for action in legal_actions(state) if isinstance(action, Peek)]
            peek = rng.choice([peek for peek in peeks if slot in (peek.left, peek.right)])
            state = apply(apply(state, peek), Bid(slot))
    return state


def _tricks(moment: Moment) -> Iterator[tuple[Moment, Moment]]:
    while moment.later:
        yield moment, moment.later
        moment = moment.later
