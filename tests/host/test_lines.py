"""The host as a process: lines in, lines out."""

import errno
import io
import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

from xylotar import host, wire

NEW = '{"id": "\u010a\u0a0a\U0001f3b5", "type": "new_game", "rules": {"players": 4}}'
CLOSE = '{"id": 2, "type": "close", "game": 1}'
ANSWERED = [(json.loads(NEW)["id"], True), (2, True)]


def outcomes(output):
    replies = [json.loads(line) for line in output.splitlines()]
    return [(reply["id"], reply["ok"] or reply["error"]["code"]) for reply in replies]


@pytest.fixture
def serve(monkeypatch):
    """Runs `main` on this input, and gives what was replied."""

    def serve(stream, sink=None):
        sink = sink or io.BytesIO()
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["xylotar-host"])
            patch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(stream)))
            patch.setattr(sys, "stdout", SimpleNamespace(buffer=sink, fileno=sink.fileno))
            host.main()
        return sink.getvalue()

    return serve


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "marked"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_lines_are_read_as_any_system_writes_utf_8(serve, mark, end):
    assert outcomes(serve(f"{mark}{NEW}{end}{mark}{CLOSE}".encode())) == ANSWERED


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_line_that_is_not_utf_8_is_told_so(serve, encoding):
    lines = '{"id": "\xe9", "type": "hello"}\r\n' * 2
    errors = [json.loads(line)["error"] for line in serve(lines.encode(encoding)).splitlines()]
    assert {(e["code"], "not UTF-8" in e["message"]) for e in errors} == {("bad_json", True)}


@pytest.mark.parametrize("length", range(host._PIECE - 2, host._PIECE + 2))
def test_a_line_is_read_whole_wherever_its_pieces_end(serve, length):
    lines = [line.encode().rjust(length) for line in (NEW, CLOSE)]
    assert outcomes(serve(b"\n".join(lines))) == ANSWERED


@pytest.mark.slow
@pytest.mark.parametrize("end", [b"\n", b"\r\n"])
def test_a_line_of_exactly_the_limit_is_read_and_one_more_byte_is_not(serve, end):
    line = NEW.encode().ljust(wire.MAX_SIZE)
    stream = end.join([line + b" ", line, CLOSE.encode()])
    assert outcomes(serve(stream)) == [(None, "too_large"), *ANSWERED]


class FailingPipe(io.BytesIO):
    def __init__(self, number):
        self.number, self.writes = number, 0

    def write(self, _):
        self.writes += 1
        raise OSError(self.number, "failed")


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL, errno.ECONNRESET])
def test_a_closed_pipe_ends_the_host_quietly_on_any_system(serve, number):
    pipe = FailingPipe(number)
    serve(b"{}\n{}\n", pipe)
    assert pipe.writes == 1


def test_any_other_failure_to_write_is_reported(serve):
    with pytest.raises(OSError, match="failed"):
        serve(b"{}\n", FailingPipe(errno.ENOSPC))


@pytest.mark.slow
def test_the_process_answers_each_line_once_and_outlives_bad_ones():
    lines = [b"\xef\xbb\xbf" + NEW.encode() + b"\r", b"", b"\xff{", b"[" * 99_999]
    lines += [b"x" * (wire.MAX_SIZE + 99_999), b"[" + b"[[[]]]," * 4_400_000, CLOSE.encode()]
    done = subprocess.run(
        [sys.executable, "-m", "xylotar.host"], input=b"\n".join(lines), capture_output=True
    )
    codes = ["bad_json", "bad_json", "too_deep", "too_large", "too_large"]
    assert (done.returncode, done.stderr) == (0, b"")
    assert outcomes(done.stdout) == [ANSWERED[0], *[(None, code) for code in codes], ANSWERED[1]]


@pytest.mark.slow
def test_the_process_ends_quietly_when_its_reader_has_gone():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "xylotar.host"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(b"{}\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
