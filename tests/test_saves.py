import json
import pickle
import random
import re
import traceback
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xylotar as xy
from tests.games import choosing, game, play, steady
from tests.wire.damage import anything, changed, damaged
from xylotar import saves, testing, wire

FROZEN = Path(__file__).parent / "frozen"
STATE = game(4, "hush-hush", lambda state: state.round_number == 2 and choosing(state))
TEXT = saves.dumps(STATE)
DATA = json.loads(TEXT)


def test_a_save_at_any_ply_loads_equal(players):
    for state in xy.replay(game(players, rounds=2)):
        assert saves.loads(saves.dumps(state)) == state


@pytest.mark.slow
@given(st.data())
def test_a_loaded_game_goes_on_as_the_original(players, data):
    state = data.draw(testing.states(players))
    loaded = saves.loads(saves.dumps(state))
    assert saves.dumps(loaded) == saves.dumps(state)
    assert steady(loaded).results == steady(state).results


def test_deals_supplied_for_later_rounds_are_kept():
    deals = [xy.new_game(4, seed=seed).deal for seed in range(3)]
    loaded = saves.loads(saves.dumps(xy.new_game(4, deals=deals)))
    assert [result.deal for result in steady(loaded).results[:3]] == deals


def test_notes_and_seeds_keep_any_text():
    odd = '"\\\n</script>🎵 {\n  },\n    [\n        ]'
    text = saves.dumps(xy.new_game(3, seed=odd), notes={odd: odd})
    assert (saves.loads(text).seed, saves.notes(text), saves.notes(TEXT)) == (odd, {odd: odd}, {})
    with pytest.raises(TypeError, match="notes must be"):
        saves.dumps(STATE, notes={"age": 3})


@pytest.mark.parametrize(
    ("name", "ply", "scores", "final_scores"),
    [
        ("save-1-mid-peek.json", 98, (4, 4, 4, 2), (21, 9, 13, 9)),
        ("save-1-two-players.json", 40, (0, 0), (13, 15)),
        ("save-1-supplied.json", 0, (0, 0, 0), (17, 14, 10)),
        ("save-1-finished.json", 80, (7, 2, 1, 3, 3), (7, 2, 1, 3, 3)),
        ("save-2-house-rules.json", 70, (13, 6, 3), (17, 9, 8)),
    ],
)
def test_each_version_keeps_opening(name, ply, scores, final_scores):
    state = saves.loads((FROZEN / name).read_bytes())
    assert (state.ply, state.scores, steady(state).scores) == (ply, scores, final_scores)


def test_what_is_written_today_is_the_frozen_layout():
    texts = [path.read_text("utf-8") for path in FROZEN.glob(f"save-{saves.VERSION}-*.json")]
    assert texts
    for text in texts:
        assert saves.dumps(saves.loads(text), notes=saves.notes(text)) == text


def test_a_stored_game_keeps_its_revision():
    state = saves.loads((FROZEN / "save-3-undone.json").read_bytes())
    assert (state.ply, state.revision) == (20, 2)
    assert saves.loads((FROZEN / "save-1-mid-peek.json").read_bytes()).revision == 0


def test_a_stored_game_keeps_the_rows_that_wait():
    state = saves.loads((FROZEN / "save-3-sorting.json").read_bytes())
    waiting = [list(xy.hands_to_sort(state, player)) for player in range(3)]
    assert (state.round_number, state.is_sorting, waiting) == (2, True, [[], [2], [0]])


@pytest.mark.parametrize(
    ("sorting", "place"),
    [
        ({"round_number": 0, "seats": [0]}, "sorting.round_number"),
        ({"round_number": 3, "seats": [0]}, "sorting.round_number"),
        ({"round_number": 4, "seats": [0, 1, 2, 3]}, "sorting.round_number"),
        ({"round_number": 2, "seats": []}, "sorting.seats"),
        ({"round_number": 2, "seats": [4]}, "sorting.seats"),
        ({"round_number": 1, "seats": [0]}, "actions[0]"),
    ],
)
def test_a_sorting_that_no_game_could_have_is_refused(sorting, place):
    assert refusal(json.dumps(DATA | {"sorting": sorting})).details["place"] == place


def test_a_stored_game_with_an_empty_seed_deals_as_it_did():
    stored = json.loads(saves.dumps(xy.new_game(3, seed=1))) | {"version": 2, "seed": ""}
    state = pickle.loads(pickle.dumps(saves.loads(json.dumps(stored))))
    row = steady(saves.loads(saves.dumps(state))).results[1].deal[0]
    assert list(map(str, row[:4])) == ["green 5", "blue 5", "yellow 4", "green 4"]


@pytest.mark.parametrize(
    ("name", "value"), [("bid_bonus", 101), ("lead_ban", ...), ("lead_ban", None)]
)
def test_a_save_of_todays_version_needs_every_option_with_a_lawful_value(name, value):
    error = refusal(json.dumps(changed(DATA, f"rules.{name}", value)))
    assert error.details["place"] == f"rules.{name}"


