import json
import re

import pytest

from tests.wire.schema import SCHEMA, members, validator
from tools.schema_typescript import ERRORS
from xylotar import host

DETAILS = {code: details for codes, details in ERRORS.items() for code in codes.split()}
PYTHON_TYPES = {
    "number": int,
    "number | null": int | None,
    "number[]": list,
    **dict.fromkeys(["string", "Color", "Phase"], str),
}


def definitions(union):
    return {SCHEMA["$defs"][name]["properties"]["type"]["const"]: name for name in members(union)}


def check_details(error):
    """The details are those that the TypeScript type `KnownError` gives this code."""
    fields = re.findall(r"(\w+)(\??): ([^;]+)", DETAILS[error["code"]])
    kinds = {key: PYTHON_TYPES[kind] for key, _, kind in fields}
    assert {key for key, optional, _ in fields if not optional} <= set(error["details"])
    assert all(isinstance(value, kinds[key]) for key, value in error["details"].items())


@pytest.fixture
def ask():
    """Sends a command to one host, and gives the result or the error. Both must fit the schema."""
    games, commands, results = host.Host(), definitions("Command"), definitions("Result")

    def ask(**command):
        reply = json.loads(games.reply(json.dumps(command)))
        assert reply["id"] == command.get("id")
        if not reply["ok"]:
            validator("Failure").validate(reply)
            check_details(reply["error"])
            return reply["error"]
        validator(commands[command["type"]]).validate(command)
        validator(results[reply["result"]["type"]]).validate(reply["result"])
        return reply["result"]

    return ask
