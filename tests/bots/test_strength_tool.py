"""The tool that measures the bots."""

import subprocess
import sys

import pytest

from tests.games import ROOT
from tools import strength


def test_the_standard_error_takes_a_deal_as_its_unit():
    deals = [[(0, False), (2, True)], [(3, True), (3, True)]]
    assert strength.summary(deals) == "2 deals: lead +2.00 +- 1.00, bids hit 75.0%"


@pytest.mark.slow
def test_a_bot_does_not_lead_itself():
    command = [sys.executable, "-m", "tools.strength", "policy", "policy", "--deals", "2"]
    shown = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert "lead +0.00 +- 0.00" in shown.replace("-0.00", "+0.00")


@pytest.mark.slow
def test_the_released_bot_plays_with_its_own_weights(tmp_path):
    program = """
import pathlib, sys
from importlib import resources
from tools import strength
strength.enter("released-policy", 1, pathlib.Path(sys.argv[1]))
files = resources.files
resources.files = lambda package: print(package) or files(package)
sys.modules["xylotar_released.bots._network"]._load()
"""
    command = [sys.executable, "-c", program, tmp_path]
    shown = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert shown.split() == ["xylotar_released.bots"]
