import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.peer
CONSUMER = Path(__file__).with_name("consumer.py")


@pytest.mark.parametrize(
    "checker", [["mypy", "--strict"], ["pyright", "--pythonpath", sys.executable]]
)
def test_type_checkers_refuse_exactly_the_wrong_uses_of_the_adapters(checker, tmp_path):
    shutil.copy(CONSUMER, tmp_path)
    (tmp_path / "pyrightconfig.json").write_text(json.dumps({"typeCheckingMode": "strict"}))
    command = [sys.executable, "-m", *checker, "consumer.py"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    refused = {int(line) for line in re.findall(r"consumer\.py:(\d+).*error", report)}
    lines = enumerate(CONSUMER.read_text().splitlines(), 1)
    assert refused == {number for number, line in lines if line.endswith("# wrong")}, report
