import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.peer
TESTS = Path(__file__).parent.parent


@pytest.mark.parametrize(
    "checker", [["mypy", "--strict"], ["pyright", "--pythonpath", sys.executable]]
)
@pytest.mark.parametrize("package", ["adapters", "wire"])
def test_type_checkers_refuse_exactly_the_wrong_uses_of_the_extras(package, checker, tmp_path):
    consumer = TESTS / package / "consumer.py"
    shutil.copy(consumer, tmp_path)
    (tmp_path / "pyrightconfig.json").write_text(json.dumps({"typeCheckingMode": "strict"}))
    command = [sys.executable, "-m", *checker, "consumer.py"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    refused = {int(line) for line in re.findall(r"consumer\.py:(\d+).*error", report)}
    lines = enumerate(consumer.read_text().splitlines(), 1)
    assert refused == {number for number, line in lines if line.endswith("# wrong")}, report
