"""Start the server, or remove old tables."""

import argparse
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

try:
    import websockets  # noqa: F401  (Without it, uvicorn would start and refuse every socket.)

    from . import connections, database
    from .app import create_app
    from .store import Store
except ModuleNotFoundError as error:
    sys.exit(f'The web table needs {error.name}. Install the extra: pip install ".[web]"')


def main() -> None:
    args = read_arguments()
    try:
        if args.remove_older_than is None:
            listener = listen(args.host, args.port)
            serve(listener, Store(args.database), args.host, args.pace)
        else:
            remove_old_tables(args.database, args.remove_older_than)
    except sqlite3.Error as error:
        sys.exit(f"Cannot use {args.database}: {error}")


def read_arguments() -> argparse.Namespace:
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
    removal = "do not serve, but delete for good every table with no move in this many days"
    add("--remove-older-than", type=int, metavar="DAYS", help=removal)
    args = parser.parse_args()
    if not 0 <= args.pace <= 60:
        parser.error("--pace must be from 0 to 60")
    if not 0 <= args.port < 2**16:
        parser.error("--port must be from 0 to 65535")
    if args.remove_older_than is not None and not 1 <= args.remove_older_than <= 100_000:
        parser.error("--remove-older-than must be from 1 to 100000")
    return args


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        sys.exit(f"Cannot listen on {host}, port {port}: {error.strerror}")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(listener: socket.socket, store: Store, host: str, pace: float) -> None:
    room = connections.make_room()
    app = create_app(store, pace, room)
    if host in ("0.0.0.0", "::"):
        host = "THIS-MACHINES-ADDRESS"
    elif ":" in host:
        host = f"[{host}]"
    print(f"Open http://{host}:{listener.getsockname()[1]}/ to play. Ctrl-C stops.", flush=True)
    connections.serve(app, listener, room)


def remove_old_tables(path: Path, days: int) -> None:
    if not path.exists():
        sys.exit(f"Cannot use {path}: there is no such file")
    with closing(database.connect(path)) as db:
        removed, left = database.remove_older_than(db, days)
    print(f"Tables removed: {removed:,}. Tables left: {left:,}.")


if __name__ == "__main__":
    main()
