"""Hints and verdicts in words. The figures are made up, so that no test needs a search."""

import random
import re
import subprocess
import sys
from functools import cache
from gettext import NullTranslations
from pathlib import Path

import attrs
import pytest

import xylotar as xy
from tests.games import act, game, rules_for, steady, twin, varied_games
from xylotar import bots, render, saves
from xylotar.deduction import deduce

each_table = pytest.mark.parametrize("players", [2, 3, 4, 5])
USUAL = bots.Estimate(4.0, 0.5, 20, 0.1, False, lead=1.0, trick_chance=0.5, is_sure_win=False)
START = xy.new_game(4, seed=1)


def hint(state, action=None, others=None, language="en", **figures):
    """The hint for `action`, with these figures for it and `others` for the rest."""
    view, legal = xy.view_for(state, state.to_act), xy.legal_actions(state)
    action = action or legal[0]
    rest = {each: attrs.evolve(USUAL, **others or {}) for each in legal if each != action}
    estimates = {action: attrs.evolve(USUAL, **figures), **rest}
    return bots.explain_hint(view, estimates, language=language)


def decision(state, played, **figures):
    best = next(action for action in xy.legal_actions(state) if action != played)
    return attrs.evolve(bots.Decision(state.ply, played, best, 1.5, 0.2, True, False), **figures)


def name(action, state, language="en"):
    return render.label(action, xy.view_for(state, state.to_act), language=language).lower()


@cache
def turns(players):
    """Each turn of a few rounds under varied rules: its state, action and hint, and the end."""
    found = []
    for end in list(varied_games(players, 3))[:3]:
        state = xy.rewind(end, 0)
        for action in end.history:
            found.append((state, action, hint(state, action), end))
            state = xy.apply(state, action)
    return found


def this_trick(state, end):
    """The trick in play, as it turned out."""
    if len(state.tricks) < state.rules.tricks_per_round - 1:
        later = state
        for action in end.history[state.ply :]:
            later = xy.apply(later, action)
            if len(later.tricks) > len(state.tricks):
                return later.last_trick
    return end.last_trick


@each_table
def test_the_first_sentence_names_the_action_and_says_if_it_is_for_a_ghost(players):
    for state, action, words, _ in turns(players):
        whose = "Hint" if state.seat_to_act == state.to_act else "Hint for your ghost"
        assert words.startswith(f"{whose}: {name(action, state)}. ")
        assert ("only legal move" in words) == (len(xy.legal_actions(state)) == 1)
        assert "sure win" not in words


@each_table
def test_what_is_said_of_a_trick_for_certain_comes_true(players):
    checked = set()
    for state, action, words, end in turns(players):
        seat, after = state.seat_to_act, xy.apply(state, action)
        is_collected = after.tricks_left != state.tricks_left
        ahead = (after.last_trick if is_collected else after.trick).winner
        winner = this_trick(state, end).winner
        claims = {
            "This card takes the trick": winner == seat,
            "cannot take the trick": ahead != seat,
            "beats every card so far": ahead == seat,
            "leaves your own card ahead": ahead == state.to_act != seat,
            "brings your count to": winner == state.to_act,
            "is a trump": ahead == seat
            and (after.trick or after.last_trick).plays[-1].card.color is state.rules.trump,
        }
        for claim in filter(words.__contains__, claims):
            assert claims[claim], words
            checked.add(claim)
    assert len(checked) >= 4


@each_table
def test_what_is_said_of_a_bid_comes_true(players):
    checked = 0
    for state, _, words, end in turns(players):
        player, result = state.to_act, end.results[0]
        if "out of reach" in words:
            assert not result.hit[player]
            assert "chance" not in words
        won = state.tricks_won[player]
        if counted := re.search(r"brings your count to (\d+)", words):
            won += 1
            assert int(counted[1]) == won
        if "sure to hit" in words:
            assert result.hit[player]
        if needs := re.search(r"(?:(\d+) tricks? short of|To hit) your bid of (\d+)", words):
            assert int(needs[2]) == won + int(needs[1] or 0)
            assert int(needs[2]) <= state.tricks_won[player] + state.tricks_left
            assert ("no bonus" in words) == (state.rules.bid_bonus == 0)
            checked += 1
        has_bid = state.bids[player] is not None or state.phase is xy.Phase.CHOOSE_BID
        assert ("our bid of" in words) == has_bid
    assert checked


