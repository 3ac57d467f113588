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
