import json
import subprocess
import sys

import pytest

import xylotar as xy
from tests.games import game, rules_for
from tests.wire.schema import SCHEMA, members
from xylotar import host, render, saves, wire

ACT = {"id": 5, "type": "act", "game": 1, "player": 0, "ply": 0, "action": wire.to_json(xy.Play(2))}
NEW = {"id": 1, "type": "new_game", "rules": {"players": 4}, "seed": "1"}
RENDER = {"type": "render", "game": 1, "player": 0, "form": "text"}


def test_a_game_through_the_host_is_the_librarys_game(ask, players):
    rules = rules_for(players, rounds=1)
    setup = {"players": players, "rounds": 1, "two_player": rules.two_player}
    status, state = (
        ask(type="new_game", rules=setup, seed="3", leader=1),
        xy.new_game(rules, seed=3, leader=1),
    )
    while (player := status["to_act"]) is not None:
        action = xy.legal_actions(state)[-1]
        status = ask(type="act", game=1, player=player, ply=state.ply, action=wire.to_json(action))
        state = xy.apply(state, action)
    assert (status["ply"], status["event_count"]) == (state.ply, state.event_count)
    assert ask(id="v", type="get_view", game=1, player=1) == wire.to_json(xy.view_for(state, 1))
    events = ask(type="get_events", game=1, player=1, since=2)["events"]
    assert tuple(map(wire.event_from_json, events)) == xy.events_for(state, 1, since=2)
    save = ask(type="get_save", game=1)["save"]
    assert saves.loads(save) == state
    assert ask(type="load", save=save) == status | {"game": 2}


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (ACT | {"player": 1}, "not_your_turn"),
        (ACT | {"ply": 1}, "stale_ply"),
        (ACT | {"game": 2}, "no_such_game"),
        (ACT | {"action": None}, "bad_value"),
        ({"id": 9, "type": "dance"}, "bad_value"),
        ({"type": "get_view", "game": 1, "player": 4}, "bad_argument"),
        ({"type": "get_events", "game": 1, "player": 0, "since": 9}, "bad_argument"),
        ({"type": "new_game", "rules": {"players": 2}}, "bad_two_player"),
        ({"type": "load", "save": "{"}, "bad_json"),
        (ACT | {"action": {"type": "pass"}}, "wrong_phase"),
        (ACT | {"action": {"type": "play", "slot": 0}}, "cannot_lead_highest"),
        (NEW | {"rules": {"players": 4, "bid_bonus": 101}}, "bad_bonus"),
        (NEW | {"rules": {"players": 4, "rounds": 0}}, "bad_rounds"),
        (NEW | {"leader": 4}, "bad_leader"),
        (NEW | {"seed": True}, "bad_value"),
        (NEW | {"deals": [[["red 7"]]]}, "bad_deal"),
        (NEW | {"deals": [[["red 11"]]]}, "bad_value"),
        ({"type": "rewind", "game": 1, "ply": 1}, "bad_argument"),
        ({"type": "rewind", "game": 1, "ply": -1}, "bad_argument"),
        ({"type": "get_hands", "game": 1, "player": 4}, "bad_argument"),
        ({"type": "arrange", "game": 1, "player": 0, "seat": 0, "cards": []}, "not_sorter"),
        ({"type": "arrange", "game": 1, "player": 0, "seat": 1, "cards": []}, "too_late"),
        (RENDER | {"names": ["Ann"]}, "bad_argument"),
        (RENDER | {"names": ["a" * 201] * 4}, "bad_argument"),
        (RENDER | {"form": "png"}, "bad_value"),
        ({"type": "get_events", "game": 1, "player": 0, "names": []}, "bad_argument"),
        (
            {"type": "track_action", "game": 1, "action": ACT["action"], "values": [1]},
            "bad_argument",
        ),
    ],
)
def test_a_refusal_changes_nothing(ask, command, code):
    ask(**NEW)
    before = ask(type="get_save", game=1)
    assert ask(**command)["code"] == code
    assert ask(type="get_save", game=1) == before
    assert ask(**ACT)["ply"] == 1


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (NEW | {"seed": True}, "seed must be an integer or a string, not true or false"),
        (NEW | {"seed": 1.5}, "seed must be a whole number"),
        (NEW | {"seed": 2**53}, "send a larger number as a string"),
        (NEW | {"seed": -(2**128)}, "send a larger number as a string"),
        ({"type": "get_hint", "game": 1, "player": 0, "seed": 2**64}, "number as a string"),
        (RENDER | {"form": "png"}, 'form must be "text", "svg" or "record"'),
        (
            {"type": "score", "rules": NEW["rules"], "rounds": [{"tricks_won": [], "bids": ["2"]}]},
            "bids[0] must be an integer or an object, not a string",
        ),
    ],
)
def test_a_bad_value_is_told_all_that_it_may_be(ask, command, words):
    assert words in ask(**command)["message"]


