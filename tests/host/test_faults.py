"""A fault in the host is answered, loses no game and tells no secret."""

import io
import json
import pprint
import sys
import traceback
from types import SimpleNamespace

import attrs
import pytest
from rich.pretty import pretty_repr

import xylotar as xy
from tests.wire.schema import validator
from xylotar import host, saves, wire

SEED = "swordfish"
SAVE = saves.dumps(xy.new_game(3, seed=SEED))
ACT = {"type": "act", "game": 1, "player": 0, "ply": 0, "action": wire.to_json(xy.Play(2))}


@pytest.fixture
def games():
    return host.Host()


@pytest.fixture
def send(games):
    def send(**command):
        return json.loads(games.reply(json.dumps(command)))

    assert send(type="load", save=SAVE)["ok"]
    return send


@pytest.fixture
def broken_act(monkeypatch):
    """Makes `act` fail with the seed in its locals, its message, its note and its cause."""

    def apply_as(state, *_, **__):
        seed = state.seed
        try:
            int(seed)
        except ValueError as cause:
            error = KeyError(saves.dumps(state))
            error.add_note(seed)
            raise error from cause

    monkeypatch.setattr("xylotar.host._commands.playing.apply_as", apply_as)


@pytest.mark.usefixtures("broken_act")
def test_a_fault_is_answered_and_its_traceback_has_no_secret(send, capsys):
    reply, printed = send(id=4, **ACT), capsys.readouterr()
    assert (reply["id"], reply["error"]["code"]) == (4, "internal_error")
    assert all(words in printed.err for words in ("in apply_as", "KeyError"))
    assert SEED not in printed.err + json.dumps(reply)
    assert printed.out == ""
    assert send(type="get_save", game=1)["result"]["save"] == SAVE


@pytest.mark.usefixtures("broken_act")
@pytest.mark.parametrize("stderr", [None, io.BytesIO()], ids=["missing", "failing"])
def test_a_fault_is_answered_though_it_cannot_be_reported(send, monkeypatch, stderr):
    monkeypatch.setattr(sys, "stderr", stderr)
    assert send(**ACT)["error"]["code"] == "internal_error"


@pytest.mark.parametrize(
    "command",
    [ACT, {"type": "close", "game": 1}, {"type": "load", "save": SAVE}],
    ids=lambda command: command["type"],
)
@pytest.mark.parametrize(
    ("failure", "code"), [(MemoryError, "too_large"), (KeyError, "internal_error")]
)
def test_a_command_whose_reply_fails_changes_nothing(send, monkeypatch, command, failure, code):
    errors = [failure]

    def write(reply, write=host.write):
        if errors:
            raise errors.pop()
        return write(reply)

    monkeypatch.setattr(host, "write", write)
    reply = send(id=4, **command)
    assert (reply["id"], reply["error"]["code"]) == (4, code)
    validator("Failure").validate(reply)
    assert send(type="get_save", game=1)["result"]["save"] == SAVE
    assert send(type="close", game=2)["error"]["code"] == "no_such_game"


def test_a_line_of_the_wrong_python_type_is_the_callers_fault(games):
    with pytest.raises(TypeError, match="a str or bytes, not dict"):
        games.reply({"type": "hello"})


def test_no_printer_shows_what_a_host_holds(games, send):
    send(type="track", view=wire.to_json(xy.view_for(saves.loads(SAVE), 0)))
    for show in (repr, pretty_repr, pprint.pformat):
        shown = show([games, vars(games)])
        assert not any(secret in shown for secret in (SEED, "Card", "yellow"))
    with pytest.raises(attrs.exceptions.NotAnAttrsClassError):
        attrs.asdict(games)
    with pytest.raises(TypeError):
        json.dumps(games, default=vars)


def shown_with_locals(error):
    return "".join(traceback.TracebackException.from_exception(error, capture_locals=True).format())


def test_an_interrupted_save_is_not_in_the_tracebacks_locals(send, monkeypatch):
    def interrupt(part):
        raise KeyboardInterrupt

    monkeypatch.setattr("xylotar.wire._save._join_lines", interrupt)
    with pytest.raises(KeyboardInterrupt) as stop:
        send(type="get_save", game=1)
    assert SEED not in shown_with_locals(stop.value)


def test_a_reply_that_could_not_be_written_is_not_in_the_tracebacks_locals(monkeypatch):
    def writelines(pieces):
        if b"saved" in b"".join(pieces):
            raise OSError("the disk is full")

    lines = b'{"type": "new_game", "rules": {"players": 3}}\n{"type": "get_save", "game": 1}\n'
    sink = SimpleNamespace(writelines=writelines, write=len, flush=lambda: None)
    monkeypatch.setattr(sys, "argv", ["xylotar-host"])
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(lines)))
    monkeypatch.setattr(sys, "stdout", SimpleNamespace(buffer=sink))
    with pytest.raises(OSError, match="disk is full") as failure:
        host.main()
    shown = shown_with_locals(failure.value)
    assert "yellow" not in shown
