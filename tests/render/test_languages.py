# ruff: noqa: RUF001  (Russian has words of one letter that look Latin.)
import re
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from xml.etree import ElementTree

import attrs
import pytest
from babel.messages import Catalog
from rich.cells import cell_len

import xylotar as xy
from tests.games import act, game, rules_for
from tests.render.samples import drawings, games, pads, refusals, sentences
from tools import catalogs
from xylotar import render

NAMES = ["Аня", "Боря", "Александра Петровна", "Дима", "Женя"]


class Own(NullTranslations):
    """A user's own catalog, which has only these messages."""

    def __init__(self, messages):
        super().__init__()
        self.messages = messages

    def gettext(self, message):
        return self.messages.get(message, message)


def words_in(picture):
    return "\n".join(ElementTree.fromstring(picture).itertext()).replace("Xylotar", "")


@pytest.mark.parametrize("names", [None, ["Вы", "вы", *NAMES[2:]]])
def test_no_english_word_is_left_in_russian(names):
    pictures = list(drawings(render.svg, "ru", names))
    assert all(picture.isascii() for picture in pictures)
    shown = [*sentences("ru", names), *map(words_in, pictures)]
    shown += [*drawings(render.text, "ru", names), *drawings(render.record, "ru", names)]
    assert re.findall(r".*[a-zA-Z{}].*", "\n".join(shown)) == []


def test_a_turn_in_russian():
    state = act(xy.new_game(rules_for(2), seed=1), "play 2", "peek 1 3", "bid 3")
    events = xy.events_for(state, 0)
    assert [render.describe(e, state.rules, viewer=0, language="ru") for e in events] == [
        "Раунд 1: карты розданы. Вы начинаете.",
        "Вы кладёте красную 8 (позиция 2).",
        "Вы смотрите карты на позициях 1 и 3: там 8 и 6.",
        "Вы заказываете оранжевую 6 (позиция 3).",
    ]
    assert render.seat_names(state.rules, language="ru")[1:3] == ("Игрок 1", "Призрак (Игрок 0)")


def test_russian_nouns_agree_with_their_numbers():
    end = game(5, rounds=1)
    scored = next(event for event in xy.events_for(end, 0) if isinstance(event, xy.RoundScored))
    scored = attrs.evolve(scored, result=attrs.evolve(scored.result, points=(0, 1, 3, 11, 21)))
    said = render.describe(scored, end.rules, viewer=1, language="ru")
    assert re.findall(r"(получает\w*) (\d+ оч\w+)", said) == [
        ("получает", "0 очков"),
        ("получаете", "1 очко"),
        ("получает", "3 очка"),
        ("получает", "11 очков"),
        ("получает", "21 очко"),
    ]


def test_each_verdict_has_its_own_words():
    assert {pad.verdict for pad in pads()} == set(xy.Verdict)
    assert len({render.explain_verdict(pad, pad.rules, language="ru") for pad in pads()}) == 6


@pytest.mark.parametrize("name", ["Вы", "You"])
def test_a_viewer_called_you_in_either_language_is_spoken_to(name):
    view = xy.view_for(xy.new_game(3), 0)
    assert render.text(view, [name, "Б", "В"], language="ru").endswith("Ваш ход: начните взятку.")


WIDE = Own(
    {
        "RED": "赤色",
        "ORG": "o",
        "slot (high to low)": "位置" * 9,
        "Waiting for {name} to lead.": "先" * 50,
    }
)


@pytest.mark.parametrize("language", ["ru", WIDE], ids=["ru", "wide"])
def test_the_text_table_keeps_its_columns(language):
    def grid(shown):
        lines = shown.splitlines()
        top = lines.index("") + 1
        return lines[top : lines.index("", top)]

    english = drawings(render.text, "en", NAMES)
    for shown, model in zip(drawings(render.text, language, NAMES), english, strict=True):
        assert max(map(cell_len, shown.splitlines())) <= 80
        for line, same in list(zip(grid(shown), grid(model), strict=True))[0:9:2]:
            assert (cell_len(line), line[-30:]) == (len(same), same[-30:])


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_name_with_braces_or_markup_stays_text(language):
    odd, plain = "{name}%s<b>{", "Qqqqqqqqqqqq"
    said = ["\n".join(sentences(language, [name, *NAMES[1:]])) for name in (odd, plain)]
    assert odd in said[0]
    assert said[0] == said[1].replace(plain, odd)
    view = xy.view_for(games()[0], 0)
    assert odd in render.record(view, [odd, odd], language=language)
    assert odd in words_in(render.svg(view, [odd, odd], language=language))


