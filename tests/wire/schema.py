"""Validation against the schema that ships."""

import json
from functools import cache
from importlib.resources import files

from jsonschema import Draft202012Validator

from tools.schema import error_details

DETAILS = error_details()
SCHEMA = json.loads(files("xylotar.wire").joinpath("schema.json").read_text("utf-8"))


@cache
def validator(name):
    return Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": SCHEMA["$defs"]})


def check_refusal(reply):
    """The host is not at fault, and the details are those that `KnownError` gives this code."""
    validator("Failure").validate(reply)
    code, details = reply["error"]["code"], reply["error"]["details"]
    assert code != "internal_error"
    Draft202012Validator(DETAILS[code] | {"$defs": SCHEMA["$defs"]}).validate(details)


def members(union):
    """The names of the definitions in a union, such as "Command"."""
    return [member["$ref"].rpartition("/")[2] for member in SCHEMA["$defs"][union]["anyOf"]]
