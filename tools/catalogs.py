"""Bring the catalogs up to date with the source: python -m tools.catalogs [NEW_LANGUAGE ...]

It writes the template, adds its new messages to each `.po` file, and compiles each to a `.mo`.
All three are committed, so that installing the package takes no build step.
"""

import sys
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from xylotar.render._colors import WORDS

PACKAGE = Path(__file__).parent.parent / "src" / "xylotar"
FOLDER = PACKAGE / "locale"
TEMPLATE = FOLDER / "xylotar.pot"
SPEAKERS = ("render", "bots")

# Which arguments are messages. `say_about` has two, and Babel takes one from a call in each pass.
KEYWORDS = {
    "Message": (1,),
    "say": (1,),
    "say_in_context": ((1, "c"), 2),
    "say_counted": (1, 1),
    "say_plural": (1, 2),
}
PASSES: list[dict[str, Any]] = [KEYWORDS | {"say_about": (2,)}, KEYWORDS | {"say_about": (3,)}]
HEADER = """\
# The words of xylotar.render and xylotar.bots.
#
# Keep each {field} as it is. A {name} is never declined, and may be of any gender. A message with
# plural forms goes with its number of points or tricks, even where English has but one form. A form
# may leave that number out, as in "one trick". No letter's case is ever changed."""
PURPOSES = {
    "face up": "The color's short form for a face-up card. Leave it if it is the same face down.",
    "card": "A card whose value is unknown. Leave it if it is the same as the color.",
    "object": 'A card after "play", "bid", "peek at" or "is left with". Leave it if the same.',
}
CREATED = datetime(2026, 1, 1, tzinfo=UTC)  # Fixed, so that the same source gives the same files.


def template() -> Catalog:
    """Every message in the source of `xylotar.render` and `xylotar.bots`."""
    catalog = Catalog(project="xylotar", header_comment=HEADER, creation_date=CREATED)
    for path in [path for name in SPEAKERS for path in sorted((PACKAGE / name).rglob("*.py"))]:
        found = [
            each
            for keywords in PASSES
            for each in extract_from_file("python", path, keywords, ["Translators:"], None, True)
        ]
        for _, message, comments, context in sorted(found, key=lambda each: each[0]):
            catalog.add(message, auto_comments=comments, context=context)
    for color, _, face_up, card in WORDS.values():  # These are said for a purpose, by a variable.
        forms = ("face up", face_up), ("card", color), ("object", color), ("object", card)
        for purpose, message in forms:
            catalog.add(message, auto_comments=[PURPOSES[purpose]], context=purpose)
    return catalog


def read(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes()))


def as_text(catalog: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalog, width=100, ignore_obsolete=True)
    return file.getvalue().rstrip() + b"\n"


def compiled(catalog: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def main(new_languages: list[str]) -> None:
    if not all(code.isalpha() and code.islower() for code in new_languages):
        sys.exit("Name each new language by its code alone, such as de or pt.")
    messages = template()
    TEMPLATE.write_bytes(as_text(messages))
    for code in sorted({*new_languages, *[path.stem for path in FOLDER.glob("*.po")]}):
        path = FOLDER / f"{code}.po"
        if not path.exists():
            blank = Catalog(code, project="xylotar", header_comment=HEADER, fuzzy=False)
            path.write_bytes(as_text(blank))
        catalog = read(path)
        catalog.update(messages, no_fuzzy_matching=True)
        path.write_bytes(as_text(catalog))
        path.with_suffix(".mo").write_bytes(compiled(catalog))


if __name__ == "__main__":
    main(sys.argv[1:])