def test_a_translation_with_markup_stays_text():
    class Marked(NullTranslations):
        def gettext(self, message):
            return message + "<&"

    view = xy.view_for(game(3, until=lambda state: state.tricks and any(state.bids)), 0)
    assert "face down<&" in words_in(render.svg(view, language=Marked()))


def test_what_a_users_own_catalog_lacks_stays_english():
    own = Own({"Player {number}": "Spieler {number}"})
    english = [sentence.replace("Player", "Spieler") for sentence in sentences("en", None)]
    assert list(sentences(own, None)) == english


BAD_FIELDS = ["{nombre}", "{}", "{number", "{number.real}", "{number[0]}", "{number:c}", "Joueur"]


@pytest.mark.parametrize("words", [*BAD_FIELDS, "{number!r}", "{number} {name}", "}", ""])
def test_a_translation_with_a_wrong_missing_or_malformed_field_comes_out_in_english(words):
    own = Own({"Player {number}": words, "Ghost of {name}": "Fantôme de {name}"})
    assert render.seat_names(rules_for(2), language=own)[1:3] == ("Player 1", "Fantôme de Player 0")


@pytest.mark.parametrize("blank", ["", " ", "\n"])
def test_a_blank_translation_of_a_word_with_no_field_comes_out_in_english(blank):
    assert render.color_name(xy.Color.RED, language=Own({"red": "rot"})) == "rot"
    assert render.color_name(xy.Color.RED, language=Own({"red": blank})) == "red"


def test_no_control_character_of_a_translation_reaches_the_picture():
    own = Own({"Waiting for {name} to lead.": "{name}\x00a\x0b\x1bb\x85\ufffe", "bid": "\x07"})
    picture = render.svg(xy.view_for(xy.new_game(3), 0), language=own)
    assert "Player 0 a  b" in words_in(picture)
    assert words_in(picture).replace("\n", "").isprintable()


def compiled(code, plural=()):
    """A catalog as Babel makes it, with at most the advice on slots translated."""
    catalog = Catalog(code)
    catalog.add(("Choose slot {slots}.", "Choose from slots {slots}."), plural or ("",) * 3)
    return GNUTranslations(BytesIO(catalogs.compiled(catalog)))


@pytest.mark.parametrize("code", ["ja", "fr", "ru"])
@pytest.mark.parametrize("plural", [(), ("{place}",) * 3])
def test_an_untranslated_or_broken_plural_follows_the_english_rule(code, plural):
    for count in (1, 2, 5, 21):
        details = {"slot": 30, "allowed": list(range(count))}
        error = xy.IllegalActionError("no_such_slot", "", details)
        said = render.explain_refusal(error, language=compiled(code, plural))
        assert said == render.explain_refusal(error)


def catalog_of(code, messages):
    """A compiled catalog. A key is a message, its two plural forms, or "context|message"."""
    catalog = Catalog(code)
    for key, words in messages.items():
        context, _, message = key.rpartition("|") if isinstance(key, str) else ("", "", key)
        catalog.add(message, words, context=context or None)
    return GNUTranslations(BytesIO(catalogs.compiled(catalog)))


def test_a_counted_form_may_leave_out_its_count():
    german = catalog_of("de", {("won {tricks}",) * 2: ("ein Stich", "{tricks} Stiche")})
    views = [xy.view_for(state, 0) for state in list(xy.replay(games()[0]))[::4]]
    tallies = {v.tricks_won[2]: render.prompt(v, language=german).tallies[2] for v in views}
    assert [tallies[won] for won in (0, 1, 2)] == ["0 Stiche", "ein Stich", "2 Stiche"]


@pytest.mark.parametrize(
    ("words", "said"), [("{name}: ein Punkt", "Bo: ein Punkt"), ("{points} Punkt", "Bo scores 1")]
)
def test_a_counted_form_needs_every_other_field(words, said):
    end = game(3, rounds=1)
    scored = next(event for event in xy.events_for(end, 0) if isinstance(event, xy.RoundScored))
    scored = attrs.evolve(scored, result=attrs.evolve(scored.result, points=(1, 1, 1)))
    german = catalog_of("de", {("{name} scores {points}",) * 2: (words, words)})
    assert said in render.describe(scored, end.rules, ["Ann", "Bo", "Cy"], language=german)


