import subprocess
import sys

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.games import ROOT

settings.register_profile(
    "quick", max_examples=25, derandomize=True, deadline=None, suppress_health_check=HealthCheck
)
settings.register_profile(
    "deep", settings.get_profile("quick"), max_examples=500, derandomize=False
)
# A mutant only has to fail, so its examples are few and are not shrunk.
settings.register_profile(
    "mutation", settings.get_profile("quick"), max_examples=2, phases=[Phase.generate]
)
settings.load_profile("quick")


@pytest.fixture(params=[2, 3, 4, 5], ids="{}p".format, scope="session")
def players(request):
    """Runs a test at every table size."""
    return request.param


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """The wheel, built from the source distribution as a release would be."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))
