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
    """Runs `main` on input that arrives in these chunks, and gives what was replied."""

    def serve(chunks, sink=None):
        chunks, sink = iter(chunks), sink or io.BytesIO()
        source = SimpleNamespace(read1=lambda _: next(chunks, b""))
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["xylotar-host"])
            patch.setattr(sys, "stdin", SimpleNamespace(buffer=source))
            patch.setattr(sys, "stdout", SimpleNamespace(buffer=sink, fileno=sink.fileno))
            host.main()
        return outcomes(sink.getvalue())

    return serve


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_stream_is_read_whole_in_any_encoding_however_it_arrives(serve, encoding, mark):
    stream = f"{mark}{NEW}\r\n{mark}{CLOSE}\r\n".encode(encoding)
    assert serve([stream]) == serve([bytes([byte]) for byte in stream]) == ANSWERED


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_marked_stream_is_read_whole_though_its_first_line_is_not_json(serve, encoding):
    stream = f"\ufeffhello\r\n{NEW}\r\n{CLOSE}\r\n".encode(encoding)
    assert serve([stream]) == [(None, "bad_json"), *ANSWERED]


def test_broken_utf_16_is_refused_and_not_misread(serve):
    broken = NEW.replace("\U0001f3b5", "\ud800")
    stream = f"{broken}\n{NEW}\n{CLOSE}".encode("utf-16", "surrogatepass")
    assert serve([stream]) == [(None, "bad_json"), *ANSWERED]


@pytest.mark.parametrize("first", [b"", b"x", b"\xff\x01", b"\xef\xbb\xbf", b"junk\x00"])
def test_a_bad_first_line_is_answered_at_once_and_is_not_taken_for_utf_16(serve, first):
    sink = io.BytesIO()

    def chunks():
        yield first + b"\n"
        assert outcomes(sink.getvalue()) == [(None, "bad_json")]
        yield f"{NEW}\n{CLOSE}\n".encode()

    assert serve(chunks(), sink)[1:] == ANSWERED


@pytest.mark.slow
@pytest.mark.parametrize("end", [b"\n", b"\r\n"])
def test_a_line_of_exactly_the_limit_is_read_and_one_more_byte_is_not(serve, end):
    line = NEW.encode().ljust(wire.MAX_SIZE)
    chunks = [line, b" ", end, line, end[:1], end[1:] + CLOSE.encode()]
    assert serve(chunks) == [(None, "too_large"), *ANSWERED]
    assert json.loads(host.Host().reply(line + end))["ok"]


def test_a_line_that_does_not_fit_in_memory_gets_one_reply(serve, monkeypatch):
    def no_room():
        raise MemoryError

    monkeypatch.setattr("xylotar.host._lines.check_spare_memory", no_room)
    long = [b" " * 10_000] * 5
    chunks = [NEW.encode() + b"\n", *long, b"{}\n", *long[:2], b"\n" + CLOSE.encode()]
    assert serve(chunks) == [ANSWERED[0], (None, "too_large"), (None, "too_large"), ANSWERED[1]]


def test_a_read_that_finds_no_memory_loses_nothing(serve):
    chunks = [NEW.encode()[:9], MemoryError, NEW.encode()[9:] + b"\n", CLOSE.encode()]

    def arrive(chunk):
        if chunk is MemoryError:
            raise chunk
        return chunk

    assert serve(map(arrive, chunks)) == ANSWERED


class FailingPipe(io.BytesIO):
    def __init__(self, number):
        self.number, self.writes = number, 0

    def write(self, _):
        self.writes += 1
        raise OSError(self.number, "failed")


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL, errno.ECONNRESET])
def test_a_closed_pipe_ends_the_host_quietly_on_any_system(serve, number):
    pipe = FailingPipe(number)
    serve([b"{}\n{}\n"], pipe)
    assert pipe.writes == 1


def test_any_other_failure_to_write_is_reported(serve):
    with pytest.raises(OSError, match="failed"):
        serve([b"{}\n"], FailingPipe(errno.ENOSPC))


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
