import json
import pickle
from typing import get_args

import pytest

import xylotar as xy
from tests.render.samples import refusals
from xylotar import render, wire
from xylotar._support.errors import IllegalActionCode

ENGLISH = {
    "game_over": "The game is over.",
    "stale_ply": "The game has moved on. Look at the table and choose again.",
    "not_your_turn": "It is not your turn.",
    "not_your_turn for a spectator": "You are only watching this game.",
    "wrong_phase": "You must play a card now.",
    "wrong_phase after a play": "You must pass now, or peek at two neighboring cards.",
    "wrong_phase after a peek": "You must bid one of the two cards that you have just seen.",
    "wrong_phase while sorting": "The rows are still being sorted.",
    "no_such_slot": "There is no slot 15. Choose from slots 1 and 3.",
    "card_gone": "The card in slot 2 has left the row. Choose from slots 1 and 3.",
    "not_peeked": "Slot 4 is not one of the two that you peeked at. Choose from slots 1 and 3.",
    "cannot_lead_highest": "The highest card of a row may lead only the last trick. Choose from",
    "must_follow": "You must follow red. Choose",
    "not_adjacent": "Peek at two cards that have no face-down card between them.",
    "not_adjacent and backward": "Peek at two neighboring cards, and choose the left one first.",
    "not_adjacent and the same": "Peek at two different cards.",
}


def test_the_samples_have_every_code():
    assert {error.code for error in refusals().values()} == set(get_args(IllegalActionCode))
    assert refusals().keys() == ENGLISH.keys()


@pytest.mark.parametrize("name", ENGLISH)
def test_each_refusal_is_explained_from_its_code_and_details_alone(name):
    error = refusals()[name]
    assert error.code == name.split()[0]
    assert render.explain_refusal(error).startswith(ENGLISH[name])
    data = json.loads(json.dumps(wire.to_json(error)))
    rebuilt = xy.IllegalActionError(data["code"], "", data["details"])
    for language in ("en", "ru"):
        copies = (error, rebuilt, pickle.loads(pickle.dumps(error)))
        assert len({render.explain_refusal(each, language=language) for each in copies}) == 1
    assert str(error).isascii()


def test_a_single_choice_is_singular():
    error = xy.IllegalActionError("must_follow", "", {"slot": 0, "allowed": [3], "color": "teal"})
    assert render.explain_refusal(error) == "You must follow teal. Choose slot 3."
    in_russian = render.explain_refusal(error, language="ru")
    assert in_russian == "Эта карта не подходит: нужен бирюзовый цвет. Выберите позицию 3."
    assert render.explain_refusal(refusals()["not_peeked"], language="ru").endswith("1 или 3.")


@pytest.mark.parametrize(
    ("code", "details"),
    [("too_slow", {}), ("wrong_phase", {}), ("card_gone", {}), ("must_follow", {"color": "gray"})],
)
def test_what_is_unknown_still_gets_a_sentence_in_the_players_language(code, details):
    error = xy.IllegalActionError(code, "for the programmer", details)
    assert render.explain_refusal(error) == "That action is not allowed."
    assert render.explain_refusal(error, language="ru") == "Так ходить нельзя."


@pytest.mark.parametrize("error", [None, "game_over", xy.SetupError("bad_players", "")])
def test_only_an_illegal_action_is_explained(error):
    with pytest.raises(TypeError, match="error must be an IllegalActionError"):
        render.explain_refusal(error)
