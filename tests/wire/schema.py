"""Validation against the schema that ships."""

import json
from functools import cache
from importlib.resources import files

from jsonschema import Draft202012Validator

SCHEMA = json.loads(files("xylotar.wire").joinpath("schema.json").read_text("utf-8"))


@cache
def validator(name):
    return Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": SCHEMA["$defs"]})


def members(union):
    """The names of the definitions in a union, such as "Command"."""
    return [member["$ref"].rpartition("/")[2] for member in SCHEMA["$defs"][union]["anyOf"]]
