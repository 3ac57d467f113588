import gc
import json
import weakref
from contextlib import suppress

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xylotar as xy
from tests.games import act, choosing, game, rules_for, steady, viewers
from tests.wire.damage import anything, changed, damaged
from xylotar import testing, wire

READERS = [wire.action_from_json, wire.request_from_json, wire.view_from_json, wire.event_from_json]
MIDGAME = game(4, until=lambda state: state.round_number == 2 and choosing(state))
VIEW = wire.to_json(xy.view_for(MIDGAME, MIDGAME.to_act))
EVENTS = {type(event): wire.to_json(event) for event in xy.events_for(game(3), 0)}


def says(data):
    """The data without what may be left unsaid: a null, or a revision of 0."""
    if isinstance(data, list):
        return [says(item) for item in data]
    if not isinstance(data, dict):
        return data
    said = {key: says(value) for key, value in data.items() if value is not None}
    if said.get("revision") == 0:
        del said["revision"]
    return said


def sent(value):
    data = wire.to_json(value)
    assert repr(data) == repr(json.loads(json.dumps(data))), "plain data has no tuple or enum"
    return data


@pytest.mark.parametrize(
    ("action", "data"),
    [
        (xy.Play(3), {"type": "play", "slot": 3}),
        (xy.Pass(), {"type": "pass"}),
        (xy.Peek(2, 5), {"type": "peek", "left": 2, "right": 5}),
        (xy.Bid(2), {"type": "bid", "slot": 2}),
    ],
)
def test_actions_and_requests(action, data):
    assert (sent(action), wire.action_from_json(data)) == (data, action)
    assert wire.request_from_json({"action": data, "ply": 12.0}) == wire.Request(action, 12)


@pytest.mark.slow
@given(st.data())
def test_views_and_events_read_back_equal(players, data):
    state = data.draw(testing.states(players))
    for player in viewers(state):
        view = xy.view_for(state, player)
        again = wire.view_from_json(sent(view))
        assert (again, xy.legal_actions(again)) == (view, xy.legal_actions(view))
    for event in xy.events_for(state, 0):
        assert wire.event_from_json(sent(event)) == event


@pytest.mark.slow
@given(st.data())
def test_a_view_says_what_is_legal_and_why_the_rest_is_not(players, data):
    state = data.draw(testing.states(players))
    for player in viewers(state):
        view = xy.view_for(state, player)
        shown = sent(view)
        assert tuple(map(wire.action_from_json, shown["legal_actions"])) == xy.legal_actions(view)
        assert len(shown["blocked"]) == (view.rules.row_length if shown["legal_actions"] else 0)
        for slot, code in enumerate(shown["blocked"]):
            action = {"play": xy.Play(slot), "choose_bid": xy.Bid(slot)}.get(view.phase)
            reason = getattr(xy.why_illegal(view, action or xy.Peek(slot, slot)), "code", None)
            assert code == (None if reason == "not_adjacent" else reason)


def test_a_real_games_views_and_events_read_back_equal(players):
    end = game(players, rounds=2, sorter_recall=True, bid_bonus=3, lead_ban=False)
    for state in [*list(xy.replay(end))[::40], end]:
        view = xy.view_for(state, state.to_act)
        assert wire.view_from_json(sent(view)) == view
    for event in xy.events_for(end, 0):
        assert wire.event_from_json(sent(event)) == event


def test_a_null_under_another_actions_key_is_ignored_but_no_other_stray_key():
    merged = {"type": "play", "slot": 3, "left": None, "right": None}
    assert wire.action_from_json(merged) == xy.Play(3)
    for key, value in ("left", 1), ("slot", None), ("card", None):
        with pytest.raises(xy.FormatError) as refused:
            wire.action_from_json(merged | {key: value})
        assert refused.value.details == {"place": key}


