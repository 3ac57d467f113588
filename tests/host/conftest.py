import json

import pytest

from tests.wire.schema import SCHEMA, check_refusal, members, validator
from xylotar import host


def definitions(union):
    return {SCHEMA["$defs"][name]["properties"]["type"]["const"]: name for name in members(union)}


@pytest.fixture
def ask():
    """Sends a command to one host, and gives the result or the error. Both must fit the schema."""
    games, commands, results = host.Host(), definitions("Command"), definitions("Result")

    def ask(**command):
        reply = json.loads(games.reply(json.dumps(command)))
        assert reply["id"] == command.get("id")
        if not reply["ok"]:
            check_refusal(reply)
            return reply["error"]
        validator(commands[command["type"]]).validate(command)
        validator(results[reply["result"]["type"]]).validate(reply["result"])
        return reply["result"]

    return ask
