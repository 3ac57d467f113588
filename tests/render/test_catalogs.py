"""The catalogs are whole and up to date. To mend them: python -m tools.catalogs"""

import os
import re
import shutil
import subprocess
import sys
from gettext import GNUTranslations
from io import BytesIO
from string import Formatter

import pytest

import xylotar as xy
from tests.games import ROOT
from tests.render.samples import sentences
from tools import catalogs
from xylotar import render
from xylotar.render._language import LANGUAGES

each_language = pytest.mark.parametrize("code", LANGUAGES[1:])


def messages(catalog):
    return {(each.context, each.id): " ".join(each.auto_comments) for each in catalog if each.id}


def forms(text):
    return [text] if isinstance(text, str) else text


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def test_the_languages_are_english_and_those_with_a_catalog():
    assert list(LANGUAGES) == ["en", *sorted(path.stem for path in catalogs.FOLDER.glob("*.po"))]
    assert "ru" in LANGUAGES


def test_the_template_has_todays_messages():
    assert messages(catalogs.read(catalogs.TEMPLATE)) == messages(catalogs.template())


@each_language
def test_every_message_is_translated_with_the_fields_of_the_original(code):
    catalog = catalogs.read(catalogs.FOLDER / f"{code}.po")
    assert messages(catalog) == messages(catalogs.read(catalogs.TEMPLATE))
    for message in list(catalog)[1:]:
        translations = forms(message.string)
        assert len(translations) == (catalog.num_plurals if message.pluralizable else 1)
        assert not message.fuzzy, message.id
        for words in translations:
            assert words, message.id
            assert fields(words) == fields(forms(message.id)[-1]), message.id


@each_language
def test_the_compiled_catalog_is_that_of_the_source(code):
    def loaded(data):
        translations = GNUTranslations(BytesIO(data))
        return translations._catalog | {"": [translations.plural(n) for n in range(200)]}

    path = catalogs.FOLDER / f"{code}.po"
    fresh = catalogs.compiled(catalogs.read(path))
    assert loaded(path.with_suffix(".mo").read_bytes()) == loaded(fresh)


def test_the_russian_says_that_a_model_made_it():
    assert "model-made" in catalogs.read(catalogs.FOLDER / "ru.po").header_comment


def translate(path):
    blank = 'msgid "Player {number}"\nmsgstr ""'
    german = path.read_text("utf-8").replace(blank, blank[:-1] + 'Spieler {number}"')
    path.write_text(german, "utf-8")


def run(folder, line):
    """A command from the manual, with this Python."""
    command = line.replace("pybabel", "python -m babel.messages.frontend").split()[1:]
    environment = os.environ | {"PYTHONPATH": str(folder / "src")}
    subprocess.run([sys.executable, *command], cwd=folder, env=environment, check=True)


def manual(page):
    return (ROOT / "docs" / page).read_text("utf-8")


@pytest.mark.slow
def test_a_users_own_catalog_is_made_as_the_manual_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(catalogs.TEMPLATE, tmp_path)
    start, compile_ = re.findall(r"^pybabel [^#\n]*", manual("rendering.md"), re.M)
    run(tmp_path, start)
    translate(tmp_path / "de.po")
    run(tmp_path, compile_)
    with open("de.mo", "rb") as file:
        german = GNUTranslations(file)
    english = [sentence.replace("Player", "Spieler") for sentence in sentences("en", None)]
    assert list(sentences(german, None)) == english
    assert "Spieler 0: 0pt" in render.text(xy.view_for(xy.new_game(3), 0), language=german)


@pytest.mark.slow
def test_a_language_is_added_as_the_manual_says_with_no_code(tmp_path):
    for part in ("src", "tools"):
        shutil.copytree(ROOT / part, tmp_path / part)
    (command,) = re.findall(r"`(python -m tools.catalogs de)`", manual("contributing.md"))
    run(tmp_path, command)
    translate(tmp_path / "src/xylotar/locale/de.po")
    run(tmp_path, command)
    (tmp_path / "check.py").write_text(
        "import xylotar.render\n"
        "assert xylotar.render.seat_names(xylotar.Rules(3), language='de-AT')[0] == 'Spieler 0'"
    )
    run(tmp_path, "python check.py")