@pytest.mark.parametrize(("key", "value"), [("slot", None), ("values", ...)])
def test_an_event_must_have_exactly_its_keys(key, value):
    with pytest.raises(xy.FormatError) as refused:
        wire.event_from_json(changed(EVENTS[xy.Peeked], key, value))
    assert refused.value.details == {"place": key}


def test_a_view_carries_the_derived_rules_and_stays_small():
    rules = sent(xy.view_for(xy.new_game(rules_for(2)), 0))["rules"]
    assert (rules["trump"], rules["bid_bonus"], rules["seating"]) == ("red", 5, [0, 2, 1, 3])
    assert (rules["controllers"], rules["colors"][7]) == ([0, 1, 0, 1], {"color": "pink", "top": 3})
    assert len(json.dumps(sent(xy.view_for(steady(xy.new_game(5, seed=1)), 0)))) < 20_000


def test_an_error_has_its_code_message_and_details():
    error = xy.why_illegal(act(xy.new_game(4, seed=1), "play 2", "pass"), xy.Play(0))
    details = {"slot": 0, "allowed": [1, 3, 9, 13], "color": "red"}
    expected = {"type": "error", "code": "must_follow", "message": str(error), "details": details}
    assert sent(error) == expected


@pytest.mark.parametrize("secret", [MIDGAME, MIDGAME.deal, [MIDGAME], None])
def test_a_state_is_never_sent(secret):
    with pytest.raises(TypeError, match="State is secret"):
        wire.to_json(secret)


@pytest.mark.parametrize("slot", [True, 1.5, "3", None, [3], 2**53, float("nan"), float("inf")])
def test_only_a_whole_number_is_a_slot(slot):
    with pytest.raises(xy.FormatError, match=r"action\.slot must be") as refused:
        wire.request_from_json({"action": {"type": "play", "slot": slot}, "ply": 0})
    assert refused.value.details == {"place": "action.slot"}


@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        ("ply", 3, "ply"),
        ("to_act", None, "to_act"),
        ("player", 4, "player"),
        ("scores.1", 99, "scores[1]"),
        ("legal_actions", [], "legal_actions"),
        ("rules.trump", "pink", "rules.trump"),
        ("rules.players", 9, "rules.players"),
        ("rules.bid_bonus", -1, "rules.bid_bonus"),
        ("rules.rounds", ..., "rules.rounds"),
        ("rules.lead_ban", ..., "rules.lead_ban"),
        ("rows.0", ..., "rows"),
        ("rows.0.0.value", 0, "rows"),
        ("rows.0.0.value", 11, "rows[0][0].value"),
        ("history.0", "play 0", "history[0]"),
        ("results.0.leader", -1, "results[0].leader"),
        ("results.0.deal.0", [], "results"),
        ("last_trick.plays", [], "last_trick.winner"),
        ("seed", "7", "seed"),
    ],
)
def test_a_view_that_contradicts_itself_is_refused(path, value, place):
    with pytest.raises(xy.FormatError) as refused:
        wire.view_from_json(changed(VIEW, path, value))
    assert refused.value.details == {"place": place}


def test_a_view_may_not_claim_a_value_that_its_player_has_not_seen():
    data = changed(sent(xy.view_for(xy.new_game(4, seed=1), 0)), "rows.0.0.value", 10)
    with pytest.raises(xy.FormatError, match=r"rows\[0\]\[0\]\.value contradicts"):
        wire.view_from_json(data)


@pytest.mark.slow
@pytest.mark.parametrize("read", READERS)
@settings(max_examples=4 * settings.default.max_examples)
@given(anything)
def test_any_json_is_read_or_is_a_format_error(read, data):
    try:
        assert says(wire.to_json(read(data))) == says(data)
    except xy.FormatError as error:
        assert "place" in error.details  # noqa: PT017


