"""Print the JSON Schema or the TypeScript types that ship with the package."""

import argparse
from importlib.resources import files

_FILES = {"schema": "schema.json", "typescript": "xylotar.d.ts"}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m xylotar.wire", description=__doc__)
    parser.add_argument("kind", choices=_FILES)
    print(
        files("xylotar.wire").joinpath(_FILES[parser.parse_args().kind]).read_text("utf-8"), end=""
    )