@pytest.mark.parametrize("save", ["{", "[" * 40, '{"seed": 1, "seed": 2}', "[]"])
def test_a_broken_save_is_told_apart_from_a_broken_line(ask, save):
    with pytest.raises(xy.FormatError) as refusal:
        saves.loads(save)
    error = ask(type="load", save=save)
    assert (error["code"], error["details"]) == (refusal.value.code, refusal.value.details)
    assert error["message"].count("the save") == 1


def test_closing_a_game_makes_room_and_its_number_is_not_used_again(ask, monkeypatch):
    monkeypatch.setattr(host, "MAX_GAMES", 1)
    ask(**NEW)
    assert ask(**NEW)["code"] == "too_many_games"
    ask(type="close", game=1)
    assert (ask(**NEW)["game"], ask(**ACT)["code"]) == (2, "no_such_game")


def test_notes_are_saved_and_outlive_a_load(ask):
    ask(**NEW)
    save = ask(type="get_save", game=1, notes={"names": "Ann"})["save"]
    ask(type="load", save=save)
    assert saves.notes(ask(type="get_save", game=2)["save"]) == {"names": "Ann"}


def test_a_bad_argument_gives_its_place_and_limit(ask):
    ask(**NEW)
    error = ask(type="get_events", game=1, player=0, since=9)
    assert error["details"] == {"place": "since", "most": 1}