def test_a_newer_save_says_so_whatever_else_it_holds():
    with pytest.raises(xy.FormatError, match="version 99, from a newer") as refused:
        saves.loads('{"format": "xylotar", "version": 99, "moves": 7}')
    assert refused.value.code == "newer_version"


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT,
        *(
            TEXT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        TEXT.replace("\n", "\r\n"),
        json.dumps(DATA, indent="\t", sort_keys=True),
        json.dumps(json.loads(TEXT, parse_int=float), separators=(",", ":")),
    ],
    ids=range(9),
)
def test_a_save_survives_editors_and_other_languages(text):
    assert saves.loads(text) == STATE


@pytest.mark.parametrize(
    "retype", [str.upper, str.title, " {}\t".format, lambda t: t.replace(" ", " \xa0")]
)
def test_cards_and_actions_may_be_typed_in_any_case_and_spacing(retype):
    deals = [[[retype(card) for card in row] for row in deal] for deal in DATA["deals"]]
    actions = [retype(action) for action in DATA["actions"]]
    assert saves.loads(json.dumps(DATA | {"deals": deals, "actions": actions})) == STATE


def refusal(text):
    with pytest.raises(xy.FormatError) as refused:
        saves.loads(text)
    return refused.value


def is_discreet(error):
    said = "".join(traceback.format_exception(type(error), error, None)) + str(error.details)
    return not re.search(rf"hush-hush|({'|'.join(xy.Color)}) \d", said)


@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        *((key, ..., key) for key in DATA if key != "revision"),
        ("format", "chess", "format"),
        ("version", 0, "version"),
        ("version", "1", "version"),
        ("rules.rounds", ..., "rules.rounds"),
        ("rules.players", 7, "rules.players"),
        ("rules.players", 2, "rules.two_player"),
        ("rules.two_player", "house", "rules.two_player"),
        ("rules.rounds", 0, "rules.rounds"),
        ("rules.max_extra_rounds", -1, "rules.max_extra_rounds"),
        ("rules.sorter_recall", 0, "rules.sorter_recall"),
        ("leader", 4, "leader"),
        ("leader", float("nan"), "leader"),
        ("seed", 7, "seed"),
        ("seed", "x" * 1001, "seed"),
        ("deals.1", ..., "deals"),
        ("deals.1.2.0", "pink 9", "deals[1][2][0]"),
        ("deals.1.2.3", ..., "deals[1][2]"),
        ("deals.1.1", DATA["deals"][1][0], "deals[1][1][0]"),
        ("actions.0", "play 0", "actions[0]"),
        ("actions.5", "red 7", "actions[5]"),
        ("hush-hush", 1, "<key>"),
        ("notes", {"a": 1}, "notes"),
        ("revision", -1, "revision"),
    ],
)
def test_a_fault_is_named_by_its_place(path, value, place):
    error = refusal(json.dumps(changed(DATA, path, value)))
    assert error.details["place"] == place
    assert place in str(error)
    assert is_discreet(error)


def test_a_save_cut_anywhere_or_with_a_key_twice_is_refused():
    assert {refusal(TEXT[:cut]).code for cut in range(len(TEXT) - 1)} == {"bad_json"}
    assert "leader is given twice" in str(refusal(TEXT.replace("{", '{"leader": 1,', 1)))


@pytest.mark.slow
@settings(max_examples=12 * settings.default.max_examples)
@given((anything | damaged(DATA)).map(json.dumps) | st.binary(max_size=40))
def test_anything_else_is_a_lawful_game_or_a_discreet_format_error(text):
    try:
        state = saves.loads(text)
    except xy.FormatError as error:
        assert is_discreet(error)  # noqa: PT017
    else:
        aside = {"notes": 0, "version": 0}
        said = {key: value for key, value in json.loads(text).items() if value is not None}
        assert json.loads(saves.dumps(state)) | aside == {"revision": 0} | said | aside


@pytest.mark.slow
def test_a_thousand_rounds_are_well_within_the_limit():
    state = play(xy.new_game(xy.Rules(4, rounds=1000), seed=0), random.Random(0))
    text = saves.dumps(state)
    assert saves.loads(text) == state
    assert len(text) < wire.MAX_SIZE / 10


@pytest.mark.slow
def test_a_save_that_would_be_refused_is_not_written():
    with pytest.raises(xy.FormatError, match="limit"):
        saves.dumps(STATE, notes={"a": "x" * (wire.MAX_SIZE - 100)})


@pytest.mark.parametrize(
    ("name", "option"), [("save-1-mid-peek", "rounds"), ("save-2-house-rules", "bid_bonus")]
)
def test_an_old_save_that_has_lost_one_of_its_own_options_is_not_taken_for_another_game(
    name, option
):
    data = changed(json.loads((FROZEN / f"{name}.json").read_bytes()), f"rules.{option}", ...)
    assert refusal(json.dumps(data)).details["place"] == f"rules.{option}"


def test_a_save_with_too_many_objects_is_refused_before_it_is_parsed():
    assert refusal(json.dumps(DATA | {"deals": [{}] * 300_000})).code == "too_large"