@each_table
def test_a_pair_probably_holds_what_the_hint_says(players):
    asked = [state for state, *_ in turns(players) if state.phase is xy.Phase.MAY_BID]
    for state in asked[::5]:
        peek, beliefs = xy.legal_actions(state)[-1], deduce(xy.view_for(state, state.to_act))
        told = re.findall(r"in slot (\d+) (must be|is probably) ([^.]+)", hint(state, peek))
        assert [int(slot) for slot, _, _ in told] == list(peek.slots)
        for slot, verb, values in told:
            odds = beliefs.odds(state.to_act, int(slot))
            chance = sum(odds[int(value)] for value in re.findall(r"\d+", values))
            assert chance > (0.999999 if verb == "must be" else 0.69)


@each_table
def test_twins_get_the_same_words(players):
    for state, action, words, _ in turns(players)[:60:12]:
        other = twin(state, state.to_act, random.Random(0))
        assert hint(other, action) == words


@each_table
def test_russian_has_no_english_left_in_it(players):
    for state, action, _, _ in turns(players)[::7]:
        words = hint(state, action, {"is_close": True}, "ru", is_sure_win=True)
        assert name(action, state, "ru") in words
        assert not re.search("[A-Za-z{}]", words)


def test_a_bid_that_only_this_card_puts_out_of_reach_is_not_said_to_be_lost_already():
    state = saves.loads(Path(__file__).with_name("out-of-reach.json").read_text("utf-8"))
    view = xy.view_for(state, state.to_act)
    words = bots.explain_hint(view, bots.SearchBot(simulations=8).analyze(view, random.Random(0)))
    assert "cannot take the trick. Without this trick, your bid of 5 is out of reach." in words


def test_a_trick_that_is_lost_no_longer_counts_toward_a_bid():
    def just_short(state):
        if state.phase is not xy.Phase.CHOOSE_BID or state.trick.winner == state.to_act:
            return False
        card = state.deal[state.to_act][xy.legal_actions(state)[0].slot]
        return card.value == state.tricks_won[state.to_act] + state.tricks_left

    state = next(filter(just_short, (game(4, seed, just_short) for seed in range(200))))
    assert "Without this trick, your bid of" in hint(state)


def test_a_last_chance_to_peek_promises_no_later_one():
    def asked(left):
        return steady(START, lambda s: s.phase is xy.Phase.MAY_BID and s.tricks_left == left)

    assert "You can bid later" in hint(asked(3), xy.Pass())
    assert "keep in the last trick will be your bid" in hint(asked(2), xy.Pass())


@pytest.mark.parametrize(
    ("chance", "words"), [(1, "probably take"), (0.5, "may or may not"), (0, "probably not take")]
)
def test_simulations_alone_make_nothing_certain(chance, words):
    assert words in hint(START, trick_chance=chance)


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (1, "You yourself will probably take this trick. So far"),
        (0.5, "So far"),
        (0, "You yourself will probably not take this trick. So far"),
    ],
)
def test_a_hint_for_a_ghost_says_whose_chance_of_the_trick_it_gives(chance, words):
    state = game(2, until=lambda state: state.seat_to_act != state.to_act and not state.trick)
    assert hint(state, trick_chance=chance).partition(". ")[2].startswith(words)


@pytest.mark.parametrize(
    ("chance", "before", "after"),
    [
        (0.0, "probably end up missing your bid", "probably miss it"),
        (0.62, "chance of hitting a bid is about 60%", "chance of hitting it is about 60%"),
        (1.0, "probably end up hitting your bid", "probably hit it"),
    ],
)
def test_a_hint_gives_the_chance_of_a_hit_before_the_bid_and_after(chance, before, after):
    asked = act(START, "play 2")
    for state, action in (START, None), (asked, xy.Pass()), (asked, xy.Peek(1, 3)):
        assert before in hint(state, action, hit_chance=chance)
    assert after in hint(act(asked, "peek 1 3"), hit_chance=chance)


