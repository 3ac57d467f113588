"""Start the server."""

import argparse
import socket
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

try:
    import uvicorn
    import websockets  # noqa: F401  (Without it, uvicorn would start and refuse every socket.)

    from .app import create_app
    from .limits import LARGEST_FRAME
    from .store import Store
except ModuleNotFoundError as error:
    sys.exit(f'The web table needs {error.name}. Install the extra: pip install ".[web]"')


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m examples.web_table",
        description="Serve Xylotar (unofficial) to browsers.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="0.0.0.0 lets other machines join")
    add("--port", type=int, default=8000, help="0 takes any free port")
    add("--database", type=Path, default="xylotar.sqlite", help="where the tables are kept")
    add("--pace", type=float, default=0.7, help="seconds that a bot waits before it plays")
    args = parser.parse_args()
    if not 0 <= args.pace <= 60:
        parser.error("--pace must be from 0 to 60")
    if not 0 <= args.port < 2**16:
        parser.error("--port must be from 0 to 65535")
    ipv6 = ":" in args.host
    try:
        family = socket.AF_INET6 if ipv6 else socket.AF_INET
        listener = socket.create_server((args.host, args.port), family=family)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    except OSError as error:
        sys.exit(f"Cannot listen on {args.host}, port {args.port}: {error.strerror}")
    try:
        store = Store(args.database)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Cannot use {args.database}: {error}")
    config = uvicorn.Config(
        create_app(store, args.pace),
        log_level="warning",  # A log of requests would be a list of secret links.
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    host = f"[{args.host}]" if ipv6 else args.host
    if args.host in ("0.0.0.0", "::"):
        host = "THIS-MACHINES-ADDRESS"
    print(f"Open http://{host}:{listener.getsockname()[1]}/ to play. Ctrl-C stops.", flush=True)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
