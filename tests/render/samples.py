"""Refusals and verdicts of every kind, and all that `render` can say of a game."""

from functools import cache

import pytest

import xylotar as xy
from tests.games import act, game, rules_for, steady
from xylotar import render


@cache
def refusals():
    """Each kind of refusal, by a name that begins with its code."""
    start = xy.new_game(4, seed=1)
    played = act(start, "play 2")
    with pytest.raises(xy.IllegalActionError) as stale:
        xy.apply_as(played, xy.Pass(), player=0, ply=0)
    tries = {
        "game_over": (game(5, rounds=1), xy.Pass()),
        "not_your_turn": (xy.view_for(start, 1), xy.Play(2)),
        "not_your_turn for a spectator": (xy.view_for(start, None), xy.Play(2)),
        "wrong_phase": (start, xy.Pass()),
        "wrong_phase after a play": (played, xy.Play(3)),
        "wrong_phase after a peek": (act(played, "peek 1 3"), xy.Pass()),
        "wrong_phase while sorting": (xy.new_game(4, sorting=True), xy.Play(2)),
        "no_such_slot": (act(played, "peek 1 3"), xy.Bid(15)),
        "card_gone": (act(played, "peek 1 3"), xy.Bid(2)),
        "not_peeked": (act(played, "peek 1 3"), xy.Bid(4)),
        "cannot_lead_highest": (start, xy.Play(0)),
        "must_follow": (act(played, "pass"), xy.Play(0)),
        "not_adjacent": (played, xy.Peek(1, 4)),
        "not_adjacent and backward": (played, xy.Peek(3, 1)),
        "not_adjacent and the same": (played, xy.Peek(4, 4)),
    }
    errors = {name: xy.why_illegal(*tried) for name, tried in tries.items()}
    return errors | {"stale_ply": stale.value}


# Rounds of three players that end a game, or fail to: the options, the tricks and the bids.
ENDINGS = [
    ({"rounds": 2}, [[6, 4, 2]], [[5, 4, 0]]),
    ({"rounds": 1}, [[6, 4, 2]], [[5, 4, 0]]),
    ({"rounds": 1}, [[7, 2, 3]], [[0, 2, 0]]),
    ({"rounds": 2}, [[4, 5, 3], [5, 4, 3]], [[0, 0, 0], [5, 4, 0]]),
    ({"rounds": 1}, [[5, 5, 2]], [[0, 0, 0]]),
    ({"rounds": 1, "max_extra_rounds": 0}, [[5, 5, 2]], [[5, 5, 0]]),
]


def pads():
    """A score pad with each verdict."""
    for options, tricks, bids in ENDINGS:
        pad = xy.ScorePad(xy.Rules(3, **options))
        for round_ in zip(tricks, bids, strict=True):
            pad = pad.add(*round_)
        yield pad


@cache
def games():
    """Short games with ghosts, house rules, forced bids and chosen ones."""
    house = rules_for(2, rounds=1, bid_bonus=21, lead_ban=False)
    return [steady(xy.new_game(house, seed=1)), game(4, rounds=1), game(5, rounds=1)]


def sentences(language, names):
    """Every event and many prompts of those games, every verdict and every refusal."""
    for end in games():
        rules, own = end.rules, names and names[: end.rules.players]
        for viewer in (None, 0, 1):
            for event in xy.events_for(end, viewer):
                yield render.describe(event, rules, own, viewer=viewer, language=language)
        for state in list(xy.replay(end))[::7]:
            prompt = render.prompt(xy.view_for(state, 0), own, language=language)
            yield from [prompt.heading, prompt.status, *prompt.notes, *prompt.tallies]
            yield from [*[choice.label for choice in prompt.choices], *filter(None, prompt.blocked)]
    for pad in pads():
        yield render.explain_verdict(pad, pad.rules, names and names[:3], language=language)
    for error in refusals().values():
        yield render.explain_refusal(error, language=language)


def drawings(form, language, names):
    """Views from all through those games, as `form` draws them."""
    for end in games():
        for state in [*list(xy.replay(end))[::13], end]:
            own = names and names[: end.rules.players]
            yield form(xy.view_for(state, 0), own, language=language)