def test_a_card_that_takes_one_trick_too_many_is_a_sure_miss():
    hints = [(s, words) for s, _, words, _ in turns(4) + turns(3) + turns(5) if s.bids[s.to_act]]
    level = [words for s, words in hints if s.bids[s.to_act].value == s.tricks_won[s.to_act]]
    taking = [words for words in level if "This card takes the trick" in words]
    assert taking
    assert all("you have too many tricks" in words for words in taking)


@pytest.mark.parametrize(
    ("inside", "words"), [(None, "Rot (Platz 2) spielen"), ("spiele {card} {slot}", "spiele Rot 2")]
)
def test_an_action_in_a_sentence_keeps_the_translators_own_spelling(inside, words):
    messages = {"red": "Rot", "Play {card} (slot {slot})": "{card} (Platz {slot}) spielen"}
    messages |= {"play {card} (slot {slot})": inside}

    class German(NullTranslations):
        def gettext(self, message):
            return messages.get(message) or message

    assert hint(START, xy.Play(2), language=German()).startswith(f"Hint: {words}. ")
    view, made = xy.view_for(act(START, "play 2"), 0), decision(START, xy.Play(2))
    assert f"you chose to {words}. " in bots.explain_decision(view, made, language=German())


def test_one_simulation_gives_no_chances():
    words = hint(act(START, "play 2", "peek 1 3"), standard_error=None, hit_chance=1)
    assert "rough guess" in words
    assert "probably" not in words + hint(START, standard_error=None, trick_chance=1)


def test_a_sure_win_may_be_shared_only_when_no_extra_round_is_left():
    last = xy.new_game(rules_for(4, rounds=1, max_extra_rounds=0), seed=1)
    assert "a sure win, if" in hint(START, is_sure_win=True)
    assert "a sure win, alone or shared" in hint(last, is_sure_win=True)


def test_close_actions_are_named_or_counted():
    assert "as good" not in hint(START)
    assert hint(START, others={"is_close": True}).endswith(
        "as good to play red (slot 2) or play orange (slot 3). The same goes for 11 other moves."
    )


@pytest.mark.parametrize(
    ("others", "is_sure_win", "reason"),
    [
        ({"points": 4.5, "lead": 0.8}, False, "the opposition gains even more."),
        ({"points": 4.5, "lead": 2.0}, True, "you risk the win."),
        ({"points": 4.5, "lead": 2.0, "is_sure_win": True}, True, ""),
        ({"points": 4.5, "lead": 1.0}, False, ""),
        ({"points": 9.0, "lead": 0.0, "simulations": 2}, False, ""),
        ({"points": 4.5, "lead": 0.8, "is_close": True}, False, ""),
        ({"points": 4.4, "lead": 0.0}, True, ""),
    ],
)
def test_passing_up_points_gets_a_reason_only_if_one_is_shown(others, is_sure_win, reason):
    assert hint(START, others=others, is_sure_win=is_sure_win).partition(", but ")[2] == reason


@each_table
def test_a_decision_is_told_as_it_looked_then_from_any_later_view(players):
    for state, action, _, end in turns(players)[::9]:
        if len(xy.legal_actions(state)) > 1:
            made, player = decision(state, action), state.to_act
            words = bots.explain_decision(xy.view_for(end, player), made)
            soon = xy.view_for(xy.apply(state, action), player)
            assert words == bots.explain_decision(soon, made)
            assert words.startswith(f"Round 1, trick {len(state.tricks) + 1}: ")
            assert f"{name(action, state)}. It cost about 1.5 points" in words
            assert words.endswith(f"It was better to {name(made.best, state)}.")
            assert ("ghost" in words) == (state.seat_to_act != player)


def test_a_decision_at_a_rounds_opening_is_in_that_round():
    state = steady(START, lambda state: state.round_number == 2)
    made = decision(state, xy.Play(3))
    view = xy.view_for(xy.apply(state, made.played), state.to_act)
    assert bots.explain_decision(view, made).startswith("Round 2, trick 1: ")
    assert "около 1,5 очка" in bots.explain_decision(view, made, language="ru")


