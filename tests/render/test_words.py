import re

import attrs
import pytest

import xylotar as xy
from tests.games import act, game, rules_for, steady
from xylotar import render

NAMES = ["Ann", "Bo", "Cy"]


def said(state, viewer, names=None):
    events = xy.events_for(state, viewer)
    return [render.describe(event, state.rules, names, viewer=viewer) for event in events]


def test_every_event_has_a_sentence(players):
    state = game(players)
    sentences = [render.describe(event, state.rules) for event in xy.events_for(state, 0)]
    assert sentences[0] == "Round 1 is dealt. Player 0 leads."
    assert sentences[-1] == f"Player {state.winners[0]} wins the game."
    assert all(sentence.endswith(".") and "None" not in sentence for sentence in sentences)


def test_the_viewer_is_spoken_to():
    state = act(xy.new_game(4, seed=1), "play 2")
    assert said(act(state, "pass"), 0)[-1] == "You pass."
    assert said(act(state, "pass"), 1)[-1] == "Player 0 passes."
    assert said(act(state, "peek 1 3", "bid 3"), 0) == [
        "Round 1 is dealt. You lead.",
        "You play red 8 from slot 2.",
        "You peek at slots 1 and 3 and see 8 and 6.",
        "You bid orange 6 from slot 3.",
    ]


def test_the_viewer_is_never_named_and_verbs_agree(players):
    state = game(players)
    for viewer in range(players):
        words = "\n".join(said(state, viewer))
        assert f"Player {viewer}" not in words
        verbs = set(re.findall(r"\b[Yy]ou (\w+)", words))
        assert verbs <= {"lead", "play", "pass", "peek", "bid", "must", "win", "score"}
        assert not re.search(r"(^|\. )you|(,|and) You", words, re.M)


def test_the_viewers_ghost_is_their_ghost():
    words = "\n".join(said(steady(xy.new_game(rules_for(2), seed=1)), 1, ["Ann", "Bo"]))
    for phrase in ("Your ghost plays", "Your ghost is left with", "Ghost of Ann plays"):
        assert phrase in words
    assert re.search(r"^Ann scores \d+ and you score \d+\.$", words, re.M)


@pytest.mark.parametrize(
    ("winners", "viewer", "words"),
    [
        ((1,), 1, "You win the game."),
        ((1,), 0, "Bo wins the game."),
        ((0, 1, 2), 1, "You, Ann and Cy share the win."),
        ((0, 2), 1, "Ann and Cy share the win."),
    ],
)
def test_the_viewer_comes_first_among_the_winners(winners, viewer, words):
    ended = xy.GameEnded(winners, index=0, ply=0)
    assert render.describe(ended, xy.Rules(3), NAMES, viewer=viewer) == words


def test_a_player_called_you_is_not_taken_for_the_viewer():
    state, names = xy.new_game(3), ["You", "Bo", "Cy"]
    assert said(state, 0, names) == ["Round 1 is dealt. You lead."]
    assert said(state, 1, names) == ['Round 1 is dealt. Player 0 ("You") leads.']


@pytest.mark.parametrize(
    ("viewer", "error"), [(2, ValueError), (-1, ValueError), (True, TypeError), ("0", TypeError)]
)
def test_the_viewer_must_be_a_player(viewer, error):
    (dealt,) = xy.events_for(xy.new_game(rules_for(2)), 0)
    with pytest.raises(error, match="viewer must be"):
        render.describe(dealt, dealt.rules, viewer=viewer)


@pytest.mark.parametrize(
    ("won", "bids", "cap", "words"),
    [
        ([6, 4, 2], [5, 4, 0], 0, "Bo wins with the highest total, 9."),
        (
            [7, 2, 3],
            [0, 2, 0],
            0,
            "Ann and Bo tie on 7. Of the tied players, only Bo hit their bid",
        ),
        (
            [5, 5, 2],
            [0, 0, 0],
            1,
            "Ann and Bo tie on 5. Neither of them hit their bid. Everyone plays",
        ),
        ([5, 5, 2], [5, 5, 0], 0, "of tricks. No extra round is left, so Ann and Bo share the win"),
    ],
)
def test_a_score_pad_has_a_verdict_too(won, bids, cap, words):
    pad = xy.ScorePad(xy.Rules(3, rounds=1, max_extra_rounds=cap))
    assert render.explain_verdict(pad, pad.rules) == "There are more rounds to play."
    assert words in render.explain_verdict(result=pad.add(won, bids), rules=pad.rules, names=NAMES)


