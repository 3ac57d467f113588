"""The tool that measures the chances, and what it finds."""

from statistics import fmean

import pytest

import xylotar as xy
from tools import chances
from xylotar import bots
from xylotar.bots._chances import curves


def test_a_brier_score_adds_up_the_players_squared_errors():
    assert chances.brier([0.5, 0.25, 0.25], [0, 1, 0]) == 0.25 + 0.5625 + 0.0625


def test_the_mean_gap_is_given_by_guess_and_by_bin(capsys):
    guess = chances.Guess(True, 1, [0.7, 0.15, 0.15], (), (), [1, 0, 0])
    chances.print_calibration([guess])
    assert "mean gap 0.200, or 0.225 if" in capsys.readouterr().out


@pytest.mark.slow
def test_the_chances_beat_the_baseline_and_grow_sharper():
    ends = [chances.play(xy.Rules(3, rounds=1), bots.policy_bot, f"test {n}") for n in range(20)]
    found = [guess for end in ends for guess in chances.guesses(end, None)]
    for name, most in ("whole games", 0.68), ("the last three tricks", 0.35):
        part = list(filter(chances.PARTS[name], found))
        ours = fmean([chances.brier(guess.chances, guess.outcome) for guess in part])
        assert ours < most * fmean([chances.brier(guess.baseline, guess.outcome) for guess in part])


@pytest.mark.slow
def test_a_short_fit_comes_near_the_constants_in_use(capsys):
    chances.main(["--fit", "--games", "9"])
    fitted = {}
    exec(capsys.readouterr().out, {}, fitted)
    assert len(fitted) == 4
    assert fitted.pop("COVARIANCE") == pytest.approx(curves.COVARIANCE, abs=0.25)
    assert fitted == pytest.approx({name: getattr(curves, name) for name in fitted}, rel=0.4)


@pytest.mark.slow
def test_the_tool_prints_every_figure(capsys):
    chances.main(["--games", "1", "--players", "2", "--bot", "heuristic", "--rounds", "1"])
    shown = capsys.readouterr().out
    assert all(words in shown for words in (*chances.PARTS, "mean gap", "mean step"))