def test_a_decision_in_an_extra_round_names_it_as_the_table_does():
    starts = (xy.new_game(xy.Rules(4, rounds=1), seed=seed) for seed in range(99))
    openings = (steady(start, lambda state: state.round_number == 2) for start in starts)
    state = next(state for state in openings if not state.is_over)
    made = decision(state, xy.Play(3))
    view = xy.view_for(xy.apply(state, made.played), state.to_act)
    assert bots.explain_decision(view, made).startswith("Extra round 1, trick 1: ")
    assert bots.explain_decision(view, made, language="ru").startswith("Дополнительный раунд 1, ")


@pytest.mark.parametrize(
    ("figures", "verdict"),
    [
        ({"is_mistake": False, "loss": 0.0}, "That was not a mistake."),
        ({"is_mistake": False, "standard_error": None}, "That was not a mistake."),
        (
            {"is_mistake": False},
            "That was not a mistake, though it might have been better to {best}.",
        ),
        (
            {"gave_up_win": True, "loss": 0.0},
            "That gave up a sure win of the game. It was better to {best}.",
        ),
    ],
)
def test_a_verdict_gives_only_the_cost_that_was_measured(figures, verdict):
    made = decision(START, xy.Play(3), **figures)
    words = bots.explain_decision(xy.view_for(act(START, "play 3"), 0), made)
    assert words.partition(". ")[2] == verdict.format(best=name(made.best, START))


def random_game(seed):
    start = xy.new_game(xy.Rules(3, rounds=1, max_extra_rounds=0), seed=seed)
    return bots.play_out(start, [bots.random_bot] * 3, random.Random(seed))


@pytest.mark.parametrize(
    ("seed", "player", "ply", "words"),
    [
        (32, 0, 38, "That gave up winning alone, though a shared win was still sure."),
        (18, 2, 35, "That gave up a sure share of the win."),
        (27, 2, 38, "That gave up a sure win of the game."),
    ],
)
def test_a_verdict_says_which_win_was_given_up(seed, player, ply, words):
    view, bot = xy.view_for(random_game(seed), player), bots.SearchBot(simulations=8)
    (made,) = bot.review(view, random.Random(0), since=ply, until=ply + 1)
    assert words in bots.explain_decision(view, made)
    assert not re.search(
        "ваш ход|упускает|теряете", bots.explain_decision(view, made, language="ru")
    )


def test_estimates_that_are_not_this_views_are_refused():
    view, estimates = xy.view_for(START, 0), dict.fromkeys(xy.legal_actions(START), USUAL)
    for wrong in [{}, {xy.Pass(): USUAL}, estimates | {xy.Play(0): USUAL}]:
        with pytest.raises(ValueError, match="estimates must be those of this view"):
            bots.explain_hint(view, wrong)
    for wrong in [list(estimates), dict.fromkeys(estimates, 1.0)]:
        with pytest.raises(TypeError, match="estimates"):
            bots.explain_hint(view, wrong)
    with pytest.raises(xy.IllegalActionError, match="turn"):
        bots.explain_hint(xy.view_for(START, 1), estimates)
    with pytest.raises(ValueError, match="spectator"):
        bots.explain_hint(xy.view_for(START, None), estimates)
    with pytest.raises(TypeError, match="view"):
        bots.explain_hint(START, estimates)


def test_a_decision_that_is_not_the_viewers_is_refused():
    state, made = act(START, "play 3"), decision(START, xy.Play(3))
    changes = [{"ply": 1}, {"ply": -1}, {"played": xy.Play(4)}, {"best": xy.Pass()}]
    for player, change in [(1, {}), *[(0, change) for change in changes]]:
        with pytest.raises(ValueError, match=f"one that player {player} has made"):
            bots.explain_decision(xy.view_for(state, player), attrs.evolve(made, **change))
    with pytest.raises(ValueError, match="spectator"):
        bots.explain_decision(xy.view_for(state, None), made)
    with pytest.raises(TypeError, match="decision"):
        bots.explain_decision(xy.view_for(state, 0), (made,))


@pytest.mark.slow
def test_bots_load_without_render():
    code = "import sys, xylotar.bots; assert 'xylotar.render' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
