"""The recipes' hard cases."""

import asyncio
import random

import pytest

import xylotar as xy
from tests.games import ROOT
from tests.test_docs import blocks
from xylotar import bots, saves, wire


@pytest.fixture
def recipes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, code in blocks(ROOT / "docs" / "embedding.md"):
        if kind == "python":
            exec(code, names)
    return names


def test_the_turn_timer_skips_a_legal_action_that_is_late_or_anothers(recipes):
    state, answers = xy.apply(xy.apply(xy.new_game(4), xy.Play(5)), xy.Pass()), asyncio.Queue()
    play = xy.legal_actions(state)[0]
    for player, ply in [(1, 0), (0, 2), (1, 2)]:
        answers.put_nowait((player, wire.Request(play, ply)))
    assert asyncio.run(recipes["timed_turn"](state, answers, 10)) == xy.apply(state, play)
    assert answers.empty()


def test_play_by_mail_ends_with_a_letter_to_everyone(recipes):
    end = bots.play_out(xy.new_game(3, seed=1), [bots.random_bot] * 3, random.Random(0))
    last = xy.rewind(end, end.ply - 1)
    _, letters = recipes["answer"](saves.dumps(last), last.to_act, last.ply, str(end.history[-1]))
    assert [letter.splitlines()[0] for letter in letters.values()] == ["The game is over."] * 3