@pytest.mark.slow
def test_a_save_is_given_only_if_it_can_be_loaded_again(ask):
    ask(**NEW)
    # A quote takes two bytes in a save, and four in the line that loads it.
    fits = ask(type="get_save", game=1, notes={"a": '"' * (wire.MAX_SIZE // 4 - 1000)})
    assert ask(type="load", save=fits["save"])["game"] == 2
    assert (
        ask(type="get_save", game=1, notes={"a": '"' * (wire.MAX_SIZE // 4)})["code"] == "too_large"
    )


def test_a_generated_client_may_write_null_for_all_that_it_leaves_unset():
    games = host.Host()

    def send(**command):
        reply = json.loads(games.reply(json.dumps(unset | command)))
        return reply["result"]["type"] if reply["ok"] else reply["error"]["details"]["place"]

    definitions = SCHEMA["$defs"]
    unset = {key: None for name in members("Command") for key in definitions[name]["properties"]}
    rules = dict.fromkeys(definitions["Setup"]["properties"]) | {"players": 4}
    action = {"type": "play", "slot": 2, "left": None, "right": None}
    assert send(type="new_game", rules=rules) == "status"
    assert send(type="act", game=1, player=0, ply=0, action=action) == "status"
    assert send(type="get_events", game=1) == "events"
    assert send(type="get_view") == "game"
    assert send(type="get_view", game=1, seed="1") == "seed"
    assert send(type="get_view", game=1, colour=None) == "colour"
    assert send(type="new_game", rules=rules | {"players": None}) == "rules.players"


def test_hello_names_the_version_the_bots_and_every_command_of_the_schema(ask):
    hello = ask(type="hello")
    tags = [SCHEMA["$defs"][name]["properties"]["type"]["const"] for name in members("Command")]
    assert (hello["type"], hello["version"], hello["commands"]) == ("hello", xy.__version__, tags)
    assert hello["bots"] == SCHEMA["$defs"]["BotName"]["enum"]
    assert {"en", "ru"} <= set(hello["languages"])


def test_a_new_game_takes_deals_as_in_a_save_and_a_seed_as_a_number(ask):
    deals = json.loads(saves.dumps(xy.new_game(3, seed=1)))["deals"]
    ask(type="new_game", rules={"players": 3}, seed=7, deals=deals)
    expected = xy.new_game(3, seed=7, deals=[xy.new_game(3, seed=1).deal])
    assert saves.loads(ask(type="get_save", game=1)["save"]) == expected


def test_rewind_keeps_the_games_number_and_notes(ask):
    end = saves.loads(saves.dumps(game(3)))
    ask(type="load", save=saves.dumps(end, notes={"a": "b"}))
    status = ask(type="rewind", game=1, ply=70)
    assert (status["game"], status["ply"], status["needs_deal"]) == (1, 70, False)
    assert ask(type="get_save", game=1)["save"] == saves.dumps(xy.rewind(end, 70), notes={"a": "b"})


@pytest.mark.parametrize("words", [{}, {"language": "ru-RU"}])
def test_words_and_pictures_are_the_librarys(ask, words):
    state, names = game(3, until=lambda state: state.round_number == 2), ["Ann", "Bo", "Cy"]
    ask(type="load", save=saves.dumps(state))
    for form in ("text", "svg", "record"):
        drawn = getattr(render, form)(xy.view_for(state, 1), names, **words)
        assert (
            ask(type="render", game=1, player=1, form=form, names=names, **words)["text"] == drawn
        )
    told = [
        render.describe(e, state.rules, names, viewer=1, **words) for e in xy.events_for(state, 1)
    ]
    assert (
        ask(type="get_events", game=1, player=1, since=3, names=names, **words)["texts"] == told[3:]
    )
    assert "texts" not in ask(type="get_events", game=1, player=1)


@pytest.fixture
def worded(ask):
    """Each command that takes a language, for a dealt game and a tracked one."""
    state = xy.new_game(4, seed=1)
    ask(**NEW)
    ask(type="track", view=wire.to_json(xy.view_for(state, 0)))
    shown = [state.deal[0][2].value]
    return {
        "act": ACT,
        "track_action": {
            "type": "track_action",
            "game": 2,
            "action": ACT["action"],
            "values": shown,
        },
        "get_events": {"type": "get_events", "game": 1, "player": 0},
        "render": RENDER,
    }


@pytest.mark.parametrize("name", ["act", "track_action"])
def test_a_language_changes_only_the_message_of_an_illegal_action(ask, worded, name):
    illegal = worded[name] | {"action": wire.to_json(xy.Play(0))}
    error = xy.why_illegal(xy.new_game(4), xy.Play(0))
    assert ask(**illegal) == wire.to_json(error)
    for language in ("en", "ru"):
        message = render.explain_refusal(error, language=language)
        assert ask(**illegal, language=language) == wire.to_json(error) | {"message": message}
    assert ask(**worded[name], language="ru")["ply"] == 1


@pytest.mark.parametrize("name", ["act", "track_action", "get_events", "render"])
def test_an_unknown_language_is_refused_and_changes_nothing(ask, worded, name):
    for language in ("xx", "", "../ru"):
        error = ask(**worded[name], language=language)
        assert (error["code"], error["details"]["place"]) == ("bad_argument", "language")
        assert '"ru"' in error["message"]
    assert [ask(type="get_view", game=game, player=0)["ply"] for game in (1, 2)] == [0, 0]


def test_a_language_alone_gets_the_events_in_words(ask, worded):
    (dealt,) = xy.events_for(xy.new_game(4, seed=1), 0)
    words = render.describe(dealt, dealt.rules, viewer=0, language="ru")
    assert ask(**worded["get_events"], language="ru")["texts"] == [words]


def test_an_action_before_the_backs_names_the_command_that_is_due(ask):
    ask(type="track", rules={"players": 4}, player=0)
    error = ask(type="track_action", game=1, action={"type": "pass"})
    assert (error["code"], "track_backs" in error["message"]) == ("out_of_order", True)


def test_only_so_many_events_are_put_into_words(ask, monkeypatch):
    monkeypatch.setattr("xylotar.host._commands.showing.MOST_EVENTS_IN_WORDS", 1)
    ask(**NEW)
    assert ask(**RENDER | {"form": "record"})["type"] == "rendered"
    ask(**ACT)
    events = {"type": "get_events", "game": 1, "player": 0}
    assert len(ask(**events)["events"]) == 2
    assert len(ask(**events, names=list("abcd"), since=1)["texts"]) == 1
    assert ask(**events, names=list("abcd"))["details"]["place"] == "since"
    assert ask(**RENDER | {"form": "record"})["details"]["place"] == "form"


def test_a_sorter_gets_a_hand_and_may_reorder_its_equal_values(ask):
    assert ask(**NEW, sorting=True)["is_sorting"]
    state = xy.new_game(4, seed=1)
    (hand,) = ask(type="get_hands", game=1, player=0)["hands"]
    assert [xy.Card(**card) for card in hand["cards"]] == list(state.deal[hand["seat"]])
    cards = sorted(hand["cards"], key=lambda card: card["value"])[::-1]
    assert cards != hand["cards"]
    arrange = {"type": "arrange", "game": 1, "player": 0, "seat": hand["seat"], "cards": cards}
    assert ask(**arrange)["event_count"] == 0
    assert ask(type="get_hands", game=1, player=0)["hands"] == []
    assert ask(**arrange)["code"] == "too_late"
    assert ask(**ACT)["details"] == {"phase": "play", "is_sorting": True}
    for command in {"type": "get_view", "player": 0}, {"type": "ask_bot", "bot": "random"}:
        assert ask(**command, game=1)["code"] == "still_sorting"
    for player in 1, 2, 3:
        (other,) = ask(type="get_hands", game=1, player=player)["hands"]
        status = ask(type="arrange", game=1, player=player, **other)
    assert not status["is_sorting"]
    row = ask(type="get_view", game=1, player=0)["rows"][hand["seat"]]
    assert [slot["color"] for slot in row] == [card["color"] for card in cards]


def test_after_an_undo_an_action_and_a_count_of_events_need_the_revision(ask):
    ask(**NEW)
    ask(**ACT)
    assert ask(type="rewind", game=1, ply=0)["revision"] == 1
    events = {"type": "get_events", "game": 1, "player": 0}
    for command in ACT, events | {"since": 1}, events | {"since": 2}:
        error = ask(**command)
        assert (error["code"], error["details"]) == ("stale_ply", {"ply": 0, "revision": 1})
    assert ask(**events)["events"][0]["revision"] == 1
    assert ask(**ask(type="ask_bot", game=1, bot="random") | {"type": "act", "game": 1})["ply"] == 1
    assert len(ask(**events, since=1, revision=1)["events"]) == 1


def test_an_empty_seed_deals_secret_cards(ask):
    games = [ask(**NEW | {"seed": ""})["game"] for _ in range(3)]
    assert len({saves.loads(ask(type="get_save", game=n)["save"]).deal for n in games}) == 3


def test_a_list_that_may_be_empty_may_be_left_out(ask):
    state, rules = xy.new_game(3, seed=1), {"players": 3}
    assert ask(type="score", rules=rules)["totals"] == [0, 0, 0]
    ask(type="track", view=wire.to_json(xy.view_for(state, 0)))
    play = {"type": "track_action", "game": 1, "action": ACT["action"]}
    assert ask(**play)["code"] == "wrong_values"
    ask(**play, values=[state.deal[0][2].value])
    assert ask(type="track_action", game=1, action={"type": "pass"})["ply"] == 2


@pytest.mark.slow
def test_the_host_starts_without_the_packages_that_only_some_commands_need():
    code = "import sys, xylotar.host; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "xylotar.host" in loaded.split()
    assert not {"xylotar.bots", "xylotar.render", "xylotar.tracking"} & set(loaded.split())


def test_a_prompt_is_the_librarys_and_each_choice_has_its_slots(ask):
    ask(**NEW)
    ask(**ACT)
    view, names = xy.view_for(xy.apply(xy.new_game(4, seed=1), xy.Play(2)), 0), [*"ABCD"]
    prompt = ask(type="get_prompt", game=1, player=0, names=names, language="ru")
    assert prompt == wire.to_json(render.prompt(view, names, language="ru"))
    assert prompt["type"] == "prompt"
    assert [choice["slots"] for choice in prompt["choices"][:3]] == [[], [0, 1], [1, 3]]
    assert ask(**ACT | {"ply": 1, "action": prompt["choices"][1]["action"]})["ply"] == 2