def test_a_pad_is_explained_as_the_game_that_it_scores(players):
    state = game(players)
    pad = xy.ScorePad(state.rules)
    for result in state.results:
        pad = pad.add(result.tricks_won, result.bids)
        assert render.explain_verdict(pad, pad.rules) == render.explain_verdict(result, pad.rules)
    with pytest.raises(xy.XylotarError, match=f"pad.rules, which are for {players} players"):
        render.explain_verdict(pad, xy.Rules(4 if players == 3 else 3))


def test_a_rounds_scores_say_who_hit():
    end = game(4, seed=3)
    scored = next(event for event in xy.events_for(end, 0) if isinstance(event, xy.RoundScored))
    assert scored.result.hit == (False, False, False, True)
    assert render.describe(scored, end.rules, [*NAMES, "Di"], viewer=1) == (
        "Ann scores 3, you score 5, Cy scores 4 and Di scores 7 (bid hit)."
    )


def test_a_later_rounds_scores_have_the_totals_too():
    end = game(3, seed=3)
    scored = [event for event in xy.events_for(end, 0) if isinstance(event, xy.RoundScored)][1]
    ann, bo, cy = scored.result.totals
    told = render.describe(scored, end.rules, NAMES, viewer=1)
    assert told.endswith(f". Totals: {ann} for Ann, {bo} for you, {cy} for Cy.")


def test_an_extra_round_is_dealt_by_the_name_that_the_table_gives_it():
    (dealt,) = xy.events_for(xy.new_game(3), 0)
    extra = attrs.evolve(dealt, round_number=5)
    assert render.describe(extra, dealt.rules, NAMES) == "Extra round 2 is dealt. Ann leads."


@pytest.mark.parametrize(
    ("won", "bids", "viewer", "english", "russian"),
    [
        ([6, 6, 0], [4, 3, 0], None, "Neither of them hit", "Никто из них двоих"),
        ([6, 6, 0], [4, 3, 0], 2, "Neither of them hit", "Никто из них двоих"),
        ([6, 6, 0], [4, 3, 0], 1, "Neither of you hit", "Никто из вас двоих"),
        ([4, 4, 4], [0, 0, 0], 1, "None of the tied players hit", "Никто из лидеров"),
        ([5, 5, 2], [5, 5, 2], 2, "They both hit", "обоих лидеров"),
        ([5, 5, 2], [5, 5, 2], 0, "You both hit", "и вы, и соперник"),
        ([4, 4, 4], [4, 4, 4], 0, "Of the tied players who hit a bid, no one", "Среди лидеров"),
    ],
)
def test_a_sentence_about_those_who_tie_says_that_it_is(won, bids, viewer, english, russian):
    pad = xy.ScorePad(xy.Rules(3, rounds=1)).add(won, bids)
    assert english in render.explain_verdict(pad, pad.rules, viewer=viewer)
    assert russian in render.explain_verdict(pad, pad.rules, viewer=viewer, language="ru")


def test_a_verdict_speaks_to_its_viewer_or_to_a_lone_player_named_you():
    pad = xy.ScorePad(xy.Rules(3, rounds=1)).add([6, 4, 2], [5, 4, 0])
    ended = xy.GameEnded((1,), index=0, ply=0)
    for names, viewer, winner in (
        (NAMES, 1, "You win "),
        (["Ann", "You", "Cy"], None, "You win "),
        (["Ann", "You", "Cy"], 0, 'Player 1 ("You") wins '),
        (["You", "You", "Cy"], None, 'Player 1 ("You") wins '),
    ):
        assert render.explain_verdict(pad, pad.rules, names, viewer=viewer).startswith(winner)
        assert render.describe(ended, pad.rules, names, viewer=viewer).startswith(winner)
    with pytest.raises(ValueError, match="viewer must be"):
        render.explain_verdict(pad, pad.rules, viewer=3)