@pytest.mark.parametrize(("messages", "face_up"), [({"face up|red": "kIr"}, "kIr"), ({}, "Kır")])
def test_a_colors_short_forms_keep_the_translators_own_case(messages, face_up):
    turkish = catalog_of("tr", {"RED": "Kır", "red": "kırmızı", **messages})
    view = xy.view_for(act(xy.new_game(4, seed=1), "play 2"), 0)
    lines = render.text(view, language=turkish).splitlines()
    assert lines[1].startswith(f"{face_up} 0-10  org 0-9")
    assert lines[4][20:].split()[:3] == ["Kır", "ORG", face_up]
    assert f"Kır (7) seen by you   {face_up} 7 played" in lines[12]


def test_a_catalog_without_the_special_forms_lends_its_plain_ones():
    plain = {"red": "Rot", "{name} {total}": "{name} mit {total}", "Totals: {totals}.": "{totals}!"}
    german, end = catalog_of("de", plain | {"You to lead.": "Du spielst aus."}), game(3)
    scored = [event for event in xy.events_for(end, 0) if isinstance(event, xy.RoundScored)][-1]
    told = render.describe(scored, end.rules, language=german)
    assert told.endswith(f"Player 2 mit {end.scores[2]}!")
    view = xy.view_for(xy.new_game(4, seed=1), 0)
    assert "Face down: Rot (slot 0)" in words_in(render.svg(view, language=german))
    assert render.prompt(view, language=german).status == "Your lead."


def test_in_russian_a_hidden_card_is_feminine_and_a_missing_bid_is_a_word():
    told = words_in(render.svg(xy.view_for(xy.new_game(4, seed=1), 0), language="ru"))
    assert "Козырь — красный" in told
    assert "Закрытые карты: красная (позиция 0)" in told
    assert "Позиция 0: красная" in told
    assert "взято 0, без заказа." in told


def test_the_picture_names_its_language_if_that_is_known():
    def tag(language):
        root = ElementTree.fromstring(render.svg(xy.view_for(xy.new_game(3), 0), language=language))
        assert root.get("lang") == root.get("{http://www.w3.org/XML/1998/namespace}lang")
        return root.get("lang")

    odd = Own({})
    odd.info()["language"] = 'de" onload="x'
    languages = "en", "ru_RU", catalog_of("pt_BR", {}), odd, Own({})
    assert list(map(tag, languages)) == ["en", "ru", "pt-BR", "de", None]


def test_a_card_after_a_verb_has_its_plain_translation_unless_it_has_its_own():
    view = xy.view_for(xy.new_game(4, seed=1), 0)
    assert render.label(xy.Play(0), view, language=Own({"red": "rot"})) == "Play rot (slot 0)"
    assert render.label(xy.Play(0), view, language="ru") == "Положить красную (позиция 0)"


@pytest.mark.parametrize("code", ["ru", "RU", "ru-RU", "ru_RU", "ru_RU.UTF-8"])
def test_a_region_is_ignored_and_nothing_is_global(code):
    assert render.seat_names(xy.Rules(3), language=code)[0] == "Игрок 0"
    assert render.seat_names(xy.Rules(3))[0] == "Player 0"


@pytest.mark.parametrize(
    ("language", "error", "words"),
    [
        ("xx", ValueError, "one of 'en', .*'ru'.*, not 'xx'"),
        ("", ValueError, "one of 'en', "),
        ("../ru", ValueError, "one of 'en', "),
        (None, TypeError, "a code such as 'ru'"),
    ],
)
def test_every_function_refuses_another_language(language, error, words):
    state = xy.new_game(3)
    view, rules = xy.view_for(state, 0), state.rules
    for function, *arguments in (
        (render.describe, xy.events_for(state, 0)[0], rules),
        (render.explain_verdict, xy.ScorePad(rules), rules),
        (render.explain_refusal, refusals()["game_over"]),
        (render.seat_names, rules, NAMES[:3]),
        (render.record, view),
        (render.text, view),
        (render.svg, view),
        (render.prompt, view),
        (render.label, xy.Pass(), view),
        (render.color_name, xy.Color.RED),
        (render.card_name, rules.deck[0]),
    ):
        with pytest.raises(error, match=f"language must be {words}"):
            function(*arguments, language=language)


def test_the_russian_has_one_word_for_playing_and_passing_and_no_capital_you_in_mid_sentence():
    names = ["Вы", *NAMES[1:]]
    shown = [*sentences("ru", names), *drawings(render.text, "ru", names)]
    words = "\n".join([*shown, *drawings(render.record, "ru", names)])
    assert re.findall(r"\bходит\b|заход|сыгра|спасов|поневоле|[\w,:—] (?:Вы|Ваш)\b", words) == []