@pytest.mark.slow
@settings(max_examples=12 * settings.default.max_examples)
@given(damaged(VIEW) | st.sampled_from(list(EVENTS.values())).flatmap(damaged))
def test_a_damaged_message_is_never_misread(data):
    for read in (wire.view_from_json, wire.event_from_json):
        try:
            assert says(wire.to_json(read(data))) == says(data)
        except xy.FormatError as error:
            assert error.details["place"] in str(error)  # noqa: PT017


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("", "bad_json", "empty or cut short"),
        ('{"a": "b', "bad_json", "cut short. at line 1, column 7"),
        ("{'a': 1}", "bad_json", "double quotes"),
        (b'"\xff\xff"', "bad_json", "byte 1"),
        ('{"a": [0, {"b": 1, "b": 1}]}', "repeated_key", r"a\[1\]\.b is given twice"),
        pytest.param("[" * 10**6, "too_deep", "32 deep", id="deep"),
        pytest.param('{"\\"]":' * 33, "too_deep", "32 deep", id="deep behind strings"),
    ],
)
def test_bad_text(text, code, words):
    with pytest.raises(xy.FormatError, match=words) as refused:
        wire.parse(text)
    assert refused.value.code == code


@pytest.mark.slow
def test_the_limits_are_where_they_are_said_to_be():
    assert wire.parse("[" * 32 + '"' + "[" * 99 + '"' + "]" * 32)
    assert wire.parse(b"1".ljust(wire.MAX_SIZE)) == 1
    assert wire.parse("9" * 5000) == float("inf")
    with pytest.raises(xy.FormatError, match="32,000,000"):
        wire.parse(b"1".ljust(wire.MAX_SIZE + 1))


def test_a_state_is_not_sent_inside_another_value():
    with pytest.raises(TypeError, match="action must be"):
        wire.Request(MIDGAME, 0)
    for detail in MIDGAME, [MIDGAME]:
        with pytest.raises(TypeError, match="State is secret"):
            wire.to_json(xy.XylotarError("code", "message", {"state": detail}))


def test_refused_data_is_freed_without_waiting_for_a_collection():
    data = type("Data", (dict,), {})(action={"type": "play", "slot": "3"})
    alive = weakref.ref(data)
    gc.disable()
    try:
        with suppress(xy.FormatError):
            wire.request_from_json(data)
        del data
        assert alive() is None
    finally:
        gc.enable()


def test_running_out_of_memory_is_not_blamed_on_the_data(monkeypatch):
    def no_room(slot):
        raise MemoryError

    monkeypatch.setattr("xylotar.wire._readers.check_slot", no_room)
    with pytest.raises(MemoryError):
        wire.view_from_json(VIEW)


def test_a_host_may_set_a_smaller_limit():
    assert wire.parse("[10]", max_size=4) == [10]
    with pytest.raises(xy.FormatError, match="limit of 4"):
        wire.parse("[100]", max_size=4)


def test_rules_are_written_as_every_option_and_read_from_any_of_their_forms(players):
    rules = rules_for(players, bid_bonus=7)
    assert sent(rules) == attrs.asdict(rules)
    in_view = sent(xy.view_for(xy.new_game(rules), 0))["rules"]
    assert wire.rules_from_json(sent(rules)) == wire.rules_from_json(in_view) == rules
    assert wire.rules_from_json({"players": 3, "rounds": None}) == xy.Rules(3)


@pytest.mark.parametrize(
    ("data", "place"),
    [
        (4, ""),
        ({}, "players"),
        ({"players": 6}, "players"),
        ({"players": 2}, "two_player"),
        ({"players": 4, "max_extra_rounds": -1}, "max_extra_rounds"),
        ({"players": 4, "lead_ban": 0}, "lead_ban"),
        ({"players": 4, "trump": "red"}, "trump"),
        (VIEW["rules"] | {"trump": "pink"}, "trump"),
    ],
)
def test_bad_rules_are_refused_at_their_place(data, place):
    with pytest.raises(xy.FormatError) as refusal:
        wire.rules_from_json(data)
    assert refusal.value.details == {"place": place}


def test_the_schema_is_a_fresh_copy():
    wire.schema()["$defs"].clear()
    assert "Setup" in wire.schema()["$defs"]
