import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.games import ROOT

settings.register_profile(
    "quick", max_examples=25, derandomize=True, deadline=None, suppress_health_check=HealthCheck
)
settings.register_profile(
    "deep", settings.get_profile("quick"), max_examples=500, derandomize=False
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
